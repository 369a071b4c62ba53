picture_title = Raposa e Gansos
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Vez da raposa
       *[geese] Vez dos gansos
    }

picture_won =
    { $side ->
        [fox] Raposa vence
       *[geese] Gansos vencem
    }

picture_drawn = Empate
picture_no_result = Sem resultado
picture_taken = Capturou { $taken } de { $needed }
picture_taken_more = Capturou { $taken }
picture_last_move = Último lance
picture_opening_roll = Dados iniciais
picture_to_win = Para vencer
picture_fox_aim = Capturar { $needed }
picture_geese_aim = Encurralar
picture_your_goal = Sua meta
picture_goal_step_up = Suba para { $to }
picture_goal_jump_goose = Salte sobre um ganso
picture_goal_close_gap = Feche a brecha

picture_goal_trap_fox =
    { $moves ->
        [one] Encurrale a raposa em { $moves } lance
       *[other] Encurrale a raposa em { $moves } lances
    }

picture_goal_win_goose =
    { $moves ->
        [one] Ganhe um ganso em { $moves } lance
       *[other] Ganhe um ganso em { $moves } lances
    }

picture_played = Jogado
picture_better = Melhor
picture_who_stood_better = Quem esteve melhor
picture_start = Início
picture_after_move = Lance { $number }

picture_moves =
    { $moves ->
        [0] { $moves } lances
        [one] { $moves } lance
       *[other] { $moves } lances
    }

picture_rating = Rating { $rating }
picture_rating_gained = +{ $points } no total
picture_rating_lost = −{ $points } no total

picture_rated_rounds =
    { $rounds ->
        [0] Ainda sem ranqueadas
        [one] { $rounds } ranqueada
       *[other] { $rounds } ranqueadas
    }
