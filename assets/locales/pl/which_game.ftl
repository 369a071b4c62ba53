which_game_move = W której grze chcesz zagrać ten ruch?
which_game_undo = W której grze chcesz cofnąć ruch?
which_game_draw = W której grze chcesz remisu?
which_game_resign = Którą grę chcesz poddać?
which_game_hint = Do której gry chcesz podpowiedź?
which_game_look = Którą grę chcesz zobaczyć?
which_game_other = Jeśli chodzi o inną grę, użyj komendy ponownie i wybierz ją w opcji `game`.
