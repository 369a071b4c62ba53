table_name = Table { $table } · { $name } #{ $id }
button_next_match = Match suivant : { $player }
table_board_is_up = Ton match contre { $opponent } t’attend.
