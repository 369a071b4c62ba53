-- Titles are worked out from the results whenever they are read.
ALTER TABLE entrants DROP COLUMN won;

-- It stays set when the player deletes their data, so that no honour comes back.
ALTER TABLE entrants ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET removed = 1 WHERE (tournament, player) IN (SELECT tournament, player FROM removals);

-- These cards may show honours that no longer hold, so they are drawn again.
UPDATE tournaments SET revision = revision + 1, due_at = 0
WHERE progress IN ('running', 'finished') AND id IN (
    SELECT tournament FROM entrants WHERE withdrawn OR rejoined
    UNION SELECT tournament FROM pairings WHERE lower IS NULL OR outcome = 'forfeit');

-- A match that was begun counts as played.
UPDATE pairings SET outcome = 'won'
WHERE outcome = 'forfeit' AND winner IS NOT NULL AND EXISTS (SELECT 1 FROM rounds WHERE game = pairings.game);

ALTER TABLE tournaments ADD COLUMN result_post INTEGER;
ALTER TABLE tournaments ADD COLUMN told_of_cancellation INTEGER NOT NULL DEFAULT 0;
-- Nobody is pinged about an old cancellation.
UPDATE tournaments SET told_of_cancellation = size
WHERE progress = 'expired' OR announced AND progress != 'finished';
