leaderboard_board =
    { $ranking ->
        [wins] Victoires
        [rating] Cote
        [computer] Contre l’ordi
        [survival] Survie en difficile
       *[puzzles] Énigmes du jour
    }

leaderboard_period =
    { $period ->
        [all] Depuis toujours
        [month] Ce mois-ci
       *[last-month] Mois dernier
    }
