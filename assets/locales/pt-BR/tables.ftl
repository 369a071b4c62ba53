table_name = Mesa { $table } · { $name } #{ $id }
button_next_match = Próximo duelo: { $player }
table_board_is_up = Seu duelo contra { $opponent } está esperando.
