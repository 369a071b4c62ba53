### The threads in which a tournament's matches are played, one after another.

# Plain text. After a crash the bot finds the thread by this name, so keep both numbers.
table_name = Table { $table } · { $name } #{ $id }

# On a finished match, a link for each of its players.
button_next_match = Next match: { $player }

# Private, with a link to the board.
table_board_is_up = Your match against { $opponent } is waiting.
