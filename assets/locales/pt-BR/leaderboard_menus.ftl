leaderboard_board =
    { $ranking ->
        [wins] Vitórias
        [rating] Rating
        [computer] Contra o computador
        [survival] Sobrevivência no difícil
       *[puzzles] Enigmas do dia
    }

leaderboard_period =
    { $period ->
        [all] Geral
        [month] Este mês
       *[last-month] Mês passado
    }
