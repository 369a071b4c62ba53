command_status = /foxgeese help
command_foxgeese = Играть в «Лису и гусей»
command_admin = Управление игрой «Лиса и гуси» на этом сервере
command_play = Сыграть с компьютером
command_challenge = Бросить вызов другу
command_open = Бросить вызов всем желающим
command_hotseat = Сыграть вдвоём на одном экране
command_move = Ввести ход текстом, без кнопок
command_resume = Перенести доску игры в этот канал
command_undo = Вернуть свой последний ход
command_draw = Предложить ничью
command_resign = Сдаться в игре
command_hint = Лучший ход с пояснением; не для партий на рейтинг
command_review = Узнать, где решился исход сыгранной партии
command_replay = Показать сыгранную партию как анимацию
command_analyse = Пробовать ходы на личной доске и видеть лучший
command_tutorial = Научиться играть за минуту
command_puzzle = Решить задачу дня
command_games = Твои текущие игры или поиск: где сыграть, что посмотреть
command_history = Сыгранные игры, их разбор и повтор
command_leaderboard = Узнать, кто здесь лидирует
command_stats = Победы, поражения и рейтинг игрока
command_settings = Открыть или изменить свои настройки
command_rules = Узнать, как играть
command_help = Впервые здесь? Начни с этого
command_privacy = Посмотреть, скачать или удалить свои данные
command_admin_settings = Открыть или изменить настройки сервера
command_admin_end = Остановить зависшую игру без результата
command_admin_void = Аннулировать результат игры, очки и изменения рейтинга
command_admin_reset = Сбросить таблицу лидеров и рейтинги сервера
command_admin_check = Проверить этот канал и всё, что включено
option_side = Твоя сторона
option_level = Сила игры компьютера
option_pace = Сколько времени у игроков
option_board = Какой зачёт
option_period = Всё время, этот или прошлый месяц (UTC)
option_rules = Вариант игры
option_rounds = Число партий; стороны чередуются
option_rated = На рейтинг или нет; по умолчанию да
option_position = Начальная позиция или ходы; без рейтинга
option_private = Игру видишь только ты; она идёт в зачёт
option_opponent = Кому бросить вызов
option_player = Чья статистика; по умолчанию твоя
option_whose = Чьи игры; по умолчанию твои
option_whose_history = Чьи сыгранные игры; по умолчанию твои
option_move = Например, c3-c4 или прыжок d4xd2
option_round = Какая партия, если не твоя последняя здесь
option_round_to_analyse = Партия для анализа
option_position_to_analyse = Позиция, файл повтора или ходы вида c3-c4 d4-d5
option_game = Какая игра, если не твоя последняя здесь
option_colour = Цвет твоих фишек
option_own_rules = Правила игр, которые начинаешь ты
option_one_tap = Ход гусем в одно касание: по кнопке на каждый ход
option_danger = В игре с компьютером отмечать гусей под угрозой
option_text_board = Добавлять доску текстом для чтения с экрана
option_puzzle_hour = В котором часу (UTC) публиковать задачу дня в игровом канале
option_champion_role = Роль без прав для чемпиона каждого месяца
option_timezone = Часовой пояс времени начала: введи город
option_announce_role = Роль для упоминания незадолго до турнира
option_notify = Как сообщать, что тебя ждёт игра
option_challenges = Можно ли бросать тебе вызов
option_language = На каком языке тебе отвечать
option_server_language = Язык сообщений, которые видны всем
option_clear = Вернуть настройку по умолчанию
option_home_channel = Канал, в котором идут все игры
option_threads = Создавать ветку для каждой игры между людьми
option_any_game = Игра: по номеру или игроку

choice_rule_set =
    { $rule_set ->
        [sprint] спринт: пять минут
        [classic] классика: проще всего
        [thirteen] тринадцать: по традиции
        [fifteen] пятнадцать: с кубиком
       *[seventeen] семнадцать: прыгать надо
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] лиса: съешь гусей
        [geese] гуси: запри лису
       *[random] по жребию
    }

choice_level =
    { $level ->
        [beginner] 1 · новичок: многое упускает
        [easy] 2 · ученик: начни с него
        [casual] 3 · любитель: видит простые угрозы
        [medium] 4 · знаток: не прощает ошибок
        [tricky] 5 · хитрец: строит планы
        [tough] 6 · эксперт: редко ошибается
       *[hard] 7 · мастер: почти идеален
    }

choice_pace =
    { $pace ->
        [relaxed]
            неспешный: { $days ->
                [one] { $days } день
                [few] { $days } дня
               *[other] { $days } дней
            } на ход
        [rapid] быстрый: по { $minutes } мин на партию (спринт: { $sprint }) плюс { $seconds } с за ход
       *[live]
            живой: { $minutes ->
                [one] { $minutes } минута
                [few] { $minutes } минуты
               *[other] { $minutes } минут
            } на ход
    }

choice_ranking =
    { $ranking ->
        [wins] победы
        [rating] рейтинг
        [computer] компьютер
        [survival] выживание
       *[puzzles] задачи
    }

choice_whose =
    { $whose ->
        [mine] мои
       *[server] сервер: все игры, сыграть или посмотреть
    }

choice_period =
    { $period ->
        [all] всё время
        [month] этот месяц
       *[last-month] прошлый месяц
    }

choice_notify =
    { $notify ->
        [ping] упоминание: в канале игры
        [dm] ЛС: личное сообщение со ссылкой
       *[off] не сообщать
    }

choice_clear =
    { $setting ->
        [colour] colour: оранжевая лиса, белые гуси
        [danger] danger: на уровнях 1–3
        [language] language: как в твоём Discord
       *[rules] rules: как принято на сервере
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: игры остаются там, где начаты
        [puzzle-hour] puzzle-hour: не публиковать задачу дня
        [champion-role] champion-role: без роли для чемпиона
        [timezone] timezone: без часового пояса
        [announce-role] announce-role: никого не упоминать
        [language] language: язык сервера в Discord
       *[rules] rules: снова классика
    }

suggestion_takes =
    съедает { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    }

suggestion_anyone = кто угодно
suggestion_players = { $first } — { $second }
suggestion_challenge = вызов

command_tournament = Создавать турниры, вести их и следить
command_tournament_create = Объявить турнир и открыть набор участников
command_tournament_list = Список турниров этого сервера
command_tournament_show = Таблица, твой следующий соперник и текущие матчи
command_tournament_leave = Выйти из турнира
command_tournament_start = Начать турнир сейчас
command_tournament_cancel = Отменить турнир
command_tournament_remove = Исключить игрока из турнира
option_tournament = Какой, если их несколько
option_tournament_name = Название турнира
option_format = Как составляются пары
option_starts = Когда: 30m, 19:00 или пятница 19:00
option_repeat = Повторять в то же время
choice_repeat =
    { $repeat ->
        [daily] daily: каждый день
       *[weekly] weekly: каждую неделю
    }
option_size = Максимум игроков
option_entrant = Кого исключить
option_organisers = Кто может создавать турниры
choice_format =
    { $format ->
        [arena] арена: на время, вход свободный
        [knockout] на вылет: до первого поражения
        [league] круговой: каждый играет с каждым
       *[swiss] швейцарка: несколько туров, без вылета
    }
choice_organisers =
    { $organisers ->
        [managers] администраторы: с правом «Управление событиями» или «Управлять сервером»
       *[everyone] все
    }
option_minutes = Длительность арены (по умолчанию 45)

command_admin_bar = Отстранить участника от игр с людьми, турниров и таблиц лидеров
command_admin_unbar = Снять отстранение или показать список отстранённых
command_admin_export = Выгрузить игры, таблицу лидеров или турнир в электронную таблицу
option_barred = Кого отстранить
option_days = На сколько дней; по умолчанию { $days }
option_reason = Причина; участник её увидит
option_unbarred = С кого снять отстранение; без игрока покажу список
option_what = Что выгрузить
option_exported = Только этот турнир
choice_export =
    { $what ->
        [games] игры: все завершённые партии с ходами
        [leaderboard] таблица лидеров: все игроки за всё время
       *[tournament] турнир: его таблица
    }
