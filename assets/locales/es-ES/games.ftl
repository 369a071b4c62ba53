games_none = No tienes partidas abiertas aquí. Empieza una con `/foxgeese play` o `/foxgeese challenge`.
games_title = Tus partidas abiertas
games_footer = /foxgeese resume trae un tablero a este canal.

games_left_out =
    { $more ->
        [one] Y { $more } desafío o propuesta más.
       *[other] Y { $more } desafíos o propuestas más.
    }

games_answer_challenge = acepta o rechaza
games_not_accepted = aún sin aceptar
games_answer_rematch = responde a la revancha
games_rematch_offered = revancha propuesta
games_your_turn = tu turno
games_answer_offer = propuesta para ti
games_their_turn = su turno
games_due = { $state }, vence { $time }
games_private = Partida { $game } (privada)
games_hotseat = { $link } cara a cara: { $state }
games_open = { $link } desafío abierto: { $state }
games_versus = { $link } vs. { $opponent }: { $state }
watching_none = Ahora mismo no hay nadie jugando aquí. `/foxgeese open` lanza un desafío que cualquiera puede aceptar.
watching_title = Partidas para unirte o mirar
watching_footer = Toca el número de una partida para ir a su tablero.
watching_challenge = 🙋 { $link }: { $first } busca rival
watching_game = 👀 { $link }: { $first } vs. { $second }
watching_hotseat = 👀 { $link }: { $first }, cara a cara
