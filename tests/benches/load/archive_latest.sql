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
