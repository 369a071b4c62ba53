-- The tables that the migrations made, so that a start notices one that was changed by hand.
CREATE TABLE expected_tables (
    name    TEXT PRIMARY KEY,
    -- Their names, separated by commas.
    columns TEXT NOT NULL
) STRICT, WITHOUT ROWID;
