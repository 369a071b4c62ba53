leaderboard_board =
    { $ranking ->
        [wins] Siege
        [rating] Wertung
        [computer] Gegen den Computer
        [survival] Überleben auf Schwer
       *[puzzles] Tagesrätsel
    }

leaderboard_period =
    { $period ->
        [all] Gesamt
        [month] Dieser Monat
       *[last-month] Vormonat
    }
