CREATE TABLE lessons (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A key of course.txt, or 'basics'.
    lesson TEXT    NOT NULL,
    -- Its positions come in order, and the player has solved this many.
    solved INTEGER NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT, WITHOUT ROWID;
