alt_rating =
    { $rounds ->
        [one] Gráfico de la puntuación, de { $first } a { $last } en { $rounds } ronda puntuable.
       *[other] Gráfico de la puntuación, de { $first } a { $last } en { $rounds } rondas puntuables.
    }

alt_fox = Zorro en { $at }.
alt_no_geese = Sin gansos.
alt_geese = Gansos en { $points }.

alt_to_move =
    { $side ->
        [fox] Mueve el zorro.
       *[geese] Mueven los gansos.
    }

alt_won =
    { $side ->
        [fox] Gana el zorro.
       *[geese] Ganan los gansos.
    }

alt_drawn = Empate.
alt_stopped = Terminó sin resultado.
alt_danger = El zorro amenaza: { $points }.
alt_goal = Tu meta: { $goal }.
alt_arrow = Una flecha marca { $arrow }.
alt_mistake = Es mejor que { $played }, que se jugó y tiene una línea de puntos hasta un cuadrado.

alt_letter =
    { $side ->
        [fox] Z
       *[geese] G
    }

alt_replay =
    { $moves ->
        [one] Animación de la ronda, de { $moves } jugada, que termina así: { $position }
       *[other] Animación de la ronda, de { $moves } jugadas, que termina así: { $position }
    }

alt_graph =
    { $moves ->
        [one] Debajo, un gráfico de quién iba mejor durante { $moves } jugada.
       *[other] Debajo, un gráfico de quién iba mejor durante { $moves } jugadas.
    }

alt_stand_in_title = Imagen (me falta Adjuntar archivos)
alt_board_title = Tablero
