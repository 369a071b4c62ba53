which_game_move = ¿En qué partida quieres hacer esa jugada?
which_game_undo = ¿En qué partida quieres deshacer?
which_game_draw = ¿En qué partida quieres empatar?
which_game_resign = ¿En qué partida quieres rendirte?
which_game_hint = ¿Para qué partida quieres una pista?
which_game_look = ¿Qué partida quieres ver?
which_game_other = Para otra partida, repite el comando y elígela en `game`.
