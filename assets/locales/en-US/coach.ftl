### Hints, reviews and replays.

hint_assists = For game { $game }. A hint makes the round assisted, so it stays off the leaderboard.
hint_is_noted = For game { $game }. The board says that a hint was used.

# The footer has one of the next two, and then a reason.
hint_stop = Tap Stop on { $at }.
hint_play = Play { $best }.
hint_title = 💡 Hint

# In the reasons, "it" and "this" are the move. $side makes it, and $at lists the points of $geese geese.
hint_traps = It traps the fox.
hint_takes_enough = It takes enough geese to win.
hint_blocks_geese = It leaves the geese no move, which wins.
hint_draws = It ends the round in a draw.

hint_wins =
    { $side ->
        [fox]
            { $moves ->
                [one] This wins in { $moves } move, against any defence.
               *[other] This wins in { $moves } moves, against any defence.
            }
       *[geese]
            { $moves ->
                [one] This traps the fox in { $moves } move, against any defence.
               *[other] This traps the fox in { $moves } moves, against any defence.
            }
    }

hint_only_move = It is the only move.

hint_holds_out =
    { $side ->
        [fox]
            { $moves ->
                [one] With best play the geese trap the fox in { $moves } move, and no move holds out longer.
               *[other] With best play the geese trap the fox in { $moves } moves, and no move holds out longer.
            }
       *[geese]
            { $moves ->
                [one] With best play the fox wins in { $moves } move, and no move holds out longer.
               *[other] With best play the fox wins in { $moves } moves, and no move holds out longer.
            }
    }

hint_only_defence =
    { $side ->
        [fox]
            { $moves ->
                [one] After any other move the geese trap the fox by force, within { $moves } move.
               *[other] After any other move the geese trap the fox by force, within { $moves } moves.
            }
       *[geese]
            { $moves ->
                [one] After any other move the fox wins by force, within { $moves } move.
               *[other] After any other move the fox wins by force, within { $moves } moves.
            }
    }

hint_takes =
    { $geese ->
        [one] It takes the goose on { $at }.
       *[other] It takes the geese on { $at }.
    }


hint_escapes_trap =
    { $moves ->
        [one] The geese threaten to trap the fox in { $moves } move, and this stops that.
       *[other] The geese threaten to trap the fox in { $moves } moves, and this stops that.
    }

hint_threatens =
    { $geese ->
        [one] It threatens the goose on { $at }.
       *[other] It threatens the geese on { $at }.
    }

hint_frees = From there the fox has { $to } ways to go, instead of { $from }.

hint_saves =
    { $geese ->
        [one] The fox threatens the goose on { $at }, and after this it has no jump.
       *[other] The fox threatens the geese on { $at }, and after this it has no jump.
    }

hint_cannot_save =
    { $geese ->
        [one] Every move leaves the fox a jump; this one, over the goose on { $at }, costs the least.
       *[other] Every move leaves the fox a jump; this one, over the geese on { $at }, costs the least.
    }

hint_offers =
    { $geese ->
        [one] It lets the fox jump the goose on { $at }, and that is worth the price.
       *[other] It lets the fox jump the geese on { $at }, and that is worth the price.
    }

hint_guards =
    { $moves ->
        [one] The fox threatens to win a goose in { $moves } move, and this stops that.
       *[other] The fox threatens to win a goose in { $moves } moves, and this stops that.
    }

hint_shrinks_room =
    { $to ->
        [one] It shrinks the fox's room from { $from } to { $to } point, and leaves it no jump.
       *[other] It shrinks the fox's room from { $from } to { $to } points, and leaves it no jump.
    }

hint_advances = It brings the flock forward, and leaves the fox no jump.
hint_closes_in = It brings a goose nearer to the fox, and leaves the fox no jump.
hint_estimate = It is the computer's choice.

# The rules and the round's number follow it.
review_of = Review of game { $game }

review_step_title =
    { $number ->
        [0] 🔎 The start
       *[other] 🔎 Move { $number } of { $moves }
    }

# A move's page speaks in the footer, but for review_advice. A phone has room for three short lines there.
review_played =
    { $side ->
        [fox] Played: fox { $played }.
       *[geese] Played: goose { $played }.
    }

review_now = Now: { $standing }
review_advice = The computer would now play { $best }.

review_same_position =
    { $number ->
        [0] Same position as at the start, but a nearer draw changes the judgement.
       *[other] Same position as after move { $number }, but a nearer draw changes the judgement.
    }


review_its_choice = That is the computer's choice too.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (fox): { $percent }%
       *[geese] 🪿 { $player } (geese): { $percent }%
    }

review_title = 🔎 Review
review_accuracy_title = Accuracy, as the computer estimates it

# The summary's findings may be in the footer. $number is a move's number.
review_undecided = The computer finds no single move that decided this round.

review_always_ahead =
    { $side ->
        [fox] By its estimate the fox stood better throughout.
       *[geese] By its estimate the geese stood better throughout.
    }

review_at_the_end = At the end: { $standing }

review_decided =
    { $side ->
        [fox] The deciding move was move { $number }, { $played } by the fox. { $better } was better.
       *[geese] The deciding move was move { $number }, { $played } by the geese. { $better } was better.
    }

review_likely_decided =
    { $side ->
        [fox] The deciding move was probably move { $number }, { $played } by the fox. { $better } looks better.
       *[geese] The deciding move was probably move { $number }, { $played } by the geese. { $better } looks better.
    }

review_swing =
    Before move { $number }: { $before }
    After it: { $after }




# How the round stands. Other messages have one of these after a colon, as $standing, $before or $after.
standing_won =
    { $winner ->
        [fox] the fox has won.
       *[geese] the geese have won.
    }

standing_forced =
    { $winner ->
        [fox]
            { $moves ->
                [one] the fox forces a win in { $moves } move.
               *[other] the fox forces a win in { $moves } moves.
            }
       *[geese]
            { $moves ->
                [one] the geese force a win in { $moves } move.
               *[other] the geese force a win in { $moves } moves.
            }
    }

standing_drawn = a draw by the rules.

standing_winning =
    { $side ->
        [fox] much better for the fox.
       *[geese] much better for the geese.
    }

standing_better =
    { $side ->
        [fox] better for the fox.
       *[geese] better for the geese.
    }

standing_level = an even game.

# In the footer, where the rules and the round's number follow it.
replay_of = Replay of game { $game }
replay_title = 🎞️ Replay

# One of the next two stands above the file.
replay_see_file = The file has every move. Paste its text into a command's `position` option to go on from there.
replay_long_file = The file has every move. A command's `position` option takes only its first { $limit } characters.

# In the file, which has no Markdown.
replay_event = Fox and Geese, game { $game }

# Describes that file.
replay_file = The round's record: its players, result and moves.
