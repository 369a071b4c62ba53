-- For speed, as in 0006.
PRAGMA ignore_check_constraints = ON;
-- How a round as the fox against hard went, if it counts for the survival board: 2 for a win, 1 for a
-- draw by the rules, else 0; and the number of the fox's moves.
ALTER TABLE entries ADD COLUMN holdout_finish INTEGER;
ALTER TABLE entries ADD COLUMN holdout_moves INTEGER;
PRAGMA ignore_check_constraints = OFF;

-- Every ranked round so far began at the ordinary start, where the geese move first.
UPDATE entries SET (holdout_finish, holdout_moves) = (
    SELECT CASE WHEN ending IN ('too_few_geese', 'geese_cannot_move') THEN 2
                WHEN ending IN ('move_limit', 'repetition') THEN 1 ELSE 0 END,
           (length(moves) - length(replace(moves, ' ', '')) + 1) / 2
    FROM rounds WHERE rounds.game = entries.game AND number = entries.round)
WHERE opposition = 'hard' AND side = 'fox' AND rules = 'classic' AND ranked;
CREATE INDEX entries_by_holdout ON entries (player, scope, holdout_finish, holdout_moves, at) WHERE holdout_moves IS NOT NULL;

-- The best of them since the leaderboard's last reset.
ALTER TABLE standings ADD COLUMN holdout_finish INTEGER;
ALTER TABLE standings ADD COLUMN holdout_moves INTEGER;
UPDATE standings SET (holdout_finish, holdout_moves) = (
    SELECT holdout_finish, holdout_moves FROM entries
    WHERE player = standings.player AND scope = standings.scope AND holdout_moves IS NOT NULL
      AND id > (SELECT coalesce(max(reset_after), 0) FROM servers WHERE servers.id = standings.scope)
      AND standings.month IN (0, CAST(strftime('%Y%m', at / 1000, 'unixepoch') AS INTEGER))
    ORDER BY holdout_finish DESC, holdout_moves DESC LIMIT 1)
WHERE (player, scope) IN (SELECT player, scope FROM entries WHERE holdout_moves IS NOT NULL);
CREATE INDEX standings_by_holdout ON standings (scope, month, holdout_finish DESC, holdout_moves DESC)
WHERE holdout_moves IS NOT NULL;
