picture_title = Renard & Oies
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Au renard de jouer
       *[geese] Aux oies de jouer
    }

picture_won =
    { $side ->
        [fox] Le renard gagne
       *[geese] Les oies gagnent
    }

picture_drawn = Nulle
picture_no_result = Sans résultat

picture_taken =
    { $taken ->
        [one] { $taken } prise sur { $needed }
       *[other] { $taken } prises sur { $needed }
    }

picture_taken_more =
    { $taken ->
        [one] { $taken } prise
       *[other] { $taken } prises
    }

picture_last_move = Dernier coup
picture_opening_roll = Lancer de dés
picture_to_win = Pour gagner
picture_fox_aim = { $needed } prises
picture_geese_aim = Le bloquer
picture_your_goal = Ton but
picture_goal_step_up = Monte en { $to }
picture_goal_jump_goose = Saute par-dessus une oie
picture_goal_close_gap = Comble la brèche

picture_goal_trap_fox =
    { $moves ->
        [one] Bloque le renard en { $moves } coup
       *[other] Bloque le renard en { $moves } coups
    }

picture_goal_win_goose =
    { $moves ->
        [one] Gagne une oie en { $moves } coup
       *[other] Gagne une oie en { $moves } coups
    }

picture_played = Joué
picture_better = Mieux
picture_who_stood_better = Qui menait
picture_start = Début
picture_after_move = Coup { $number }

picture_moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

picture_rating = Cote { $rating }
picture_rating_gained = +{ $points } au total
picture_rating_lost = −{ $points } au total

picture_rated_rounds =
    { $rounds ->
        [0] Aucune manche classée
        [one] { $rounds } manche classée
       *[other] { $rounds } manches classées
    }
