### The board of a round in play.

board_no_deadlines = The bot is not a member here, so there is no deadline and nobody is reminded.

# The next seven follow the game's number, as in "Game 7 · round 1 of 3 · rated".
board_void = void

board_rated =
    { $rated ->
        [yes] rated
       *[no] unrated
    }

board_set_position = set position
board_hotseat = hot-seat
board_level = level { $number }
board_rules = { rule_set_name } rules
board_round = round { $round } of { $rounds }

# $fox and $geese are the players' names.
board_line_up = 🦊 { $fox } (fox) vs 🪿 { $geese } (geese)

# The next three end the alt text, and stand on a text board.
board_last_step =
    { $side ->
        [fox] Last move: fox { $played }.
       *[geese] Last move: goose { $played }.
    }

board_last_jump = Last move: fox { $played }, taking the goose on { $at }.

board_last_chain =
    { $geese ->
        [one] Last move: fox { $played }, taking { $geese } goose.
       *[other] Last move: fox { $played }, taking { $geese } geese.
    }

board_assisted = This round is assisted, so it does not count for the leaderboard.
board_from_position = This game is from a set position, so it counts for no rating or leaderboard.
board_private = 🔒 If this private board disappears, `/foxgeese resume` brings it back.
board_hint_used = A hint was used in this round.
board_deadline = ⏳ Time runs out { $time }.

# $side is to move, and $other is the other side's clock, as in 9:05. Each line has to fit a phone.
board_clocks =
    { $side ->
        [fox] 🪿 The geese have { $other }.
       *[geese] 🦊 The fox has { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Fox to move
       *[geese] 🪿 Geese to move
    }

# In the footer. $result is a whole sentence from results.ftl.
board_last_round = Last round: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 The fox rolled { $fox } and the geese { $geese }, so the fox begins.
       *[geese] 🎲 The fox rolled { $fox } and the geese { $geese }, so the geese begin.
    }

board_taken_enough = The fox has taken enough geese, and wins when this turn ends.

board_aims =
    { $geese ->
        [one] The fox wins by jumping { $geese } goose; the geese win by trapping it.
       *[other] The fox wins by jumping { $geese } geese; the geese win by trapping it.
    }

board_needs =
    { $geese ->
        [one] The fox needs { $geese } goose.
       *[other] The fox needs { $geese } geese.
    }

board_needs_more =
    { $geese ->
        [one] The fox needs { $geese } more goose.
       *[other] The fox needs { $geese } more geese.
    }

# In the footer. $retreat: whether geese may step back.
board_draw_near =
    { $moves ->
        [one]
            { $retreat ->
                [yes] ⚖️ Draw after { $moves } more move without a capture.
               *[no] ⚖️ Draw after { $moves } more move without a capture or a goose moving forward.
            }
       *[other]
            { $retreat ->
                [yes] ⚖️ Draw after { $moves } more moves without a capture.
               *[no] ⚖️ Draw after { $moves } more moves without a capture or a goose moving forward.
            }
    }

# Prompts are in the footer. $named is "no" in a lesson or a puzzle, where there is no $player.
prompt_thinking = The computer is thinking…
prompt_weighing_draw = The computer is thinking about the draw…

# For a player who knows the buttons. It has to fit one line.
prompt_turn = { $player }, it is your move.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, pick a goose with the buttons below.
       *[no] Pick a goose with the buttons below.
    }

# The next two are for those who have one tap on. Its buttons read c3↑.
prompt_pick_move =
    { $named ->
        [yes] { $player }, tap a move for one of your geese.
       *[no] Tap a move for one of your geese.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, tap a move. +{ $more } shows the rest.
       *[no] Tap a move. +{ $more } shows the rest.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, tap an arrow to move the goose on { $at }.
       *[no] Tap an arrow to move the goose on { $at }.
    }

# $chain is the move so far.
prompt_may_go_on =
    { $named ->
        [yes] { $player }, you have jumped { $chain }. Jump again, or tap Stop.
       *[no] You have jumped { $chain }. Jump again, or tap Stop.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, you have jumped { $chain }, and must jump again.
       *[no] You have jumped { $chain }, and must jump again.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, you must jump a goose. Tap Jump.
       *[no] You must jump a goose. Tap Jump.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, tap an arrow to move. Jump takes a goose.
       *[no] Tap an arrow to move. Jump takes a goose.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, tap an arrow to move the fox.
       *[no] Tap an arrow to move the fox.
    }

# Offers are in the footer.
offer_too_early =
    { $kind ->
        [draw] { $asked } declined the draw: it is too early.
        [undo] { $asked } declined the undo: it is too early.
       *[rematch] { $asked } declined the rematch: it is too early.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } declined the draw.
        [undo] { $asked } declined the undo.
       *[rematch] { $asked } declined the rematch.
    }

offer_draw = 🤝 { $asker } offers a draw.
offer_costs_survival = For the survival board, play on: a draw by the rules ranks above an agreed one.
offer_undo = ↩️ { $asker } asks to take back their last move.
# Also in a notice. $played is the asker's move, and $reply their opponent's.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } asks to take back two moves: { $played } and the capture { $reply }.
       *[no] ↩️ { $asker } asks to take back two moves: { $played } and the reply { $reply }.
    }
offer_rematch = 🔁 { $asker } offers a rematch, with sides swapped.
