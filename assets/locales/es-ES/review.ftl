review_mistake_heading =
    { $decides ->
        [yes] Error { $rank } de { $count }: jugada { $number }, la decisiva
       *[no] Error { $rank } de { $count }: jugada { $number }
    }

review_move_heading = Error en la jugada { $number }
review_loss_heading = Pérdida { $rank } de { $count }: { $at }, en la jugada { $number }
review_offered = La jugada { $number }, { $played }, lo entregó, y la máquina no ve otra mejor que lo conserve.
review_unavoidable = Desde la jugada { $number }, ninguna salvaba a todos los gansos.
review_line = Mira: { $line }.
review_same_mistake = Es el mismo error que en la jugada { $number }.

review_no_mistake =
    { $side ->
        [fox] La máquina no ve ningún error del zorro.
       *[geese] La máquina no ve ningún error de los gansos.
    }

alt_line = Una animación de esas jugadas, que termina así: { $position }
retry_title = 🔁 Rejugar la jugada { $number }
retry_task = ¿Encuentras algo mejor que { $played }?
retry_better = ✅ { $tried } es mejor que { $played }.
retry_no_better = { $tried } no es mejor que { $played }.
retry_worse = ❌ { $tried } es peor que { $played }.
retry_same = { $played } es otra vez la misma jugada.
button_show = Mostrar
button_play_on = Seguir jugando
button_mistakes = Errores
button_lost_geese = Gansos perdidos
