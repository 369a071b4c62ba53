holdout =
    { $finish ->
        [won]
            { $moves ->
                [one] wygrana w { $moves } ruchu
                [few] wygrana w { $moves } ruchach
               *[other] wygrana w { $moves } ruchach
            }
        [drawn]
            { $moves ->
                [one] remis po { $moves } ruchu
                [few] remis po { $moves } ruchach
               *[other] remis po { $moves } ruchach
            }
       *[lasted]
            { $moves ->
                [one] { $moves } ruch
                [few] { $moves } ruchy
               *[other] { $moves } ruchów
            }
    }

stats_title = Statystyki
stats_none = { $player } nie ma tu jeszcze zakończonych rund. Pierwszą można zacząć przez `/foxgeese play`.

stats_rating =
    { $provisional ->
        [yes] Ranking: **{ $rating }** (tymczasowy)
       *[no] Ranking: **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } jako lis · 🪿 { $geese } jako gęsi
stats_provisional = Strona ze znakiem ? potrzebuje więcej rund rankingowych.
stats_not_played = { $caller } nie ma jeszcze za sobą gry z tą osobą.
stats_head_to_head = { $caller } przeciwko tej osobie: { $tally }
stats_streak = Seria wygranych: teraz { $current }, rekord { $best }

stats_side =
    { $side ->
        [fox] Jako lis: { $tally }
       *[geese] Jako gęsi: { $tally }
    }

stats_in_all = Łącznie: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Poziomy pokonane lisem: { $beaten } z { $levels }
       *[geese] 🪿 Poziomy pokonane gęśmi: { $beaten } z { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Rekord przetrwania na poziomie trudnym: { $best }
stats_unassisted = Bez pomocy: { $tally }
stats_assisted = Z pomocą lub od własnej pozycji: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint: { $tally }
        [classic] Klasyczny: { $tally }
        [thirteen] Trzynastka: { $tally }
        [fifteen] Piętnastka: { $tally }
       *[seventeen] Siedemnastka: { $tally }
    }

stats_hotseat = Wygrane gęsi: { $geese }, wygrane lisa: { $fox }, remisy: { $draws }

stats_puzzles =
    Rozwiązane: { $solved }
    Seria: teraz { $current ->
        [one] { $current } dzień
        [few] { $current } dni
       *[other] { $current } dni
    }, rekord { $best }

stats_people_title = Z ludźmi
stats_computer_title = Z komputerem
stats_rule_sets_title = Według wariantu
stats_hotseat_title = Wspólny ekran
stats_puzzles_title = Zadania dnia

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Wygraj bez pomocy rundę w `/foxgeese play rules:classic`.
        [survival] Przetrwaj bez pomocy jak najdłużej w `/foxgeese play side:fox level:hard rules:classic`.
        [puzzles] Rozwiąż dzisiejsze zadanie: `/foxgeese puzzle`.
       *[other]
            { $moves ->
                [one] Użyj `/foxgeese challenge` i ukończ rundę rankingową, która ma co najmniej { $moves } ruch.
                [few] Użyj `/foxgeese challenge` i ukończ rundę rankingową, która ma co najmniej { $moves } ruchy.
               *[other] Użyj `/foxgeese challenge` i ukończ rundę rankingową, która ma co najmniej { $moves } ruchów.
            }
    }

leaderboard_empty = Na tej tablicy nikogo jeszcze nie ma.
leaderboard_was_empty = W zeszłym miesiącu na tej tablicy nikogo nie było.
leaderboard_absent = { $player } nie ma jeszcze miejsca na tej tablicy.
leaderboard_race = 👑 Wyścig o mistrzostwo: { $players }. Limit zaliczanych wygranych z jedną osobą: { $most }.
leaderboard_page = Strona { $number } z { $pages }

leaderboard_order =
    { $ranking ->
        [wins] rundy rankingowe między ludźmi
        [rating]
            { $period ->
                [all] średnia z rankingów za grę lisem i gęśmi
               *[other] zdobyte punkty
            }
        [computer] wygrane bez pomocy; od najtrudniejszego poziomu, lis przed gęśmi
        [survival] najlepsza runda lisem na poziomie trudnym (wariant klasyczny, bez pomocy): wygrane, potem remisy według zasad, potem ruchy lisa
       *[puzzles] rozwiązane w dniu publikacji
    }

leaderboard_provisional = Ranking ze znakiem ? jest tymczasowy i stoi za pozostałymi. Ustali się po odpowiedniej liczbie rund każdą ze stron.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Wygrane, od początku
                [rating] Ranking, od początku
                [computer] Z komputerem, od początku
                [survival] Przetrwanie na trudnym, od początku
               *[puzzles] Zadania dnia, od początku
            }
        [month]
            { $ranking ->
                [wins] Wygrane, ten miesiąc
                [rating] Wzrost rankingu, ten miesiąc
                [computer] Z komputerem, ten miesiąc
                [survival] Przetrwanie na trudnym, ten miesiąc
               *[puzzles] Zadania dnia, ten miesiąc
            }
       *[last-month]
            { $ranking ->
                [wins] Wygrane, zeszły miesiąc
                [rating] Wzrost rankingu, zeszły miesiąc
                [computer] Z komputerem, zeszły miesiąc
                [survival] Przetrwanie na trudnym, zeszły miesiąc
               *[puzzles] Zadania dnia, zeszły miesiąc
            }
    }

leaderboard_solved =
    { $puzzles ->
        [one] { $puzzles } zadanie
        [few] { $puzzles } zadania
       *[other] { $puzzles } zadań
    }

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] poziom { level_name }, { $times } wygrana lisem
                [few] poziom { level_name }, { $times } wygrane lisem
               *[other] poziom { level_name }, { $times } wygranych lisem
            }
       *[geese]
            { $times ->
                [one] poziom { level_name }, { $times } wygrana gęśmi
                [few] poziom { level_name }, { $times } wygrane gęśmi
               *[other] poziom { level_name }, { $times } wygranych gęśmi
            }
    }
