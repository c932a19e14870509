-- The name comes from a fixed vocabulary, never from the device's own words.
ALTER TABLE devices ADD COLUMN public_id TEXT NOT NULL DEFAULT '';
ALTER TABLE devices ADD COLUMN name TEXT NOT NULL DEFAULT 'A browser';
ALTER TABLE devices ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;
UPDATE devices SET public_id = lower(hex(randomblob(8))), seen_at = linked_at;

-- What tells an unlinked device from one that a restored backup never knew. It names no player.
CREATE TABLE revoked_tokens (
    token_hash BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE recovery_keys (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    key_hash BLOB NOT NULL UNIQUE
) STRICT;

CREATE TABLE settings (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;

-- Deleting a player also deletes the puzzles that nobody else plays.
CREATE INDEX games_by_puzzle ON games (puzzle);
