hint_assists = Para la partida { $game }. Con una pista, la ronda pasa a ser con ayuda y queda fuera de la clasificación.
hint_is_noted = Para la partida { $game }. El tablero indica que se usó una pista.
hint_stop = Toca Parar en { $at }.
hint_play = Juega { $best }.
hint_title = 💡 Pista
hint_traps = Acorrala al zorro.
hint_takes_enough = Come los gansos que faltan para ganar.
hint_blocks_geese = Deja a los gansos sin jugadas, y eso gana.
hint_draws = Termina la ronda en empate.

hint_wins =
    { $side ->
        [fox]
            { $moves ->
                [one] Gana en { $moves } jugada, contra cualquier defensa.
               *[other] Gana en { $moves } jugadas, contra cualquier defensa.
            }
       *[geese]
            { $moves ->
                [one] Acorrala al zorro en { $moves } jugada, contra cualquier defensa.
               *[other] Acorrala al zorro en { $moves } jugadas, contra cualquier defensa.
            }
    }

hint_only_move = Es la única jugada.

hint_holds_out =
    { $side ->
        [fox]
            { $moves ->
                [one] Ninguna otra resiste más: con juego perfecto, los gansos acorralan al zorro en { $moves } jugada.
               *[other] Ninguna otra resiste más: con juego perfecto, los gansos acorralan al zorro en { $moves } jugadas.
            }
       *[geese]
            { $moves ->
                [one] Ninguna otra resiste más: con juego perfecto, el zorro gana en { $moves } jugada.
               *[other] Ninguna otra resiste más: con juego perfecto, el zorro gana en { $moves } jugadas.
            }
    }

hint_only_defence =
    { $side ->
        [fox]
            { $moves ->
                [one] Con cualquier otra, los gansos acorralan al zorro sin remedio, en { $moves } jugada como máximo.
               *[other] Con cualquier otra, los gansos acorralan al zorro sin remedio, en { $moves } jugadas como máximo.
            }
       *[geese]
            { $moves ->
                [one] Con cualquier otra, el zorro fuerza la victoria en { $moves } jugada como máximo.
               *[other] Con cualquier otra, el zorro fuerza la victoria en { $moves } jugadas como máximo.
            }
    }

hint_takes =
    { $geese ->
        [1] Come el ganso de { $at }.
       *[other] Come los gansos de { $at }.
    }


hint_escapes_trap =
    { $moves ->
        [one] Los gansos amenazan con acorralar al zorro en { $moves } jugada, y esto lo evita.
       *[other] Los gansos amenazan con acorralar al zorro en { $moves } jugadas, y esto lo evita.
    }

hint_threatens =
    { $geese ->
        [1] Amenaza al ganso de { $at }.
       *[other] Amenaza a los gansos de { $at }.
    }

hint_frees =
    { $to ->
        [one] Desde ahí el zorro tiene { $to } salida en vez de { $from }.
       *[other] Desde ahí el zorro tiene { $to } salidas en vez de { $from }.
    }

hint_saves =
    { $geese ->
        [1] El zorro amenaza al ganso de { $at }, y esto lo deja sin saltos.
       *[other] El zorro amenaza a los gansos de { $at }, y esto lo deja sin saltos.
    }

hint_cannot_save =
    { $geese ->
        [1] Toda jugada deja un salto al zorro; este, sobre el ganso de { $at }, es el mal menor.
       *[other] Toda jugada deja un salto al zorro; este, sobre los gansos de { $at }, es el mal menor.
    }

hint_offers =
    { $geese ->
        [1] Deja que el zorro coma el ganso de { $at }, pero vale la pena.
       *[other] Deja que el zorro coma los gansos de { $at }, pero vale la pena.
    }

hint_guards =
    { $moves ->
        [one] El zorro amenaza con ganar un ganso en { $moves } jugada, y esto lo evita.
       *[other] El zorro amenaza con ganar un ganso en { $moves } jugadas, y esto lo evita.
    }

hint_shrinks_room =
    { $to ->
        [one] Reduce el espacio del zorro de { $from } a { $to } punto y no le deja saltos.
       *[other] Reduce el espacio del zorro de { $from } a { $to } puntos y no le deja saltos.
    }

hint_advances = Hace avanzar la bandada y no deja saltos al zorro.
hint_closes_in = Acerca un ganso al zorro y no le deja saltos.
hint_estimate = Es la jugada que elige la máquina.
review_of = Revisión de la partida { $game }

review_step_title =
    { $number ->
        [0] 🔎 El inicio
       *[other] 🔎 Jugada { $number } de { $moves }
    }

review_played =
    { $side ->
        [fox] Se jugó: zorro { $played }.
       *[geese] Se jugó: ganso { $played }.
    }

review_now = Ahora: { $standing }
review_advice = Ahora la máquina jugaría { $best }.

review_same_position =
    { $number ->
        [0] Misma posición que al inicio, pero la cercanía del empate cambia la valoración.
       *[other] Misma posición que tras la jugada { $number }, pero la cercanía del empate cambia la valoración.
    }


review_its_choice = La máquina haría lo mismo.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (zorro): { $percent } %
       *[geese] 🪿 { $player } (gansos): { $percent } %
    }

review_title = 🔎 Revisión
review_accuracy_title = Precisión estimada por la máquina
review_undecided = La máquina no ve ninguna jugada decisiva en esta ronda.

review_always_ahead =
    { $side ->
        [fox] Estima que el zorro siempre estuvo mejor.
       *[geese] Estima que los gansos siempre estuvieron mejor.
    }

review_at_the_end = Al final: { $standing }

review_decided =
    { $side ->
        [fox] La jugada decisiva fue la { $number }, { $played } del zorro. Era mejor { $better }.
       *[geese] La jugada decisiva fue la { $number }, { $played } de los gansos. Era mejor { $better }.
    }

review_likely_decided =
    { $side ->
        [fox] La jugada decisiva fue probablemente la { $number }, { $played } del zorro. Parece mejor { $better }.
       *[geese] La jugada decisiva fue probablemente la { $number }, { $played } de los gansos. Parece mejor { $better }.
    }

review_swing =
    Antes de la jugada { $number }: { $before }
    Después: { $after }




standing_won =
    { $winner ->
        [fox] victoria del zorro.
       *[geese] victoria de los gansos.
    }

standing_forced =
    { $winner ->
        [fox]
            { $moves ->
                [one] el zorro gana seguro en { $moves } jugada.
               *[other] el zorro gana seguro en { $moves } jugadas.
            }
       *[geese]
            { $moves ->
                [one] los gansos ganan seguro en { $moves } jugada.
               *[other] los gansos ganan seguro en { $moves } jugadas.
            }
    }

standing_drawn = empate según las reglas.

standing_winning =
    { $side ->
        [fox] gran ventaja del zorro.
       *[geese] gran ventaja de los gansos.
    }

standing_better =
    { $side ->
        [fox] ventaja del zorro.
       *[geese] ventaja de los gansos.
    }

standing_level = partida igualada.
replay_of = Repetición de la partida { $game }
replay_title = 🎞️ Repetición
replay_see_file = El archivo tiene todas las jugadas. Pega su texto en la opción `position` de un comando para seguir desde ahí.
replay_long_file = El archivo tiene todas las jugadas. La opción `position` de un comando solo admite sus primeros { $limit } caracteres.
replay_event = El zorro y los gansos, partida { $game }
replay_file = Registro de la ronda: participantes, resultado y jugadas.
