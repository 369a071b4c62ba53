-- Follows archive.sql, in this build's schema.

INSERT INTO entries (game, round, seat, scope, player, opponent, opposition, rules, side, assisted, score, ranked,
                     rating_gain, rating, deviation, volatility, side_rating, side_deviation, side_volatility, at)
SELECT game, 0, seat, scope, player, opponent, 'people', 'classic', side, 0, iif(won, 'win', 'loss'), 1,
       iif(won, gain, -gain), 1500, 80, 0.06, 1500, 80, 0.06, at
FROM sides;

INSERT INTO standings (player, scope, month, wins, losses, draws, rating, settled,
                       fox_rating, fox_deviation, fox_volatility, geese_rating, geese_deviation, geese_volatility,
                       feat_level, feat_side, difficulty, feat_wins, holdout_finish, holdout_moves, puzzles)
SELECT player, scope, month, wins, losses, 0, rating, 1, rating - 100, 80, 0.06, rating + 100, 80, 0.06,
       '["easy", "medium", "hard"]' ->> (player % 3), iif(player % 2, 'fox', 'geese'),
       ('[3, 7, 13]' ->> (player % 3)) + player % 2, 1 + player % 9,
       player % 97 = 0, 10 + player % 30, 1 + player % 50
FROM totals;

-- One player in ten has had 100 of the trainer's puzzles. The caller has had nine in ten of them all.
INSERT INTO trainees SELECT id, 1800, 70, 0.06, NULL FROM people WHERE n % 10 = 0;
INSERT INTO pool_tries
WITH RECURSIVE turns (turn) AS (SELECT 0 UNION ALL SELECT turn + 1 FROM turns, sizes WHERE turn + 1 < pool * 9 / 10)
SELECT id, turn * 7919 % pool, turn, turn % 10 < 7, iif(turn % 10 < 7, 6, -14)
FROM sizes, turns CROSS JOIN (SELECT caller AS id FROM sizes)
UNION ALL
SELECT id, (n + turn * 7919) % pool, turn, turn % 10 < 7, iif(turn % 10 < 7, 6, -14)
FROM sizes, people CROSS JOIN (SELECT turn FROM turns LIMIT 100) WHERE n % 10 = 0 AND n > 0;
INSERT INTO solvings (player, kind, number, puzzle, progress)
SELECT player, 'practice', max(turn), 'goose 1 .../.../......./...F.../GGGGGGG/G.G/GGG f 0', 'given_up'
FROM pool_tries GROUP BY player;
