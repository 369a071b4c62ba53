button_play = Spielen
button_choose_game = Seite, Stufe, Variante
button_quick_game = Schnelle Partie
button_challenge = Herausfordern
button_puzzles = Rätsel
button_learn = Lernen
button_commands = Befehle
button_play_computer = Gegen den Computer
button_challenge_anyone = Alle herausfordern
button_previous_level = Eine Stufe leichter
lobby_footer = „Spielen“ startet eine Partie gegen den Computer. „Schnelle Partie“ sucht dir eine Person.
lobby_more = Regeln, Statistik und mehr
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Turniere
        [leaderboard] Bestenliste
        [stats] { stats_title }
        [history] Beendete Partien
        [analyse] Analysebrett
        [hotseat] Zu zweit an einem Handy
        [settings] Einstellungen
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Sag mir, wenn jemand wartet
lobby_challenge = Die Herausforderung geht raus, sobald du ein Mitglied wählst.
lobby_pick_member = Mitglied wählen
