settings_colour = `colour` – kolor twoich pionków: **{ colour_name }**
settings_usual_colour = `colour` – kolor twoich pionków: **pomarańczowy lis, białe gęsi**
settings_rules = `rules` – wariant gier, które zaczynasz: **{ rule_set_name }**
settings_server_rules = `rules` – wariant gier, które zaczynasz: **domyślny dla serwera**
settings_language = `language` – język prywatnych odpowiedzi i gier solo: **{ $name }**
settings_client_language = `language` – język prywatnych odpowiedzi i gier solo: **jak w twojej aplikacji Discord**

settings_one_tap =
    { $on ->
        [yes] `one-tap` – ruch gęsi jednym kliknięciem: **włączony**
       *[no] `one-tap` – ruch gęsi jednym kliknięciem: **wyłączony**
    }

settings_danger =
    { $on ->
        [yes] `danger` – oznaczanie zagrożonych gęsi w grze z komputerem: **włączone**
       *[no] `danger` – oznaczanie zagrożonych gęsi w grze z komputerem: **wyłączone**
    }

settings_danger_by_level = `danger` – oznaczanie zagrożonych gęsi w grze z komputerem: **na poziomach 1–3**

settings_text_board =
    { $on ->
        [yes] `text-board` – plansza dla czytników ekranu: **włączona**
       *[no] `text-board` – plansza dla czytników ekranu: **wyłączona**
    }

settings_notify =
    { $notify ->
        [ping] `notify` – powiadomienia, że gra czeka: **wzmianka na kanale**
        [dm] `notify` – powiadomienia, że gra czeka: **PW z linkiem**
       *[off] `notify` – powiadomienia, że gra czeka: **wyłączone**
    }

settings_challenges =
    { $on ->
        [yes] `challenges` – wyzwania od innych: **dozwolone**
       *[no] `challenges` – wyzwania od innych: **wyłączone**
    }

settings_title =
    { $changed ->
        [yes] Zapisano ustawienia
       *[no] Twoje ustawienia
    }

settings_footer = Ustawienia działają na każdym serwerze.
settings_change = Zmień ustawienie
privacy_title = Twoje dane

privacy_stored =
    Ten bot przechowuje tylko to, co potrzebne do prowadzenia twoich gier:
    - twój identyfikator Discorda i twoją nazwę na każdym serwerze lub czacie, na którym toczyła się twoja gra lub rzucono ci wyzwanie
    - twoje ustawienia
    - twoje gry: ruchy, czasy i wyniki oraz kanał, na którym się toczą
    - twoje punkty, rankingi, lekcje, wyniki zadań i miejsca na podium miesiąca oraz to, czy nadał ci rolę mistrzowską
    - turnieje utworzone przez ciebie, z twoim udziałem i te, z których cię usunięto
    - przez rok twoje blokady wraz z powodami oraz twoje działania moderacyjne

    Nie może czytać twoich wiadomości i niczego nie udostępnia. Dane są przechowywane, dopóki ich nie usuniesz.

privacy_json = Wszystko, co ten bot przechowuje na twój temat, w formacie JSON.
privacy_zip = Wszystko, co ten bot przechowuje na twój temat, w formacie JSON w archiwum ZIP.
privacy_more_follows = Twoje dane nie mieszczą się w jednym pliku. Następny pojawi się za chwilę.
privacy_export = To wszystko, co przechowuję na twój temat. Czas jest podany w milisekundach od 1970 roku (UTC).

privacy_confirm =
    Usunąć wszystkie twoje dane, ze wszystkich serwerów? Nie da się tego cofnąć.
    Poddasz swoje otwarte gry i opuścisz turnieje. Twoje ustawienia, punkty, rankingi, lekcje, wyniki zadań i gry solo zostaną skasowane. Osoby, które z tobą grały, zachowają swoje wyniki, ale jako wyniki gier z kimś anonimowym.

privacy_deleted =
    Twoje dane zostały usunięte. Z moich własnych kopii zapasowych znikną w ciągu { $days } dni. Do tego czasu przechowuję twój identyfikator w zakodowanej postaci, aby żadna kopia nie przywróciła twoich danych.
    Wiadomości, które już są na kanałach, zostają tam jak wszystkie inne.
    Ograniczenia, takie jak usunięcie z turnieju, nadal obowiązują: do ich końca przechowuję twój identyfikator w zakodowanej postaci.
