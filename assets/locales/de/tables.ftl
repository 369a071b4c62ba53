table_name = Tisch { $table } · { $name } #{ $id }
button_next_match = Nächstes Match: { $player }
table_board_is_up = Dein Match gegen { $opponent } wartet.
