-- One 9×9 puzzle a day at each level. The date is YYYY-MM-DD. A row never changes.
CREATE TABLE daily (
    date TEXT NOT NULL,
    level TEXT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (date, level)
) STRICT, WITHOUT ROWID;
