which_game_move = Dans quelle partie veux-tu jouer ce coup ?
which_game_undo = Dans quelle partie veux-tu reprendre ton coup ?
which_game_draw = Dans quelle partie veux-tu faire nulle ?
which_game_resign = Quelle partie veux-tu abandonner ?
which_game_hint = Pour quelle partie veux-tu un indice ?
which_game_look = Quelle partie veux-tu voir ?
which_game_other = Pour une autre partie, relance la commande et choisis-la dans `game`.
