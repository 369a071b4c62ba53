alt_rating =
    График рейтинга: от { $first } до { $last } за { $rounds ->
        [one] { $rounds } партию
        [few] { $rounds } партии
       *[other] { $rounds } партий
    } на рейтинг.

alt_fox = Лиса на { $at }.
alt_no_geese = Гусей нет.
alt_geese = Гуси на { $points }.

alt_to_move =
    { $side ->
        [fox] Ход лисы.
       *[geese] Ход гусей.
    }

alt_won =
    { $side ->
        [fox] Победа лисы.
       *[geese] Победа гусей.
    }

alt_drawn = Ничья.
alt_stopped = Окончено без результата.
alt_danger = Под угрозой лисы: { $points }.
alt_goal = Твоя цель: { $goal }.
alt_arrow = Стрелка: ход { $arrow }.
alt_mistake = Это лучше сыгранного { $played }, показанного пунктиром к квадрату.

alt_letter =
    { $side ->
        [fox] Л
       *[geese] Г
    }

alt_replay =
    Анимация партии из { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
       *[other] { $moves } ходов
    }. В конце: { $position }

alt_graph =
    Ниже график перевеса сторон за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.

alt_stand_in_title = Картинка (нет права «Прикреплять файлы»)
alt_board_title = Доска
