notice_newer_board = La partida { $game } tiene un tablero más reciente.
notice_not_shown = Quedó guardado, pero Discord no aceptó el tablero en este momento. Recupéralo con `/foxgeese resume`.

notice_direct =
    El zorro y los gansos, partida { $game }: { $news }
    { $link }

notice_resume_elsewhere = Si no puedes jugar allí, `/foxgeese resume` lleva el tablero a otro canal de ese servidor.
notice_challenged = { $opponent } te desafía a una partida.
notice_paired = Te espera tu duelo de torneo contra { $opponent }. Toca **Presente** en él o lo perderás.
notice_both_ready = { $opponent } también está presente: empieza el duelo.
notice_turn = Es tu turno contra { $opponent }.
notice_warning = Tu tiempo para mover contra { $opponent } se acaba { $time }.
notice_warning_soon = Tu tiempo para mover contra { $opponent } se acaba pronto.
notice_accepted = { $opponent } aceptó: empieza la partida.
notice_undo = { $opponent } pide deshacer una jugada.
notice_rematch = { $opponent } pide revancha.
notice_draw = { $opponent } propone empate.

notice_declined =
    { $kind ->
        [draw] { $opponent } rechazó tu propuesta de empate.
        [undo] { $opponent } rechazó tu petición de deshacer.
       *[rematch] { $opponent } rechazó tu propuesta de revancha.
    }

notice_declined_earlier = { $opponent } rechazó tu propuesta.
notice_next_round = Ya empezó la siguiente ronda.
notice_your_turn = Es tu turno.
