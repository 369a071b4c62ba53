leaderboard_board =
    { $ranking ->
        [wins] Победы
        [rating] Рейтинг
        [computer] Против компьютера
        [survival] Выживание против мастера
       *[puzzles] Задачи дня
    }

leaderboard_period =
    { $period ->
        [all] Всё время
        [month] Этот месяц
       *[last-month] Прошлый месяц
    }
