-- An arena's length, when its time is up, and whether it has stopped pairing.
ALTER TABLE tournaments ADD COLUMN minutes INTEGER;
ALTER TABLE tournaments ADD COLUMN ends_at INTEGER;
ALTER TABLE tournaments ADD COLUMN closing INTEGER NOT NULL DEFAULT 0;
-- A running arena's card is not edited before this time.
ALTER TABLE tournaments ADD COLUMN next_edit_at INTEGER;

ALTER TABLE entrants ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN waiting_since INTEGER;

-- Each seat's points in an arena. The lower seed has the first seat.
ALTER TABLE pairings ADD COLUMN first_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN second_points INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN arena INTEGER NOT NULL DEFAULT 0;
