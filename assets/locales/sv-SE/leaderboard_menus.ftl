leaderboard_board =
    { $ranking ->
        [wins] Vinster
        [rating] Rating
        [computer] Mot datorn
        [survival] Överlevnad på svår nivå
       *[puzzles] Dagens kluring
    }

leaderboard_period =
    { $period ->
        [all] Totalt
        [month] Denna månad
       *[last-month] Förra månaden
    }
