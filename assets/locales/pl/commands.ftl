command_status = /foxgeese help
command_foxgeese = Zagraj w Lisa i gęsi
command_admin = Zarządzaj grą „Lis i gęsi” na tym serwerze
command_play = Zagraj z komputerem
command_challenge = Rzuć komuś wyzwanie
command_open = Rzuć wyzwanie, które może przyjąć każdy
command_hotseat = Dwie osoby grają na jednym urządzeniu
command_move = Wpisz ruch, zamiast klikać
command_resume = Przywołaj planszę gry na ten kanał
command_undo = Cofnij swój ostatni ruch
command_draw = Zaproponuj remis
command_resign = Poddaj grę
command_hint = Najlepszy ruch z wyjaśnieniem; nie w rundach rankingowych
command_review = Zobacz, co rozstrzygnęło zakończoną rundę
command_replay = Pokaż zakończoną rundę jako animację
command_analyse = Testuj ruchy na prywatnej planszy, która wskazuje najlepszy
command_tutorial = Naucz się grać w minutę
command_puzzle = Rozwiąż zadanie dnia
command_games = Zobacz swoje otwarte gry, dołącz do innej lub kibicuj
command_history = Przejrzyj zakończone gry, ich omówienia i powtórki
command_leaderboard = Zobacz, kto tu przoduje
command_stats = Zobacz czyjeś wygrane, porażki i ranking
command_settings = Zobacz lub zmień swoje ustawienia
command_rules = Poznaj zasady gry
command_help = Pierwszy raz? Zacznij tutaj
command_privacy = Zobacz, pobierz lub usuń swoje dane
command_admin_settings = Zobacz lub zmień ustawienia tego serwera
command_admin_end = Zakończ bez wyniku grę, która utknęła
command_admin_void = Unieważnij wynik gry, punkty i zmiany rankingu
command_admin_reset = Wyzeruj tablice wyników i rankingi tego serwera
command_admin_check = Sprawdź ten kanał i wszystkie włączone funkcje
option_side = Twoja strona
option_level = Jak dobrze gra komputer
option_pace = Ile czasu mają gracze
option_board = Która tablica
option_period = Od początku, ten lub zeszły miesiąc (UTC)
option_rules = Który wariant gry
option_rounds = Ile rund; po każdej zamiana stron
option_rated = Czy gra jest rankingowa; domyślnie tak
option_position = Pozycja lub ruchy na start; gra nierankingowa
option_private = Grę widzisz tylko ty; nadal się liczy
option_opponent = Komu rzucasz wyzwanie
option_player = Czyje statystyki; domyślnie twoje
option_whose = Czyje gry; domyślnie twoje
option_whose_history = Czyje zakończone gry; domyślnie twoje
option_move = Np. c3-c4 albo skok d4xd2
option_round = Która runda; domyślnie twoja ostatnia tutaj
option_round_to_analyse = Runda do analizy
option_position_to_analyse = Pozycja, plik powtórki lub ruchy, np. c3-c4 d4-d5
option_game = Która gra; domyślnie twoja ostatnia tutaj
option_colour = Kolor twoich pionków
option_own_rules = Wariant gier, które zaczynasz
option_one_tap = Ruch gęsi jednym kliknięciem: każdy ruch ma swój przycisk
option_danger = W grze z komputerem oznaczaj zagrożone gęsi
option_text_board = Dodaj planszę tekstową dla czytników ekranu
option_puzzle_hour = Godzina (UTC), o której zadanie dnia pojawia się na kanale gier
option_champion_role = Rola bez uprawnień, nadawana co miesiąc za mistrzostwo
option_timezone = Strefa czasowa godzin startu: wpisz miasto
option_announce_role = Rola oznaczana krótko przed turniejem
option_notify = Jak dać ci znać, że gra na ciebie czeka
option_challenges = Czy inni mogą rzucać ci wyzwania
option_language = Język, w którym ci odpowiadam
option_server_language = Język wiadomości widocznych dla wszystkich
option_clear = Przywróć ustawieniu wartość domyślną
option_home_channel = Kanał, na którym toczą się wszystkie gry
option_threads = Osobny wątek dla każdej gry między ludźmi
option_any_game = Gra, według numeru lub gracza

choice_rule_set =
    { $rule_set ->
        [sprint] sprint: pięć minut
        [classic] klasyczny: najprostszy
        [thirteen] trzynastka: tradycyjny
        [fifteen] piętnastka: z kostką
       *[seventeen] siedemnastka: przymus bicia
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] lis: przeskakuj gęsi
        [geese] gęsi: osacz lisa
       *[random] losowo
    }

choice_level =
    { $level ->
        [beginner] 1 · początkujący: wiele przeocza
        [easy] 2 · łatwy: zacznij tutaj
        [casual] 3 · amatorski: widzi proste groźby
        [medium] 4 · średni: karze za błędy
        [tricky] 5 · sprytny: ma plan
        [tough] 6 · mocny: rzadko się myli
       *[hard] 7 · trudny: niemal bezbłędny
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] spokojne: { $days } dzień na ruch
                [few] spokojne: { $days } dni na ruch
               *[other] spokojne: { $days } dni na ruch
            }
        [rapid] szybkie: po { $minutes } min na rundę (sprint: { $sprint }) plus { $seconds } s na ruch
       *[live]
            { $minutes ->
                [one] na żywo: { $minutes } minuta na ruch
                [few] na żywo: { $minutes } minuty na ruch
               *[other] na żywo: { $minutes } minut na ruch
            }
    }

choice_ranking =
    { $ranking ->
        [wins] wygrane
        [rating] ranking
        [computer] komputer
        [survival] przetrwanie
       *[puzzles] zadania
    }

choice_whose =
    { $whose ->
        [mine] moje
       *[server] serwer: wszystkie, by dołączyć lub kibicować
    }

choice_period =
    { $period ->
        [all] całość
        [month] ten miesiąc
       *[last-month] zeszły miesiąc
    }

choice_notify =
    { $notify ->
        [ping] wzmianka: na kanale z grą
        [dm] PW: prywatna wiadomość z linkiem
       *[off] wyłączone: nigdy
    }

choice_clear =
    { $setting ->
        [colour] colour: pomarańczowy lis, białe gęsi
        [danger] danger: na poziomach 1–3
        [language] language: jak w twojej aplikacji Discord
       *[rules] rules: domyślny wariant serwera
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: gry zostają tam, gdzie się zaczęły
        [puzzle-hour] puzzle-hour: bez publikowania zadania dnia
        [champion-role] champion-role: bez roli mistrzowskiej
        [timezone] timezone: bez strefy czasowej
        [announce-role] announce-role: bez oznaczania roli
        [language] language: język serwera w Discordzie
       *[rules] rules: znów wariant klasyczny
    }

suggestion_takes =
    { $geese ->
        [one] bije { $geese } gęś
        [few] bije { $geese } gęsi
       *[other] bije { $geese } gęsi
    }

suggestion_anyone = ktokolwiek
suggestion_players = { $first } vs { $second }
suggestion_challenge = wyzwanie

command_tournament = Twórz, śledź i prowadź turnieje
command_tournament_create = Ogłoś turniej, do którego można dołączyć
command_tournament_list = Pokaż turnieje tego serwera
command_tournament_show = Tabela, z kim grasz dalej i trwające mecze
command_tournament_leave = Opuść turniej
command_tournament_start = Rozpocznij turniej teraz
command_tournament_cancel = Odwołaj turniej
command_tournament_remove = Usuń kogoś z turnieju
option_tournament = Który, jeśli jest ich kilka
option_tournament_name = Nazwa turnieju
option_format = Jak dobierane są pary
option_starts = Kiedy, np. 30m, 19:00 lub piątek 19:00
option_repeat = Powtarzaj o tej samej porze
choice_repeat =
    { $repeat ->
        [daily] daily: codziennie
       *[weekly] weekly: co tydzień
    }
option_size = Limit graczy
option_entrant = Kogo usunąć
option_organisers = Kto może tworzyć turnieje
choice_format =
    { $format ->
        [arena] arena: stały czas, wolny wstęp
        [knockout] pucharowy: kto przegra, odpada
        [league] liga: każdy z każdym
       *[swiss] szwajcarski: kilka etapów, nikt nie odpada
    }
choice_organisers =
    { $organisers ->
        [managers] administracja: z uprawnieniem „Zarządzanie wydarzeniami” lub „Zarządzanie serwerem”
       *[everyone] wszyscy
    }
option_minutes = Czas areny (domyślnie 45)

command_admin_bar = Zablokuj komuś gry z ludźmi, turnieje i tablice wyników
command_admin_unbar = Zdejmij blokadę albo pokaż, kto ją ma
command_admin_export = Pobierz gry, tablicę wyników lub turniej jako arkusz
option_barred = Kogo zablokować
option_days = Na ile dni; domyślnie { $days }
option_reason = Powód; ta osoba go pozna
option_unbarred = Komu zdjąć blokadę; pomiń, by zobaczyć listę
option_what = Co wyeksportować
option_exported = Tylko ten turniej
choice_export =
    { $what ->
        [games] gry: każda zakończona runda z ruchami
        [leaderboard] tablica wyników: wszyscy, od początku
       *[tournament] turniej: jego tabela
    }
