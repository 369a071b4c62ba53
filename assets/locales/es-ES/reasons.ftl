hint_slips_behind =
    { $geese ->
        [one] Se cuela detrás del ganso de { $at }, y los gansos no retroceden.
       *[other] Se cuela detrás de los gansos de { $at }, y los gansos no retroceden.
    }

hint_keeps_room =
    { $room ->
        [one] Conserva espacio: tras { $other } los gansos podrían encerrar al zorro en { $room } punto.
       *[other] Conserva espacio: tras { $other } los gansos podrían encerrar al zorro en { $room } puntos.
    }

hint_pins = Ata al ganso de { $guard }: si se mueve, el zorro puede saltar { $goose }.
hint_leaves_arm = Va saliendo del brazo de la cruz, donde es más fácil acorralar al zorro.
hint_stalks = Desde ahí el zorro puede seguir a { $next } y atacar { $at }.
hint_backs_up = Respalda { $at }, que el zorro podría atacar.
hint_waits = Es una jugada de espera: cualquier paso adelante perdería un ganso.
tactic_attack = Desde { $to } el zorro ataca { $at }, y toda defensa le deja un salto.
tactic_double_attack = Desde { $to } el zorro ataca { $at } y { $last } a la vez, y come un ganso ante cualquier defensa.
tactic_forced_step = El zorro espera en { $to }. Los gansos deben mover, y toda jugada le da un salto.

tactic_combination =
    { $moves ->
        [one] Pasando por { $to }, el zorro come un ganso en { $moves } jugada ante cualquier defensa.
       *[other] Pasando por { $to }, el zorro come un ganso en { $moves } jugadas ante cualquier defensa.
    }

fault_ignores_attack = El zorro atacaba { $at }, y { $played } le deja saltar ese ganso. { $better } era segura.
fault_steps_into_jump = { $played } pone un ganso junto al zorro con un punto libre detrás, así que puede saltarlo. { $better } era segura.
fault_unguards = { $played } vacía el punto detrás de { $at }, así que el zorro puede saltar ese ganso. { $better } era segura.
fault_allows_chain = Tras { $played } el zorro puede saltar { $at } en una jugada. { $better } no lo permite.
fault_allows = { $played } pierde un ganso. { $how }
fault_misses_jump = El zorro podía comer { $at } con { $better }.
fault_misses = { $better } ganaba un ganso. { $how }

fault_allows_win =
    { $side ->
        [fox]
            { $moves ->
                [one] Tras { $played } los gansos acorralan al zorro en { $moves } jugada, haga lo que haga. { $better } resiste más.
               *[other] Tras { $played } los gansos acorralan al zorro en { $moves } jugadas, haga lo que haga. { $better } resiste más.
            }
       *[geese]
            { $moves ->
                [one] Tras { $played } el zorro gana en { $moves } jugada, hagan lo que hagan los gansos. { $better } resiste más.
               *[other] Tras { $played } el zorro gana en { $moves } jugadas, hagan lo que hagan los gansos. { $better } resiste más.
            }
    }

fault_misses_win =
    { $side ->
        [fox]
            { $moves ->
                [one] { $better } ganaba en { $moves } jugada ante cualquier defensa.
               *[other] { $better } ganaba en { $moves } jugadas ante cualquier defensa.
            }
       *[geese]
            { $moves ->
                [one] { $better } acorralaba al zorro en { $moves } jugada ante cualquier defensa.
               *[other] { $better } acorralaba al zorro en { $moves } jugadas ante cualquier defensa.
            }
    }

fault_shut_in =
    { $room ->
        [one] Tras { $played } los gansos pueden encerrar al zorro en { $room } punto. { $better } conserva más espacio.
       *[other] Tras { $played } los gansos pueden encerrar al zorro en { $room } puntos. { $better } conserva más espacio.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } deja al zorro recorrer { $room } punto. { $better } le dejaba solo { $instead }.
       *[other] { $played } deja al zorro recorrer { $room } puntos. { $better } le dejaba solo { $instead }.
    }

fault_allows_breakthrough =
    { $moves ->
        [one] Tras { $played } el zorro se cuela hasta la fila { $rank } en { $moves } jugada, y los gansos no retroceden. { $better } lo frena.
       *[other] Tras { $played } el zorro se cuela hasta la fila { $rank } en { $moves } jugadas, y los gansos no retroceden. { $better } lo frena.
    }

fault_misses_breakthrough =
    { $moves ->
        [one] { $better } se cuela hasta la fila { $rank } en { $moves } jugada, tras gansos que no retroceden. Con { $played } pueden impedirlo.
       *[other] { $better } se cuela hasta la fila { $rank } en { $moves } jugadas, tras gansos que no retroceden. Con { $played } pueden impedirlo.
    }

fault_stays_in_arm = { $played } deja al zorro en un brazo de la cruz, donde es más fácil acorralarlo. { $better } queda más cerca del centro.

fault_estimate = La máquina valora { $better } más que { $played }.
