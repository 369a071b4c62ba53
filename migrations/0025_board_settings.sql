-- New players move a goose in one tap, and known ones keep their setting. SQLite cannot change a default in place.
ALTER TABLE players RENAME COLUMN one_tap TO old_one_tap;
ALTER TABLE players ADD COLUMN one_tap INTEGER NOT NULL DEFAULT 1;
UPDATE players SET one_tap = old_one_tap;
ALTER TABLE players DROP COLUMN old_one_tap;

-- Whether solo games mark the geese that the fox could jump. NULL leaves it to the level.
ALTER TABLE players ADD COLUMN danger INTEGER;
