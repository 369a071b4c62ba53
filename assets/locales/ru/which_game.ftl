which_game_move = В какой игре сделать этот ход?
which_game_undo = В какой игре вернуть ход?
which_game_draw = В какой игре ты хочешь ничью?
which_game_resign = В какой игре ты хочешь сдаться?
which_game_hint = Для какой игры нужна подсказка?
which_game_look = Какую игру показать?
which_game_other = Для другой игры повтори команду и выбери её в `game`.
