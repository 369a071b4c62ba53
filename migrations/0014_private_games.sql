-- Whether only its player can see this game against the computer.
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
