analysis_title =
    { $number ->
        [0] 🔬 Análisis: el inicio
       *[other] 🔬 Análisis: jugada { $number } de { $moves }
    }

analysis_about = Mueves los dos bandos. La flecha es lo que elige la máquina; toca Mejor para jugarlo. Para jugar desde aquí contra la máquina, toca Más.

analysis_left_record =
    { $number ->
        [0] Tus jugadas sustituyen a las de la partida desde el inicio. Con Más vuelves a ella.
       *[other] Tus jugadas siguen a la jugada { $number } de la partida. Con Más vuelves a ella.
    }

analysis_why = ¿Por qué { $best }? { $reason }
analysis_whole_line = Con las mejores jugadas, sigue así: { $line }.
analysis_position = Para copiar esta posición: `{ $position }`
analysis_verdict = Ahora: { $standing }

analysis_best =
    Mejor: { $best }.
    Luego { $line }.

analysis_best_in_short = Mejor: { $best }, luego { $line }.
analysis_best_alone = Mejor: { $best }.
analysis_best_ends = Mejor: { $best }, y fin de la partida.

analysis_move =
    { $side ->
        [fox] zorro { $played }
       *[geese] ganso { $played }
    }

analysis_stop = parar en { $at }
analysis_outdated = Ese toque llegó tarde y no movió nada.
analysis_over = Toca Antes para ver jugadas previas.
analysis_more = Para seguir, elige nivel y bando.
analysis_more_when_over = Para seguir, vuelve a una jugada previa.
analysis_go_to_start = El inicio
analysis_go_to_move = Jugada { $number }: { $played }
analysis_would_assist = Se parece mucho a la posición de tu partida { $game } contra la máquina. Si sigues, esa ronda pasará a ser con ayuda y quedará fuera de la clasificación.
analysis_agreed = Confirmado.
