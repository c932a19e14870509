-- The game that was open on the device that made the code.
ALTER TABLE pairing_codes ADD COLUMN game TEXT;

-- A player can have several keys, since a device that links may bring its former player's along.
CREATE TABLE keys (
    key_hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO keys SELECT key_hash, player FROM recovery_keys;
DROP TABLE recovery_keys;
ALTER TABLE keys RENAME TO recovery_keys;
CREATE INDEX recovery_keys_by_player ON recovery_keys (player);
