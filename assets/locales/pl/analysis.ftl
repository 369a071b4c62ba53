analysis_title =
    { $number ->
        [0] 🔬 Analiza: początek
       *[other] 🔬 Analiza: ruch { $number } z { $moves }
    }

analysis_about = Grasz za obie strony. Strzałka to wybór komputera; zagrasz go przyciskiem „Najlepszy”. Aby grać dalej z komputerem, naciśnij „Więcej”.

analysis_left_record =
    { $number ->
        [0] Twoje ruchy od początku zastępują te z gry. Do gry wrócisz przez „Więcej”.
       *[other] Twoje ruchy zaczynają się po { $number }. ruchu gry. Do gry wrócisz przez „Więcej”.
    }

analysis_why = Dlaczego { $best }? { $reason }
analysis_whole_line = Ciąg dalszy przy najlepszych ruchach: { $line }.
analysis_position = Pozycja do skopiowania: `{ $position }`
analysis_verdict = Teraz: { $standing }

analysis_best =
    Najlepiej: { $best }.
    Potem { $line }.

analysis_best_in_short = Najlepiej: { $best }, potem { $line }.
analysis_best_alone = Najlepiej: { $best }.
analysis_best_ends = Najlepiej: { $best }, co kończy grę.

analysis_move =
    { $side ->
        [fox] lis { $played }
       *[geese] gęś { $played }
    }

analysis_stop = stop na { $at }
analysis_outdated = Za późno: ten ruch nie został zagrany.
analysis_over = „Wstecz” pokaże wcześniejsze ruchy.
analysis_more = Aby grać dalej, wybierz poziom i stronę.
analysis_more_when_over = By grać, wróć do wcześniejszego ruchu.
analysis_go_to_start = Początek
analysis_go_to_move = Ruch { $number }: { $played }
analysis_would_assist = To pozycja zbliżona do tej z twojej gry { $game } z komputerem. Jeśli przejdziesz dalej, tamta runda będzie się liczyć jako grana z pomocą i nie trafi na tablicę wyników.
analysis_agreed = Potwierdzono.
