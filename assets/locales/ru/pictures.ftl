picture_title = Лиса и гуси
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] Ход лисы
       *[geese] Ход гусей
    }

picture_won =
    { $side ->
        [fox] Победа лисы
       *[geese] Победа гусей
    }

picture_drawn = Ничья
picture_no_result = Без результата
picture_taken = Съедено { $taken } из { $needed }
picture_taken_more = Съедено { $taken }
picture_last_move = Последний ход
picture_opening_roll = Бросок кубика
picture_to_win = Для победы
picture_fox_aim = Съесть { $needed }
picture_geese_aim = Запереть
picture_your_goal = Твоя цель
picture_goal_step_up = Шагнуть вверх на { $to }
picture_goal_jump_goose = Прыгнуть через гуся
picture_goal_close_gap = Закрыть брешь

picture_goal_trap_fox =
    Запереть лису за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }

picture_goal_win_goose =
    Съесть гуся за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }

picture_played = Сыграно
picture_better = Лучше
picture_who_stood_better = У кого перевес
picture_start = Начало
picture_after_move = Ход { $number }

picture_moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }

picture_rating = Рейтинг { $rating }
picture_rating_gained = итого +{ $points }
picture_rating_lost = итого −{ $points }

picture_rated_rounds =
    { $rounds ->
        [0] Партий на рейтинг нет
        [one] { $rounds } партия на рейтинг
        [few] { $rounds } партии на рейтинг
       *[other] { $rounds } партий на рейтинг
    }
