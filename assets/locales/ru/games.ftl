games_none = Здесь у тебя нет текущих игр. Начни новую: `/foxgeese play` или `/foxgeese challenge`.
games_title = Твои текущие игры
games_footer = /foxgeese resume перенесёт доску в этот канал.

games_left_out =
    И ещё { $more ->
        [one] { $more } вызов или предложение
        [few] { $more } вызова или предложения
       *[other] { $more } вызовов или предложений
    }.

games_answer_challenge = прими или отклони
games_not_accepted = пока не принят
games_answer_rematch = тебя зовут на реванш
games_rematch_offered = реванш предложен
games_your_turn = твой ход
games_answer_offer = ждут твоего ответа
games_their_turn = ход соперника
games_due = { $state }, срок { $time }
games_private = Игра { $game } (личная)
games_hotseat = { $link }, один экран: { $state }
games_open = { $link }, открытый вызов: { $state }
games_versus = { $link } — { $opponent }: { $state }
watching_none = Сейчас здесь никто не играет. `/foxgeese open` бросит вызов всем желающим.
watching_title = Сыграть или посмотреть
watching_footer = Нажми на номер игры, чтобы открыть доску.
watching_challenge = 🙋 { $link }: { $first } ищет соперника
watching_game = 👀 { $link }: { $first } — { $second }
watching_hotseat = 👀 { $link }: { $first }, один экран
