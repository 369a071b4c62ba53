button_play = Graj
button_choose_game = Strona, poziom, wariant
button_quick_game = Szybka gra
button_challenge = Wyzwanie
button_puzzles = Zadania
button_learn = Nauka
button_commands = Komendy
button_play_computer = Gra z komputerem
button_challenge_anyone = Otwarte wyzwanie
button_previous_level = Niższy poziom
lobby_footer = „Graj” zaczyna grę z komputerem. „Szybka gra” szuka ci drugiej osoby.
lobby_more = Zasady, statystyki i więcej
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Turnieje
        [leaderboard] Tablica wyników
        [stats] { stats_title }
        [history] Zakończone gry
        [analyse] Plansza do analizy
        [hotseat] Dwie osoby, jeden telefon
        [settings] Ustawienia
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Daj mi znać, gdy ktoś czeka
lobby_challenge = Wyzwanie wysyłam, gdy tylko wybierzesz osobę.
lobby_pick_member = Wybierz osobę
