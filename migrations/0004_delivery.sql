-- The game's version that was last shown, and whether the player to move has been out of reach since.
ALTER TABLE boards ADD COLUMN shown_version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN unreached INTEGER NOT NULL DEFAULT 0;
UPDATE boards SET shown_version = games.version FROM games
WHERE games.id = boards.game AND phase IN ('challenge', 'playing') AND shown >= revision;

-- Messages that have stopped being a game's live board.
CREATE TABLE old_boards (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    -- The round whose final board it is; NULL if it was replaced, and has yet to be cleared away.
    round   INTEGER,
    -- The seat whose ping it has to keep.
    pinged  TEXT,
    PRIMARY KEY (game, message)
) STRICT, WITHOUT ROWID;

-- Where the commands are registered: in one server, or everywhere if NULL. With no row, a release
-- that kept no record has registered them.
CREATE TABLE registration (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    server INTEGER
) STRICT;
INSERT INTO registration SELECT 1, NULL WHERE NOT EXISTS (SELECT 1 FROM pulse);

-- Where each player last acted, and so where a warning can be seen.
ALTER TABLE seats ADD COLUMN last_channel INTEGER;
UPDATE seats SET last_channel = (SELECT channel FROM boards WHERE boards.game = seats.game)
-- The + keeps SQLite from visiting every seat by way of `seats_by_player`.
WHERE open AND +player IS NOT NULL;
