-- Whether the round in play began after its pair's rated rounds for the day were used up.
ALTER TABLE games ADD COLUMN over_daily_limit INTEGER NOT NULL DEFAULT 0;

-- When the side to move got the turn. For a game under way, the last click stands in.
ALTER TABLE games ADD COLUMN turn_began_at INTEGER NOT NULL DEFAULT 0;
UPDATE games SET turn_began_at = coalesce((SELECT max(active_at) FROM seats WHERE game = games.id), created_at)
WHERE phase = 'playing';

-- How many moves the round in play must have before this player may offer a draw.
ALTER TABLE seats ADD COLUMN next_draw_offer INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_offering_rematch ON games (scope) WHERE offer = 'rematch' AND offer_declined = 0;
