home_challenge_is_in = Twoje wyzwanie jest na kanale { $channel }.

home_game_is_in =
    { $acted ->
        [yes] Gotowe. Plansza gry { $game } jest na kanale { $channel }.
       *[no] Plansza gry { $game } jest na kanale { $channel }.
    }

thread_name = { $first } vs { $second }
thread_players = Lis i gęsi: { $first } vs { $second }
thread_opening = Otwieram wątek dla tej gry…
thread_in_play = Gra { $game } trwa.
thread_result = Gra { $game } zakończona. { $result }
thread_not_played = Gra { $game } się nie odbyła.
