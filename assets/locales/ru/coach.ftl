hint_assists = Для игры { $game }. Подсказка считается помощью, поэтому партия не попадёт в таблицу лидеров.
hint_is_noted = Для игры { $game }. На доске будет отметка о подсказке.
hint_stop = Нажми «Стоп» на { $at }.
hint_play = Сыграй { $best }.
hint_title = 💡 Подсказка
hint_traps = Этот ход запирает лису.
hint_takes_enough = Так лиса съест достаточно гусей для победы.
hint_blocks_geese = У гусей не останется ходов, а это победа.
hint_draws = Так партия закончится вничью.

hint_wins =
    { $side ->
        [fox]
            Это победа за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            } при любой защите.
       *[geese]
            Так лиса будет заперта за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            } при любой защите.
    }

hint_only_move = Это единственный ход.

hint_holds_out =
    При лучшей игре { $side ->
        [fox] гуси запрут лису
       *[geese] лиса победит
    } за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }, и дольше не продержаться.

hint_only_defence =
    После любого другого хода { $side ->
        [fox] гуси неизбежно запрут лису
       *[geese] лиса неизбежно победит
    } максимум за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.

hint_takes =
    { $geese ->
        [1] Так лиса съест гуся на { $at }.
       *[other] Так лиса съест гусей на { $at }.
    }


hint_escapes_trap =
    Гуси грозят запереть лису за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }, а этот ход снимает угрозу.

hint_threatens =
    { $geese ->
        [1] Этот ход угрожает гусю на { $at }.
       *[other] Этот ход угрожает гусям на { $at }.
    }

hint_frees =
    Оттуда у лисы { $to ->
        [one] { $to } путь
        [few] { $to } пути
       *[other] { $to } путей
    } вместо { $from }.

hint_saves =
    { $geese ->
        [1] Лиса угрожает гусю на { $at }, а после этого хода прыгать ей некуда.
       *[other] Лиса угрожает гусям на { $at }, а после этого хода прыгать ей некуда.
    }

hint_cannot_save =
    { $geese ->
        [1] Лиса сможет прыгнуть после любого хода. Отдать гуся на { $at } — меньшее из зол.
       *[other] Лиса сможет прыгнуть после любого хода. Подставить гусей на { $at } — меньшее из зол.
    }

hint_offers =
    { $geese ->
        [1] Лиса сможет съесть гуся на { $at }, но жертва того стоит.
       *[other] Лиса сможет съесть гусей на { $at }, но жертва того стоит.
    }

hint_guards =
    Лиса грозит съесть гуся за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }, а этот ход снимает угрозу.

hint_shrinks_room =
    Простор лисы сужается с { $from } до { $to ->
        [one] { $to } точки
        [few] { $to } точек
       *[other] { $to } точек
    }, а прыгать ей некуда.

hint_advances = Стая продвигается вперёд, а прыгать лисе некуда.
hint_closes_in = Гусь подходит ближе к лисе, а прыгать ей некуда.
hint_estimate = Это выбор компьютера.
review_of = Разбор игры { $game }

review_step_title =
    { $number ->
        [0] 🔎 Начало
       *[other] 🔎 Ход { $number } из { $moves }
    }

review_played =
    { $side ->
        [fox] Сыграно: лиса { $played }.
       *[geese] Сыграно: гусь { $played }.
    }

review_now = Сейчас: { $standing }
review_advice = Здесь компьютер сыграл бы { $best }.

review_same_position =
    { $number ->
        [0] Позиция та же, что в начале, но ничья ближе, и оценка другая.
       *[other] Позиция та же, что после хода { $number }, но ничья ближе, и оценка другая.
    }


review_its_choice = Компьютер сыграл бы так же.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (лиса): { $percent }%
       *[geese] 🪿 { $player } (гуси): { $percent }%
    }

review_title = 🔎 Разбор
review_accuracy_title = Точность по оценке компьютера
review_undecided = Компьютер не видит хода, который один решил бы партию.

review_always_ahead =
    { $side ->
        [fox] По его оценке, перевес всё время был у лисы.
       *[geese] По его оценке, перевес всё время был у гусей.
    }

review_at_the_end = В конце: { $standing }

review_decided =
    { $side ->
        [fox] Партию решил ход { $number }: лиса { $played }. Лучше было { $better }.
       *[geese] Партию решил ход { $number }: гусь { $played }. Лучше было { $better }.
    }

review_likely_decided =
    { $side ->
        [fox] Вероятно, партию решил ход { $number }: лиса { $played }. { $better } выглядит лучше.
       *[geese] Вероятно, партию решил ход { $number }: гусь { $played }. { $better } выглядит лучше.
    }

review_swing =
    До хода { $number }: { $before }
    После: { $after }




standing_won =
    { $winner ->
        [fox] лиса победила.
       *[geese] гуси победили.
    }

standing_forced =
    { $winner ->
        [fox]
            верная победа лисы за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            }.
       *[geese]
            верная победа гусей за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            }.
    }

standing_drawn = ничья по правилам.

standing_winning =
    { $side ->
        [fox] большой перевес у лисы.
       *[geese] большой перевес у гусей.
    }

standing_better =
    { $side ->
        [fox] перевес у лисы.
       *[geese] перевес у гусей.
    }

standing_level = шансы равны.
replay_of = Повтор игры { $game }
replay_title = 🎞️ Повтор
replay_see_file = В файле все ходы. Вставь его текст в параметр `position` нужной команды, чтобы продолжить с этого места.

replay_long_file =
    В файле все ходы. Параметр `position` вместит только начало: не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[other] { $limit } символов
    }.

replay_event = Лиса и гуси, игра { $game }
replay_file = Запись партии: игроки, результат и ходы.
