button_play = Играть
button_choose_game = Настроить игру
button_quick_game = Быстрая игра
button_challenge = Вызов
button_puzzles = Задачи
button_learn = Уроки
button_commands = Команды
button_play_computer = С компьютером
button_challenge_anyone = Вызов всем
button_previous_level = Уровень ниже
lobby_footer = «Играть» начинает игру с компьютером. «Быстрая игра» найдёт тебе человека.
lobby_more = Правила, статистика и другое
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Турниры
        [leaderboard] Таблица лидеров
        [stats] { stats_title }
        [history] Сыгранные игры
        [analyse] Доска для анализа
        [hotseat] Вдвоём на одном экране
        [settings] Настройки
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Сообщать, когда кто-то ждёт
lobby_challenge = Вызов отправится, как только ты выберешь участника.
lobby_pick_member = Выбери участника
