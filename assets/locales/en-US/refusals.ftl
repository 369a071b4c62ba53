### Private answers to what cannot be done. Each names its cause, and says what to do next.

refusal_apology = Sorry, something went wrong on my side. Your games are safe. Please try again in a moment.
refusal_no_such_game = There is no such game here. `/foxgeese games` lists yours.
refusal_no_open_game = You have no game in play here. { refusal_start_one }

# $games is a list of their numbers.
# $cause is another refusal.
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = This command acts on a whole game, not on one round. Give `game` only the number before the dot.
refusal_unknown_button = I do not know that button. `/foxgeese resume` posts a fresh board.
refusal_unknown_command = I do not know that command. `/foxgeese help` shows what I can do.
refusal_bad_option = I cannot use that value for `{ $option }`. Pick one of those that Discord suggests.
refusal_set_and_cleared = I cannot both set and clear `{ $option }`, so nothing has changed. Leave out one of the two.
refusal_challenged_self = You cannot challenge yourself. To move both sides, use `/foxgeese hotseat`.
refusal_challenged_bot = That is a bot account, and cannot accept. Challenge a person, or use `/foxgeese play`.
refusal_challenged_this_bot = Gladly! To play me, use `/foxgeese play` and pick a side and a level.
refusal_challenges_off = That player has turned challenges off. `/foxgeese open` lets anyone accept.
refusal_rematches_off = That player has turned challenges off, and so rematch offers too. They can still offer you one.
refusal_already_challenged = Your challenge to that player is still waiting, as game { $game }. Wait for their answer, or cancel it first.
refusal_nobody_here = Nobody else can come into this DM. Challenge a friend in a server or a chat with them, or use `/foxgeese play`.
refusal_rapid_needs_bot = I am not a member here, so I cannot run the clocks of a rapid game. Challenge again with another `pace`, or in a server that has added me.
refusal_unseen_challenge = Nobody else would see your game, because you lack the Use External Apps permission here. Ask an admin for it or to add the bot, or challenge your friend in a DM.
refusal_too_many_games = You have { $limit } open games here, which is the limit. `/foxgeese games` lists them. Close one with `/foxgeese resign`, or with More and then Abandon on a solo board.
refusal_opponent_full = Your opponent has { $limit } open games. Try again when they have closed one.
refusal_own_challenge = This is your own challenge. Wait for an answer, or tap Cancel.
refusal_not_your_challenge = This challenge is for somebody else. Make your own with `/foxgeese open`.
refusal_not_the_challenger = Only the challenger can cancel. If it is meant for you, tap Decline.
refusal_already_accepted = This challenge has already been accepted. Make another with `/foxgeese open`.
refusal_sequel_begun = You have already gone on, in game { $game }. `/foxgeese games` links to your open games.
refusal_no_rematch = This game cannot be played again. { refusal_start_one }
refusal_not_your_game = You are not playing in this game. Start your own with `/foxgeese play`.
refusal_not_begun = That challenge has not been accepted yet. The board appears when it is. If you mean another game, pick it under `game`.

refusal_not_your_turn =
    { $side ->
        [fox] It is not your turn. You play the fox; wait for the geese to move.
       *[geese] It is not your turn. You play the geese; wait for the fox to move.
    }

refusal_computer_thinking = It is not your turn: the computer is thinking. Its move follows in a moment.
refusal_outdated = That board was out of date, so nothing was played. Look at it again, and then move.
refusal_round_over = That round is over. The match goes on in a newer board; `/foxgeese resume` brings it here.
refusal_typed_undo = Nothing was played. To take a move back, use `/foxgeese undo`. To make one, type it like `{ $example }`.
refusal_nothing_to_undo = There is no move of yours to take back in this round.

refusal_offer_waiting =
    { $kind ->
        [draw] Your draw offer is still waiting for an answer.
        [undo] Your undo request is still waiting for an answer.
       *[rematch] Your rematch offer is still waiting for an answer.
    }

refusal_answer_first =
    { $kind ->
        [draw] Answer your opponent's draw offer first, with Accept or Decline.
        [undo] Answer your opponent's undo request first, with Accept or Decline.
       *[rematch] Answer your opponent's rematch offer first, with Accept or Decline.
    }

refusal_already_asked =
    { $kind ->
        [draw] Your draw offer was declined or withdrawn. You can ask again after the next move.
        [undo] Your undo request was declined or withdrawn. You can ask again after the next move.
       *[rematch] You have made your rematch offer, and it was declined or withdrawn. Your opponent can still offer one.
    }

refusal_draw_too_soon =
    { $moves ->
        [one] You offered a draw not long ago. You can offer another after { $moves } more move.
       *[other] You offered a draw not long ago. You can offer another after { $moves } more moves.
    }

refusal_own_offer =
    { $kind ->
        [rematch] That is your own offer. Wait for an answer, or tap Withdraw.
       *[other] That is your own offer. Wait for an answer, or withdraw it under More.
    }

refusal_offer_gone = That offer is no longer open. Carry on from the board as it is now.
refusal_cannot_abandon = A game between people cannot be abandoned. Offer a draw, or resign.
refusal_may_return = Your opponent has a week to move. You can end the game with no result { $time }.
refusal_no_hints = There are no hints in a rated round. Afterwards, `/foxgeese review` shows the better moves.
refusal_no_finished_round = You have not finished a round here yet. { refusal_start_one }
refusal_which_round = Which round? You have finished several in other channels.
refusal_no_such_round = That game has no such round. Pick one of those that Discord suggests under `game`.
refusal_round_not_over = That round is still being played. Ask again when it is over.
refusal_no_moves_played = No move was played in that round, so there is nothing to show. Pick another under `game`.
refusal_private_game = Outside a server, only a game's players can look back at it. { refusal_start_one }
refusal_played_privately = That game is private, so only its player can look at it. `/foxgeese history` has your own.
refusal_puzzle_shared = You have already shared this puzzle. Solve the next day's to share again.
refusal_puzzle_gone = That puzzle is no longer open. `/foxgeese puzzle` has today's.
refusal_in_rated_round = That is too close to the position in your rated game { $game }, which is still in play. Ask again when that round is over.
refusal_in_open_puzzle = That is too close to the daily puzzle. Solve it or give it up first, with `/foxgeese puzzle`.
refusal_game_with_other_options = A game has its own moves and rules. Give `game` alone, or leave it out to use `position` or `rules`.
refusal_analysis_gone = That analysis board is no longer kept: you have the { $limit } that you used last. Open another with `/foxgeese analyse`.
refusal_analysis_moved_on = That analysis board has moved on since, so no game was started. Tap Back to see where it stands.
refusal_not_admin = That needs the Manage Server permission. Ask somebody who has it.
refusal_nothing_to_void = That game has no result to void. To stop a game in play, use `/foxgeese-admin end`.
refusal_busy = I have too much to do just now, so nothing was done. Please ask again in a minute.
refusal_restarting = I am restarting, and could not finish that. Your games are safe. Please ask again in a minute.
refusal_slow_down = Please slow down. Wait a second, then try again.
refusal_export_under_way = Your data is already on its way. The file follows in a moment.

# refusal_start_one follows it.
refusal_game_over =
    { $closure ->
        [declined] That challenge was declined.
        [withdrawn] That challenge was cancelled.
        [expired] That challenge has expired.
        [unplayable] That game ended with no result, because I could not reach its players.
        [ended_by_admin] That game is over: a server admin ended it.
       *[other] That game is over.
    }

refusal_start_one = Start a game with `/foxgeese play` or `/foxgeese challenge`.

illegal_not_a_move = That is not a move I can read. Type one like `{ $example }`, or use the buttons.
illegal_must_capture = A capture is compulsory in these rules. Jump a goose, as in `{ $example }`.
illegal_must_continue = The chain must go on: the fox can jump again from { $at }. Name every landing, as in `{ $example }`.

# $from is a list of points.
illegal_ambiguous = More than one goose can go to { $to }: { $from }. Say which, as in `{ $example }`.

# Each of the rest is followed by one of the last two.
illegal_too_long = A move has at most { $limit } characters.
illegal_not_a_point = { $at } is not a point of the board.
illegal_off_board = The board ends that way from { $from }.
illegal_unreachable = No goose can reach { $to } in one step.
illegal_that_is_the_fox = That is the fox on { $at }, and the geese are to move.
illegal_that_is_a_goose = That is a goose on { $at }, and the fox is to move.
illegal_no_goose = No goose stands on { $at }.
illegal_no_fox = The fox is on { $fox }, not on { $at }.
illegal_occupied = The point { $at } is occupied, and a piece must land on an empty one.
illegal_no_diagonals = There are no diagonals in these rules.
illegal_no_line = No line joins { $from } and { $to }.
illegal_backward = Geese do not move backward in these rules, only forward or sideways.
illegal_goose_too_far = A goose moves one point, and never jumps.
illegal_fox_too_far = The fox cannot get from { $from } to { $to } in one step or jump.
illegal_nothing_to_jump = There is no goose on { $over } to jump.
illegal_no_landing = The goose on { $over } has no empty point behind it, so it cannot be jumped.
illegal_one_jump = The fox makes only one jump a turn in these rules.
illegal_step_in_chain = A step is a whole turn; only jumps make a chain.
illegal_try_typing = Type a move like `{ $example }`, or use the buttons.
illegal_try_buttons = Use the buttons under the board.
