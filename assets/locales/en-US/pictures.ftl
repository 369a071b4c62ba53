### Words that are drawn into pictures. Space is short: a caption shrinks, wraps at a space where there is
### room for another line, and is cut short at last. In a script without spaces, put one where a long caption may
### wrap. The fonts have Latin, Cyrillic and Japanese, and no emoji.

## The corners of a diagram. About 18 letters fit on a line at the smallest size.

picture_title = Fox & Geese
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Fox to move
       *[geese] Geese to move
    }
picture_won =
    { $side ->
        [fox] Fox wins
       *[geese] Geese win
    }
picture_drawn = Draw
picture_no_result = No result

# Geese, of the number with which the fox wins.
picture_taken = { $taken } of { $needed } taken
# A last chain of jumps took more geese than the fox needed.
picture_taken_more = { $taken } taken

picture_last_move = Last move
picture_opening_roll = Opening roll

# Above each side's aim, which stands beside its piece.
picture_to_win = To win
picture_fox_aim = Take { $needed }
picture_geese_aim = Trap fox

## The goal of a lesson or a puzzle, on up to five short lines.

picture_your_goal = Your goal
picture_goal_step_up = Step up to { $to }
picture_goal_jump_goose = Jump over a goose
picture_goal_close_gap = Close the gap
picture_goal_trap_fox =
    { $moves ->
        [one] Trap the fox in { $moves } move
       *[other] Trap the fox in { $moves } moves
    }
picture_goal_win_goose =
    { $moves ->
        [one] Win a goose in { $moves } move
       *[other] Win a goose in { $moves } moves
    }

## A review.

# Each stands above a move.
picture_played = Played
picture_better = Better
picture_who_stood_better = Who stood better
# The place that is marked in the graph, and the frame of a replay.
picture_start = Start
picture_after_move = Move { $number }

## A replay.

# Under the number of the move that is shown.
picture_moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }

## The plot of a player's rating.

picture_rating = Rating { $rating }
picture_rating_gained = +{ $points } overall
picture_rating_lost = −{ $points } overall
picture_rated_rounds =
    { $rounds ->
        [0] No rated rounds yet
        [one] { $rounds } rated round
       *[other] { $rounds } rated rounds
    }
