games_none = Você não tem partidas abertas aqui. Comece uma com `/foxgeese play` ou `/foxgeese challenge`.
games_title = Suas partidas abertas
games_footer = /foxgeese resume traz um tabuleiro para cá.

games_left_out =
    { $more ->
        [one] E mais { $more } desafio ou proposta.
       *[other] E mais { $more } desafios ou propostas.
    }

games_answer_challenge = aceite ou recuse
games_not_accepted = ainda sem resposta
games_answer_rematch = responda à revanche
games_rematch_offered = revanche proposta
games_your_turn = sua vez
games_answer_offer = avalie a proposta
games_their_turn = aguarde a vez
games_due = { $state }, expira { $time }
games_private = Partida { $game } (privada)
games_hotseat = { $link } modo local: { $state }
games_open = { $link } desafio aberto: { $state }
games_versus = { $link } vs { $opponent }: { $state }
watching_none = Ninguém está jogando aqui agora. `/foxgeese open` lança um desafio que qualquer pessoa pode aceitar.
watching_title = Partidas para jogar ou assistir
watching_footer = Toque no número da partida para ir ao tabuleiro.
watching_challenge = 🙋 { $link }: { $first } procura oponente
watching_game = 👀 { $link }: { $first } vs { $second }
watching_hotseat = 👀 { $link }: { $first }, modo local
