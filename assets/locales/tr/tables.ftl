table_name = Masa { $table } · { $name } #{ $id }
button_next_match = Sonraki maç: { $player }
table_board_is_up = { $opponent } ile maçın seni bekliyor.
