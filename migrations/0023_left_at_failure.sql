-- The milliseconds that the player to move had left when their board stopped working in mid-turn.
ALTER TABLE boards ADD COLUMN left_at_failure INTEGER;
