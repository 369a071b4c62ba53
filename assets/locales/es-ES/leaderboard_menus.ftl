leaderboard_board =
    { $ranking ->
        [wins] Victorias
        [rating] Puntuación
        [computer] Contra la máquina
        [survival] Supervivencia en difícil
       *[puzzles] Acertijos diarios
    }

leaderboard_period =
    { $period ->
        [all] Histórico
        [month] Este mes
       *[last-month] Mes pasado
    }
