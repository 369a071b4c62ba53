-- The secret key of the hashes that stand for players who have deleted their data.
CREATE TABLE hash_key (
    id  INTEGER PRIMARY KEY CHECK (id = 1),
    key BLOB NOT NULL
) STRICT;

-- Limits that outlast a player's data. The hash covers the kind of limit and all who are under it.
CREATE TABLE kept_limits (
    hash       BLOB PRIMARY KEY,
    value      INTEGER NOT NULL,
    -- It ends at a time, or with a tournament.
    ends_at    INTEGER,
    tournament INTEGER,
    CHECK ((ends_at IS NULL) != (tournament IS NULL))
) STRICT, WITHOUT ROWID;
