challenge_declined = { $host } бросает вызов, но { $guest } отказывается.
challenge_cancelled = { $host } отменяет вызов.
challenge_closed_by_admin = Вызов закрыт администрацией сервера. Автор: { $host }.
challenge_expired = Срок вызова истёк. Автор: { $host }.
challenge_closed_title = Вызов закрыт
challenge_to_anyone = { $host } ищет, с кем сыграть в «Лису и гусей». Принять вызов может кто угодно.
challenge_to_guest = { $guest }, тебе вызов! { $host } зовёт сыграть в «Лису и гусей».
challenge_pitch = Лиса ест гусей, прыгая через них, а стая старается её запереть. Научиться можно за минуту.

challenge_title =
    { $open ->
        [yes] 🦊 Открытый вызов
       *[no] 🦊 Вызов
    }

challenge_pace =
    { $pace ->
        [relaxed]
            Темп: неспешный, { $days ->
                [one] { $days } день
                [few] { $days } дня
               *[other] { $days } дней
            } на ход
        [rapid] Темп: быстрый, по { $minutes } мин на партию плюс { $seconds } с за ход
       *[live]
            Темп: живой, { $minutes ->
                [one] { $minutes } минута
                [few] { $minutes } минуты
               *[other] { $minutes } минут
            } на ход
    }

challenge_rules = Правила: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Стороны: { $host } играет за лису
        [geese] Стороны: { $host } играет за гусей
       *[random] Стороны: по жребию
    }

challenge_length =
    { $rounds ->
        [1] Длительность: одна партия
       *[other]
            Длительность: { $rounds ->
                [one] { $rounds } партия
                [few] { $rounds } партии
               *[other] { $rounds } партий
            }, со сменой сторон после каждой
    }

challenge_position =
    { $side ->
        [fox] Игра начнётся с этой позиции, ход лисы. В рейтинг и таблицу лидеров она не идёт.
       *[geese] Игра начнётся с этой позиции, ход гусей. В рейтинг и таблицу лидеров она не идёт.
    }

challenge_over_limit =
    На рейтинг: не сегодня, вы вдвоём уже сыграли { $limit ->
        [one] { $limit } партию
        [few] { $limit } партии
       *[other] { $limit } партий
    } на рейтинг, а это предел

challenge_rated =
    { $rated ->
        [yes] На рейтинг: да
       *[no] На рейтинг: нет
    }

challenge_expires = Истекает { $time }
