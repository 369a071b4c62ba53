### Stats and leaderboards.

# A round as the fox against hard. Other messages have this after a colon, as $best.
holdout =
    { $finish ->
        [won]
            { $moves ->
                [one] a win in { $moves } move
               *[other] a win in { $moves } moves
            }
        [drawn]
            { $moves ->
                [one] a draw after { $moves } move
               *[other] a draw after { $moves } moves
            }
       *[lasted]
            { $moves ->
                [one] { $moves } move
               *[other] { $moves } moves
            }
    }

stats_title = Stats
stats_none = { $player } has not finished a round here yet. `/foxgeese play` starts one.

stats_rating =
    { $provisional ->
        [yes] Rating: **{ $rating }** (provisional)
       *[no] Rating: **{ $rating }**
    }

# Under stats_rating, which is the mean of the two. Each may end in "?".
stats_side_ratings = 🦊 { $fox } as the fox · 🪿 { $geese } as the geese
stats_provisional = A side with ? needs more rated rounds.

# $caller asked for another player's stats; "them" is that player.
stats_not_played = { $caller } has not played them yet.
stats_head_to_head = { $caller } against them: { $tally }
stats_streak = Winning streak: { $current } now, { $best } at best

stats_side =
    { $side ->
        [fox] As the fox: { $tally }
       *[geese] As the geese: { $tally }
    }

stats_in_all = In all: { $tally }

# Levels of the computer.
stats_ladder_title =
    { $side ->
        [fox] 🦊 Levels beaten as the fox: { $beaten } of { $levels }
       *[geese] 🪿 Levels beaten as the geese: { $beaten } of { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Best survival against hard: { $best }

stats_unassisted = Without help: { $tally }

# Rounds with a hint, an undo or a retry.
stats_assisted = Assisted, or from a set position: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint: { $tally }
        [classic] Classic: { $tally }
        [thirteen] Thirteen: { $tally }
        [fifteen] Fifteen: { $tally }
       *[seventeen] Seventeen: { $tally }
    }

stats_hotseat = Geese won { $geese }, fox won { $fox }, { $draws } drawn

stats_puzzles =
    { $current ->
        [one]
            Solved: { $solved }
            Streak: { $current } day now, { $best } at best
       *[other]
            Solved: { $solved }
            Streak: { $current } days now, { $best } at best
    }

stats_people_title = Against people
stats_computer_title = Against the computer
stats_rule_sets_title = By rule set
stats_hotseat_title = Hot-seat
stats_puzzles_title = Daily puzzles

# Follows either of the next two.
leaderboard_how_to_enter =
    { $ranking ->
        [computer] Win a round of `/foxgeese play rules:classic` without help.
        [survival] Hold out for as long as you can in `/foxgeese play side:fox level:hard rules:classic`, without help.
        [puzzles] Solve today's `/foxgeese puzzle`.
       *[other] Finish a rated round of { $moves } moves or more, with `/foxgeese challenge`.
    }

leaderboard_empty = Nobody is on this board yet.
leaderboard_was_empty = Nobody was on this board last month.
leaderboard_absent = { $player } is not on this board yet.

# Above this month's wins. $players reads "Ann (4), Ben (3)".
leaderboard_race = 👑 The race for champion: { $players }. At most { $most } wins count against one opponent.
leaderboard_page = Page { $number } of { $pages }

# In the footer, after the page's number.
leaderboard_order =
    { $ranking ->
        [wins] rated rounds between people
        [rating]
            { $period ->
                [all] the mean of each player's fox and geese ratings
               *[other] points gained
            }
        [computer] unassisted wins; hardest level first, fox above geese
        [survival] best round as the fox against hard (classic, unassisted): wins, then draws by the rules, then the fox's moves
       *[puzzles] each solved on its day
    }

# In the footer.
leaderboard_provisional = A rating with ? is provisional, and ranks after the others. It settles after enough rounds on both sides.

# Also in a menu: at most 100 characters.
leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Wins, all time
                [rating] Rating, all time
                [computer] Against the computer, all time
                [survival] Survival against hard, all time
               *[puzzles] Daily puzzles, all time
            }
        [month]
            { $ranking ->
                [wins] Wins, this month
                [rating] Rating gained, this month
                [computer] Against the computer, this month
                [survival] Survival against hard, this month
               *[puzzles] Daily puzzles, this month
            }
       *[last-month]
            { $ranking ->
                [wins] Wins, last month
                [rating] Rating gained, last month
                [computer] Against the computer, last month
                [survival] Survival against hard, last month
               *[puzzles] Daily puzzles, last month
            }
    }

# The next two follow a player's name and a colon.
leaderboard_solved = { $puzzles } solved

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] beat { level_name } as the fox, { $times } time
               *[other] beat { level_name } as the fox, { $times } times
            }
       *[geese]
            { $times ->
                [one] beat { level_name } as the geese, { $times } time
               *[other] beat { level_name } as the geese, { $times } times
            }
    }
