course_title = 🎓 Aprende a ganar
course_about = Cada lección es una idea, en unas pocas posiciones. Fallar no cuesta nada.

course_side =
    { $side ->
        [fox] 🦊 Con el zorro
       *[geese] 🪿 Con los gansos
    }

course_basics = Las reglas
course_pick = Elegir una lección
course_tally = Lecciones hechas: { $done } de { $lessons }
course_position = Posición { $number } de { $positions }
course_attacks = ✅ { $played } ataca { $at }. Los gansos responden { $reply }.

course_hold_on =
    { $side ->
        [fox] Aún no has salido.
       *[geese] Protege a los gansos una vez más.
    }

course_trapped =
    { $moves ->
        [1] ❌ Tras { $played }, los gansos te acorralan con { $reply }. Prueba otra vez.
       *[other] ❌ Tras { $played }, los gansos juegan { $reply } y te acorralan hagas lo que hagas. Prueba otra vez.
    }

course_leaves_room = ❌ { $played } no quita espacio al zorro, y le da tiempo para { $reply }. Prueba otra vez.
course_no_attack = ❌ { $played } no ataca ningún ganso, y les da tiempo para { $reply }. Prueba otra vez.
course_parried = ❌ { $played } ataca { $at }, pero los gansos se defienden con { $reply }. Prueba otra vez.

button_lessons = Lecciones
button_next_theme = Sigue: { theme_name }
button_more_like_this = Más acertijos
