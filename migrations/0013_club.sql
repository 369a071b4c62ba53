-- When to look next at each kind of a server's work. What is owed follows from the tables below.
CREATE TABLE server_work (
    server   INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    due_at   INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (server, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX server_work_by_due ON server_work (kind, due_at);

-- A home channel's latest post of each kind. The row is written before the post is sent.
CREATE TABLE home_posts (
    server   INTEGER NOT NULL,
    kind     TEXT    NOT NULL CHECK (kind IN ('puzzle', 'podium')),
    -- The day, or the month.
    number   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    begun_at INTEGER NOT NULL,
    -- NULL until Discord is known to have it.
    message  INTEGER,
    -- The count that a puzzle's post shows.
    solvers  INTEGER NOT NULL,
    PRIMARY KEY (server, kind)
) STRICT, WITHOUT ROWID;

DROP INDEX puzzle_credits_by_scope;
CREATE INDEX puzzle_credits_by_scope ON puzzle_credits (scope, day);

-- The months that have been closed, and their top three. The first place is the champion.
CREATE TABLE seasons (
    server INTEGER NOT NULL,
    month  INTEGER NOT NULL,
    PRIMARY KEY (server, month)
) STRICT, WITHOUT ROWID;

CREATE TABLE season_places (
    server INTEGER NOT NULL,
    month  INTEGER NOT NULL,
    place  INTEGER NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    wins   INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (server, month, place),
    FOREIGN KEY (server, month) REFERENCES seasons
) STRICT, WITHOUT ROWID;
CREATE INDEX season_places_by_player ON season_places (player, server);

-- Whom the bot may have given a role. The row is written before the role is given, and stays until it
-- has been taken back: a moment longer than a player who deletes their data, so it refers to none.
CREATE TABLE role_holders (
    server   INTEGER NOT NULL,
    role     INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    given    INTEGER NOT NULL,
    -- Why Discord last refused to give it.
    obstacle TEXT,
    PRIMARY KEY (server, role, player)
) STRICT, WITHOUT ROWID;

-- For speed, as in 0006.
PRAGMA ignore_check_constraints = ON;
-- Once `opponent` has deleted their data: the id of the player's first entry against them.
ALTER TABLE entries ADD COLUMN former_opponent INTEGER;
PRAGMA ignore_check_constraints = OFF;
