-- The puzzle trainer. A turn is the `number` of the 'practice' row in `solvings` that showed a puzzle.

CREATE TABLE trainees (
    player     INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    theme      TEXT
) STRICT;

-- The puzzles of the pool that a player has had.
CREATE TABLE pool_tries (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The place in the pool, from 0.
    place       INTEGER NOT NULL,
    turn        INTEGER NOT NULL,
    -- Whether the first try solved it; NULL until that try is over.
    solved      INTEGER,
    -- NULL unless the first try was at this turn.
    rating_gain REAL,
    PRIMARY KEY (player, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX pool_tries_by_turn ON pool_tries (player, turn);

-- A solved one is kept, since its game may be searched again.
CREATE TABLE blunders (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle TEXT    NOT NULL,
    -- Only shown, so the game may be gone.
    game   INTEGER NOT NULL,
    played TEXT    NOT NULL,
    -- NULL until it has been shown.
    turn   INTEGER,
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
