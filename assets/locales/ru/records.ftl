holdout =
    { $finish ->
        [won]
            победа за { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            }
        [drawn]
            ничья после { $moves ->
                [one] { $moves } хода
                [few] { $moves } ходов
               *[other] { $moves } ходов
            }
       *[lasted]
            { $moves ->
                [one] { $moves } ход
                [few] { $moves } хода
               *[other] { $moves } ходов
            }
    }

stats_title = Статистика
stats_none = { $player }: сыгранных партий здесь пока нет. Начать можно с `/foxgeese play`.

stats_rating =
    { $provisional ->
        [yes] Рейтинг: **{ $rating }** (предварительный)
       *[no] Рейтинг: **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } за лису · 🪿 { $geese } за гусей
stats_provisional = За сторону со знаком «?» нужно больше партий на рейтинг.
stats_not_played = { $caller } и этот игрок ещё не встречались.
stats_head_to_head = { $caller } против этого игрока: { $tally }
stats_streak = Серия побед: сейчас { $current }, рекорд { $best }

stats_side =
    { $side ->
        [fox] За лису: { $tally }
       *[geese] За гусей: { $tally }
    }

stats_in_all = Всего: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Пройдено уровней за лису: { $beaten } из { $levels }
       *[geese] 🪿 Пройдено уровней за гусей: { $beaten } из { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Рекорд выживания против мастера: { $best }
stats_unassisted = Без помощи: { $tally }
stats_assisted = С помощью или с заданной позиции: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Спринт: { $tally }
        [classic] Классика: { $tally }
        [thirteen] Тринадцать: { $tally }
        [fifteen] Пятнадцать: { $tally }
       *[seventeen] Семнадцать: { $tally }
    }

stats_hotseat = Побед гусей: { $geese }, побед лисы: { $fox }, ничьих: { $draws }

stats_puzzles =
    Решено: { $solved }
    Серия: сейчас { $current ->
        [one] { $current } день
        [few] { $current } дня
       *[other] { $current } дней
    }, рекорд { $best }

stats_people_title = Против людей
stats_computer_title = Против компьютера
stats_rule_sets_title = По вариантам правил
stats_hotseat_title = На одном экране
stats_puzzles_title = Задачи дня

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Выиграй партию в `/foxgeese play rules:classic` без помощи.
        [survival] Продержись как можно дольше в `/foxgeese play side:fox level:hard rules:classic` без помощи.
        [puzzles] Реши сегодняшнюю задачу: `/foxgeese puzzle`.
       *[other]
            Сыграй партию на рейтинг не короче { $moves ->
                [one] { $moves } хода
                [few] { $moves } ходов
               *[other] { $moves } ходов
            }: `/foxgeese challenge`.
    }

leaderboard_empty = В этом зачёте пока никого нет.
leaderboard_was_empty = В прошлом месяце в этом зачёте никого не было.
leaderboard_absent = { $player } пока вне этого зачёта.
leaderboard_race = 👑 Гонка за чемпионский титул: { $players }. Побед над одним соперником в зачёт идёт не больше { $most }.
leaderboard_page = Стр. { $number } из { $pages }

leaderboard_order =
    { $ranking ->
        [wins] партии на рейтинг между людьми
        [rating]
            { $period ->
                [all] среднее из рейтингов за лису и за гусей
               *[other] прирост рейтинга
            }
        [computer] победы без помощи; сначала сильные уровни, лиса выше гусей
        [survival] лучшая партия за лису против мастера (классика, без помощи): победы, затем ничьи по правилам, затем число ходов лисы
       *[puzzles] решённые день в день
    }

leaderboard_provisional = Рейтинг со знаком «?» предварительный и стоит ниже прочих. Он устоится, когда наберётся достаточно партий за обе стороны.

leaderboard_title =
    { $ranking ->
        [wins] Победы
        [rating]
            { $period ->
                [all] Рейтинг
               *[other] Прирост рейтинга
            }
        [computer] Против компьютера
        [survival] Выживание против мастера
       *[puzzles] Задачи дня
    }, { $period ->
        [all] всё время
        [month] этот месяц
       *[last-month] прошлый месяц
    }

leaderboard_solved = решено { $puzzles }

leaderboard_feat =
    { $times ->
        [one] { $times } победа
        [few] { $times } победы
       *[other] { $times } побед
    } { $side ->
        [fox] за лису
       *[geese] за гусей
    } над { $level ->
        [beginner] новичком
        [easy] учеником
        [casual] любителем
        [medium] знатоком
        [tricky] хитрецом
        [tough] экспертом
       *[hard] мастером
    }
