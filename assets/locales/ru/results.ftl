result_title_void = Результат аннулирован
result_title_taken_back = Ход возвращён

result_title_won =
    { $side ->
        [fox] 🦊 Победа лисы
       *[geese] 🪿 Победа гусей
    }

result_title_none = Без результата
result_title_draw = Ничья
result_voided = Результат аннулирован администрацией сервера и нигде не учитывается.
result_taken_back = Последний ход возвращён, партия продолжается на следующей доске.
result_trapped = Побеждает { $winner }: лиса заперта.

result_geese_taken =
    Побеждает { $winner }: лиса съела { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    }.

result_geese_stuck = Побеждает { $winner }: гусям некуда ходить.

result_move_limit =
    Ничья: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    } (по { $each } на сторону) { $retreat ->
        [yes] без взятий.
       *[no] без взятий и без шага гуся вперёд.
    }

result_repetition = Ничья: одна позиция возникла трижды.
result_resigned = Побеждает { $winner }: { $loser } сдаётся.
result_timed_out = Побеждает { $winner }: { $loser } проигрывает по времени.
result_draw_agreed = Ничья по согласию сторон.
result_never_started = Отмена: время вышло раньше, чем обе стороны сделали ход.
result_unplayable = Время вышло, пока доска была недоступна, поэтому проигравших нет.
result_ended_by_admin = Игра остановлена администрацией сервера.
result_opponent_left = Без результата: { $player } не ходит уже неделю.
result_abandoned = Игра прервана.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · рейтинг { $rating } ({ $gain })

result_solo_record =
    { $player } против { $level ->
        [beginner] новичка
        [easy] ученика
        [casual] любителя
        [medium] знатока
        [tricky] хитреца
        [tough] эксперта
       *[hard] мастера
    }: { $tally }

result_hotseat_record = Счёт на одном экране: побед гусей — { $geese }, побед лисы — { $fox }, ничьих — { $draws }

result_over_limit =
    Без рейтинга: за день вы вдвоём уже сыграли { $limit ->
        [one] { $limit } партию
        [few] { $limit } партии
       *[other] { $limit } партий
    } на рейтинг, а это предел.

result_too_short =
    Не идёт в рейтинг и таблицу лидеров: в партии меньше { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
       *[other] { $moves } ходов
    }.

result_provisional = Рейтинг со знаком «?» пока предварительный.

result_lasted =
    { $finish ->
        [won]
            Лиса победила за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            }.
       *[other]
            Лиса продержалась { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            }.
    }

result_first_best = Это новый личный рекорд!
result_best_beaten = Это новый личный рекорд! Прежний: { $best }.
result_best_stands = Личный рекорд до этой партии: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] В зачёт выживания идёт только классика.
        [start] В зачёт выживания идут только партии с обычной расстановки.
        [assisted] В зачёт выживания идут только партии без помощи.
       *[no_result] В зачёт выживания идут только партии с результатом.
    }

result_survival_agreed = При ничьей по согласию в зачёт выживания идёт только число ходов.

match_level =
    { $void ->
        [0] Матч: счёт равный, { $wins } – { $wins }
       *[other] Матч: счёт равный, { $wins } – { $wins } (аннулировано партий: { $void })
    }

match_led =
    { $void ->
        [0] Матч: { $wins } – { $losses }, впереди { $leader }
       *[other] Матч: { $wins } – { $losses }, впереди { $leader } (аннулировано партий: { $void })
    }

match_goes_on = Матч продолжается на следующей доске, со сменой сторон.
match_void = Весь матч аннулирован.
match_won = 🏆 { $winner } выигрывает матч.
match_drawn = Матч закончился вничью.
