-- Times are seconds since 1970. Secrets are stored only as their SHA-256.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE TABLE devices (
    token_hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    linked_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE pairing_codes (
    id INTEGER PRIMARY KEY,
    code_hash BLOB NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX pairing_codes_by_player ON pairing_codes (player);
CREATE INDEX pairing_codes_by_expiry ON pairing_codes (expires_at);

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE
) STRICT;

-- The digest, count and bytes summarise the game's events, so that a save never reads the log.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    public_id TEXT NOT NULL,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    digest TEXT NOT NULL,
    event_count INTEGER NOT NULL DEFAULT 0,
    event_bytes INTEGER NOT NULL DEFAULT 0,
    updated_at INTEGER NOT NULL DEFAULT (unixepoch()),
    UNIQUE (player, public_id)
) STRICT;

-- The JSON is exactly what the device wrote, so kinds from a newer version pass through unchanged.
CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (game, id)
) STRICT, WITHOUT ROWID;
