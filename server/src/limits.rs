//! The limits that `docs/api.md` states.

use std::time::Duration;

/// The body of any request but a sync, in bytes.
pub const BODY_BYTES: usize = 1 << 20;

/// The body of a sync, in bytes. It has room for the largest game.
pub const SYNC_BODY_BYTES: usize = GAME_BYTES + BODY_BYTES;

/// How long a client may take to send a body.
pub const BODY_TIME: Duration = Duration::from_secs(60);

/// The events of one game.
pub const GAME_EVENTS: usize = 50_000;

/// The JSON of one game's events, in bytes.
pub const GAME_BYTES: usize = 8 << 20;

/// The games of one player.
pub const PLAYER_GAMES: usize = 20_000;

/// How long a pairing code is valid.
pub const CODE_LIFETIME: Duration = Duration::from_secs(600);

/// The pairing codes that a player has at once. One more ends the oldest.
pub const PLAYER_CODES: usize = 5;

/// The wrong pairing codes that one address may try in [`CODE_LIFETIME`].
pub const WRONG_CODES: u32 = 10;

/// The searches that may wait for a thread.
pub const WAITING_SEARCHES: usize = 32;

/// How long a search may wait for a thread.
pub const SEARCH_WAIT: Duration = Duration::from_secs(15);
