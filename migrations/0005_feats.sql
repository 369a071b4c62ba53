-- The hardest win against the computer, as its level and the player's side.
ALTER TABLE standings ADD COLUMN feat_level TEXT;
ALTER TABLE standings ADD COLUMN feat_side TEXT;
UPDATE standings
SET feat_level = CASE (feat + 1) / 2 WHEN 1 THEN 'easy' WHEN 2 THEN 'medium' WHEN 3 THEN 'hard' END,
    feat_side = iif(feat % 2 = 0, 'fox', 'geese')
WHERE feat != 0;
DROP INDEX standings_by_feat;
ALTER TABLE standings DROP COLUMN feat;

-- For sorting only, and not stored: a new level replaces this column and its index, and changes no row.
ALTER TABLE standings ADD COLUMN difficulty INTEGER
    AS (CASE feat_level
            WHEN 'beginner' THEN 1 WHEN 'easy' THEN 3 WHEN 'casual' THEN 5 WHEN 'medium' THEN 7
            WHEN 'tricky' THEN 9 WHEN 'tough' THEN 11 WHEN 'hard' THEN 13 ELSE 0
        END + (feat_side IS 'fox'));
CREATE INDEX standings_by_feat ON standings (scope, month, difficulty DESC, feat_wins DESC) WHERE difficulty != 0;
