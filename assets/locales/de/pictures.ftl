picture_title = Fuchs & Gänse
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Fuchs am Zug
       *[geese] Gänse am Zug
    }

picture_won =
    { $side ->
        [fox] Fuchs gewinnt
       *[geese] Gänse gewinnen
    }

picture_drawn = Remis
picture_no_result = Kein Ergebnis
picture_taken = { $taken }/{ $needed } geschlagen
picture_taken_more = { $taken } geschlagen
picture_last_move = Letzter Zug
picture_opening_roll = Startwurf
picture_to_win = Ziel
picture_fox_aim = { $needed } schlagen
picture_geese_aim = Einsperren
picture_your_goal = Dein Ziel
picture_goal_step_up = Geh hoch nach { $to }
picture_goal_jump_goose = Spring über eine Gans
picture_goal_close_gap = Schließ die Lücke

picture_goal_trap_fox =
    { $moves ->
        [one] Sperr den Fuchs in { $moves } Zug ein
       *[other] Sperr den Fuchs in { $moves } Zügen ein
    }

picture_goal_win_goose =
    { $moves ->
        [one] Erbeute eine Gans in { $moves } Zug
       *[other] Erbeute eine Gans in { $moves } Zügen
    }

picture_played = Gespielt
picture_better = Besser
picture_who_stood_better = Wer besser stand
picture_start = Anfang
picture_after_move = Zug { $number }

picture_moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }

picture_rating = Wertung { $rating }
picture_rating_gained = +{ $points } gesamt
picture_rating_lost = −{ $points } gesamt

picture_rated_rounds =
    { $rounds ->
        [0] Noch nichts gewertet
        [one] { $rounds } gewertete Runde
       *[other] { $rounds } gewertete Runden
    }
