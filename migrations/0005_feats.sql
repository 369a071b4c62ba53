-- The hardest win against the computer, as its level and the player's side.
ALTER TABLE standings ADD COLUMN feat_level TEXT;
ALTER TABLE standings ADD COLUMN feat_side TEXT;
-- For sorting only, and worked out from those two. A generated column would keep its index from covering.
ALTER TABLE standings ADD COLUMN difficulty INTEGER NOT NULL DEFAULT 0;
UPDATE standings
SET feat_level = CASE (feat + 1) / 2 WHEN 1 THEN 'easy' WHEN 2 THEN 'medium' WHEN 3 THEN 'hard' END,
    feat_side = iif(feat % 2 = 0, 'fox', 'geese'),
    difficulty = '[0, 3, 4, 7, 8, 13, 14]' ->> feat
WHERE feat != 0;
DROP INDEX standings_by_feat;
ALTER TABLE standings DROP COLUMN feat;
CREATE INDEX standings_by_feat ON standings (scope, month, difficulty DESC, feat_wins DESC) WHERE difficulty != 0;
