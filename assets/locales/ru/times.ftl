start_time_fault =
    { $cause ->
        [past] Это время начала уже прошло.
        [too_far] До этого времени начала больше года.
        [no_zone] У времени начала не указан часовой пояс, и я не понимаю, когда это.
        [unknown_zone] Я не знаю такого часового пояса.
        [ambiguous_zone] Этот часовой пояс можно понять двояко.
        [ambiguous_date] Эту дату можно прочитать двумя способами.
        [clock_change] В это время переводят часы, поэтому оно наступит дважды или не наступит вовсе.
        [no_time] Не указано время суток.
        [ambiguous_hour] Это может быть и утро, и вечер.
        [wait_or_time] Это может быть и время суток, и срок ожидания.
        [wrong_weekday] Эта дата приходится на другой день недели.
        [other_repeat] Во времени начала и в `repeat` указана разная частота.
       *[unreadable] Не могу прочитать это время начала.
    }
start_time_city = Москва
start_time_add_zone = Добавь город, например `19:00 { $city }`, или попроси администратора задать `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Напиши так: `19:00 Berlin`, `19:00 Europe/Berlin` или `19:00 UTC+1`.
        [ambiguous_zone] Напиши так: `19:00 Europe/Berlin` или `19:00 UTC+1`.
        [ambiguous_date] Напиши так: `9 Jan 19:00` или `2027-01-09 19:00`.
        [ambiguous_hour] Напиши так: `19:30` или `07:30`.
        [wait_or_time] Напиши так: `19:00` или `in 19 hours`.
       *[other] Напиши так: `30m`, `19:00`, `friday 7pm` или `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Так могут называться разные часовые пояса.
       *[unknown] Я не знаю такого часового пояса.
    } Ничего не изменено. Введи ближайший крупный город и выбери его пояс из списка.
suggestion_time_now = сейчас { $time }
server_timezone = `timezone` — часовой пояс времени начала: **{ $zone }**
server_no_timezone = `timezone` — часовой пояс времени начала: **не задан**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
