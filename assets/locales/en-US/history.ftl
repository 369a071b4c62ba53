### A player's finished rounds, the newest first.

history_title = 📜 Finished games
history_none = { $player } has not finished a game here yet. { refusal_start_one }

# The next three are in the list, and in its menus, where they are cut at 100 characters.
history_round = Game { $game }, round { $round }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Won as the fox against { $opponent }
               *[geese] Won as the geese against { $opponent }
            }
        [loss]
            { $side ->
                [fox] Lost as the fox against { $opponent }
               *[geese] Lost as the geese against { $opponent }
            }
       *[draw]
            { $side ->
                [fox] Drew as the fox against { $opponent }
               *[geese] Drew as the geese against { $opponent }
            }
    }

history_hotseat =
    { $score ->
        [win] Hot-seat: the geese won
        [loss] Hot-seat: the fox won
       *[draw] Hot-seat: a draw
    }

# What each menu says until a round is picked from it.
history_review = Review one, privately…
history_replay = Post a replay in this channel…
