picture_title = Zorro y gansos
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Mueve el zorro
       *[geese] Mueven los gansos
    }

picture_won =
    { $side ->
        [fox] Gana el zorro
       *[geese] Ganan los gansos
    }

picture_drawn = Empate
picture_no_result = Sin resultado
picture_taken = Comidos: { $taken } de { $needed }
picture_taken_more = Comidos: { $taken }
picture_last_move = Última jugada
picture_opening_roll = Tirada inicial
picture_to_win = Para ganar
picture_fox_aim = Comer { $needed }
picture_geese_aim = Acorralar
picture_your_goal = Tu meta
picture_goal_step_up = Sube a { $to }
picture_goal_jump_goose = Salta sobre un ganso
picture_goal_close_gap = Cierra el hueco

picture_goal_trap_fox =
    { $moves ->
        [one] Acorrala al zorro en { $moves } jugada
       *[other] Acorrala al zorro en { $moves } jugadas
    }

picture_goal_win_goose =
    { $moves ->
        [one] Come un ganso en { $moves } jugada
       *[other] Come un ganso en { $moves } jugadas
    }

picture_played = Se jugó
picture_better = Mejor
picture_who_stood_better = Quién iba mejor
picture_start = Inicio
picture_after_move = Jugada { $number }

picture_moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }

picture_rating = Puntuación { $rating }
picture_rating_gained = +{ $points } en total
picture_rating_lost = −{ $points } en total

picture_rated_rounds =
    { $rounds ->
        [0] Sin rondas puntuables
        [one] { $rounds } ronda puntuable
       *[other] { $rounds } rondas puntuables
    }
