### The entries of the leaderboard's two menus.

leaderboard_board =
    { $ranking ->
        [wins] Wins
        [rating] Rating
        [computer] Against the computer
        [survival] Survival against hard
       *[puzzles] Daily puzzles
    }

leaderboard_period =
    { $period ->
        [all] All time
        [month] This month
       *[last-month] Last month
    }
