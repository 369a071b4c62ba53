-- Whether each move of the geese has a button of its own.
ALTER TABLE players ADD COLUMN one_tap INTEGER NOT NULL DEFAULT 0;
