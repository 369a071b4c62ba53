home_challenge_is_in = Твой вызов — в канале { $channel }.

home_game_is_in =
    { $acted ->
        [yes] Готово. Доска игры { $game } — в канале { $channel }.
       *[no] Доска игры { $game } — в канале { $channel }.
    }

thread_name = { $first } — { $second }
thread_players = Лиса и гуси: { $first } — { $second }
thread_opening = Создаю ветку для игры…
thread_in_play = Идёт игра { $game }.
thread_result = Игра { $game } окончена. { $result }
thread_not_played = Игра { $game } не состоялась.
