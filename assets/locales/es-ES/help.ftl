help_title = 🦊 El zorro y los gansos

help_intro = Un antiguo juego de mesa para dos. El **zorro** gana saltando sobre los gansos. Los **gansos** ganan acorralándolo.

help_play_title = Juega

help_play =
    `/foxgeese challenge` desafía a alguien
    `/foxgeese open` lanza un desafío a cualquiera
    `/foxgeese play` contra la máquina
    `/foxgeese hotseat` cara a cara, en un solo teléfono
    `/foxgeese tournament list` busca un torneo al que unirte

help_during_title = Durante la partida

help_during =
    `/foxgeese games` muestra las tuyas y `resume` trae aquí un tablero
    `/foxgeese move` acepta una jugada escrita, como `c3-c4`
    `/foxgeese undo`, `draw` y `resign` (deshacer, empate y rendirse) también están en el tablero

help_learn_title = Mejora

help_learn =
    `/foxgeese hint` muestra la mejor jugada
    `/foxgeese review` y `replay` repasan una ronda terminada
    `/foxgeese analyse` te deja probar jugadas de ambos bandos
    `/foxgeese puzzle` trae un acertijo nuevo cada día

help_more_title = Y además
help_more = `/foxgeese leaderboard`, `stats`, `rules`, `settings` y `privacy`

rules_aim =
    Un zorro juega contra { $geese } gansos. Las piezas van sobre los puntos y se mueven por las líneas, por turnos.

    🪿 **Los gansos ganan** si acorralan al zorro y no lo dejan dar un paso ni saltar.
    🦊 **El zorro gana** si come { $needed } gansos, o si los gansos se quedan sin jugadas.

rules_draws =
    { $retreat ->
        [yes]
            { $repetition ->
                [yes] La ronda acaba en empate tras { $moves } jugadas ({ $each } por bando) sin captura, o si la misma posición se da tres veces.
               *[no] La ronda acaba en empate tras { $moves } jugadas ({ $each } por bando) sin captura.
            }
       *[no]
            { $repetition ->
                [yes] La ronda acaba en empate tras { $moves } jugadas ({ $each } por bando) sin captura ni avance de un ganso, o si la misma posición se da tres veces.
               *[no] La ronda acaba en empate tras { $moves } jugadas ({ $each } por bando) sin captura ni avance de un ganso.
            }
    }

rules_advice =
    {""}**Gansos:** avanza formando un muro. El zorro puede comerse al que tenga un punto vacío detrás.
    {""}**Zorro:** quédate cerca de la bandada y espera a que alguno se separe.

rules_forced_win =
    { $rule_set ->
        [seventeen] Con juego perfecto ganan los gansos, en 13 jugadas suyas como máximo, así que el zorro es el bando más difícil. Empieza en fácil; en difícil, prueba cuánto resistes.
       *[classic] Con juego perfecto ganan los gansos, así que el zorro es el bando más difícil. Empieza en fácil; en difícil, hasta un empate es una hazaña.
    }

rules_title =
    { $rule_set ->
        [sprint] Cómo jugar: sprint
        [classic] Cómo jugar: reglas clásicas
        [thirteen] Cómo jugar: reglas de trece
        [fifteen] Cómo jugar: reglas de quince
       *[seventeen] Cómo jugar: reglas de diecisiete
    }

rules_moving_title = Cómo mover
rules_draws_title = Empates
rules_advice_title = Consejos
rules_history_title = Historia
rules_history = En los juegos del zorro, un cazador se enfrenta a muchas piezas más débiles. La saga de Grettir, del siglo XIV, menciona uno llamado halatafl. Eduardo IV de Inglaterra compró dos zorros y 26 sabuesos para formar dos juegos de piezas, y a la reina Victoria le gustaba jugarlo.

rules_our_reading =
    { $rule_set ->
        [classic] El juego tiene muchas versiones. En la nuestra, las 60 jugadas suman las de ambos bandos.
        [thirteen] El juego tiene muchas versiones y esta es la más común. Aquí el zorro gana si quedan menos de cuatro gansos, el mínimo para acorralarlo, y añadimos los empates para que toda partida termine.
        [fifteen] El juego tiene muchas versiones. En la nuestra, el tablero lleva las diagonales tradicionales; el zorro gana si quedan menos de cuatro gansos, el mínimo para acorralarlo, y añadimos los empates para que toda partida termine.
       *[seventeen] El juego tiene muchas versiones. En la nuestra añadimos el empate, para que toda partida termine.
    }

rules_first_move =
    { $dice ->
        [yes] Cada bando lanza un dado y empieza el que saque más. No se puede pasar.
       *[no] Empiezan los gansos. No se puede pasar.
    }

rules_goose =
    { $rule_set ->
        [classic] Un ganso da un paso al punto vecino, hacia delante (arriba) o de lado, nunca hacia atrás. Los gansos no saltan.
        [thirteen] Un ganso da un paso al punto vecino, por cualquier línea y en cualquier dirección. Los gansos no saltan.
        [fifteen] Un ganso da un paso al punto vecino, por cualquier línea y en cualquier dirección. Los gansos no saltan.
       *[seventeen] Un ganso da un paso al punto vecino, hacia delante (arriba), en diagonal hacia delante o de lado, nunca hacia atrás. Los gansos no saltan.
    }

rules_fox = El zorro da un paso al punto vecino, por cualquier línea. O salta sobre un ganso hasta el punto vacío que hay justo detrás, y se lo come.
rules_one_jump = Un solo salto por turno, y nunca es obligatorio.
rules_may_chain = Puede encadenar saltos en un turno y parar después de cualquiera. Saltar nunca es obligatorio.
rules_must_chain = Si puede saltar, debe hacerlo, y seguir saltando mientras pueda.
