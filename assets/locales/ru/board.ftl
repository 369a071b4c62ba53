board_no_deadlines = Бота здесь нет среди участников, поэтому нет ни срока на ход, ни напоминаний.
board_void = аннулирована

board_rated =
    { $rated ->
        [yes] на рейтинг
       *[no] без рейтинга
    }

board_set_position = заданная позиция
board_hotseat = на одном экране
board_level = уровень { $number }

board_rules =
    { $rule_set ->
        [sprint] спринт
        [classic] классика
        [thirteen] правила «тринадцать»
        [fifteen] правила «пятнадцать»
       *[seventeen] правила «семнадцать»
    }

board_round = партия { $round }/{ $rounds }
# «Против» needs the genitive, so a dash stands between two players' names.
board_line_up = 🦊 { $fox } (лиса) — 🪿 { $geese } (гуси)

board_last_step =
    { $side ->
        [fox] Последний ход: лиса { $played }.
       *[geese] Последний ход: гусь { $played }.
    }

board_last_jump = Последний ход: лиса { $played }, съеден гусь на { $at }.

board_last_chain =
    Последний ход: лиса { $played }, { $geese ->
        [one] съеден { $geese } гусь
        [few] съедено { $geese } гуся
       *[other] съедено { $geese } гусей
    }.

board_assisted = В этой партии была помощь, поэтому она не идёт в таблицу лидеров.
board_from_position = Игра начата с заданной позиции и не идёт ни в рейтинг, ни в таблицу лидеров.
board_private = 🔒 Если эта личная доска пропадёт, её вернёт `/foxgeese resume`.
board_hint_used = В этой партии брали подсказку.
board_deadline = ⏳ Время выйдет { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 У гусей { $other }.
       *[geese] 🦊 У лисы { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Ход лисы
       *[geese] 🪿 Ход гусей
    }

board_last_round = Прошлая партия. { $result }

board_dice =
    { $starter ->
        [fox] 🎲 У лисы выпало { $fox }, у гусей { $geese }: начинает лиса.
       *[geese] 🎲 У лисы выпало { $fox }, у гусей { $geese }: начинают гуси.
    }

board_taken_enough = Лиса съела достаточно гусей и победит, как только закончит ход.

board_aims =
    Лиса победит, если перепрыгнет и съест { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    }, а гуси — если запрут её.

board_needs =
    Лисе нужно съесть { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    }.

board_needs_more =
    Лисе нужно съесть ещё { $geese ->
        [one] { $geese } гуся
        [few] { $geese } гусей
       *[other] { $geese } гусей
    }.

board_draw_near =
    ⚖️ Ещё { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    } { $retreat ->
        [yes] без взятий — и ничья.
       *[no] без взятий и без шага гуся вперёд — и ничья.
    }

prompt_thinking = Компьютер думает…
prompt_weighing_draw = Компьютер обдумывает ничью…
prompt_turn = { $player }, твой ход.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, выбери гуся кнопкой ниже.
       *[no] Выбери гуся кнопкой ниже.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, выбери ход одного из гусей.
       *[no] Выбери ход одного из гусей.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, выбери ход. +{ $more } покажет остальные.
       *[no] Выбери ход. +{ $more } покажет остальные.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, куда пойдёт гусь { $at }? Нажми стрелку.
       *[no] Куда пойдёт гусь { $at }? Нажми стрелку.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, сыграно { $chain }. Прыгай ещё или нажми «Стоп».
       *[no] Сыграно { $chain }. Прыгай ещё или нажми «Стоп».
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, сыграно { $chain }. Нужно прыгнуть ещё.
       *[no] Сыграно { $chain }. Нужно прыгнуть ещё.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, надо съесть гуся. Жми «Прыжок».
       *[no] Надо съесть гуся. Жми «Прыжок».
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, ходи стрелкой. «Прыжок» съест гуся.
       *[no] Ходи стрелкой. «Прыжок» съест гуся.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, куда пойдёт лиса? Нажми стрелку.
       *[no] Куда пойдёт лиса? Нажми стрелку.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } отклоняет ничью: ещё рано.
        [undo] { $asked } не даёт вернуть ход: ещё рано.
       *[rematch] { $asked } отклоняет реванш: ещё рано.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } отклоняет ничью.
        [undo] { $asked } не даёт вернуть ход.
       *[rematch] { $asked } отклоняет реванш.
    }

offer_draw = 🤝 { $asker } предлагает ничью.
offer_costs_survival = Для зачёта выживания играй дальше: ничья по правилам выше ничьей по согласию.
offer_undo = ↩️ { $asker } просит вернуть свой последний ход.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } просит вернуть два хода: { $played } и взятие { $reply }.
       *[no] ↩️ { $asker } просит вернуть два хода: { $played } и ответ { $reply }.
    }
offer_rematch = 🔁 { $asker } предлагает реванш со сменой сторон.
