//! The fixed limits that `docs/api.md` states. Those that flags set are in the configuration.

use std::time::Duration;

/// The body of any request but a sync, in bytes.
pub const BODY_BYTES: usize = 1 << 20;

/// The body of a sync, in bytes. It has room for the largest game.
pub const SYNC_BODY_BYTES: usize = GAME_BYTES + BODY_BYTES;

/// A body or an answer of at most this many bytes never waits for memory.
pub const SMALL_TRANSFER_BYTES: usize = 32 << 10;

/// The memory for the bodies that are neither small nor large, and as much for such answers.
pub const MEDIUM_TRANSFERS_BYTES: usize = 32 << 20;

/// A body or an answer counts as large past this many bytes.
pub const LARGE_BODY_BYTES: usize = 512 << 10;

/// The largest bodies that are read at once from one address. There is room for twice as many.
pub const LARGE_BODIES: usize = 8;

/// The answer to a batch takes no more games once their logs have this many bytes.
pub const BATCH_ANSWER_BYTES: usize = 4 << 20;

/// The events of one game.
pub const GAME_EVENTS: usize = 50_000;

/// The JSON of one game's events, in bytes.
pub const GAME_BYTES: usize = 8 << 20;

/// How far deletions of games may take a player past their quota, so that they reach other devices.
pub const DELETION_BYTES: usize = 1 << 20;

/// The games of one player.
pub const PLAYER_GAMES: usize = 20_000;

/// The deleted collections of one player that are remembered, so that other devices delete them too.
pub const DELETED_COLLECTIONS: usize = 200;

/// The names in one player's settings.
pub const SETTINGS: usize = 1000;

/// The JSON of one player's settings, in bytes.
pub const SETTINGS_BYTES: usize = 256 << 10;

/// The brackets that one player's settings open. Each list or object takes up to 600 bytes of memory.
pub const SETTINGS_BRACKETS: usize = 10_000;

/// The streams that one device may have open.
pub const DEVICE_STREAMS: usize = 32;

/// The saves that may wait for a commit.
pub const WAITING_SAVES: usize = 4096;

/// The JSON of the saves that wait for a commit, in bytes.
pub const WAITING_SAVES_BYTES: usize = 64 << 20;

/// How long a save may wait for a place among those.
pub const SAVE_WAIT: Duration = Duration::from_secs(30);

/// The days of daily puzzles that one request may ask for.
pub const DAILY_DAYS: i64 = 62;

/// How long a pairing code is valid.
pub const CODE_LIFETIME: Duration = Duration::from_secs(600);

/// The pairing codes that a player has at once. One more ends the oldest.
pub const PLAYER_CODES: usize = 5;

/// The wrong pairing codes and recovery keys that one address may try in [`CODE_LIFETIME`].
pub const WRONG_CODES: u32 = 10;

/// The searches of one address that may wait for a thread.
pub const WAITING_SEARCHES: usize = 32;

/// The searches that may wait for a thread in all.
pub const ALL_WAITING_SEARCHES: usize = 1024;

/// How long a search may wait for a thread.
pub const SEARCH_WAIT: Duration = Duration::from_secs(15);
