which_game_move = I vilket parti vill du göra det draget?
which_game_undo = I vilket parti vill du ångra?
which_game_draw = I vilket parti vill du ha remi?
which_game_resign = Vilket parti vill du ge upp?
which_game_hint = Vilket parti vill du ha ett tips i?
which_game_look = Vilket parti vill du se?
which_game_other = För ett annat parti, kör kommandot igen och välj det under `game`.
