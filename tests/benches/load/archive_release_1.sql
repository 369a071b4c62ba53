-- Follows archive.sql, in release 1's schema.

INSERT INTO entries (game, round, seat, scope, player, opponent, opposition, rules, side, assisted, score, ranked,
                     rating_gain, rating, deviation, volatility, at)
SELECT game, 0, seat, scope, player, opponent, 'people', 'classic', side, 0, iif(won, 'win', 'loss'), 1,
       iif(won, gain, -gain), 1500, 80, 0.06, at
FROM sides;

INSERT INTO standings (player, scope, month, wins, losses, draws, rating, deviation, volatility, feat, feat_wins, puzzles)
SELECT player, scope, month, wins, losses, 0, rating, 80, 0.06, 1 + player % 3 * 2 + player % 2, 1 + player % 9, 1 + player % 50
FROM totals;
