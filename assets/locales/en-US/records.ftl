### Stats and leaderboards.

stats_title = Stats
stats_none = { $player } has not finished a round here yet. `/foxgeese play` starts one.

stats_rating =
    { $provisional ->
        [yes] Rating: **{ $rating }** (provisional)
       *[no] Rating: **{ $rating }**
    }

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

stats_level =
    { $level ->
        [beginner]
            { $side ->
                [fox] Beginner, as the fox: { $tally }
               *[geese] Beginner, as the geese: { $tally }
            }
        [easy]
            { $side ->
                [fox] Easy, as the fox: { $tally }
               *[geese] Easy, as the geese: { $tally }
            }
        [casual]
            { $side ->
                [fox] Casual, as the fox: { $tally }
               *[geese] Casual, as the geese: { $tally }
            }
        [medium]
            { $side ->
                [fox] Medium, as the fox: { $tally }
               *[geese] Medium, as the geese: { $tally }
            }
        [tricky]
            { $side ->
                [fox] Tricky, as the fox: { $tally }
               *[geese] Tricky, as the geese: { $tally }
            }
        [tough]
            { $side ->
                [fox] Tough, as the fox: { $tally }
               *[geese] Tough, as the geese: { $tally }
            }
       *[hard]
            { $side ->
                [fox] Hard, as the fox: { $tally }
               *[geese] Hard, as the geese: { $tally }
            }
    }

# Rounds with a hint, an undo or a retry.
stats_assisted = Assisted, or from a set position: { $tally }

stats_rule_set =
    { $rule_set ->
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
        [computer] Win a round of `/foxgeese play` without help.
        [puzzles] Solve today's `/foxgeese puzzle`.
       *[other] Finish a rated round of { $moves } moves or more, with `/foxgeese challenge`.
    }

leaderboard_empty = Nobody is on this board yet.
leaderboard_absent = { $player } is not on this board yet.
leaderboard_page = Page { $number } of { $pages }

# In the footer, after the page's number.
leaderboard_order =
    { $ranking ->
        [wins] rated rounds between people
        [rating]
            { $period ->
                [all] ? marks a provisional rating
               *[month] points gained; ? marks a provisional rating
            }
        [computer] unassisted wins; hardest level first, fox above geese
       *[puzzles] each solved on its day
    }

# Also in a menu: at most 100 characters.
leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Wins, all time
                [rating] Rating, all time
                [computer] Against the computer, all time
               *[puzzles] Daily puzzles, all time
            }
       *[month]
            { $ranking ->
                [wins] Wins, this month
                [rating] Rating gained, this month
                [computer] Against the computer, this month
               *[puzzles] Daily puzzles, this month
            }
    }

# The next two follow a player's name and a colon.
leaderboard_solved = { $puzzles } solved

leaderboard_feat =
    { $level ->
        [beginner]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat beginner as the fox, { $times } time
                       *[other] beat beginner as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat beginner as the geese, { $times } time
                       *[other] beat beginner as the geese, { $times } times
                    }
            }
        [easy]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat easy as the fox, { $times } time
                       *[other] beat easy as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat easy as the geese, { $times } time
                       *[other] beat easy as the geese, { $times } times
                    }
            }
        [casual]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat casual as the fox, { $times } time
                       *[other] beat casual as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat casual as the geese, { $times } time
                       *[other] beat casual as the geese, { $times } times
                    }
            }
        [medium]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat medium as the fox, { $times } time
                       *[other] beat medium as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat medium as the geese, { $times } time
                       *[other] beat medium as the geese, { $times } times
                    }
            }
        [tricky]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat tricky as the fox, { $times } time
                       *[other] beat tricky as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat tricky as the geese, { $times } time
                       *[other] beat tricky as the geese, { $times } times
                    }
            }
        [tough]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat tough as the fox, { $times } time
                       *[other] beat tough as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat tough as the geese, { $times } time
                       *[other] beat tough as the geese, { $times } times
                    }
            }
       *[hard]
            { $side ->
                [fox]
                    { $times ->
                        [one] beat hard as the fox, { $times } time
                       *[other] beat hard as the fox, { $times } times
                    }
               *[geese]
                    { $times ->
                        [one] beat hard as the geese, { $times } time
                       *[other] beat hard as the geese, { $times } times
                    }
            }
    }
