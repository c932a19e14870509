-- 9×9 puzzles that are slow to make, made ahead of time. A row is deleted as it is handed out.
CREATE TABLE stock (
    id INTEGER PRIMARY KEY,
    level TEXT NOT NULL,
    symmetry TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
) STRICT;
