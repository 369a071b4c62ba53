analysis_title =
    { $number ->
        [0] 🔬 Анализ: начало
       *[other] 🔬 Анализ: ход { $number } из { $moves }
    }

analysis_about = Ты ходишь за обе стороны. Стрелка — выбор компьютера, кнопка «Лучший» делает этот ход. Чтобы доиграть с компьютером, нажми «Ещё».

analysis_left_record =
    { $number ->
        [0] Твои ходы с самого начала заменяют ходы игры. Вернуться к ней можно через «Ещё».
       *[other] После хода { $number } идут твои ходы, а не ходы игры. Вернуться к ней можно через «Ещё».
    }

analysis_why = Почему { $best }? { $reason }
analysis_whole_line = Дальше при лучшей игре: { $line }.
analysis_position = Скопировать позицию: `{ $position }`
analysis_verdict = Сейчас: { $standing }

analysis_best =
    Лучший: { $best }.
    Затем { $line }.

analysis_best_in_short = Лучший: { $best }, затем { $line }.
analysis_best_alone = Лучший: { $best }.
analysis_best_ends = Лучший: { $best }, и игре конец.

analysis_move =
    { $side ->
        [fox] лиса { $played }
       *[geese] гусь { $played }
    }

analysis_stop = стоп на { $at }
analysis_outdated = Доска уже изменилась, ход не сделан.
analysis_over = Нажми «Назад», чтобы листать ходы.
analysis_more = Для игры выбери уровень и сторону.
analysis_more_when_over = Чтобы доиграть, выбери ход пораньше.
analysis_go_to_start = Начало
analysis_go_to_move = Ход { $number }: { $played }
analysis_would_assist = Это близко к позиции в твоей игре { $game } с компьютером. Если продолжить, это будет считаться помощью, и та партия не попадёт в таблицу лидеров.
analysis_agreed = Подтверждено.
