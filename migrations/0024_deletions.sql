-- Each deletion of a player's data, for as long as a restore could bring the player back.
CREATE TABLE deletions (
    at      INTEGER NOT NULL,
    -- The player's id, hashed with the key.
    hash    BLOB    NOT NULL,
    key     BLOB    NOT NULL,
    -- When it was made in this database. It is NULL from a restore until it is made again.
    made_at INTEGER,
    PRIMARY KEY (at, hash)
) STRICT, WITHOUT ROWID;

-- The time of the latest deletion that has left that table, or 0.
CREATE TABLE forgotten_deletions (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    until INTEGER NOT NULL
) STRICT;
INSERT INTO forgotten_deletions VALUES (1, 0);
