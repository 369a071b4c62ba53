refusal_setup_too_long = `position` admite como máximo { $limit } caracteres. Quita los números de jugada o las últimas jugadas.
refusal_setup_open_tag = La etiqueta `{ $tag }` del registro no se cierra con `"]`. Vuelve a copiar el registro entero.
refusal_setup_open_bracket = Hay un `{ $symbol }` sin cerrar en ese texto. Ciérralo o bórralo.
refusal_setup_open_comment = No sé dónde termina el comentario que sigue a `;`. Borra el comentario y su `;`.
refusal_setup_punctuation = No entiendo el signo `{ $symbol }` de ese texto. Bórralo, junto con las jugadas que no se hicieron.
refusal_setup_repeated_tag = Ese texto tiene dos etiquetas `{ $tag }`. Pega los registros de uno en uno.
refusal_setup_unknown_rules = No conozco las reglas de la etiqueta `Rules` de ese registro. Cámbialas por una de estas opciones: { $known }.
refusal_setup_other_rules = Ese registro usa las reglas «{ $recorded }» y elegiste «{ $asked }». Quita `rules` y se aplicarán las del registro.

refusal_setup_over =
    { $rule_set ->
        [sprint] Con las reglas del sprint, la partida ya terminó en esa posición. Indica una en la que aún se pueda mover, o elige otras reglas en `rules`.
        [classic] Con las reglas clásicas, la partida ya terminó en esa posición. Indica una en la que aún se pueda mover, o elige otras reglas en `rules`.
        [thirteen] Con las reglas de trece, la partida ya terminó en esa posición. Indica una en la que aún se pueda mover, o elige otras reglas en `rules`.
        [fifteen] Con las reglas de quince, la partida ya terminó en esa posición. Indica una en la que aún se pueda mover, o elige otras reglas en `rules`.
       *[seventeen] Con las reglas de diecisiete, la partida ya terminó en esa posición. Indica una en la que aún se pueda mover, o elige otras reglas en `rules`.
    }

refusal_setup_played_out = Esa ronda terminó en la jugada { $number }, así que no queda nada por jugar. Borra del texto las últimas jugadas y la partida empezará donde acaben las demás.

refusal_setup_geese =
    { $rule_set ->
        [sprint] Esa posición tiene demasiados gansos para las reglas del sprint: { $found }, y el máximo es { $limit }. Quita algunos o elige otras reglas en `rules`.
        [classic] Esa posición tiene demasiados gansos para las reglas clásicas: { $found }, y el máximo es { $limit }. Quita algunos o elige otras reglas en `rules`.
        [thirteen] Esa posición tiene demasiados gansos para las reglas de trece: { $found }, y el máximo es { $limit }. Quita algunos o elige otras reglas en `rules`.
        [fifteen] Esa posición tiene demasiados gansos para las reglas de quince: { $found }, y el máximo es { $limit }. Quita algunos o elige otras reglas en `rules`.
       *[seventeen] Esa posición tiene demasiados gansos para las reglas de diecisiete: { $found }, y el máximo es { $limit }. Quita algunos o elige otras reglas en `rules`.
    }

refusal_setup_rated = Una partida desde una posición preparada nunca es puntuable. Quita `rated` o `position`.
refusal_setup_empty = No encontré ninguna posición ni jugada en ese texto.
refusal_setup_ranks = Una posición tiene 7 filas separadas por `/`, no { $found }.
refusal_setup_width = La fila { $rank } del tablero tiene { $expected } puntos, y en esa posición tiene { $found }.
refusal_setup_piece = Cada punto es `G` (ganso), `F` (zorro) o `.` (vacío), y esa posición tiene `{ $found }`.
refusal_setup_foxes = Una posición lleva exactamente un zorro, y esa tiene { $found }.
refusal_setup_turn = Esa posición no dice a quién le toca. Después del tablero, pon `g` para los gansos o `f` para el zorro.
refusal_setup_count = El número que sigue a la posición cuenta las jugadas para el empate, de 0 a { $limit }.
refusal_setup_not_a_move = No entiendo la jugada { $number }, donde dice `{ $written }`.

refusal_setup_illegal =
    { $rule_set ->
        [sprint] La jugada { $number }, `{ $written }`, no es válida con las reglas del sprint.
        [classic] La jugada { $number }, `{ $written }`, no es válida con las reglas clásicas.
        [thirteen] La jugada { $number }, `{ $written }`, no es válida con las reglas de trece.
        [fifteen] La jugada { $number }, `{ $written }`, no es válida con las reglas de quince.
       *[seventeen] La jugada { $number }, `{ $written }`, no es válida con las reglas de diecisiete.
    }

refusal_setup_after_the_end = La ronda ya había terminado.
refusal_setup_forms = Pega el archivo de una repetición, jugadas como `{ $moves }` o una posición como `{ $position }`.
refusal_setup_correct_it = Corrige esa jugada o corta el texto antes de ella.

refusal_setup_fits =
    { $rule_set ->
        [sprint] Todo encajaría con las reglas del sprint. Si querías esas, elígelas en `rules`.
        [classic] Todo encajaría con las reglas clásicas. Si querías esas, elígelas en `rules`.
        [thirteen] Todo encajaría con las reglas de trece. Si querías esas, elígelas en `rules`.
        [fifteen] Todo encajaría con las reglas de quince. Si querías esas, elígelas en `rules`.
       *[seventeen] Todo encajaría con las reglas de diecisiete. Si querías esas, elígelas en `rules`.
    }
