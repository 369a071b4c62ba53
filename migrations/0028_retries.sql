-- The game was played on from a review. A player has at most one such game open in a scope.
ALTER TABLE games ADD COLUMN retry INTEGER NOT NULL DEFAULT 0;
