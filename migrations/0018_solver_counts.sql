-- A reset takes a solved day off the leaderboard, but the day's post still counts it.
ALTER TABLE puzzle_credits ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1;

-- The previous post is kept beside the latest, since its puzzle still counts after midnight.
CREATE TABLE new_home_posts (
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
    language TEXT    NOT NULL,
    PRIMARY KEY (server, kind, number)
) STRICT, WITHOUT ROWID;
INSERT INTO new_home_posts SELECT * FROM home_posts;
DROP TABLE home_posts;
ALTER TABLE new_home_posts RENAME TO home_posts;

-- A round in which the fox never moved has no survival score.
UPDATE entries SET holdout_finish = NULL, holdout_moves = NULL WHERE holdout_moves = 0;
UPDATE standings SET holdout_finish = NULL, holdout_moves = NULL WHERE holdout_moves = 0;
