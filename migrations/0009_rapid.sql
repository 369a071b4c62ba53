-- For speed, as in 0006.
PRAGMA ignore_check_constraints = ON;
-- A player's clock in a rapid game, in milliseconds: the time that they have, and what their latest turn took.
ALTER TABLE seats ADD COLUMN time_left INTEGER;
ALTER TABLE seats ADD COLUMN time_spent INTEGER;
ALTER TABLE seats ADD COLUMN spent_until INTEGER;
ALTER TABLE seats ADD COLUMN clock_runs INTEGER;
ALTER TABLE seats ADD COLUMN warned INTEGER;
PRAGMA ignore_check_constraints = OFF;
