table_name = テーブル{ $table } · { $name } #{ $id }
button_next_match = 次のマッチ：{ $player }
table_board_is_up = { $opponent }とのマッチの準備ができました。
