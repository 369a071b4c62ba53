which_game_move = どの対局でその手を指しますか？
which_game_undo = どの対局で待ったをしますか？
which_game_draw = どの対局で引き分けを希望しますか？
which_game_resign = どの対局を投了しますか？
which_game_hint = どの対局のヒントを見ますか？
which_game_look = どの対局を表示しますか？
which_game_other = ほかの対局の場合は、`game` で選んでもう一度コマンドを実行してください。
