analysis_title =
    { $number ->
        [0] 🔬 Analyse: Anfang
       *[other] 🔬 Analyse: Zug { $number } von { $moves }
    }

analysis_about = Du ziehst für beide Seiten. Der Pfeil zeigt die Wahl des Computers, „Bester Zug“ spielt sie. Unter „Mehr“ spielst du gegen ihn weiter.

analysis_left_record =
    { $number ->
        [0] Deine Züge ersetzen die der Partie von Anfang an. „Mehr“ führt zurück zur Partie.
       *[other] Deine Züge folgen auf Zug { $number } der Partie. „Mehr“ führt zu ihr zurück.
    }

analysis_why = Warum { $best }? { $reason }
analysis_whole_line = Bei bestem Spiel folgt: { $line }.
analysis_position = Stellung zum Kopieren: `{ $position }`
analysis_verdict = Jetzt: { $standing }

analysis_best =
    Am besten: { $best }.
    Dann { $line }.

analysis_best_in_short = Am besten: { $best }, dann { $line }.
analysis_best_alone = Am besten: { $best }.
analysis_best_ends = Am besten: { $best }, dann ist Schluss.

analysis_move =
    { $side ->
        [fox] Fuchs { $played }
       *[geese] Gans { $played }
    }

analysis_stop = Stopp auf { $at }
analysis_outdated = Zu spät getippt, nichts wurde gezogen.
analysis_over = „Vorher“ zeigt frühere Züge.
analysis_more = Zum Weiterspielen Stufe und Seite wählen.
analysis_more_when_over = Spiel ab einem früheren Zug weiter.
analysis_go_to_start = Anfang
analysis_go_to_move = Zug { $number }: { $played }
analysis_would_assist = Das ähnelt der Stellung in deiner Partie { $game } gegen den Computer. Wenn du fortfährst, gilt die Runde als mit Hilfe gespielt und zählt nicht für die Bestenliste.
analysis_agreed = Bestätigt.
