tutorial_offer = Nie znasz gry „Lis i gęsi”? Nauczysz się w minutę.

tutorial_teaching =
    { $lesson ->
        [step] Grasz lisem. Pionki stoją na polach i chodzą wzdłuż linii, o jedno pole na ruch.
        [jump] Lis bije gęś, przeskakując ją na puste pole tuż za nią.
        [wall] Teraz grasz gęśmi. Chodzą naprzód lub w bok, nigdy w tył, i nie skaczą. Pole za d3 jest puste, więc lis mógłby przeskoczyć tę gęś.
       *[trap] Gęsi wygrywają, gdy lis nie może zrobić ani kroku, ani skoku. Stoi w górnym rogu.
    }

tutorial_wrong_way = ❌ To krok na { $to }. Pole { $target } jest tuż nad lisem. Spróbuj jeszcze raz.
tutorial_only_a_step = ❌ { $played } to tylko krok, bez bicia. Szukaj przycisku „Skok”. Spróbuj jeszcze raz.
tutorial_hangs = ❌ Po { $played } lis przeskoczy gęś na { $at }, bo pole { $to } jest puste. Spróbuj jeszcze raz.
tutorial_escapes = ❌ Po { $played } lis wciąż może przejść na { $to }. Spróbuj jeszcze raz.

tutorial_task =
    { $lesson ->
        [step] Zrób krok w górę, na { $target }.
        [jump] Zbij gęś, która odeszła od stada.
        [wall] Zamknij lukę.
       *[trap] Osacz lisa jednym ruchem.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ To jest krok. Lis może iść w górę, w dół, w lewo lub w prawo.
        [jump] ✅ Zbita! Lis wygrywa, gdy zbije { $geese } gęsi.
        [wall] ✅ Mur stoi. Gęś jest bezpieczna, póki pole za nią jest zajęte, więc idź całym stadem.
       *[trap]
            ✅ Osaczony! Gęsi wygrywają.
            To już cała gra. Zmierz się z łatwym komputerem.
    }

tutorial_progress = Samouczek · lekcja { $number } z { $lessons } · wariant { rule_set_name }

tutorial_title =
    { $lesson ->
        [step] 🎓 Krok
        [jump] 🎓 Skok
        [wall] 🎓 Trzymaj mur
       *[trap] 🎓 Osacz lisa
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played } to dobry ruch. Gęsi grają { $reply }.
       *[geese] ✅ { $played } to dobry ruch. Lis gra { $reply }.
    }

puzzle_task =
    { $side ->
        [fox]
            { $moves ->
                [one] 🦊 Grasz lisem. Zdobądź gęś w { $moves } ruchu przy najlepszej obronie.
                [few] 🦊 Grasz lisem. Zdobądź gęś w { $moves } ruchach przy najlepszej obronie.
               *[other] 🦊 Grasz lisem. Zdobądź gęś w { $moves } ruchach przy najlepszej obronie.
            }
       *[geese]
            { $moves ->
                [one] 🪿 Grasz gęśmi. Osacz lisa w { $moves } ruchu przy najlepszej obronie.
                [few] 🪿 Grasz gęśmi. Osacz lisa w { $moves } ruchach przy najlepszej obronie.
               *[other] 🪿 Grasz gęśmi. Osacz lisa w { $moves } ruchach przy najlepszej obronie.
            }
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ Po { $played } gęsi grają { $reply } i nie zdążysz zdobyć żadnej. Spróbuj jeszcze raz.
       *[geese] ❌ Po { $played } lis gra { $reply } i nie zdążysz go osaczyć. Spróbuj jeszcze raz.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } nie bije gęsi, a to był ostatni ruch. Spróbuj jeszcze raz.
       *[geese] ❌ { $played } nie osacza lisa. Spróbuj jeszcze raz.
    }

puzzle_day_over = Dzień tego zadania minął. Dzisiejsze: `/foxgeese puzzle`.
puzzle_ends = ⏳ Koniec o { $clock }, { $time }.
puzzle_newer = Dzisiejsze zadanie: `/foxgeese puzzle`.
puzzle_next = Następne zadanie dnia pojawi się { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 Rozwiązane bez pomyłki!
        [1] 🎉 Rozwiązane po { $tries } pomyłce!
       *[other] 🎉 Rozwiązane po { $tries } pomyłkach!
    }

puzzle_solved_late = Po terminie, więc się nie liczy.
puzzle_solution = Rozwiązanie:

puzzle_give_up_streak =
    { $days ->
        [one] Poddać się i zobaczyć rozwiązanie? To przerwie twoją serię ({ $days } dzień).
        [few] Poddać się i zobaczyć rozwiązanie? To przerwie twoją serię ({ $days } dni).
       *[other] Poddać się i zobaczyć rozwiązanie? To przerwie twoją serię ({ $days } dni).
    }

puzzle_give_up = Poddać się i zobaczyć rozwiązanie? Nie podejdziesz już do tego zadania.

puzzle_shared =
    { $tries ->
        [0] { $solver } rozwiązuje zadanie bez pomyłki.
        [1] { $solver } rozwiązuje zadanie po { $tries } pomyłce.
       *[other] { $solver } rozwiązuje zadanie po { $tries } pomyłkach.
    }

puzzle_about_daily = Wariant klasyczny. Zadanie jest takie samo dla wszystkich i z każdym dniem tygodnia trudniejsze.
puzzle_about_practice = Wariant klasyczny. To zadanie nie liczy się do serii ani tablicy wyników.

puzzle_title_daily =
    🧩 Zadanie na { $weekday ->
        [1] poniedziałek
        [2] wtorek
        [3] środę
        [4] czwartek
        [5] piątek
        [6] sobotę
       *[7] niedzielę
    }, { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    }


puzzle_streak =
    { $current ->
        [one] 🔥 Seria: { $current } dzień; rekord: { $best }.
        [few] 🔥 Seria: { $current } dni; rekord: { $best }.
       *[other] 🔥 Seria: { $current } dni; rekord: { $best }.
    }
