trainer_title = Тренажёр задач
button_trainer = { trainer_title }
trainer_rating = Рейтинг в задачах: { $rating }
trainer_about_rated = На рейтинг идёт только первая попытка.
trainer_about_repeat = Эта задача уже была, поэтому она без рейтинга.
trainer_too_hard = Это намного выше твоего рейтинга.
trainer_about_blunder = Из твоей игры { $game }, где ход { $played } был грубой ошибкой. Задача без рейтинга и будет возвращаться, пока не решишь.
refusal_in_rated_puzzle = Это слишком близко к твоей рейтинговой задаче. Сначала попробуй решить её в тренажёре задач.

trainer_about_finished =
    Темы: { $themes }
    Сложность: { $difficulty }

trainer_pick_theme = Выбрать тему
trainer_any_theme = Все темы

theme_name =
    { $theme ->
        [backing-up] Подстраховка
        [wall] Стена
        [waiting-move] Выжидательный ход
        [corners] Углы
        [sacrifice] Жертва
        [closing-the-net] Затянуть сеть
        [loose-goose] Отбившийся гусь
        [double-attack] Двойной удар
        [forced-step] Вынужденный шаг
        [behind-the-line] В тылу
        [out-of-the-arms] Прочь из тупиков
       *[escaping-the-net] Уйти из сети
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 Ты играешь за лису. Найди ход, после которого тебя не запрут за { $moves } хода.
       *[geese] 🪿 Ты играешь за гусей. Найди ход, после которого лиса никого не съест за { $moves } хода.
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ На { $played } гуси ответят { $reply }, и из ловушки уже не уйти. Попробуй ещё.
       *[geese] ❌ На { $played } лиса ответит { $reply }, и гуся не спасти. Попробуй ещё.
    }

picture_goal_save_geese = Сберечь гусей
picture_goal_escape = Уйти из ловушки

progress_title = Успехи
progress_weakest = Самая слабая тема: { theme_name } (решено { $solved } из { $tried })
button_train_theme = Тренировать: { theme_name }
