-- Fills an empty database with finished rounds between people. The temporary table `sizes` says
-- how many, and which ids belong to the sandbox's server and to the player who will look things up.
-- `entries` and `standings` differ by schema, and are left to a second file.
--
-- A fifth of the players and rounds are in that server, the rest in servers of 200. That player has
-- one in a hundred of their server's rounds, and loses most, so their place is far down the boards.

CREATE TEMP TABLE people AS
WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted, sizes WHERE n + 1 < players)
SELECT n, iif(n = 0, caller, 1000000 + n) AS id, iif(n < players / 5, server, 2000000 + n / 200) AS scope,
       iif(n < players / 5, 0, n / 200 * 200) AS first, iif(n < players / 5, players / 5, 200) AS crowd
FROM counted, sizes;
CREATE UNIQUE INDEX people_by_number ON people (n);

CREATE TEMP TABLE played AS
WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted, sizes WHERE n < rounds),
    drawn AS (SELECT n AS game, iif(n % 500 = 0, 0, n * 7919 % players) AS host, n * 48271 % 2147483647 AS luck FROM counted, sizes)
SELECT game, one.scope, one.id AS geese, other.id AS fox, luck / 7 % 10 < iif(host = 0, 1, 5) AS geese_won,
       luck % 31 + 1.5 AS gain, now - (rounds - game) * 1000 AS at
FROM drawn, sizes JOIN people AS one ON one.n = host
JOIN people AS other ON other.n = one.first + (host - one.first + 1 + luck % (one.crowd - 1)) % one.crowd;

INSERT INTO players (id, tutorial_offered) SELECT id, 1 FROM people;
INSERT INTO members SELECT id, scope, 'Player ' || n FROM people;

INSERT INTO games (id, scope, in_server, bot_present, opposition, pace, rated, rules, rounds, side, phase, version, revision, created_at)
SELECT game, scope, 1, 1, 'people', 'relaxed', 1, 'classic', 1, 'geese', 'played_out', 20, 20, at FROM played;
INSERT INTO boards (game, channel, message, shown) SELECT game, scope, game, 20 FROM played;
INSERT INTO rounds (game, number, fox_seat, start, moves, assisted, ending, ended_at, counting)
SELECT game, 0, 'second', '.../.../......./...F.../GGGGGGG/GGG/GGG g 0',
       'a3-a4 d4-e4 b3-b4 e4-e5 d3-d4 e5-e4 c3-c4 e4-f4 e3-e4 f4-g4 c4-c5 g4-f4 c5-d5 f4-g4 d5-e5 g4-f4 e5-f5 f4-g4 f5-g5 g4-f4',
       0, iif(geese_won, 'fox_resigned', 'geese_resigned'), at, 'ranked'
FROM played;

CREATE TEMP VIEW sides AS
SELECT game, scope, at, seat, side, iif(side = 'geese', geese, fox) AS player, iif(side = 'geese', fox, geese) AS opponent,
       geese_won = (side = 'geese') AS won, gain
FROM played CROSS JOIN (SELECT 'first' AS seat, 'geese' AS side UNION ALL SELECT 'second', 'fox');

INSERT INTO seats (game, seat, player, scope, open, active_at, asked) SELECT game, seat, player, scope, 0, at, '' FROM sides;
INSERT INTO scores
SELECT player, scope, 'people', 'classic', side, 0, sum(won), sum(NOT won), 0 FROM sides GROUP BY player, scope, side;

CREATE TEMP VIEW totals AS
SELECT *
FROM (SELECT player, scope, sum(won) AS wins, sum(NOT won) AS losses, 1500 + sum(iif(won, gain, -gain)) AS rating
      FROM sides GROUP BY player, scope),
     (SELECT 0 AS month UNION ALL SELECT CAST(strftime('%Y%m', 'now') AS INTEGER));
