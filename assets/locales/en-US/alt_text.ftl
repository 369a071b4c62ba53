### Pictures in words, for those who cannot see them. All the sentences of one picture must fit 1,024 characters.

alt_rating =
    { $rounds ->
        [one] A plot of the rating, from { $first } to { $last } over { $rounds } rated round.
       *[other] A plot of the rating, from { $first } to { $last } over { $rounds } rated rounds.
    }

alt_fox = Fox on { $at }.
alt_no_geese = No geese.
alt_geese = Geese on { $points }.

alt_to_move =
    { $side ->
        [fox] Fox to move.
       *[geese] Geese to move.
    }

alt_won =
    { $side ->
        [fox] The fox wins.
       *[geese] The geese win.
    }

alt_drawn = Draw.
alt_stopped = Ended with no result.

# $points are the geese that the fox could jump.
alt_danger = In danger from the fox: { $points }.

# $goal is one of the picture_goal messages.
alt_goal = Your goal: { $goal }.

# $arrow is a move.
alt_arrow = An arrow shows { $arrow }.
alt_mistake = That is better than { $played }, which was played and has a dotted line to a square.

# Marks a piece in the diagram: one narrow letter.
alt_letter =
    { $side ->
        [fox] F
       *[geese] G
    }

# $position is the sentences that describe a board.
alt_replay =
    { $moves ->
        [one] An animation of the round's { $moves } move, which ends like this: { $position }
       *[other] An animation of the round's { $moves } moves, which ends like this: { $position }
    }

alt_graph =
    { $moves ->
        [one] Below is a graph of who stood better over { $moves } move.
       *[other] Below is a graph of who stood better over { $moves } moves.
    }

# Heads a picture's words where the picture cannot be sent.
alt_stand_in_title = Picture (I lack Attach Files here)

# Heads the board as text.
alt_board_title = Board
