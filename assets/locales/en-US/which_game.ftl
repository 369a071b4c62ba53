### A command could mean several games. A line and a button for each game follow the question.

which_game_move = In which game do you want to play that move?
which_game_undo = In which game do you want to undo?
which_game_draw = Which game do you want to draw?
which_game_resign = Which game do you want to give up?
which_game_hint = For which game do you want a hint?
which_game_look = Which game do you want to see?
which_game_other = For another game, run the command again and pick it under `game`.
