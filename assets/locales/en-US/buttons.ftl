### Labels of buttons: plain text of at most 80 characters. A phone fits five in a row only if they are short.
### Messages that name a button must use its label.

button_how_to_play = How to play

button_play_as =
    { $side ->
        [fox] Play as the fox
       *[geese] Play as the geese
    }

button_accept = Accept
button_decline = Decline
button_cancel = Cancel
button_refresh = Refresh
button_hint = Hint
button_undo = Undo
button_more = More

# The first two share a row with More and Decline.
button_accept_offer =
    { $kind ->
        [draw] Accept draw
        [undo] Accept undo
       *[rematch] Accept rematch
    }

button_next_level = Next level
button_play_again = Play again
button_rematch_begun = Rematch begun
button_no_rematch = No rematch
button_rematch = Rematch

# Takes back an offer of a rematch.
button_withdraw = Withdraw
button_review = Review

# Shows the round as an animation.
button_replay = Replay
button_go_to_game = Go to the game
button_go_to_board = Go to the board
button_share = Share
button_previous_page = Previous
button_next_page = Next
button_agree_draw = Agree a draw
button_offer_draw = Offer draw
button_resign = Resign

# Ends the game with no result.
button_abandon = Abandon

# Posts the board again, at the end of the channel.
button_bring_down = Bring board down

# $on is what the button switches to.
button_one_tap =
    { $on ->
        [yes] Move geese in one tap
       *[no] Move geese in two taps
    }

button_withdraw_offer =
    { $kind ->
        [draw] Withdraw draw offer
        [undo] Withdraw undo request
       *[rematch] Withdraw rematch offer
    }

button_send_data = Send my data
button_delete_data = Delete my data
button_confirm = Confirm
button_keep_data = Keep my data
button_keep_challenge = Keep it
button_keep_playing = Keep playing
button_resign_match = Resign match
button_keep_leaderboard = Keep it
button_grant = Grant permissions
button_add_bot = Add the bot
button_play_hint = Play this move
button_give_up = Give up
button_shared = Shared
button_next_round = Next round
button_next_puzzle = Next puzzle
button_keep_trying = Keep trying
button_try_puzzle = Try today's puzzle
button_tutorial = Tutorial
button_next_lesson = Next

# The next four turn the pages of a review, and share one row.
button_first_move = Start
button_previous_move = Previous
button_next_move = Next
button_last_move = End

# So do the next three. Retry lets the player try a move again.
button_retry = Retry
button_analyse = Analyse
button_next_mistake = Next mistake
button_summary = Summary

# Plays the computer's choice on an analysis board. It shares a row with Previous, Next and More.
button_best_move = Best

# Puts the moves that an analysis board was opened with in place of the player's own.
button_to_record = Back to the game

# Returns to the list of geese.
button_back = Back

# Ends a chain of jumps.
button_stop = Stop

# $to is the point where the fox lands.
button_jump = Jump { $to }
# It shares a row with Hint and More.
button_restart_jump = Restart jump
