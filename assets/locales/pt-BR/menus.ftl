menu_more = Mais opções da partida { $game }.
menu_resign_or_abandon = Desistir faz você perder a rodada; Abandonar encerra a partida sem resultado.
menu_may_end_later = Se o outro lado não jogar, você poderá encerrá-la aqui, sem resultado, { $time }.
menu_watching = Você está assistindo a esta partida. Comece a sua com `/foxgeese play`.
menu_resigned = Você desistiu.
menu_abandoned = Você abandonou a partida.
menu_cancelled = Você cancelou o desafio.
menu_declined = Você recusou o desafio.
menu_withdrawn = Você retirou a proposta.
menu_drawn = Empate combinado.
menu_draw_offered = Você propôs empate.
menu_board_below = O tabuleiro está logo abaixo.
menu_dismissed = Nada mudou.

menu_one_tap =
    { $on ->
        [yes] O modo de um toque está ligado em todas as suas partidas. Cada lance dos seus gansos tem um botão, como c3↑.
       *[no] O modo de um toque está desligado em todas as suas partidas. Escolha um ganso e depois a seta.
    }

confirm_cancel = Cancelar este desafio?
confirm_decline = Recusar este desafio?
confirm_accept_draw = Aceitar a proposta do outro lado e terminar a rodada em empate?
confirm_agree_draw = Terminar a rodada em empate?
confirm_offer_draw = Propor empate? Se a proposta for aceita, a rodada termina.
confirm_abandon = Encerrar esta partida? A rodada em andamento fica sem resultado.
confirm_hotseat = { $link }: modo local.

confirm_against =
    { $rated ->
        [yes] { $link }: ranqueada, contra { $opponent }.
       *[no] { $link }: contra { $opponent }.
    }

confirm_open_challenge = { $link }: seu desafio aberto.
confirm_challenge_to = { $link }: seu desafio para { $opponent }.
confirm_challenge_from = { $link }: um desafio de { $opponent }.

confirm_resign_side =
    { $side ->
        [fox] Desistir desta rodada em nome da raposa?
       *[geese] Desistir desta rodada em nome dos gansos?
    }

confirm_resign = Desistir desta rodada?
confirm_is_loss = Isso conta como derrota.
confirm_round_or_match = Com Confirmar, você a perde e a próxima começa. Com Desistir do duelo, você entrega o duelo inteiro.
confirm_match_lost = Nesse caso, { $winner } vence o duelo.
confirm_match_drawn = Nesse caso, o duelo termina empatado.
