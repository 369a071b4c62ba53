daily_post_solvers =
    { $solvers ->
        [0] Nikt tu go jeszcze nie rozwiązał. Twoje próby widzisz tylko ty.
        [one] ✅ Rozwiązała je tu { $solvers } osoba. Twoje próby widzisz tylko ty.
        [few] ✅ Rozwiązały je tu { $solvers } osoby. Twoje próby widzisz tylko ty.
       *[other] ✅ Rozwiązało je tu { $solvers } osób. Twoje próby widzisz tylko ty.
    }

# Nominative and capitalised, since it also heads a picture. Messages put it after a colon.
season_month =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }

season_title = 🏆 Podium: { $month }
season_champion = 👑 { $player } zdobywa mistrzostwo!
season_no_champion = Nikt nie wygrał rundy rankingowej, więc mistrzostwa nie przyznano. Podium pokazuje czołówkę jednej z tablic: { $board }.
season_leaders = Na czele poszczególnych tablic:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = O mistrzostwie decyduje liczba wygranych rankingowych (najwyżej { $most } z jedną osobą), potem mniej porażek, a na końcu to, kto osiągnął ten wynik wcześniej.
season_alt_text = Podium: { $month }. { $places }.

season_figures =
    { $wins ->
        [one] { $wins } zaliczona wygrana
        [few] { $wins } zaliczone wygrane
       *[other] { $wins } zaliczonych wygranych
    }, { $losses ->
        [one] { $losses } porażka
        [few] { $losses } porażki
       *[other] { $losses } porażek
    }

picture_season_score =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[other] { $wins } wygranych
    }

picture_season_subtitle = Wygrane rankingowe

season_board =
    { $ranking ->
        [wins] Wygrane
        [rating] Wzrost rankingu
        [computer] Z komputerem
        [survival] Przetrwanie
       *[puzzles] Zadania dnia
    }

season_champion_was =
    { $wins ->
        [one] 👑 { $player } zdobywa mistrzostwo z { $wins } wygraną. Limit zaliczanych wygranych z jedną osobą: { $most }.
        [few] 👑 { $player } zdobywa mistrzostwo z { $wins } wygranymi. Limit zaliczanych wygranych z jedną osobą: { $most }.
       *[other] 👑 { $player } zdobywa mistrzostwo z { $wins } wygranymi. Limit zaliczanych wygranych z jedną osobą: { $most }.
    }

season_titles =
    { $titles ->
        [1] 👑 Mistrzostwo: { $month }
       *[other] 👑 Mistrzostwo { $titles } razy, ostatnio: { $month }
    }

button_last_month = Wyniki zeszłego miesiąca
server_daily_works = Zadanie dnia pojawia się o { $time } UTC. Jeśli pora dzisiejszego już minęła, pojawi się teraz.
server_daily_needs_home = Zadanie dnia nie będzie publikowane, dopóki nie ustawisz dla niego opcji `channel`.
server_daily_blocked = Zadanie dnia nie będzie publikowane, dopóki nie będę w stanie pisać na kanale gier.
server_no_history = Na kanale gier nie mam uprawnienia „Czytanie historii czatu”. Jeśli Discord zawiedzie akurat wtedy, gdy coś tam wysyłam, nie sprawdzę, czy wiadomość dotarła, więc ją pominę, żeby jej nie zdublować.
server_role_works = Mogę co miesiąc nadawać rolę { $role } za mistrzostwo.
server_role_lacks = Tytuł mistrzowski pozostaje w mocy, ale bez roli { $role }, bo brakuje mi uprawnień:
server_role_untried = Discord nie podał mi ról tego serwera. Sprawdź, czy bot jest na serwerze, i spróbuj ponownie za chwilę.
server_role_refused = Niczego nie zapisano.
server_role_title_stays = Tytuł mistrzowski pozostaje w mocy.

server_role_obstacle =
    { $obstacle ->
        [deleted] Rola mistrzowska została usunięta. Ustaw inną w opcji `champion-role`.
        [everyone] Tę rolę mają wszyscy. Utwórz nową, mistrzowską.
        [managed] Rola { $role } należy do aplikacji lub osób ulepszających serwer, więc nikt nie może jej nadać. Utwórz nową, mistrzowską.
        [gives_power] Rola { $role } ma uprawnienie, którego nie ma `@everyone`, a wygrywanie nie może dawać władzy. Wyczyść jej uprawnienia lub wybierz inną rolę.
        [gives_power_in_channel] Jeden z kanałów pozwala roli { $role } na więcej niż zwykły udział, a wygrywanie nie może dawać władzy. Zmień to w „Edytuj kanał” → „Uprawnienia” lub wybierz inną rolę.
        [above_moderator] Rola { $role } jest nad rolą moderatorów, więc nie mogliby moderować osoby, która ją ma. Przesuń ją niżej w „Ustawienia serwera” → „Role”.
        [caller_cannot_manage] Aby wybrać rolę mistrzowską, potrzebujesz uprawnienia „Zarządzanie rolami”.
        [above_caller] Możesz wybrać tylko rolę niższą od swojej najwyższej, a { $role } taka nie jest.
        [above_bot] Nie mogę nadawać roli { $role }, dopóki moja nie znajdzie się nad nią w „Ustawienia serwera” → „Role”.
        [champion_left] Przy mojej ostatniej próbie osoby z tytułem mistrzowskim nie było na serwerze. Dostanie rolę { $role } w ciągu doby od powrotu.
       *[two_factor] Na tym serwerze role mogą nadawać tylko konta z uwierzytelnianiem dwuskładnikowym, a konto, do którego należy bot, go nie ma.
    }

champion_role_name = Mistrzostwo: Lis i gęsi
server_role_question = Nie mogę sprawdzić, na co pozwala rola { $role } na kanałach, których nie widzę. Mam utworzyć nową rolę bez uprawnień czy nadawać { $role }?
server_role_cannot_make = Do utworzenia roli potrzebuję uprawnienia „Zarządzanie rolami”. Nadaj je i ponownie naciśnij „{ button_make_role }”.
button_make_role = Utwórz nową rolę
button_use_role = Użyj tej roli
