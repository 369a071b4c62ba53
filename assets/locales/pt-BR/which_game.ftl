which_game_move = Em qual partida você quer fazer esse lance?
which_game_undo = Em qual partida você quer desfazer?
which_game_draw = Em qual partida você quer empate?
which_game_resign = De qual partida você quer desistir?
which_game_hint = Para qual partida você quer uma dica?
which_game_look = Qual partida você quer ver?
which_game_other = Para outra partida, use o comando de novo e escolha-a em `game`.
