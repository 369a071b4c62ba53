tutorial_offer = ¿No conoces El zorro y los gansos? Aprende en un minuto.

tutorial_teaching =
    { $lesson ->
        [step] Eres el zorro. Las piezas van de punto en punto por las líneas, un paso por turno.
        [jump] El zorro come un ganso saltando sobre él, al punto vacío que hay justo detrás.
        [wall] Ahora llevas los gansos. Van hacia delante o de lado, nunca atrás, y no saltan. El punto detrás de d3 está vacío: el zorro podría comerse ese ganso.
       *[trap] Los gansos ganan si el zorro no puede dar un paso ni saltar. Está en la esquina de arriba.
    }

tutorial_wrong_way = ❌ Así vas a { $to }. { $target } es el punto justo encima del zorro. Prueba otra vez.
tutorial_only_a_step = ❌ { $played } es solo un paso y no come nada. Busca el botón Saltar. Prueba otra vez.
tutorial_hangs = ❌ Tras { $played }, el zorro come el ganso de { $at }, porque { $to } está vacío. Prueba otra vez.
tutorial_escapes = ❌ Tras { $played }, el zorro aún puede ir a { $to }. Prueba otra vez.

tutorial_task =
    { $lesson ->
        [step] Sube a { $target }.
        [jump] Cómete el ganso que se separó.
        [wall] Cierra el hueco.
       *[trap] Acorrala al zorro en una jugada.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ Eso es un paso. El zorro puede ir arriba, abajo y a ambos lados.
        [jump] ✅ ¡Comido! El zorro gana cuando come { $geese } gansos.
        [wall] ✅ El muro resiste. Un ganso está a salvo si el punto de detrás está ocupado: avanza en grupo.
       *[trap]
            ✅ ¡Zorro acorralado! Ganan los gansos.
            Eso es todo. Ahora prueba contra la máquina en fácil.
    }

tutorial_progress =
    { $rule_set ->
        [sprint] Tutorial · lección { $number } de { $lessons } · reglas del sprint
        [classic] Tutorial · lección { $number } de { $lessons } · reglas clásicas
        [thirteen] Tutorial · lección { $number } de { $lessons } · reglas de trece
        [fifteen] Tutorial · lección { $number } de { $lessons } · reglas de quince
       *[seventeen] Tutorial · lección { $number } de { $lessons } · reglas de diecisiete
    }

tutorial_title =
    { $lesson ->
        [step] 🎓 El paso
        [jump] 🎓 El salto
        [wall] 🎓 Mantén el muro
       *[trap] 🎓 Cierra el cerco
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played }, ¡bien! Los gansos responden { $reply }.
       *[geese] ✅ { $played }, ¡bien! El zorro responde { $reply }.
    }

puzzle_task =
    { $side ->
        [fox]
            { $moves ->
                [one] 🦊 Eres el zorro. Come un ganso en { $moves } jugada, contra la mejor defensa.
               *[other] 🦊 Eres el zorro. Come un ganso en { $moves } jugadas, contra la mejor defensa.
            }
       *[geese]
            { $moves ->
                [one] 🪿 Llevas los gansos. Acorrala al zorro en { $moves } jugada, contra la mejor defensa.
               *[other] 🪿 Llevas los gansos. Acorrala al zorro en { $moves } jugadas, contra la mejor defensa.
            }
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ Tras { $played }, los gansos responden { $reply } y no comes ninguno a tiempo. Prueba otra vez.
       *[geese] ❌ Tras { $played }, el zorro responde { $reply } y no lo acorralas a tiempo. Prueba otra vez.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } no come ningún ganso y no quedan jugadas. Prueba otra vez.
       *[geese] ❌ { $played } no acorrala al zorro. Prueba otra vez.
    }

puzzle_day_over = Su día ya pasó. El de hoy: `/foxgeese puzzle`.

# No "a las", which would be wrong at one o'clock.
puzzle_ends = ⏳ Hora de cierre: { $clock }, { $time }.

puzzle_newer = El de hoy: `/foxgeese puzzle`.
puzzle_next = El próximo acertijo diario llega { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 ¡Resuelto sin errores!
        [one] 🎉 ¡Resuelto tras { $tries } intento fallido!
       *[other] 🎉 ¡Resuelto tras { $tries } intentos fallidos!
    }

puzzle_solved_late = Su día ya pasó, así que no cuenta.
puzzle_solution = La solución:

puzzle_give_up_streak =
    { $days ->
        [one] ¿Te rindes y ves la solución? Perderás tu racha de { $days } día.
       *[other] ¿Te rindes y ves la solución? Perderás tu racha de { $days } días.
    }

puzzle_give_up = ¿Te rindes y ves la solución? No podrás reintentar este acertijo.

puzzle_shared =
    { $tries ->
        [0] { $solver } lo resolvió sin errores.
        [one] { $solver } lo resolvió tras { $tries } intento fallido.
       *[other] { $solver } lo resolvió tras { $tries } intentos fallidos.
    }

puzzle_about_daily = Reglas clásicas. Igual para todo el mundo y más difícil según avanza la semana.
puzzle_about_practice = Reglas clásicas. No cuenta para tu racha ni para la clasificación.

puzzle_title_daily =
    🧩 Acertijo del { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }


puzzle_streak =
    { $current ->
        [one] 🔥 Racha: { $current } día; récord: { $best }.
       *[other] 🔥 Racha: { $current } días; récord: { $best }.
    }
