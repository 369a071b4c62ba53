### The words of typed moves, such as "jump over d3" and "goose from c3 up".
###
### Each message lists words and phrases, with commas between them. Give every form that a player might
### type; case and accents do not count, and English is understood too. Text with any other word is never
### read as a move. A word has one meaning, and the longest phrase that fits is read.

## Directions on the board as it is drawn.

typed_up = up, north
typed_down = down, south
typed_left = left, west
typed_right = right, east
typed_up_left = upleft, northwest
typed_up_right = upright, northeast
typed_down_left = downleft, southwest
typed_down_right = downright, southeast

## Other words.

# Up and down, for a goose.
typed_forward = forward, forwards
typed_backward = back, backward, backwards
# Stands before the point where the move starts. Write … before one that follows the point, as in …から.
typed_from = from
# The same for a point where the piece arrives. Leave out words that also mean "at".
typed_to = to
# Parts two jumps, so that "down then left" is no diagonal.
typed_then = then
typed_capture = take, takes, jump, jumps, over, capture, captures
# Ends a chain of jumps.
typed_stop = stop
typed_fox = fox
typed_goose = goose, geese
# Asks to take a move back.
typed_undo = undo, takeback, take back, takes back, take it back, take that back
# Changes nothing.
typed_filler = and, on, at, the, move, moves, go

# What this language's keyboard gives for each of the board's seven letters, as д4 for d4. Spaces part
# several for one letter. Latin letters, and those that look just like them, are always understood.
typed_letters = a, b, c, d, e, f, g
