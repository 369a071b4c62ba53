button_how_to_play = Cómo jugar

button_play_as =
    { $side ->
        [fox] Ser el zorro
       *[geese] Ser los gansos
    }

button_accept = Aceptar
button_decline = Rechazar
button_cancel = Cancelar
button_refresh = Actualizar
button_hint = Pista
button_undo = Deshacer
button_more = Más

button_accept_offer =
    { $kind ->
        [draw] Aceptar
        [undo] Permitir
       *[rematch] Aceptar revancha
    }

button_next_level = Subir de nivel
button_play_again = Otra partida
button_rematch_begun = Revancha iniciada
button_no_rematch = Sin revancha
button_rematch = Revancha
button_withdraw = Retirar
button_review = Revisar
button_replay = Repetición
button_go_to_game = Ir a la partida
button_go_to_board = Ir al tablero
button_share = Compartir
button_previous_page = Anterior
button_next_page = Siguiente
button_agree_draw = Acordar empate
button_offer_draw = Proponer empate
button_resign = Rendirse

# Not "Abandonar", which means to resign in chess.
button_abandon = Descartar

button_bring_down = Bajar el tablero

button_one_tap =
    { $on ->
        [yes] Mover gansos con un toque
       *[no] Mover gansos con dos toques
    }

button_withdraw_offer =
    { $kind ->
        [draw] Retirar propuesta de empate
        [undo] Retirar petición de deshacer
       *[rematch] Retirar propuesta de revancha
    }

button_send_data = Enviar mis datos
button_delete_data = Borrar mis datos
button_confirm = Confirmar
button_keep_data = Conservar mis datos
button_keep_challenge = Mantenerlo
button_keep_playing = Seguir jugando
button_resign_match = Ceder el duelo
button_keep_leaderboard = Conservarla
button_grant = Conceder permisos
button_add_bot = Añadir el bot
button_play_hint = Hacer esta jugada
button_give_up = Rendirse
button_shared = Compartido
button_next_round = Siguiente ronda
button_next_puzzle = Otro acertijo
button_keep_trying = Seguir intentando
button_try_puzzle = Resolver el de hoy
button_tutorial = Tutorial
button_next_lesson = Siguiente
button_first_move = Inicio
button_previous_move = Antes
button_next_move = Después
button_last_move = Fin
button_retry = Rejugar
button_analyse = Analizar
button_next_mistake = Otro error
button_summary = Resumen
button_best_move = Mejor
button_to_record = Volver a la partida
button_back = Atrás
button_stop = Parar
button_jump = Saltar { $to }
button_restart_jump = Reiniciar
