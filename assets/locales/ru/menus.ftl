menu_more = Меню игры { $game }.
menu_resign_or_abandon = «Сдаться» — поражение в партии, «Прервать» — конец игры без результата.
menu_may_end_later = Если соперник не сделает ход, { $time } здесь можно будет закончить игру без результата.
menu_watching = Ты наблюдаешь за этой игрой. Начни свою: `/foxgeese play`.
menu_resigned = Ты сдаёшься.
menu_abandoned = Игра прервана.
menu_cancelled = Вызов отменён.
menu_declined = Вызов отклонён.
menu_withdrawn = Предложение отозвано.
menu_drawn = Ничья по согласию.
menu_draw_offered = Ничья предложена.
menu_board_below = Доска ниже.
menu_dismissed = Всё осталось как было.

menu_one_tap =
    { $on ->
        [yes] Ход в одно касание включён во всех твоих играх. У каждого хода гусей будет своя кнопка, например c3↑.
       *[no] Ход в одно касание выключен во всех твоих играх. Выбирай гуся, а затем стрелку.
    }

confirm_cancel = Отменить этот вызов?
confirm_decline = Отклонить этот вызов?
confirm_accept_draw = Принять предложение соперника и закончить партию вничью?
confirm_agree_draw = Закончить партию вничью?
confirm_offer_draw = Предложить ничью? Если её примут, партия закончится.
confirm_abandon = Прервать игру? Текущая партия останется без результата.
confirm_hotseat = { $link }: на одном экране.

confirm_against =
    { $rated ->
        [yes] { $link }: на рейтинг, против тебя играет { $opponent }.
       *[no] { $link }: против тебя играет { $opponent }.
    }

confirm_open_challenge = { $link }: твой открытый вызов.
confirm_challenge_to = { $link }: твой вызов, соперник — { $opponent }.
confirm_challenge_from = { $link }: { $opponent } бросает тебе вызов.

confirm_resign_side =
    { $side ->
        [fox] Сдать эту партию за лису?
       *[geese] Сдать эту партию за гусей?
    }

confirm_resign = Сдать эту партию?
confirm_is_loss = Это будет поражение.
confirm_round_or_match = «Подтвердить» — партия проиграна, начнётся следующая. «Сдать матч» — проигран весь матч.
confirm_match_lost = Тогда матч выиграет { $winner }.
confirm_match_drawn = Тогда матч закончится вничью.
