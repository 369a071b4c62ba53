language_name = Русский
name_anonymous = Аноним

name_hotseat =
    { $seat ->
        [first] Игрок 1
       *[second] Игрок 2
    }

name_computer =
    { $level ->
        [beginner] Компьютер-новичок
        [easy] Компьютер-ученик
        [casual] Компьютер-любитель
        [medium] Компьютер-знаток
        [tricky] Компьютер-хитрец
        [tough] Компьютер-эксперт
       *[hard] Компьютер-мастер
    }

name_host = { $name } (автор вызова)
name_guest = { $name } (в гостях)
name_human = { $name } (человек)
game_name = Игра { $game }

tally =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    }, { $losses ->
        [one] { $losses } поражение
        [few] { $losses } поражения
       *[other] { $losses } поражений
    }, { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[other] { $draws } ничьих
    }

rule_set_summary =
    { $rule_set ->
        [sprint] короткая игра с поздней позиции
        [classic] 13 гусей, без диагоналей
        [thirteen] 13 гусей ходят в любую сторону; серии прыжков
        [fifteen] 15 гусей ходят в любую сторону; серии прыжков
       *[seventeen] 17 гусей; лиса обязана прыгать
    }

rule_set_name =
    { $rule_set ->
        [sprint] спринт
        [classic] классика
        [thirteen] тринадцать
        [fifteen] пятнадцать
       *[seventeen] семнадцать
    }
# Nouns, since «лёгкий компьютер» would describe its weight.
level_name =
    { $level ->
        [beginner] новичок (1)
        [easy] ученик (2)
        [casual] любитель (3)
        [medium] знаток (4)
        [tricky] хитрец (5)
        [tough] эксперт (6)
       *[hard] мастер (7)
    }

colour_name =
    { $colour ->
        [orange] оранжевый
        [white] белый
        [red] красный
        [yellow] жёлтый
        [green] зелёный
        [blue] синий
        [purple] фиолетовый
        [pink] розовый
       *[black] чёрный
    }
