notice_newer_board = У игры { $game } есть более новая доска.
notice_not_shown = Всё сохранено, но Discord сейчас не принял доску. Её вернёт `/foxgeese resume`.

notice_direct =
    Лиса и гуси, игра { $game }. { $news }
    { $link }

notice_resume_elsewhere = Если там играть не получается, `/foxgeese resume` перенесёт доску в другой канал того же сервера.
notice_challenged = { $opponent } бросает тебе вызов.
notice_paired = Тебя ждёт турнирный матч, соперник — { $opponent }. Нажми под ним **Я здесь**, иначе получишь техническое поражение.
notice_both_ready = { $opponent } тоже на месте, матч начался.
notice_turn = { $opponent } ждёт твоего хода.
notice_warning = { $opponent } ждёт твоего хода. Время выйдет { $time }.
notice_warning_soon = { $opponent } ждёт твоего хода. Время скоро выйдет.
notice_accepted = { $opponent } соглашается, игра началась.
notice_undo = { $opponent } просит вернуть ход.
notice_rematch = { $opponent } предлагает реванш.
notice_draw = { $opponent } предлагает ничью.

notice_declined =
    { $kind ->
        [draw] { $opponent } отказывается от ничьей.
        [undo] { $opponent } не даёт вернуть ход.
       *[rematch] { $opponent } отказывается от реванша.
    }

notice_declined_earlier = { $opponent } отклоняет твоё предложение.
notice_next_round = Началась следующая партия.
notice_your_turn = Твой ход.
