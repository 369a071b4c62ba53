refusal_setup_too_long =
    { $limit ->
        [one] Opcja `position` mieści najwyżej { $limit } znak. Pomiń numery ruchów albo późniejsze ruchy.
        [few] Opcja `position` mieści najwyżej { $limit } znaki. Pomiń numery ruchów albo późniejsze ruchy.
       *[other] Opcja `position` mieści najwyżej { $limit } znaków. Pomiń numery ruchów albo późniejsze ruchy.
    }

refusal_setup_open_tag = Znacznik `{ $tag }` w zapisie nie jest zamknięty przez `"]`. Skopiuj cały zapis jeszcze raz.
refusal_setup_open_bracket = Nawias `{ $symbol }` w tym tekście nie jest zamknięty. Zamknij go albo usuń.
refusal_setup_open_comment = Nie wiem, gdzie kończy się komentarz po `;`. Usuń go razem ze znakiem `;`.
refusal_setup_punctuation = Nie rozumiem znaku `{ $symbol }` w tym tekście. Usuń go, a także ruchy, których nie zagrano.
refusal_setup_repeated_tag = W tym tekście są dwa znaczniki `{ $tag }`. Wklejaj po jednym zapisie naraz.
refusal_setup_unknown_rules = Nie znam wariantu ze znacznika `Rules` w tym zapisie. Zmień go na jeden z tych: { $known }.
refusal_setup_other_rules = Ten zapis to wariant { $recorded }, a wybrano wariant { $asked }. Pomiń `rules`, a użyję tego z zapisu.
refusal_setup_over = Wariant { rule_set_name } uznaje grę w tej pozycji za skończoną. Podaj taką, w której został jakiś ruch, albo wybierz inny wariant w opcji `rules`.
refusal_setup_played_out = Ta runda skończyła się na ruchu { $number }, więc nie ma już czego grać. Usuń z tekstu ostatnie ruchy, a gra zacznie się tam, gdzie urwie się zapis.
refusal_setup_geese = W tej pozycji jest za dużo gęsi ({ $found }): wariant { rule_set_name } dopuszcza najwyżej { $limit }. Zdejmij część albo wybierz inny wariant w opcji `rules`.
refusal_setup_rated = Gra od własnej pozycji nigdy nie jest rankingowa. Pomiń `rated` albo `position`.
refusal_setup_empty = Nie widzę w tym tekście ani pozycji, ani ruchu.
refusal_setup_ranks = Pozycja musi mieć 7 rzędów rozdzielonych znakiem `/`, a nie { $found }.

refusal_setup_width =
    { $expected ->
        [one] Rząd { $rank } planszy ma { $expected } pole, a w tej pozycji ma ich { $found }.
        [few] Rząd { $rank } planszy ma { $expected } pola, a w tej pozycji ma ich { $found }.
       *[other] Rząd { $rank } planszy ma { $expected } pól, a w tej pozycji ma ich { $found }.
    }

refusal_setup_piece = Pole to `G` (gęś), `F` (lis) albo `.` (puste), a w tej pozycji jest `{ $found }`.
refusal_setup_foxes = Pozycja musi mieć dokładnie jednego lisa, a ta ma ich { $found }.
refusal_setup_turn = Ta pozycja nie mówi, czyj jest ruch. Po planszy dopisz `g` (gęsi) albo `f` (lis).
refusal_setup_count = Liczba po pozycji to licznik ruchów do remisu, od 0 do { $limit }.
refusal_setup_not_a_move = Nie mogę odczytać ruchu { $number }, w miejscu `{ $written }`.
refusal_setup_illegal = Wariant { rule_set_name } nie pozwala na ruch { $number }, `{ $written }`.
refusal_setup_after_the_end = Runda była już skończona.
refusal_setup_forms = Wklej plik powtórki, ruchy (np. `{ $moves }`) albo pozycję (np. `{ $position }`).
refusal_setup_correct_it = Popraw ten ruch albo zakończ tekst przed nim.
refusal_setup_fits = Do całości pasowałby wariant { rule_set_name }. Jeśli o niego chodzi, wybierz go w opcji `rules`.
