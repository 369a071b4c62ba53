command_status = /foxgeese help
command_foxgeese = Spiele Fuchs und Gänse
command_admin = Verwalte Fuchs und Gänse auf diesem Server
command_play = Spiele gegen den Computer
command_challenge = Fordere jemanden heraus
command_open = Poste eine Herausforderung für alle
command_hotseat = Spielt zu zweit an einem Gerät
command_move = Gib einen Zug als Text ein
command_resume = Hol das Brett einer Partie in diesen Kanal
command_undo = Nimm deinen letzten Zug zurück
command_draw = Biete Remis an
command_resign = Gib eine Partie auf
command_hint = Der beste Zug mit Begründung; nicht in gewerteten Runden
command_review = Sieh, wo eine beendete Runde entschieden wurde
command_replay = Zeig eine beendete Runde als Animation
command_analyse = Probiere Züge auf einem privaten Brett, das den besten zeigt
command_tutorial = Lerne das Spiel in einer Minute
command_puzzle = Löse das Tagesrätsel
command_games = Deine offenen Partien, oder andere zum Mitspielen und Zuschauen
command_history = Stöbere in beendeten Partien, mit Rückblick und Replay
command_leaderboard = Sieh, wer hier vorn liegt
command_stats = Siege, Niederlagen und Wertung einer Person
command_settings = Einstellungen ansehen oder ändern
command_rules = Lies die Spielregeln
command_help = Neu hier? So geht’s los
command_privacy = Deine Daten ansehen, abrufen oder löschen
command_admin_settings = Einstellungen dieses Servers ansehen oder ändern
command_admin_end = Beende eine festgefahrene Partie ohne Ergebnis
command_admin_void = Annulliere Ergebnis, Punkte und Wertungsänderungen einer Partie
command_admin_reset = Leere Bestenlisten und Wertungen dieses Servers
command_admin_check = Prüfe diesen Kanal und alles, was eingeschaltet ist
option_side = Deine Seite
option_level = Wie gut der Computer spielt
option_pace = Wie viel Bedenkzeit ihr habt
option_board = Welche Bestenliste
option_period = Gesamt, dieser Monat oder Vormonat (UTC)
option_rules = Welche Variante des Spiels
option_rounds = Wie viele Runden; jedes Mal mit Seitentausch
option_rated = Ob die Partie gewertet wird; ohne Angabe ja
option_position = Stellung oder Züge als Start; ungewertet
option_private = Nur du siehst die Partie; sie zählt trotzdem
option_opponent = Wen du herausforderst
option_player = Wessen Statistik; ohne Angabe deine
option_whose = Wessen Partien; ohne Angabe deine
option_whose_history = Wessen beendete Partien; ohne Angabe deine
option_move = Etwa c3-c4, oder d4xd2 für einen Sprung
option_round = Welche Runde; sonst deine letzte hier
option_round_to_analyse = Eine Runde zum Ansehen
option_position_to_analyse = Eine Stellung, eine Replay-Datei oder Züge wie c3-c4 d4-d5
option_game = Welche Partie; sonst deine letzte hier
option_colour = Die Farbe deiner Figuren
option_own_rules = Die Variante für Partien, die du startest
option_one_tap = Gänse mit einmal Tippen ziehen: ein Button pro Zug
option_danger = Gegen den Computer bedrohte Gänse markieren
option_text_board = Das Brett auch als Text, für Screenreader
option_puzzle_hour = Die Stunde (UTC), zu der das Tagesrätsel im Spielkanal erscheint
option_champion_role = Eine Rolle ohne Rechte, zum Champion-Titel des Monats
option_timezone = Die Zeitzone der Startzeiten: Gib eine Stadt ein
option_announce_role = Eine Rolle, die kurz vor Turnierbeginn gepingt wird
option_notify = Wie du erfährst, dass eine Partie wartet
option_challenges = Ob andere dich herausfordern dürfen
option_language = Die Sprache, in der ich dir antworte
option_server_language = Die Sprache der Nachrichten, die alle sehen
option_clear = Setze eine Einstellung auf Standard zurück
option_home_channel = Der Kanal, in dem alle Partien laufen
option_threads = Ein eigener Thread für jede Partie zwischen Menschen
option_any_game = Die Partie, nach Nummer oder Name

choice_rule_set =
    { $rule_set ->
        [sprint] Sprint: fünf Minuten
        [classic] Klassisch: am einfachsten
        [thirteen] Dreizehn: traditionell
        [fifteen] Fünfzehn: mit Würfeln
       *[seventeen] Siebzehn: Sprungpflicht
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] Fuchs: Gänse überspringen
        [geese] Gänse: Fuchs einsperren
       *[random] Zufall
    }

choice_level =
    { $level ->
        [beginner] 1 · Neuling: übersieht viel
        [easy] 2 · Leicht: zum Einstieg
        [casual] 3 · Locker: sieht einfache Drohungen
        [medium] 4 · Mittel: bestraft Fehler
        [tricky] 5 · Knifflig: hat einen Plan
        [tough] 6 · Zäh: patzt selten
       *[hard] 7 · Schwer: fast perfekt
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] gemütlich: { $days } Tag pro Zug
               *[other] gemütlich: { $days } Tage pro Zug
            }
        [rapid] schnell: je { $minutes } Min. pro Runde (Sprint: { $sprint }) plus { $seconds } Sek. pro Zug
       *[live]
            { $minutes ->
                [one] live: { $minutes } Minute pro Zug
               *[other] live: { $minutes } Minuten pro Zug
            }
    }

choice_ranking =
    { $ranking ->
        [wins] Siege
        [rating] Wertung
        [computer] Computer
        [survival] Überleben
       *[puzzles] Rätsel
    }

choice_whose =
    { $whose ->
        [mine] meine
       *[server] Server: alle, zum Mitspielen oder Zuschauen
    }

choice_period =
    { $period ->
        [all] gesamt
        [month] Monat
       *[last-month] Vormonat
    }

choice_notify =
    { $notify ->
        [ping] Ping: im Kanal der Partie
        [dm] DM: eine Direktnachricht mit Link
       *[off] aus: nie
    }

choice_clear =
    { $setting ->
        [colour] colour: oranger Fuchs, weiße Gänse
        [danger] danger: auf Stufe 1 bis 3
        [language] language: die deiner Discord-App
       *[rules] rules: Standard des Servers
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: Partien bleiben, wo sie beginnen
        [puzzle-hour] puzzle-hour: kein täglicher Beitrag
        [champion-role] champion-role: keine Champion-Rolle
        [timezone] timezone: keine Zeitzone
        [announce-role] announce-role: niemand wird gepingt
        [language] language: die des Servers in Discord
       *[rules] rules: wieder Klassisch
    }

suggestion_takes =
    { $geese ->
        [one] schlägt { $geese } Gans
       *[other] schlägt { $geese } Gänse
    }

suggestion_anyone = alle
suggestion_players = { $first } vs. { $second }
suggestion_challenge = Herausforderung

command_tournament = Turniere erstellen, verfolgen und leiten
command_tournament_create = Poste ein Turnier zum Mitmachen
command_tournament_list = Zeig die Turniere dieses Servers
command_tournament_show = Die Tabelle, deine nächste Paarung und die laufenden Matches
command_tournament_leave = Verlasse ein Turnier
command_tournament_start = Starte ein Turnier sofort
command_tournament_cancel = Sag ein Turnier ab
command_tournament_remove = Entferne jemanden aus einem Turnier
option_tournament = Welches, falls es mehrere gibt
option_tournament_name = Wie es heißt
option_format = Wie die Paarungen entstehen
option_starts = Wann, etwa 30m, 19:00 oder Freitag 19 Uhr
option_repeat = Zur selben Zeit wiederholen
choice_repeat =
    { $repeat ->
        [daily] daily: täglich
       *[weekly] weekly: wöchentlich
    }
option_size = Wie viele Plätze
option_entrant = Wen du entfernst
option_organisers = Wer Turniere erstellen darf
choice_format =
    { $format ->
        [arena] Arena: feste Dauer, Einstieg jederzeit
        [knockout] K.-o.-System: wer verliert, ist raus
        [league] Liga: alle gegen alle
       *[swiss] Schweizer System: wenige Etappen, alle bleiben drin
    }
choice_organisers =
    { $organisers ->
        [managers] Leitung: alle mit „Events verwalten“ oder „Server verwalten“
       *[everyone] alle
    }
option_minutes = Dauer einer Arena (sonst 45)

command_admin_bar = Sperre ein Mitglied für Partien gegen andere, Turniere und Bestenlisten
command_admin_unbar = Hebe eine Sperre auf oder zeige alle Sperren
command_admin_export = Hol dir Partien, die Bestenliste oder ein Turnier als Tabelle
option_barred = Wen du sperrst
option_days = Für wie viele Tage; ohne Angabe { $days }
option_reason = Warum; das Mitglied erfährt es
option_unbarred = Wessen Sperre endet; ohne Angabe kommt die Liste
option_what = Was du exportierst
option_exported = Nur dieses Turnier
choice_export =
    { $what ->
        [games] Partien: jede beendete Runde mit ihren Zügen
        [leaderboard] Bestenliste: alle Personen, über die gesamte Zeit
       *[tournament] Turnier: seine Tabelle
    }
