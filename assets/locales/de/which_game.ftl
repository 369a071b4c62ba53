which_game_move = In welcher Partie willst du so ziehen?
which_game_undo = In welcher Partie willst du den Zug zurücknehmen?
which_game_draw = In welcher Partie willst du ein Remis?
which_game_resign = Welche Partie willst du aufgeben?
which_game_hint = Für welche Partie willst du einen Tipp?
which_game_look = Welche Partie willst du sehen?
which_game_other = Für eine andere Partie führe den Befehl noch einmal aus und wähle sie unter `game`.
