challenge_declined = { $host } rzuca wyzwanie, ale { $guest } odmawia.
challenge_cancelled = { $host } anuluje wyzwanie.
challenge_closed_by_admin = { $host }, administracja serwera zamknęła twoje wyzwanie.
challenge_expired = { $host }, twoje wyzwanie wygasło.
challenge_closed_title = Wyzwanie zamknięte
challenge_to_anyone = { $host } szuka chętnych do gry „Lis i gęsi”. Wyzwanie może przyjąć każdy.
challenge_to_guest = { $guest }, zagrasz w „Lisa i gęsi”? { $host } rzuca ci wyzwanie.
challenge_pitch = Lis próbuje przeskakiwać gęsi, a stado próbuje go osaczyć. Nauczysz się w minutę.

challenge_title =
    { $open ->
        [yes] 🦊 Otwarte wyzwanie
       *[no] 🦊 Wyzwanie
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Tempo: spokojne, { $days } dzień na ruch
                [few] Tempo: spokojne, { $days } dni na ruch
               *[other] Tempo: spokojne, { $days } dni na ruch
            }
        [rapid] Tempo: szybkie, po { $minutes } min na rundę plus { $seconds } s na ruch
       *[live]
            { $minutes ->
                [one] Tempo: na żywo, { $minutes } minuta na ruch
                [few] Tempo: na żywo, { $minutes } minuty na ruch
               *[other] Tempo: na żywo, { $minutes } minut na ruch
            }
    }

challenge_rules = Wariant: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Strony: { $host } gra lisem
        [geese] Strony: { $host } gra gęśmi
       *[random] Strony: losowane
    }

challenge_length =
    { $rounds ->
        [1] Długość: jedna runda
        [few] Długość: { $rounds } rundy, po każdej zamiana stron
       *[other] Długość: { $rounds } rund, po każdej zamiana stron
    }

challenge_position =
    { $side ->
        [fox] Gra zaczyna się od tej pozycji, ruchem lisa. Nie liczy się do rankingu ani tablicy wyników.
       *[geese] Gra zaczyna się od tej pozycji, ruchem gęsi. Nie liczy się do rankingu ani tablicy wyników.
    }

challenge_over_limit = Rankingowa: dziś już nie, bo wasz limit rund rankingowych ({ $limit }) się wyczerpał

challenge_rated =
    { $rated ->
        [yes] Rankingowa: tak
       *[no] Rankingowa: nie
    }

challenge_expires = Wygasa { $time }
