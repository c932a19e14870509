-- ?1 games of five moves, each of a puzzle of its own, twenty to a player. Nothing reads them, so
-- codes and digests only have the right lengths.
BEGIN;
WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
INSERT INTO puzzles SELECT i, 'z' || hex(randomblob(17)) FROM n;

INSERT INTO players (id) SELECT id FROM puzzles WHERE id <= ?1 / 20 + 1;
INSERT INTO devices (token_hash, player) SELECT randomblob(32), id FROM players;

INSERT INTO games (player, public_id, puzzle, digest, event_count, event_bytes)
SELECT id / 20 + 1, lower(hex(randomblob(16))), id, '0000000000000000', 5, 5 * 151
FROM puzzles ORDER BY id;

INSERT INTO events
SELECT games.id, value || '-00000000000000ab', '{"id":"' || value || '-00000000000000ab",'
    || '"at":1800000000000,"played":2000,"action":{"edit":{"changes":[{"digit":'
    || '{"cell":{"row":1,"col":3},"digit":4,"was":null}}]}}}'
FROM games NOT INDEXED CROSS JOIN json_each('[1, 2, 3, 4, 5]');
COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
