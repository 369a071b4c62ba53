-- Each player's latest analysis boards. An id is never reused, since buttons hold it.
CREATE TABLE analyses (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rules   TEXT    NOT NULL,
    start   TEXT    NOT NULL,
    -- The moves that it was opened with, and the moves as they now stand.
    record  TEXT    NOT NULL,
    line    TEXT    NOT NULL,
    -- How many moves of `line` the board shows, and the jumps of a chain that is under way.
    plies   INTEGER NOT NULL,
    chain   TEXT,
    version INTEGER NOT NULL,
    used_at INTEGER NOT NULL
) STRICT;
CREATE INDEX analyses_by_player ON analyses (player, used_at);
