-- A list of puzzles that a player keeps. `head` is its JSON without the puzzles, and `bytes` is what
-- the row counts against the quotas. A deleted one keeps its head, so that other devices learn of it.
CREATE TABLE collections (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    public_id TEXT NOT NULL,
    is_deleted INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    head TEXT NOT NULL,
    PRIMARY KEY (player, public_id)
) STRICT;

-- Apart from the heads, so that a new name does not write megabytes again.
CREATE TABLE collection_puzzles (
    player INTEGER NOT NULL,
    public_id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (player, public_id),
    FOREIGN KEY (player, public_id) REFERENCES collections ON DELETE CASCADE
) STRICT;
