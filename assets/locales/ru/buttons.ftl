button_how_to_play = Как играть

button_play_as =
    { $side ->
        [fox] Играть за лису
       *[geese] Играть за гусей
    }

button_accept = Принять
button_decline = Отклонить
button_cancel = Отменить
button_refresh = Обновить
button_hint = Подсказка
button_undo = Вернуть
button_more = Ещё

button_accept_offer =
    { $kind ->
        [draw] Принять
        [undo] Разрешить
       *[rematch] Принять реванш
    }

button_next_level = Следующий уровень
button_play_again = Ещё раз
button_rematch_begun = Реванш начат
button_no_rematch = Без реванша
button_rematch = Реванш
button_withdraw = Отозвать
button_review = Разбор
button_replay = Повтор
button_go_to_game = К игре
button_go_to_board = К доске
button_share = Поделиться
button_previous_page = Назад
button_next_page = Вперёд
button_agree_draw = Объявить ничью
button_offer_draw = Предложить ничью
button_resign = Сдаться
button_abandon = Прервать
button_bring_down = Доску вниз

button_one_tap =
    { $on ->
        [yes] Ход гусем в одно касание
       *[no] Ход гусем в два касания
    }

button_withdraw_offer =
    { $kind ->
        [draw] Отозвать предложение ничьей
        [undo] Отозвать просьбу о возврате
       *[rematch] Отозвать предложение реванша
    }

button_send_data = Прислать мои данные
button_delete_data = Удалить мои данные
button_confirm = Подтвердить
button_keep_data = Не удалять
button_keep_challenge = Оставить
button_keep_playing = Играть дальше
button_resign_match = Сдать матч
button_keep_leaderboard = Оставить
button_grant = Выдать права
button_add_bot = Добавить бота
button_play_hint = Сделать этот ход
button_give_up = Сдаться
button_shared = Отправлено
button_next_round = Следующая партия
button_next_puzzle = Ещё задача
button_keep_trying = Решать дальше
button_try_puzzle = Решить задачу дня
button_tutorial = Обучение
button_next_lesson = Дальше
button_first_move = ⏮️
button_previous_move = Назад
button_next_move = Далее
button_last_move = ⏭️
button_retry = Заново
button_analyse = Анализ
button_next_mistake = Ещё ошибка
button_summary = Итоги
button_best_move = Лучший
button_to_record = К ходам игры
# «Назад» is taken by button_previous_move.
button_back = Обратно
button_stop = Стоп
button_jump = Прыжок { $to }
button_restart_jump = Заново
