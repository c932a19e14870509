//! Help from the position that a player is in.
