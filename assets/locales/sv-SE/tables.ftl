table_name = Bord { $table } · { $name } #{ $id }
button_next_match = Nästa match: { $player }
table_board_is_up = Din match mot { $opponent } väntar.
