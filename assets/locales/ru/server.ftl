server_title =
    { $changed ->
        [yes] Настройки сервера сохранены
       *[no] Настройки сервера
    }

server_footer = Чтобы изменить или сбросить настройку, добавь параметр к /foxgeese-admin settings.
server_rules = `rules` — правила, если игрок не выберет другие: **{ rule_set_name }** ({ $summary })
server_channel = `channel` — игровой канал: { $channel }
server_no_channel = `channel` — игровой канал: **тот, где начата игра**

server_threads =
    { $on ->
        [yes] `threads` — ветка для каждой игры между людьми: **вкл.**
       *[no] `threads` — ветка для каждой игры между людьми: **выкл.**
    }

server_puzzle_hour = `puzzle-hour` — публикация задачи дня: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour` — публикация задачи дня: **выкл.**
server_champion_role = `champion-role` — роль чемпиона месяца: { $role }
server_no_champion_role = `champion-role` — роль чемпиона месяца: **выкл.**

server_organisers =
    { $organisers ->
        [everyone] `organisers` — кто может создавать турниры: **все**
       *[managers] `organisers` — кто может создавать турниры: **те, у кого есть право «Управление событиями» или «Управлять сервером»**
    }

server_language = `language` — язык новых общих сообщений: **{ $name }**
server_own_language = `language` — язык новых общих сообщений: **{ $name }**, как у сервера в Discord
server_home_works = Я могу писать в { $channel }, поэтому новые игры и пьедестал каждого месяца будут там.
server_home_lacks = Игры остаются там, где начаты, потому что в { $channel } мне не хватает прав:
server_home_gone = Игры остаются там, где начаты, потому что игровой канал удалён. Укажи другой в `channel`.
server_home_hidden = Канал { $channel } виден не всем. Если его не видит кто-то из игроков, игра останется там, где начата.
server_threads_work = Я могу создавать ветки в { $channel }.
server_threads_lack = У игр не будет веток, потому что в { $channel } мне не хватает прав:
server_no_threads_here = У начатой здесь игры не будет ветки: они бывают только в текстовых каналах.
server_untried = Discord не сообщил, что мне разрешено в { $channel }. Чуть позже запусти `/foxgeese-admin check`.
server_how_to_grant = Кнопка ниже выдаст недостающие права. Если запрет стоит в самом канале, сними его для моей роли в меню «Настроить канал» → «Права доступа».
server_how_to_bar = Запретить мои команды в канале можно в самом Discord: «Настройки сервера» → «Интеграция».
