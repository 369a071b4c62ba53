### Why the text of the `position` option was refused. A move is one side's turn.

refusal_setup_too_long = `position` takes at most { $limit } characters. Leave out the move numbers or the later moves.
refusal_setup_open_tag = The record's `{ $tag }` tag is not closed with `"]`. Copy the whole record again.
refusal_setup_open_bracket = A `{ $symbol }` in that text is never closed. Close it, or delete it.
refusal_setup_open_comment = I cannot tell where the comment after `;` ends. Delete the comment and its `;`.
refusal_setup_punctuation = I do not understand the `{ $symbol }` in that text. Delete it, and any moves that were not played.
refusal_setup_repeated_tag = That text has two `{ $tag }` tags. Paste one record at a time.
refusal_setup_unknown_rules = I do not know the rules in that record's `Rules` tag. Change it to one of these: { $known }.

# $recorded and $asked are the names of rule sets.
refusal_setup_other_rules = That record has the { $recorded } rules, and you picked { $asked }. Leave out `rules`, and the record's own apply.
refusal_setup_over = Under the { rule_set_name } rules, the game is already over in that position. Give one with a move left to play, or pick other `rules`.
refusal_setup_played_out = That round ended with move { $number }, so nothing is left to play. Delete its last moves from the text, and the game starts where they stop.
refusal_setup_geese = That position has too many geese for the { rule_set_name } rules: { $found }, and the most is { $limit }. Take some off, or pick other `rules`.
refusal_setup_rated = A game from a set position is never rated. Leave out either `rated` or `position`.

## Each of these is followed by one or two of the last three.

refusal_setup_empty = I found no position and no move in that text.
refusal_setup_ranks = A position has 7 rows with `/` between them, not { $found }.
refusal_setup_width = Row { $rank } of the board has { $expected } points, and that position gives it { $found }.
refusal_setup_piece = A point is `G` for a goose, `F` for the fox or `.` if it is empty, and that position has `{ $found }`.
refusal_setup_foxes = A position has exactly one fox, and that one has { $found }.
refusal_setup_turn = That position does not say who moves next. After the board, put `g` for the geese or `f` for the fox.
refusal_setup_count = The number after a position counts the moves toward a draw, from 0 to { $limit }.
refusal_setup_not_a_move = I cannot read move { $number }, at `{ $written }`.

# The rule that it breaks follows, or else the next sentence.
refusal_setup_illegal = Move { $number }, `{ $written }`, cannot be played under the { rule_set_name } rules.
refusal_setup_after_the_end = The round had already ended.

refusal_setup_forms = Paste a replay's file, moves like `{ $moves }`, or a position like `{ $position }`.
refusal_setup_correct_it = Correct that move, or end the text before it.
refusal_setup_fits = It would all fit the { rule_set_name } rules. If you meant those, pick them under `rules`.
