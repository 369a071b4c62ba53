-- A solved daily puzzle can be shared once.
ALTER TABLE solvings ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
