### The analysis board.

# $number of the line's $moves moves are shown.
analysis_title =
    { $number ->
        [0] 🔬 Analysis: the start
       *[other] 🔬 Analysis: move { $number } of { $moves }
    }

analysis_about = You move both sides. The arrow is the computer's choice, and Best plays it. To play on against the computer, tap More.

analysis_left_record =
    { $number ->
        [0] Your own moves replace the game's from the start. More leads back to the game.
       *[other] Your own moves follow the game's move { $number }. More leads back to the game.
    }

# $reason is one of a hint's reasons.
analysis_why = Why { $best }? { $reason }

# $line is a list of analysis_move.
analysis_whole_line = With the best moves it goes on: { $line }.

# $position is in notation.
analysis_position = To copy this position: `{ $position }`

# From here to analysis_more_when_over, the messages are in the footer, where a phone has 41 characters to a line.
analysis_verdict = Now: { $standing }

# $best is analysis_move or analysis_stop, and $line lists the best moves that follow it.
analysis_best =
    Best: { $best }.
    Then { $line }.

analysis_best_in_short = Best: { $best }, then { $line }.
analysis_best_alone = Best: { $best }.
analysis_best_ends = Best: { $best }, which ends the game.

analysis_move =
    { $side ->
        [fox] fox { $played }
       *[geese] goose { $played }
    }

analysis_stop = stop on { $at }
analysis_outdated = That tap came late, and played nothing.
analysis_over = Tap Previous to look at earlier moves.
analysis_more = To play on, pick a level and a side.
analysis_more_when_over = To play on, go back to an earlier move.

# The entries of the menu of moves. $played is analysis_move.
analysis_go_to_start = The start
analysis_go_to_move = Move { $number }: { $played }

analysis_would_assist = That is close to the position in your game { $game } against the computer. If you go on, that round counts as assisted, and stays off the leaderboard.
analysis_agreed = Confirmed.
