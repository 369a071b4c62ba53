table_name = Stół { $table } · { $name } #{ $id }
button_next_match = Następny mecz: { $player }
table_board_is_up = Czeka na ciebie mecz. Po drugiej stronie: { $opponent }.
