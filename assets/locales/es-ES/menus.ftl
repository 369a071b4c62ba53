menu_more = Más opciones de la partida { $game }.
menu_resign_or_abandon = Con Rendirse pierdes la ronda; con Descartar, la partida termina sin resultado.
menu_may_end_later = Si tu rival no mueve, aquí podrás terminarla sin resultado { $time }.
menu_watching = Estás mirando esta partida. Empieza la tuya con `/foxgeese play`.
menu_resigned = Te rendiste.
menu_abandoned = Descartaste la partida.
menu_cancelled = Cancelaste el desafío.
menu_declined = Rechazaste el desafío.
menu_withdrawn = Retiraste tu propuesta.
menu_drawn = Empate acordado.
menu_draw_offered = Propusiste un empate.
menu_board_below = El tablero está abajo.
menu_dismissed = Todo sigue igual.

menu_one_tap =
    { $on ->
        [yes] Ahora mueves con un toque, en todas tus partidas. Cada jugada de tus gansos tiene su botón, como c3↑.
       *[no] Ahora mueves con dos toques, en todas tus partidas. Elige un ganso y luego su flecha.
    }

confirm_cancel = ¿Cancelar este desafío?
confirm_decline = ¿Rechazar este desafío?
confirm_accept_draw = ¿Aceptar la propuesta de tu rival y terminar la ronda en empate?
confirm_agree_draw = ¿Terminar la ronda en empate?
confirm_offer_draw = ¿Proponer un empate? Si se acepta, la ronda termina.
confirm_abandon = ¿Terminar esta partida? La ronda en curso se queda sin resultado.
confirm_hotseat = { $link }: cara a cara.

confirm_against =
    { $rated ->
        [yes] { $link }: puntuable, contra { $opponent }.
       *[no] { $link }: contra { $opponent }.
    }

confirm_open_challenge = { $link }: tu desafío abierto.
confirm_challenge_to = { $link }: tu desafío a { $opponent }.
confirm_challenge_from = { $link }: un desafío de { $opponent }.

confirm_resign_side =
    { $side ->
        [fox] ¿Se rinde el zorro en esta ronda?
       *[geese] ¿Se rinden los gansos en esta ronda?
    }

confirm_resign = ¿Te rindes en esta ronda?
confirm_is_loss = Cuenta como derrota.
confirm_round_or_match = Con Confirmar la pierdes y empieza la siguiente. Con «Ceder el duelo» te rindes en todo el duelo.
confirm_match_lost = En ese caso, { $winner } gana el duelo.
confirm_match_drawn = En ese caso, el duelo acaba en empate.
