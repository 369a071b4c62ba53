tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Arena: dołączasz i robisz przerwę, kiedy chcesz, a grasz mecz za meczem.
        [knockout] Turniej pucharowy: wygraj mecz, by przejść do następnego.
        [league] Liga: każdy gra z każdym, a wygrywa osoba z największą liczbą punktów.
       *[swiss] Turniej szwajcarski: nikt nie odpada, a grasz z osobami o podobnym wyniku.
    }

tournament_match = Mecz to dwie rundy: jedna lisem, druga gęśmi.
tournament_starts = Początek: { $date } ({ $time })
tournament_starts_by_hand = Początek: gdy osoba organizująca naciśnie „Start”. Ta karta wygasa { $time }.
tournament_takes_minutes = Czas trwania: około { $minutes } min przy { $players } graczach

tournament_takes_hours =
    { $hours ->
        [one] Czas trwania: około { $hours } godziny przy { $players } graczach
        [few] Czas trwania: około { $hours } godzin przy { $players } graczach
       *[other] Czas trwania: około { $hours } godzin przy { $players } graczach
    }

tournament_takes_weeks =
    { $weeks ->
        [one] Czas trwania: około { $weeks } tygodnia przy { $players } graczach
        [few] Czas trwania: około { $weeks } tygodni przy { $players } graczach
       *[other] Czas trwania: około { $weeks } tygodni przy { $players } graczach
    }

tournament_entrants =
    { $count ->
        [0] Nikt jeszcze nie dołączył. Liczba miejsc: { $size }.
       *[other] Zgłoszenia ({ $count } z { $size }): { $names }
    }

tournament_and_more = { $names } i jeszcze { $more }
tournament_prompt_join = Naciśnij „Dołącz”, by zagrać. Dam ci znać, gdy twój mecz będzie czekał.
tournament_prompt_full = Wszystkie miejsca są zajęte.
tournament_prompt_late = Wciąż możesz dołączyć, od następnego etapu. Linki do meczów są pod przyciskiem „Tabela”.
tournament_prompt_follow = Linki do meczów są pod przyciskiem „Tabela”.
tournament_footer = Turniej { $id }
tournament_result_footer = Wynik turnieju { $id }

tournament_players =
    { $entrants ->
        [one] { $entrants } osoba
        [few] { $entrants } osoby
       *[other] { $entrants } osób
    }

# $rated agrees with "gra", so that noun stands before it.
tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] Pucharowy
        [league] Liga
       *[swiss] Szwajcarski
    } · { $players } · { $pace ->
        [relaxed] tempo spokojne
       *[rapid] tempo szybkie
    } · { $rules } · gra { $rated }

tournament_opens_until = Zaczyna się { $time }.
tournament_awaits_start = Zacznie się, gdy osoba organizująca naciśnie „Start”.
tournament_league_state = Rozstrzygnięte mecze: { $done } z { $all }. Trwające: { $playing }.
tournament_stage_state = Etap { $stage } z { $stages }. Trwające mecze: { $playing }.

tournament_won =
    { $count ->
        [0] Turniej się skończył i nikt go nie wygrał.
        [1] { $names } wygrywa turniej!
       *[other] Tytuł zdobywają wspólnie: { $names }!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] Odwołała go osoba organizująca.
        [too_few] Na czas nie zgłosiły się nawet dwie osoby.
        [expired] Nikt go nie rozpoczął, więc wygasł.
        [missed] Gdy miał się odbyć, nie było mnie online.
       *[cannot_post] Przez całą dobę nie udało mi się opublikować jego plansz. `/foxgeese-admin check` na jego kanale pokaże, czego mi brakuje.
    }

tournament_seed_is = Z numerem { $seed } gra { $name }.
tournament_page = Turniej { $id } · strona { $page } z { $pages }
tournament_columns = Punkty (tie-break)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (rozst. { $seed })
tournament_row_plays = [gra]({ $link }) vs { $opponent }
tournament_row_withdrawn = wycofanie
tournament_row_removed = wykluczenie
tournament_row_no_match = bez rozegranego meczu
tournament_row_out = odpada
tournament_next_now = Teraz gra z tobą { $opponent }.

tournament_next =
    { $format ->
        [arena] Dam ci znać, gdy tylko znajdę dla ciebie wolną osobę.
        [knockout] Na kogo możesz teraz trafić: { $names }. Dam ci znać, gdy mecz będzie czekał.
        [league] Przed tobą jeszcze: { $names }. Dam ci znać, gdy tylko ktoś z tej listy się zwolni.
       *[swiss] Po tym etapie dam ci znać, z kim grasz dalej.
    }

tournament_next_none = Nie masz już więcej meczów.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Jesteś poza turniejem. Możesz raz wrócić przyciskiem **Dołącz** na karcie.
       *[no] Jesteś poza turniejem.
    }

tournament_list_title = 🏆 Turnieje
tournament_list_none = Na tym serwerze nie było jeszcze turnieju. Utworzysz go przez `/foxgeese tournament create`.
tournament_list_line = { $name } (turniej { $id }): { $state }
tournament_is_open = zapisy otwarte
tournament_is_running = trwa
tournament_is_finished = zakończony
tournament_is_cancelled = odwołany
tournament_which = O który turniej chodzi?
tournament_which_to_leave = Który turniej chcesz opuścić?
tournament_which_to_start = Który turniej chcesz rozpocząć?
tournament_which_to_cancel = Który turniej chcesz odwołać?
tournament_which_to_remove_from = Z którego turnieju usunąć tę osobę?

tournament_joined =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Grasz w turnieju { $name }. Gdy zawołam cię na mecz, naciśnij **Gram** w ciągu { $days } dnia, inaczej przegrasz walkowerem.
                [few] Grasz w turnieju { $name }. Gdy zawołam cię na mecz, naciśnij **Gram** w ciągu { $days } dni, inaczej przegrasz walkowerem.
               *[other] Grasz w turnieju { $name }. Gdy zawołam cię na mecz, naciśnij **Gram** w ciągu { $days } dni, inaczej przegrasz walkowerem.
            }
       *[rapid]
            { $minutes ->
                [one] Grasz w turnieju { $name }. Gdy zawołam cię na mecz, naciśnij **Gram** w ciągu { $minutes } minuty, inaczej przegrasz walkowerem.
                [few] Grasz w turnieju { $name }. Gdy zawołam cię na mecz, naciśnij **Gram** w ciągu { $minutes } minut, inaczej przegrasz walkowerem.
               *[other] Grasz w turnieju { $name }. Gdy zawołam cię na mecz, naciśnij **Gram** w ciągu { $minutes } minut, inaczej przegrasz walkowerem.
            }
    }

tournament_ask_to_leave = Opuścić turniej { $name }? Pozostałe mecze oddasz walkowerem, a trwająca runda będzie się liczyć jako poddana.
tournament_ask_to_start = Turniej { $name } ma się zacząć { $time }. Zacząć teraz? Osoby nieobecne przegrają walkowerem.
tournament_ask_to_cancel = Odwołać turniej { $name } (nr { $id })? Nikt go nie wygra, a grający dostaną powiadomienie. Tego nie da się cofnąć.
tournament_ask_to_remove = { $player }: usunąć z turnieju { $name } (nr { $id })? Ta osoba straci w nim miejsce, medal i tytuł i nie będzie mogła wrócić.

tournament_left =
    { $has_begun ->
        [yes] Opuszczasz turniej { $name }. Twoje dotychczasowe wyniki zachowują ważność.
       *[no] Opuszczasz turniej { $name }.
    }

tournament_may_rejoin = Możesz raz wrócić przyciskiem **Dołącz** na karcie.
tournament_started = Turniej { $name } ruszył. Publikuję mecze i wołam graczy.
tournament_you_cancelled = Turniej { $name } został odwołany. Zakończone rundy zachowują ważność.
tournament_removed = { $player } nie gra już w turnieju { $name } i nie może do niego wrócić.
tournament_played_again = Ten mecz zostanie w turnieju rozegrany ponownie.
tournament_replay_forfeited = Jedna z osób nie gra już w turnieju, więc druga wygrywa ten mecz walkowerem.
tournament_replay_forfeited_by_both = Żadna z tych osób nie gra już w turnieju, więc nikt nie wygrywa tego meczu.
tournament_result_stands = Na tym meczu opiera się już dalsza część turnieju, więc tam wynik pozostaje w mocy.
tournament_reminder = Turniej { $name } zaczyna się { $time }. Wypatruj wzmianki o swoim pierwszym meczu.
tournament_called_off = Turniej { $name } (nr { $id }) został odwołany. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (rozst. { $seed })
        [2] 🥈 { $player } (rozst. { $seed })
       *[other] 🥉 { $player } (rozst. { $seed })
    }
tournament_medal_needs_match = Same wolne losy i walkowery nie dają medalu.
tournament_removed_have_no_place = Te miejsca nie obejmują osób usuniętych z turnieju.

stats_tournament_count = 🏆 Wygrane turnieje: { $count }
stats_tournaments_won =
    { $count ->
        [1] 🏆 Wygrany turniej: { $names }
       *[other] 🏆 Wygrane turnieje: { $count }, ostatnio: { $names }
    }

pairing_title = 🏆 Wasz mecz czeka
pairing_closed_title = Mecz się nie odbył
pairing_heading = { $name }: { $fox } vs { $geese }
pairing_sides = Najpierw lisem gra { $fox }, potem się zamieniacie. Jeśli wygracie po jednej rundzie, mecz wygrywa lepszy lis: przede wszystkim ten, który zbił więcej gęsi.
pairing_ready_by = Kto nie naciśnie **Gram**, { $time } przegra walkowerem.

pairing_ready_within =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Kto nie naciśnie **Gram** w ciągu { $days } dnia od tej wiadomości, przegra walkowerem.
                [few] Kto nie naciśnie **Gram** w ciągu { $days } dni od tej wiadomości, przegra walkowerem.
               *[other] Kto nie naciśnie **Gram** w ciągu { $days } dni od tej wiadomości, przegra walkowerem.
            }
       *[rapid]
            { $minutes ->
                [one] Kto nie naciśnie **Gram** w ciągu { $minutes } minuty od tej wiadomości, przegra walkowerem.
                [few] Kto nie naciśnie **Gram** w ciągu { $minutes } minut od tej wiadomości, przegra walkowerem.
               *[other] Kto nie naciśnie **Gram** w ciągu { $minutes } minut od tej wiadomości, przegra walkowerem.
            }
    }

pairing_prompt_both = Obie strony muszą nacisnąć „Gram”. Do tego czasu zegary stoją.
pairing_prompt_one = Czekamy, aż { $player } naciśnie „Gram”.
pairing_awaits_ready = Mecz zacznie się, gdy obie osoby nacisną **Gram**.
pairing_not_ready = { $player } nie zgłasza gotowości na czas, więc przegrywa walkowerem i wypada z turnieju.
pairing_neither_ready = Żadna ze stron nie zgłosiła gotowości na czas, więc obie przegrywają walkowerem i wypadają z turnieju.
pairing_left = { $player } opuszcza turniej i przegrywa walkowerem.
pairing_called_off = Ten mecz został odwołany. Aktualny stan pokazuje karta turnieju.
pairing_won_by_forfeit = { $winner } wygrywa mecz walkowerem.
pairing_may_rejoin = { $player } może raz wrócić przyciskiem **Dołącz** na karcie turnieju.

pairing_beat_loss =
    { $geese ->
        [one] Pierwszy lis zbił { $geese } gęś i przegrał po swoim { $moves }. ruchu. { $fox } wygra mecz, jeśli nie przegra rundy albo zbije więcej, albo zbije tyle samo i przetrwa dłużej.
        [few] Pierwszy lis zbił { $geese } gęsi i przegrał po swoim { $moves }. ruchu. { $fox } wygra mecz, jeśli nie przegra rundy albo zbije więcej, albo zbije tyle samo i przetrwa dłużej.
       *[other] Pierwszy lis zbił { $geese } gęsi i przegrał po swoim { $moves }. ruchu. { $fox } wygra mecz, jeśli nie przegra rundy albo zbije więcej, albo zbije tyle samo i przetrwa dłużej.
    }
pairing_beat_loss_unmoved = Pierwszy lis przegrał bez żadnego ruchu. { $fox } wygra mecz, jeśli wykona ruch albo nie przegra rundy.

pairing_beat_win = Pierwszy lis wygrał po swoim { $moves }. ruchu. { $fox } wygra mecz, tylko jeśli zwycięży szybciej.
pairing_beat_win_unmoved = Pierwszy lis wygrał bez żadnego ruchu. { $fox } tego nie przebije, ale wciąż może wygrać tę rundę.

pairing_beat_draw =
    { $geese ->
        [one] Pierwszy lis zbił { $geese } gęś. Przy kolejnym remisie { $fox } wygra mecz, jeśli zbije więcej.
        [few] Pierwszy lis zbił { $geese } gęsi. Przy kolejnym remisie { $fox } wygra mecz, jeśli zbije więcej.
       *[other] Pierwszy lis zbił { $geese } gęsi. Przy kolejnym remisie { $fox } wygra mecz, jeśli zbije więcej.
    }

pairing_better_fox = W rundach jest remis, więc { $winner } wygrywa mecz jako lepszy lis.
pairing_drawn = W rundach jest remis, a lisy wypadły tak samo: mecz jest remisowy.
pairing_higher_seed = W rundach jest remis, a lisy wypadły tak samo: { $winner } wygrywa dzięki wyższemu rozstawieniu.
result_called_off = Bez wyniku: ten mecz turniejowy został odwołany.
games_pairing = { $link } 🏆 vs { $opponent }: { $state }
games_get_ready = naciśnij „Gram”
games_not_ready = czekasz na drugą stronę
watching_pairing = 🏆 { $link }: { $first } vs { $second }
suggestion_pairing = mecz turniejowy
button_join = Dołącz
button_leave = Opuść
button_start = Start

# "I'm playing", since the adjective "ready" has a gender.
button_ready = Gram

button_stay = Zostań
button_standings = Tabela
button_your_match = Twój mecz
button_go_to_card = Przejdź do turnieju
picture_table = Tabela
picture_table_top = Czołówka: { $shown } z { $all }
picture_points = Punkty
picture_tiebreak = Tie-break
picture_seed = Rozst. { $seed }
picture_bye = wolny los
picture_score = Punkty: { $score }
picture_tournament = Turniej { $id }

picture_entrants =
    { $entrants ->
        [one] { $entrants } osoba
        [few] { $entrants } osoby
       *[other] { $entrants } osób
    }
picture_and_more = i jeszcze { $more }

picture_bracket_top = Szczyt drabinki

picture_stage =
    { $left ->
        [1] Finał
        [2] Półfinały
        [3] Ćwierćfinały
       *[other] Etap { $stage }
    }

alt_table = Tabela. { $rows }
alt_table_row = Miejsce { $place }: { $player }, wynik { $score }.
alt_table_row_unplaced = Bez miejsca: { $player }.
alt_bracket = Drabinka, w której pary stoją obok siebie. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = Podium. { $places }.
refusal_tournament_needs_bot = Turnieje działają tylko na serwerach, do których mnie dodano. Spróbuj na takim albo rzuć komuś wyzwanie przez `/foxgeese challenge`.
refusal_tournament_needs_permissions = Na tym kanale nie mogę publikować plansz turnieju. Spróbuj na innym albo poproś administrację o użycie tutaj `/foxgeese-admin check`.
refusal_not_organiser = Tworzenie turniejów wymaga uprawnienia „Zarządzanie wydarzeniami” lub „Zarządzanie serwerem”. Administracja może pozwolić na to wszystkim przez `/foxgeese-admin settings organisers:everyone`.

refusal_too_many_tournaments =
    { $limit ->
        [one] Ten serwer ma już { $limit } aktywny turniej. Poczekaj, aż któryś się skończy, albo jeden odwołaj.
        [few] Ten serwer ma już { $limit } aktywne turnieje. Poczekaj, aż któryś się skończy, albo jeden odwołaj.
       *[other] Ten serwer ma już { $limit } aktywnych turniejów. Poczekaj, aż któryś się skończy, albo jeden odwołaj.
    }

refusal_tournament_name =
    { $limit ->
        [one] Turniej musi mieć nazwę (najwyżej { $limit } znak), np. `Piątkowy Puchar`.
        [few] Turniej musi mieć nazwę (najwyżej { $limit } znaki), np. `Piątkowy Puchar`.
       *[other] Turniej musi mieć nazwę (najwyżej { $limit } znaków), np. `Piątkowy Puchar`.
    }

refusal_league_size =
    { $limit ->
        [one] Liga mieści najwyżej { $limit } osobę, bo każdy gra z każdym. Zmniejsz `size` albo wybierz format szwajcarski (`swiss`).
        [few] Liga mieści najwyżej { $limit } osoby, bo każdy gra z każdym. Zmniejsz `size` albo wybierz format szwajcarski (`swiss`).
       *[other] Liga mieści najwyżej { $limit } osób, bo każdy gra z każdym. Zmniejsz `size` albo wybierz format szwajcarski (`swiss`).
    }


refusal_no_such_tournament = Na tym serwerze nie ma takiego turnieju. Listę pokaże `/foxgeese tournament list`.
refusal_no_current_tournament = Nie trwa tu żaden turniej ani zapisy. Nowy utworzysz przez `/foxgeese tournament create`.
refusal_tournament_over = Ten turniej już się skończył. Inne pokaże `/foxgeese tournament list`.
refusal_tournament_started = Ten turniej już się zaczął. Możesz go śledzić przez `/foxgeese tournament show`.
refusal_tournament_full = Wszystkie miejsca w tym turnieju są zajęte. Spróbuj ponownie, jeśli ktoś go opuści.
refusal_removed = Osoba organizująca usunęła cię z tego turnieju, więc nie możesz do niego wrócić.
refusal_already_joined = Już grasz w tym turnieju. Dam ci znać, gdy twój mecz będzie czekał.
refusal_rejoined_before = Do tego turnieju można wrócić tylko raz, a ten powrót masz już za sobą.
refusal_nothing_remains = W tym turnieju nie ma już dla ciebie meczu. Możesz go śledzić przez `/foxgeese tournament show`.
refusal_not_joined = Nie grasz w tym turnieju, więc nie musisz go opuszczać.
refusal_not_your_tournament = Może to zrobić tylko osoba, która utworzyła turniej, albo ktoś z uprawnieniem „Zarządzanie wydarzeniami” lub „Zarządzanie serwerem”.
refusal_no_such_entrant = Ta osoba nie gra w tym turnieju. Listę grających pokaże `/foxgeese tournament show`.
refusal_too_few_entrants = Turniej wymaga co najmniej dwóch osób. Rozpocznij go, gdy nacisną **Dołącz**.
refusal_already_ready = Twoja gotowość jest zgłoszona. Mecz się zacznie, gdy zgłosi ją też druga strona.
refusal_ready_or_leave = Ten mecz turniejowy zacznie się, gdy obie strony nacisną **Gram**. Aby z niego zrezygnować, użyj `/foxgeese tournament leave`.
refusal_match_over = Ten mecz już się skończył. `/foxgeese tournament show` pokaże, co dalej.
refusal_no_undo_in_tournament = W turnieju nie można cofać ruchów.
refusal_no_advice_in_tournament = W trakcie meczu turniejowego nie ma podpowiedzi. Omówienie każdej rundy zobaczysz po jej zakończeniu.
