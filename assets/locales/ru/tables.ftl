table_name = Стол { $table } · { $name } #{ $id }
button_next_match = Следующий матч: { $player }
table_board_is_up = Тебя ждёт матч. Соперник — { $opponent }.
