-- The threads that a tournament's matches are played in, one match after another.
CREATE TABLE tournament_tables (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- From 1.
    number     INTEGER NOT NULL,
    -- NULL from just before Discord is asked for it until its id is known.
    thread     INTEGER,
    -- The latest game at the table, or the one that is opening it. That game may have been deleted.
    game       INTEGER,
    -- The thread was deleted or locked, or refused a board.
    closed     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- The later match that has taken this finished match's place.
ALTER TABLE boards ADD COLUMN superseded_by INTEGER;
CREATE INDEX games_of_tournament ON games (tournament) WHERE tournament IS NOT NULL;
