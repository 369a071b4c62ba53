refusal_apology = Przepraszam, coś poszło nie tak po mojej stronie. Twoje gry są bezpieczne. Spróbuj ponownie za chwilę.
refusal_no_such_game = Nie ma tu takiej gry. Swoje znajdziesz w `/foxgeese games`.
refusal_no_open_game = Nie masz tu trwającej gry. { refusal_start_one }
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = Ta komenda dotyczy całej gry, a nie jednej rundy. W opcji `game` podaj tylko liczbę sprzed kropki.
refusal_unknown_button = Nie znam tego przycisku. `/foxgeese resume` wyświetli planszę na nowo.
refusal_unknown_command = Nie znam tej komendy. `/foxgeese help` pokaże, co potrafię.
refusal_bad_option = Nie mogę użyć tej wartości w opcji `{ $option }`. Wybierz jedną z tych, które proponuje Discord.
refusal_set_and_cleared = Nie mogę naraz ustawić i wyczyścić opcji `{ $option }`, więc nic się nie zmieniło. Wybierz jedno z dwojga.
refusal_challenged_self = Nie możesz rzucić wyzwania sobie. Aby grać za obie strony, użyj `/foxgeese hotseat`.
refusal_challenged_bot = To konto bota, więc nie przyjmie wyzwania. Rzuć je człowiekowi albo użyj `/foxgeese play`.
refusal_challenged_this_bot = Z przyjemnością! Aby ze mną zagrać, użyj `/foxgeese play` i wybierz stronę oraz poziom.
refusal_challenges_off = Ta osoba ma wyłączone wyzwania. Wyzwanie z `/foxgeese open` może przyjąć każdy.
refusal_rematches_off = Ta osoba ma wyłączone wyzwania, a więc i propozycje rewanżu. Nadal może jednak zaproponować go tobie.
refusal_already_challenged = Twoje wyzwanie dla tej osoby wciąż czeka jako gra { $game }. Poczekaj na odpowiedź albo najpierw je anuluj.
refusal_nobody_here = Do tej prywatnej rozmowy nikt inny nie dołączy. Rzuć komuś wyzwanie na serwerze lub na wspólnym czacie albo użyj `/foxgeese play`.
refusal_rapid_needs_bot = Nie dodano mnie tutaj, więc nie mogę pilnować zegarów w szybkim tempie. Rzuć wyzwanie z inną wartością `pace` albo na serwerze, na którym jestem.
refusal_unseen_challenge = Nikt inny nie zobaczyłby twojej gry, bo nie masz tu uprawnienia „Używanie zewnętrznych aplikacji”. Poproś administrację o to uprawnienie lub o dodanie bota albo rzuć wyzwanie w prywatnej rozmowie.

refusal_too_many_games =
    Masz tu { $limit ->
        [one] { $limit } otwartą grę
        [few] { $limit } otwarte gry
       *[other] { $limit } otwartych gier
    }, a to już limit. Listę pokaże `/foxgeese games`. Zamknij którąś przez `/foxgeese resign`, a w grze solo także przyciskami „Więcej” i „Porzuć”.

refusal_opponent_full =
    { $limit ->
        [one] Ta osoba ma { $limit } otwartą grę. Spróbuj ponownie, gdy którąś zamknie.
        [few] Ta osoba ma { $limit } otwarte gry. Spróbuj ponownie, gdy którąś zamknie.
       *[other] Ta osoba ma { $limit } otwartych gier. Spróbuj ponownie, gdy którąś zamknie.
    }

refusal_own_challenge = To twoje własne wyzwanie. Poczekaj na odpowiedź albo naciśnij „Anuluj”.
refusal_not_your_challenge = To wyzwanie jest dla kogoś innego. Własne rzucisz przez `/foxgeese open`.
refusal_not_the_challenger = Wyzwanie może anulować tylko osoba, która je rzuciła. Jeśli jest dla ciebie, naciśnij „Odrzuć”.
refusal_already_accepted = To wyzwanie zostało już przyjęte. Nowe rzucisz przez `/foxgeese open`.
refusal_sequel_begun = Masz już kolejną grę, o numerze { $game }. Linki do swoich otwartych gier znajdziesz w `/foxgeese games`.
refusal_no_rematch = Tej gry nie można rozegrać ponownie. { refusal_start_one }
refusal_not_your_game = Nie bierzesz udziału w tej grze. Własną zaczniesz przez `/foxgeese play`.
refusal_not_begun = To wyzwanie nie zostało jeszcze przyjęte. Plansza pojawi się po jego przyjęciu. Jeśli chodzi o inną grę, wybierz ją w opcji `game`.

refusal_not_your_turn =
    { $side ->
        [fox] To nie twój ruch. Grasz lisem; poczekaj na ruch gęsi.
       *[geese] To nie twój ruch. Grasz gęśmi; poczekaj na ruch lisa.
    }

refusal_computer_thinking = To nie twój ruch: komputer myśli. Za chwilę zagra.
refusal_outdated = Ta plansza była nieaktualna, więc ruch nie został zagrany. Spójrz na nią jeszcze raz i wtedy zagraj.
refusal_round_over = Ta runda się skończyła. Mecz trwa na nowszej planszy; przywoła ją tu `/foxgeese resume`.
refusal_typed_undo = Niczego nie zagrano. Aby cofnąć ruch, użyj `/foxgeese undo`. Aby go wykonać, wpisz np. `{ $example }`.
refusal_nothing_to_undo = W tej rundzie nie masz ruchu do cofnięcia.

refusal_offer_waiting =
    { $kind ->
        [draw] Twoja propozycja remisu wciąż czeka na odpowiedź.
        [undo] Twoja prośba o cofnięcie ruchu wciąż czeka na odpowiedź.
       *[rematch] Twoja propozycja rewanżu wciąż czeka na odpowiedź.
    }

refusal_answer_first =
    { $kind ->
        [draw] Najpierw odpowiedz na propozycję remisu: „Przyjmij remis” lub „Odrzuć”.
        [undo] Najpierw odpowiedz na prośbę o cofnięcie ruchu: „Pozwól” lub „Odrzuć”.
       *[rematch] Najpierw odpowiedz na propozycję rewanżu: „Przyjmij rewanż” lub „Odrzuć”.
    }

refusal_already_asked =
    { $kind ->
        [draw] Twoja propozycja remisu została odrzucona lub wycofana. Możesz ją ponowić po następnym ruchu.
        [undo] Twoja prośba o cofnięcie ruchu została odrzucona lub wycofana. Możesz ją ponowić po następnym ruchu.
       *[rematch] Twoja propozycja rewanżu została już odrzucona lub wycofana. Druga strona wciąż może złożyć swoją.
    }

refusal_draw_too_soon =
    { $moves ->
        [one] Twoja propozycja remisu padła niedawno. Następną możesz złożyć za { $moves } ruch.
        [few] Twoja propozycja remisu padła niedawno. Następną możesz złożyć za { $moves } ruchy.
       *[other] Twoja propozycja remisu padła niedawno. Następną możesz złożyć za { $moves } ruchów.
    }

refusal_own_offer =
    { $kind ->
        [rematch] To twoja własna propozycja. Poczekaj na odpowiedź albo naciśnij „Wycofaj”.
       *[other] To twoja własna propozycja. Poczekaj na odpowiedź albo wycofaj ją w menu „Więcej”.
    }

refusal_offer_gone = Ta propozycja jest już nieaktualna. Graj dalej z obecnej pozycji.
refusal_cannot_abandon = Gry między ludźmi nie można porzucić. Zaproponuj remis albo się poddaj.
refusal_may_return = Druga strona ma tydzień na ruch. Grę będzie można zakończyć bez wyniku { $time }.
refusal_no_hints = W rundzie rankingowej nie ma podpowiedzi. Po niej lepsze ruchy pokaże `/foxgeese review`.
refusal_no_finished_round = Nie masz tu jeszcze zakończonej rundy. { refusal_start_one }
refusal_which_round = Która runda? Masz kilka zakończonych na innych kanałach.
refusal_no_such_round = W tej grze nie ma takiej rundy. Wybierz jedną z tych, które Discord proponuje w opcji `game`.
refusal_round_not_over = Ta runda jeszcze trwa. Spróbuj ponownie, gdy się skończy.
refusal_no_moves_played = W tej rundzie nie było żadnego ruchu, więc nie ma czego pokazać. Wybierz inną w opcji `game`.
refusal_private_game = Poza serwerem grę mogą przeglądać tylko osoby, które w niej grały. { refusal_start_one }
refusal_played_privately = Ta gra jest prywatna, więc widzi ją tylko osoba, do której należy. Swoje znajdziesz w `/foxgeese history`.
refusal_puzzle_shared = Twój wynik z tego zadania jest już udostępniony. Rozwiąż kolejne zadanie dnia, by znów się pochwalić.
refusal_puzzle_gone = To zadanie jest już zamknięte. Dzisiejsze znajdziesz w `/foxgeese puzzle`.
refusal_in_rated_round = To pozycja zbyt podobna do tej z twojej gry rankingowej { $game }, która wciąż trwa. Spróbuj ponownie po tamtej rundzie.
refusal_in_open_puzzle = To pozycja zbyt podobna do zadania dnia. Najpierw rozwiąż je lub się poddaj w `/foxgeese puzzle`.
refusal_game_with_other_options = Gra ma własne ruchy i własny wariant. Podaj samą opcję `game` albo pomiń ją, by użyć `position` lub `rules`.
refusal_analysis_gone = Tej planszy analizy już nie ma: przechowuję tylko ostatnio używane, najwyżej { $limit }. Nową otworzysz przez `/foxgeese analyse`.
refusal_analysis_moved_on = Pozycja na tej planszy analizy zdążyła się zmienić, więc gra się nie zaczęła. Naciśnij „Powrót”, by zobaczyć obecną.
refusal_not_admin = To wymaga uprawnienia „Zarządzanie serwerem”. Poproś kogoś, kto je ma.
refusal_nothing_to_void = Ta gra nie ma wyniku do unieważnienia. Aby przerwać trwającą grę, użyj `/foxgeese-admin end`.
refusal_busy = Mam teraz za dużo pracy, więc nic nie zostało zrobione. Spróbuj ponownie za minutę.
refusal_restarting = Właśnie się restartuję i nie udało mi się tego dokończyć. Twoje gry są bezpieczne. Spróbuj ponownie za minutę.
refusal_slow_down = Trochę wolniej, proszę. Odczekaj sekundę i spróbuj ponownie.
refusal_export_under_way = Twoje dane są już w drodze. Plik pojawi się za chwilę.

refusal_game_over =
    { $closure ->
        [declined] To wyzwanie zostało odrzucone.
        [withdrawn] To wyzwanie zostało anulowane.
        [expired] To wyzwanie wygasło.
        [unplayable] Ta gra skończyła się bez wyniku, bo nie udało mi się dotrzeć do graczy.
        [ended_by_admin] Tę grę zakończyła administracja serwera.
       *[other] Ta gra już się skończyła.
    }

refusal_start_one = Zacznij grę przez `/foxgeese play` lub `/foxgeese challenge`.
illegal_not_a_move = Nie rozumiem tego ruchu. Wpisz np. `{ $example }` albo użyj przycisków.
illegal_must_capture = W tym wariancie bicie jest obowiązkowe. Przeskocz gęś, np. `{ $example }`.
illegal_must_continue = Trzeba bić dalej: lis ma jeszcze skok z { $at }. Podaj każde pole, na którym ląduje, np. `{ $example }`.
illegal_ambiguous = Na { $to } może wejść więcej niż jedna gęś: { $from }. Wskaż którą, np. `{ $example }`.

illegal_too_long =
    { $limit ->
        [one] Ruch może mieć najwyżej { $limit } znak.
        [few] Ruch może mieć najwyżej { $limit } znaki.
       *[other] Ruch może mieć najwyżej { $limit } znaków.
    }

illegal_not_a_point = Na planszy nie ma pola { $at }.
illegal_off_board = Z { $from } nie da się iść w tę stronę: tam kończy się plansza.
illegal_unreachable = Żadna gęś nie dojdzie na { $to } jednym krokiem.
illegal_that_is_the_fox = Na { $at } stoi lis, a teraz jest ruch gęsi.
illegal_that_is_a_goose = Na { $at } stoi gęś, a teraz jest ruch lisa.
illegal_no_goose = Na { $at } nie ma gęsi.
illegal_no_fox = Lis stoi na { $fox }, a nie na { $at }.
illegal_occupied = Pole { $at } jest zajęte, a pionek musi stanąć na pustym.
illegal_no_diagonals = W tym wariancie nie ma ruchów na ukos.
illegal_no_line = Pól { $from } i { $to } nie łączy żadna linia.
illegal_backward = W tym wariancie gęsi nie chodzą w tył, tylko naprzód lub w bok.
illegal_goose_too_far = Gęś przesuwa się o jedno pole i nigdy nie skacze.
illegal_fox_too_far = Lis nie dotrze z { $from } na { $to } jednym krokiem ani skokiem.
illegal_nothing_to_jump = Na { $over } nie ma gęsi do przeskoczenia.
illegal_no_landing = Za gęsią na { $over } nie ma pustego pola, więc nie da się jej przeskoczyć.
illegal_one_jump = W tym wariancie lis skacze tylko raz w jednym ruchu.
illegal_step_in_chain = Krok to cały ruch; łączyć można tylko skoki.
illegal_try_typing = Wpisz ruch, np. `{ $example }`, albo użyj przycisków.
illegal_try_buttons = Użyj przycisków pod planszą.
