-- The position from which each round of the game starts, in the engine's notation; NULL for the usual start.
ALTER TABLE games ADD COLUMN position TEXT;
