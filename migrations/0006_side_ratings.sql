-- Each ADD COLUMN checks every row again, and most of that time goes to a CHECK that it cannot break.
PRAGMA ignore_check_constraints = ON;
-- A rating for each side. An entry's `rating_gain`, `rating`, `deviation` and `volatility` are of the
-- player's overall rating, and these are of the side that was played. They stay NULL for the rounds
-- already stored, which moved both sides alike.
ALTER TABLE entries ADD COLUMN side_rating REAL;
ALTER TABLE entries ADD COLUMN side_deviation REAL;
ALTER TABLE entries ADD COLUMN side_volatility REAL;
PRAGMA ignore_check_constraints = OFF;

-- Both sides inherit the one rating. `rating`, now their mean, and `settled` are for sorting.
DROP INDEX standings_by_rating;
ALTER TABLE standings RENAME COLUMN deviation TO fox_deviation;
ALTER TABLE standings RENAME COLUMN volatility TO fox_volatility;
ALTER TABLE standings ADD COLUMN fox_rating REAL NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN geese_rating REAL NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN geese_deviation REAL NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN geese_volatility REAL NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
UPDATE standings
SET fox_rating = rating, geese_rating = rating, geese_deviation = fox_deviation, geese_volatility = fox_volatility,
    settled = fox_deviation <= 110;
CREATE INDEX standings_by_rating ON standings (scope, month, settled DESC, rating DESC, losses, player, wins, draws)
WHERE wins + losses + draws > 0;
