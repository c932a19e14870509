-- The generation of the rules of a game's puzzle, which is 0 for a classic one. A client is sent only
-- the games that it can read.
ALTER TABLE games ADD COLUMN rules_generation INTEGER NOT NULL DEFAULT 0;

-- One puzzle with rules a day. The date is YYYY-MM-DD. A row never changes.
CREATE TABLE daily_variants (
    date TEXT PRIMARY KEY,
    level TEXT NOT NULL,
    code TEXT NOT NULL
) STRICT, WITHOUT ROWID;
