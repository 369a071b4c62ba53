### Why the text of the `position` option was refused. $rule_set, $recorded and $asked are values of the
### `rules` option. A move is one side's turn.

refusal_setup_too_long = `position` takes at most { $limit } characters. Leave out the move numbers or the later moves.
refusal_setup_open_tag = The record's `{ $tag }` tag is not closed with `"]`. Copy the whole record again.
refusal_setup_repeated_tag = That text has two `{ $tag }` tags. Paste one record at a time.
refusal_setup_unknown_rules = I do not know the rules in that record's `Rules` tag. Change it to one of these: { $known }.
refusal_setup_other_rules = That record was played under `{ $recorded }`, and you picked `{ $asked }`. Leave out `rules`, and the record's own apply.
refusal_setup_over = Under `{ $rule_set }`, the game is already over in that position. Give one with a move left to play, or pick other `rules`.
refusal_setup_played_out = That round ended with move { $number }, so nothing is left to play. Delete its last moves from the text, and the game starts where they stop.
refusal_setup_rated = A game from a set position is never rated. Leave out either `rated` or `position`.

## Each of these is followed by one of the last three.

refusal_setup_empty = I found no position and no move in that text.
refusal_setup_ranks = A position has 7 rows with `/` between them, and that one has { $found }.
refusal_setup_width = Row { $rank } of the board has { $expected } points, and that position gives it { $found }.
refusal_setup_piece = A point is `G` for a goose, `F` for the fox or `.` if it is empty, and that position has `{ $found }`.
refusal_setup_foxes = A position has exactly one fox, and that one has { $found }.
refusal_setup_turn = That position does not say who moves next. After the board, put `g` for the geese or `f` for the fox.
refusal_setup_count = The number after a position counts the moves toward a draw, from 0 to { $limit }.
refusal_setup_geese = There are at most { $limit } geese under `{ $rule_set }`, and that position has { $found }.
refusal_setup_not_a_move = I cannot read move { $number }, at `{ $written }`.

# The rule that it breaks follows, or else the next sentence.
refusal_setup_illegal = Move { $number }, `{ $written }`, cannot be played under `{ $rule_set }`.
refusal_setup_after_the_end = The round had already ended.

refusal_setup_forms = Paste a replay's file, moves like `c3-c4 d4-d5`, or a position like `{ $example }`.
refusal_setup_correct_it = Correct that move, or end the text before it.
refusal_setup_fits = It all fits `{ $rule_set }`. If you meant those rules, pick them under `rules`.
