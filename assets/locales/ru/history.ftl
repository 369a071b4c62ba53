history_title = 📜 Сыгранные игры
history_none = { $player }: сыгранных игр здесь пока нет. { refusal_start_one }
history_round = Игра { $game }, партия { $round }
history_against = { $round } — { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Победа за лису
               *[geese] Победа за гусей
            }
        [loss]
            { $side ->
                [fox] Поражение за лису
               *[geese] Поражение за гусей
            }
       *[draw]
            { $side ->
                [fox] Ничья за лису
               *[geese] Ничья за гусей
            }
    }

history_hotseat =
    { $score ->
        [win] Один экран: победа гусей
        [loss] Один экран: победа лисы
       *[draw] Один экран: ничья
    }
history_assisted = с помощью

history_review = Разбор, только для тебя…
history_replay = Показать повтор в этом канале…
