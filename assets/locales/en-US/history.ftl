### A player's finished rounds, the newest first.

history_title = 📜 Finished games
history_none = { $player } has not finished a game here yet. { refusal_start_one }

# The next four are in the list, where each should fit a phone's line, and in its menus, where they are cut short.
history_round = Game { $game }, round { $round }

# $round reads "Game 7", or as above.
history_against = { $round } vs { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Won as the fox
               *[geese] Won as the geese
            }
        [loss]
            { $side ->
                [fox] Lost as the fox
               *[geese] Lost as the geese
            }
       *[draw]
            { $side ->
                [fox] Drew as the fox
               *[geese] Drew as the geese
            }
    }

history_hotseat =
    { $score ->
        [win] Hot-seat: the geese won
        [loss] Hot-seat: the fox won
       *[draw] Hot-seat: a draw
    }

# After the result of a round with a hint, an undo or a retry.
history_assisted = with help

# What each menu says until a round is picked from it.
history_review = Review one, privately…
history_replay = Show a replay in this channel…
