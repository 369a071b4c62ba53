notice_newer_board = A partida { $game } tem um tabuleiro mais recente.
notice_not_shown = Está salvo, mas o Discord não aceitou o tabuleiro agora. `/foxgeese resume` o traz de volta.

notice_direct =
    Raposa e Gansos, partida { $game }: { $news }
    { $link }

notice_resume_elsewhere = Se não der para jogar lá, `/foxgeese resume` leva o tabuleiro para outro canal daquele servidor.
notice_challenged = { $opponent } desafia você para uma partida.
notice_paired = Seu duelo de torneio contra { $opponent } está à espera. Toque em **Estou aqui** nele, ou você perde por W.O.
notice_both_ready = { $opponent } também confirmou presença, e o duelo começou.
notice_turn = É sua vez contra { $opponent }.
notice_warning = Seu tempo para jogar contra { $opponent } acaba { $time }.
notice_warning_soon = Seu tempo para jogar contra { $opponent } está acabando.
notice_accepted = { $opponent } aceitou, e a partida começou.
notice_undo = { $opponent } pede para desfazer um lance.
notice_rematch = { $opponent } propõe revanche.
notice_draw = { $opponent } propõe empate.

notice_declined =
    { $kind ->
        [draw] { $opponent } recusou sua proposta de empate.
        [undo] { $opponent } recusou seu pedido de desfazer o lance.
       *[rematch] { $opponent } recusou sua proposta de revanche.
    }

notice_declined_earlier = { $opponent } recusou sua proposta.
notice_next_round = A rodada seguinte começou.
notice_your_turn = É sua vez.
