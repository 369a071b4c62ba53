picture_title = Lis i gęsi
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Ruch lisa
       *[geese] Ruch gęsi
    }

picture_won =
    { $side ->
        [fox] Lis wygrywa
       *[geese] Gęsi wygrywają
    }

picture_drawn = Remis
picture_no_result = Bez wyniku
picture_taken = Zbite: { $taken } z { $needed }
picture_taken_more = Zbite: { $taken }
picture_last_move = Ostatni ruch
picture_opening_roll = Rzut na start
picture_to_win = By wygrać
picture_fox_aim = Zbij { $needed }
picture_geese_aim = Osacz lisa
picture_your_goal = Twój cel
picture_goal_step_up = Krok w górę na { $to }
picture_goal_jump_goose = Przeskocz gęś
picture_goal_close_gap = Zamknij lukę

picture_goal_trap_fox =
    { $moves ->
        [one] Osacz lisa w { $moves } ruchu
        [few] Osacz lisa w { $moves } ruchach
       *[other] Osacz lisa w { $moves } ruchach
    }

picture_goal_win_goose =
    { $moves ->
        [one] Zdobądź gęś w { $moves } ruchu
        [few] Zdobądź gęś w { $moves } ruchach
       *[other] Zdobądź gęś w { $moves } ruchach
    }

picture_played = Zagrano
picture_better = Lepiej
picture_who_stood_better = Kto miał przewagę
picture_start = Początek
picture_after_move = Ruch { $number }

picture_moves =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[other] { $moves } ruchów
    }

picture_rating = Ranking { $rating }
picture_rating_gained = Łącznie +{ $points }
picture_rating_lost = Łącznie −{ $points }

picture_rated_rounds =
    { $rounds ->
        [0] Brak rund rankingowych
        [one] { $rounds } runda rankingowa
        [few] { $rounds } rundy rankingowe
       *[other] { $rounds } rund rankingowych
    }
