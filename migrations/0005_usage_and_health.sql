-- The bytes that count against each player's quota, kept here so that a save never adds them up.
CREATE TABLE usage (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    bytes INTEGER NOT NULL
) STRICT;

-- A game counts 256 bytes and its puzzle's code twice, and an event 48 bytes and its JSON.
INSERT INTO usage (player, bytes)
SELECT id,
    (SELECT coalesce(sum(256 + 2 * length(code) + 48 * event_count + event_bytes), 0)
     FROM games JOIN puzzles ON puzzle = puzzles.id WHERE player = players.id)
    + coalesce((SELECT length(CAST(json AS BLOB)) FROM settings WHERE player = players.id), 0)
FROM players;

-- One row, which /healthz changes to learn whether the database can be written.
CREATE TABLE health_checks (
    count INTEGER NOT NULL
) STRICT;
INSERT INTO health_checks VALUES (0);
