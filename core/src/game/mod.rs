//! A game is a puzzle and a grow-only log of events.
