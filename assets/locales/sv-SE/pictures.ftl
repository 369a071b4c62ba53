picture_title = Räv och gäss
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Rävens tur
       *[geese] Gässens tur
    }

picture_won =
    { $side ->
        [fox] Räven vinner
       *[geese] Gässen vinner
    }

picture_drawn = Remi
picture_no_result = Inget resultat
picture_taken = { $taken } av { $needed } tagna
picture_taken_more = { $taken } tagna
picture_last_move = Senaste drag
picture_opening_roll = Tärningskast
picture_to_win = För vinst
picture_fox_aim = Ta { $needed }
picture_geese_aim = Fånga räven
picture_your_goal = Ditt mål
picture_goal_step_up = Gå upp till { $to }
picture_goal_jump_goose = Hoppa över en gås
picture_goal_close_gap = Täpp till luckan
picture_goal_trap_fox = Fånga räven på { $moves } drag
picture_goal_win_goose = Vinn en gås på { $moves } drag
picture_played = Spelat
picture_better = Bättre
picture_who_stood_better = Vem stod bäst
picture_start = Början
picture_after_move = Drag { $number }
picture_moves = { $moves } drag
picture_rating = Rating { $rating }
picture_rating_gained = +{ $points } totalt
picture_rating_lost = −{ $points } totalt

picture_rated_rounds =
    { $rounds ->
        [0] Inga rankade ronder än
        [one] { $rounds } rankad rond
       *[other] { $rounds } rankade ronder
    }
