board_no_deadlines = El bot no es miembro aquí, así que no hay plazo ni recordatorios.
board_void = anulada

board_rated =
    { $rated ->
        [yes] puntuable
       *[no] no puntuable
    }

board_set_position = posición preparada
board_hotseat = cara a cara
board_level = nivel { $number }

board_rules =
    { $rule_set ->
        [sprint] sprint
        [classic] reglas clásicas
        [thirteen] reglas de trece
        [fifteen] reglas de quince
       *[seventeen] reglas de diecisiete
    }

board_round = ronda { $round }/{ $rounds }
board_line_up = 🦊 { $fox } (zorro) vs. 🪿 { $geese } (gansos)

board_last_step =
    { $side ->
        [fox] Última jugada: zorro { $played }.
       *[geese] Última jugada: ganso { $played }.
    }

board_last_jump = Última jugada: zorro { $played }, que come el ganso de { $at }.

board_last_chain =
    { $geese ->
        [one] Última jugada: zorro { $played }, que come { $geese } ganso.
       *[other] Última jugada: zorro { $played }, que come { $geese } gansos.
    }

board_assisted = Esta ronda es con ayuda, así que no cuenta para la clasificación.
board_from_position = Esta partida sale de una posición preparada, así que no cuenta para la puntuación ni la clasificación.
board_private = 🔒 Si este tablero privado desaparece, recupéralo con `/foxgeese resume`.
board_hint_used = En esta ronda se usó una pista.
board_deadline = ⏳ Se acaba { $time }.

board_clocks =
    { $side ->
        [fox] 🪿 Los gansos tienen { $other }.
       *[geese] 🦊 El zorro tiene { $other }.
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 Mueve el zorro
       *[geese] 🪿 Mueven los gansos
    }

board_last_round = Ronda anterior: { $result }

board_dice =
    { $starter ->
        [fox] 🎲 El zorro sacó { $fox } y los gansos { $geese }: empieza el zorro.
       *[geese] 🎲 El zorro sacó { $fox } y los gansos { $geese }: empiezan los gansos.
    }

board_taken_enough = El zorro ya comió suficientes gansos y gana al terminar este turno.

board_aims =
    { $geese ->
        [one] El zorro gana si salta y come { $geese } ganso; los gansos, si lo acorralan.
       *[other] El zorro gana si salta y come { $geese } gansos; los gansos, si lo acorralan.
    }

board_needs =
    { $geese ->
        [one] El zorro necesita { $geese } ganso.
       *[other] El zorro necesita { $geese } gansos.
    }

board_needs_more =
    { $geese ->
        [one] El zorro necesita { $geese } ganso más.
       *[other] El zorro necesita { $geese } gansos más.
    }

board_draw_near =
    { $retreat ->
        [yes]
            { $moves ->
                [one] ⚖️ Empate tras { $moves } jugada más sin captura.
               *[other] ⚖️ Empate tras { $moves } jugadas más sin captura.
            }
       *[no]
            { $moves ->
                [one] ⚖️ Empate tras { $moves } jugada más sin captura ni avance de un ganso.
               *[other] ⚖️ Empate tras { $moves } jugadas más sin captura ni avance de un ganso.
            }
    }

prompt_thinking = La máquina está pensando…
prompt_weighing_draw = La máquina está valorando el empate…
prompt_turn = { $player }, te toca.

prompt_pick_goose =
    { $named ->
        [yes] { $player }, elige un ganso con los botones.
       *[no] Elige un ganso con los botones.
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }, toca una jugada de tus gansos.
       *[no] Toca una jugada de tus gansos.
    }

prompt_crowded =
    { $named ->
        [yes] { $player }, toca una jugada. +{ $more } muestra el resto.
       *[no] Toca una jugada. +{ $more } muestra el resto.
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }, mueve el ganso de { $at } con una flecha.
       *[no] Mueve el ganso de { $at } con una flecha.
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }, saltaste { $chain }. Salta otra vez o toca Parar.
       *[no] Saltaste { $chain }. Salta otra vez o toca Parar.
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }, saltaste { $chain } y debes saltar otra vez.
       *[no] Saltaste { $chain } y debes saltar otra vez.
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }, debes comer un ganso. Toca Saltar.
       *[no] Debes comer un ganso. Toca Saltar.
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }, toca una flecha, o Saltar para comer.
       *[no] Toca una flecha, o Saltar para comer.
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }, mueve el zorro con una flecha.
       *[no] Toca una flecha para mover el zorro.
    }

offer_too_early =
    { $kind ->
        [draw] { $asked } rechazó el empate: aún es pronto.
        [undo] { $asked } no aceptó deshacer: aún es pronto.
       *[rematch] { $asked } rechazó la revancha: aún es pronto.
    }

offer_declined =
    { $kind ->
        [draw] { $asked } rechazó el empate.
        [undo] { $asked } no aceptó deshacer.
       *[rematch] { $asked } rechazó la revancha.
    }

offer_draw = 🤝 { $asker } propone empate.
offer_costs_survival = Sigue jugando: en supervivencia, un empate por reglas supera a uno acordado.
offer_undo = ↩️ { $asker } pide deshacer su última jugada.
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker } pide deshacer dos jugadas: { $played } y la captura { $reply }.
       *[no] ↩️ { $asker } pide deshacer dos jugadas: { $played } y la respuesta { $reply }.
    }
offer_rematch = 🔁 { $asker } pide revancha, cambiando de bando.
