leaderboard_board =
    { $ranking ->
        [wins] Wygrane
        [rating] Ranking
        [computer] Z komputerem
        [survival] Przetrwanie na trudnym
       *[puzzles] Zadania dnia
    }

leaderboard_period =
    { $period ->
        [all] Od początku
        [month] Ten miesiąc
       *[last-month] Zeszły miesiąc
    }
