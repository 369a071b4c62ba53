alt_rating =
    { $rounds ->
        [one] Wykres rankingu: od { $first } do { $last } w { $rounds } rundzie rankingowej.
        [few] Wykres rankingu: od { $first } do { $last } w { $rounds } rundach rankingowych.
       *[other] Wykres rankingu: od { $first } do { $last } w { $rounds } rundach rankingowych.
    }

alt_fox = Lis na { $at }.
alt_no_geese = Brak gęsi.
alt_geese = Gęsi na { $points }.

alt_to_move =
    { $side ->
        [fox] Ruch lisa.
       *[geese] Ruch gęsi.
    }

alt_won =
    { $side ->
        [fox] Lis wygrywa.
       *[geese] Gęsi wygrywają.
    }

alt_drawn = Remis.
alt_stopped = Koniec bez wyniku.
alt_danger = Lis grozi zbiciem: { $points }.
alt_goal = Twój cel: { $goal }.
alt_arrow = Strzałka wskazuje { $arrow }.
alt_mistake = To lepsze niż zagrane { $played }, oznaczone kropkowaną linią do kwadratu.

alt_letter =
    { $side ->
        [fox] L
       *[geese] G
    }

alt_replay =
    { $moves ->
        [one] Animacja rundy ({ $moves } ruch), która kończy się tak: { $position }
        [few] Animacja rundy ({ $moves } ruchy), która kończy się tak: { $position }
       *[other] Animacja rundy ({ $moves } ruchów), która kończy się tak: { $position }
    }

alt_graph =
    { $moves ->
        [one] Poniżej wykres przewagi obejmujący { $moves } ruch.
        [few] Poniżej wykres przewagi obejmujący { $moves } ruchy.
       *[other] Poniżej wykres przewagi obejmujący { $moves } ruchów.
    }

alt_stand_in_title = Obrazek (brak uprawnienia „Załączanie plików”)
alt_board_title = Plansza
