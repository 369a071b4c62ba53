result_title_void = Wynik unieważniony
result_title_taken_back = Ruch cofnięty

result_title_won =
    { $side ->
        [fox] 🦊 Lis wygrywa
       *[geese] 🪿 Gęsi wygrywają
    }

result_title_none = Bez wyniku
result_title_draw = Remis
result_voided = Administracja serwera unieważniła ten wynik, więc się nie liczy.
result_taken_back = Ostatni ruch cofnięto, a runda trwa na następnej planszy.
result_trapped = { $winner } wygrywa: lis jest osaczony.

result_geese_taken =
    { $geese ->
        [one] { $winner } wygrywa: lis zbił { $geese } gęś.
        [few] { $winner } wygrywa: lis zbił { $geese } gęsi.
       *[other] { $winner } wygrywa: lis zbił { $geese } gęsi.
    }

result_geese_stuck = { $winner } wygrywa: gęsi nie mają ruchu.

result_move_limit =
    { $retreat ->
        [yes]
            { $moves ->
                [one] Remis: { $moves } ruch (po { $each } na stronę) bez bicia.
                [few] Remis: { $moves } ruchy (po { $each } na stronę) bez bicia.
               *[other] Remis: { $moves } ruchów (po { $each } na stronę) bez bicia.
            }
       *[no]
            { $moves ->
                [one] Remis: { $moves } ruch (po { $each } na stronę) bez bicia i bez kroku gęsi naprzód.
                [few] Remis: { $moves } ruchy (po { $each } na stronę) bez bicia i bez kroku gęsi naprzód.
               *[other] Remis: { $moves } ruchów (po { $each } na stronę) bez bicia i bez kroku gęsi naprzód.
            }
    }

result_repetition = Remis: ta sama pozycja wystąpiła trzy razy.
result_resigned = { $winner } wygrywa: { $loser } poddaje się.
result_timed_out = { $winner } wygrywa: { $loser } przekracza czas.
result_draw_agreed = Remis za zgodą obu stron.
result_never_started = Anulowano: czas minął, zanim obie strony zrobiły ruch.
result_unplayable = Czas minął, gdy plansza była niedostępna, więc nikt nie przegrywa.
result_ended_by_admin = Administracja serwera zakończyła tę grę.
result_opponent_left = Koniec bez wyniku: { $player } od tygodnia nie robi ruchu.
result_abandoned = Gra została porzucona.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · ranking { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player } na poziomie początkującym: { $tally }
        [easy] { $player } na poziomie łatwym: { $tally }
        [casual] { $player } na poziomie amatorskim: { $tally }
        [medium] { $player } na poziomie średnim: { $tally }
        [tricky] { $player } na poziomie sprytnym: { $tally }
        [tough] { $player } na poziomie mocnym: { $tally }
       *[hard] { $player } na poziomie trudnym: { $tally }
    }

result_hotseat_record = Dotąd na wspólnym ekranie – wygrane gęsi: { $geese }, wygrane lisa: { $fox }, remisy: { $draws }
result_over_limit = Runda nierankingowa: wasz dzienny limit rankingowych ({ $limit }) się wyczerpał.

result_too_short =
    { $moves ->
        [one] Runda nie liczy się do rankingu ani tablicy wyników: miała mniej niż { $moves } ruch.
        [few] Runda nie liczy się do rankingu ani tablicy wyników: miała mniej niż { $moves } ruchy.
       *[other] Runda nie liczy się do rankingu ani tablicy wyników: miała mniej niż { $moves } ruchów.
    }

result_provisional = Ranking ze znakiem ? jest jeszcze tymczasowy.

result_lasted =
    { $finish ->
        [won]
            { $moves ->
                [one] Lis wygrał w { $moves } ruchu.
                [few] Lis wygrał w { $moves } ruchach.
               *[other] Lis wygrał w { $moves } ruchach.
            }
       *[other]
            { $moves ->
                [one] Lis przetrwał { $moves } ruch.
                [few] Lis przetrwał { $moves } ruchy.
               *[other] Lis przetrwał { $moves } ruchów.
            }
    }

result_first_best = To nowy rekord osobisty!
result_best_beaten = To nowy rekord osobisty! Poprzedni: { $best }.
result_best_stands = Rekord osobisty przed tą rundą: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Do tablicy przetrwania liczy się tylko wariant klasyczny.
        [start] Do tablicy przetrwania liczą się tylko rundy od zwykłego ustawienia.
        [assisted] Rundy z pomocą nie liczą się do tablicy przetrwania.
       *[no_result] Do tablicy przetrwania liczą się tylko rundy z wynikiem.
    }

result_survival_agreed = Przy uzgodnionym remisie do tablicy przetrwania liczy się tylko długość rundy.

match_level =
    { $void ->
        [0] Mecz: remis { $wins }:{ $wins }
        [one] Mecz: remis { $wins }:{ $wins } ({ $void } runda unieważniona)
        [few] Mecz: remis { $wins }:{ $wins } ({ $void } rundy unieważnione)
       *[other] Mecz: remis { $wins }:{ $wins } ({ $void } rund unieważnionych)
    }

match_led =
    { $void ->
        [0] Mecz: { $wins }:{ $losses }, górą { $leader }
        [one] Mecz: { $wins }:{ $losses }, górą { $leader } ({ $void } runda unieważniona)
        [few] Mecz: { $wins }:{ $losses }, górą { $leader } ({ $void } rundy unieważnione)
       *[other] Mecz: { $wins }:{ $losses }, górą { $leader } ({ $void } rund unieważnionych)
    }

match_goes_on = Mecz trwa na następnej planszy, po zamianie stron.
match_void = Cały mecz został unieważniony.
match_won = 🏆 { $winner } wygrywa mecz.
match_drawn = Mecz kończy się remisem.
