refusal_apology = Lo siento, algo falló de mi lado. Tus partidas están a salvo. Vuelve a intentarlo en un momento.
refusal_no_such_game = Aquí no existe esa partida. `/foxgeese games` muestra las tuyas.
refusal_no_open_game = No tienes ninguna partida en curso aquí. { refusal_start_one }
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = Este comando se aplica a una partida entera, no a una ronda. Pon en `game` solo el número anterior al punto.
refusal_unknown_button = No conozco ese botón. `/foxgeese resume` publica un tablero nuevo.
refusal_unknown_command = No conozco ese comando. `/foxgeese help` muestra lo que sé hacer.
refusal_bad_option = No puedo usar ese valor en `{ $option }`. Elige uno de los que sugiere Discord.
refusal_set_and_cleared = No puedo cambiar y restablecer `{ $option }` a la vez, así que todo sigue igual. Quita una de las dos opciones.
refusal_challenged_self = No puedes desafiarte a ti. Para mover los dos bandos, usa `/foxgeese hotseat`.
refusal_challenged_bot = Esa cuenta es de un bot y no puede aceptar. Desafía a una persona o usa `/foxgeese play`.
refusal_challenged_this_bot = ¡Con mucho gusto! Para jugar contra mí, usa `/foxgeese play` y elige bando y nivel.
refusal_challenges_off = Esa persona desactivó los desafíos. Con `/foxgeese open` puede aceptar cualquiera.
refusal_rematches_off = Esa persona desactivó los desafíos y, con ellos, las revanchas. Aun así, puede proponerte una.
refusal_already_challenged = Tu desafío a esa persona sigue pendiente: es la partida { $game }. Espera su respuesta o cancélalo primero.
refusal_nobody_here = Nadie más puede entrar en este MD. Desafía a alguien en un servidor o en un chat con esa persona, o usa `/foxgeese play`.
refusal_rapid_needs_bot = Aquí no soy miembro, así que no puedo llevar los relojes de una partida rápida. Repite el desafío con otro `pace`, o en un servidor que me haya añadido.
refusal_unseen_challenge = Nadie más vería tu partida, porque aquí te falta el permiso Usar aplicaciones externas. Pide a la administración que te lo dé o que añada el bot, o lanza el desafío por MD.
refusal_too_many_games = Tienes { $limit } partidas abiertas aquí, que es el límite. `/foxgeese games` las muestra. Cierra una con `/foxgeese resign` o, en un tablero individual, con Más y luego Descartar.
refusal_opponent_full = Tu rival tiene { $limit } partidas abiertas. Vuelve a intentarlo cuando cierre alguna.
refusal_own_challenge = Este desafío es tuyo. Espera una respuesta o toca Cancelar.
refusal_not_your_challenge = Este desafío es para otra persona. Lanza el tuyo con `/foxgeese open`.
refusal_not_the_challenger = Solo puede cancelar el desafío quien lo lanzó. Si es para ti, toca Rechazar.
refusal_already_accepted = Este desafío ya se aceptó. Lanza otro con `/foxgeese open`.
refusal_sequel_begun = Ya seguiste jugando, en la partida { $game }. `/foxgeese games` tiene los enlaces a tus partidas abiertas.
refusal_no_rematch = Esta partida no se puede volver a jugar. { refusal_start_one }
refusal_not_your_game = No juegas en esta partida. Empieza la tuya con `/foxgeese play`.
refusal_not_begun = Ese desafío aún no se ha aceptado. El tablero aparecerá cuando se acepte. Si buscas otra partida, elígela en `game`.

refusal_not_your_turn =
    { $side ->
        [fox] No es tu turno. Juegas con el zorro; espera a que muevan los gansos.
       *[geese] No es tu turno. Juegas con los gansos; espera a que mueva el zorro.
    }

refusal_computer_thinking = No es tu turno: la máquina está pensando. Moverá en un momento.
refusal_outdated = Ese tablero no estaba al día, así que no se jugó nada. Míralo otra vez y luego mueve.
refusal_round_over = Esa ronda terminó. El duelo sigue en un tablero más reciente; tráelo aquí con `/foxgeese resume`.
refusal_typed_undo = No se jugó nada. Para deshacer una jugada, usa `/foxgeese undo`. Para hacer una, escríbela así: `{ $example }`.
refusal_nothing_to_undo = No tienes ninguna jugada que deshacer en esta ronda.

refusal_offer_waiting =
    { $kind ->
        [draw] Tu propuesta de empate sigue esperando respuesta.
        [undo] Tu petición de deshacer sigue esperando respuesta.
       *[rematch] Tu propuesta de revancha sigue esperando respuesta.
    }

refusal_answer_first =
    { $kind ->
        [draw] Responde primero a la propuesta de tu rival, con «Aceptar» o «Rechazar».
        [undo] Responde primero a la petición de tu rival, con «Permitir» o «Rechazar».
       *[rematch] Responde primero a la propuesta de tu rival, con «Aceptar revancha» o «Rechazar».
    }

refusal_already_asked =
    { $kind ->
        [draw] Tu propuesta de empate se rechazó o se retiró. Podrás repetirla tras la próxima jugada.
        [undo] Tu petición de deshacer se rechazó o se retiró. Podrás repetirla tras la próxima jugada.
       *[rematch] Ya hiciste tu propuesta de revancha, y se rechazó o se retiró. Tu rival aún puede proponer una.
    }

refusal_draw_too_soon =
    { $moves ->
        [one] Propusiste un empate hace poco. Podrás proponer otro dentro de { $moves } jugada.
       *[other] Propusiste un empate hace poco. Podrás proponer otro dentro de { $moves } jugadas.
    }

refusal_own_offer =
    { $kind ->
        [rematch] Esa propuesta es tuya. Espera una respuesta o toca Retirar.
       *[other] Esa propuesta es tuya. Espera una respuesta o retírala desde Más.
    }

refusal_offer_gone = Esa propuesta ya no está en pie. Sigue con el tablero tal como está.
refusal_cannot_abandon = Una partida entre personas no se puede descartar. Propón un empate o ríndete.
refusal_may_return = Tu rival tiene una semana para mover. Podrás terminar la partida sin resultado { $time }.
refusal_no_hints = En una ronda puntuable no hay pistas. Al terminar, `/foxgeese review` muestra qué jugadas eran mejores.
refusal_no_finished_round = Aún no has terminado ninguna ronda aquí. { refusal_start_one }
refusal_which_round = ¿Qué ronda? Terminaste varias en otros canales.
refusal_no_such_round = Esa partida no tiene esa ronda. Elige una de las que sugiere Discord en `game`.
refusal_round_not_over = Esa ronda sigue en curso. Vuelve a pedirlo cuando termine.
refusal_no_moves_played = En esa ronda no hubo jugadas, así que no hay nada que mostrar. Elige otra en `game`.
refusal_private_game = Fuera de un servidor, solo pueden repasar una partida quienes la jugaron. { refusal_start_one }
refusal_played_privately = Esa partida es privada: solo puede verla quien la jugó. Las tuyas están en `/foxgeese history`.
refusal_puzzle_shared = Ya compartiste este acertijo. Resuelve el del día siguiente para volver a compartir.
refusal_puzzle_gone = Ese acertijo ya se cerró. El de hoy está en `/foxgeese puzzle`.
refusal_in_rated_round = Se parece demasiado a la posición de tu partida puntuable { $game }, que sigue en curso. Vuelve a pedirlo cuando termine esa ronda.
refusal_in_open_puzzle = Se parece demasiado al acertijo diario. Primero resuélvelo o ríndete, con `/foxgeese puzzle`.
refusal_game_with_other_options = Una partida ya tiene sus jugadas y sus reglas. Indica solo `game`, o quítalo para usar `position` o `rules`.
refusal_analysis_gone = Ese tablero de análisis ya no está guardado: se conservan los últimos { $limit } que usaste. Abre otro con `/foxgeese analyse`.
refusal_analysis_moved_on = Ese tablero de análisis ya cambió, así que no empezó ninguna partida. Toca Atrás para ver cómo está.
refusal_not_admin = Para eso hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refusal_nothing_to_void = Esa partida no tiene resultado que anular. Para detener una en curso, usa `/foxgeese-admin end`.
refusal_busy = Ahora mismo tengo demasiado trabajo y no hice nada. Vuelve a pedírmelo en un minuto.
refusal_restarting = Me estoy reiniciando y no pude terminar eso. Tus partidas están a salvo. Vuelve a pedírmelo en un minuto.
refusal_slow_down = Más despacio, por favor. Espera un segundo y vuelve a intentarlo.
refusal_export_under_way = Tus datos ya van en camino. El archivo llegará en un momento.

refusal_game_over =
    { $closure ->
        [declined] Ese desafío se rechazó.
        [withdrawn] Ese desafío se canceló.
        [expired] Ese desafío expiró.
        [unplayable] Esa partida terminó sin resultado, porque no pude contactar con quienes la jugaban.
        [ended_by_admin] Esa partida terminó: la cerró la administración del servidor.
       *[other] Esa partida terminó.
    }

refusal_start_one = Empieza una partida con `/foxgeese play` o `/foxgeese challenge`.
illegal_not_a_move = No entiendo esa jugada. Escribe una como `{ $example }` o usa los botones.
illegal_must_capture = Con estas reglas es obligatorio comer. Salta sobre un ganso, como en `{ $example }`.
illegal_must_continue = La cadena debe seguir: el zorro puede volver a saltar desde { $at }. Indica cada punto donde cae, como en `{ $example }`.
illegal_ambiguous = Más de un ganso puede ir a { $to }: { $from }. Indica cuál, como en `{ $example }`.
illegal_too_long = Una jugada tiene como máximo { $limit } caracteres.
illegal_not_a_point = { $at } no es un punto del tablero.
illegal_off_board = Desde { $from }, el tablero se acaba en esa dirección.
illegal_unreachable = Ningún ganso llega a { $to } en un paso.
illegal_that_is_the_fox = En { $at } está el zorro, y mueven los gansos.
illegal_that_is_a_goose = En { $at } hay un ganso, y mueve el zorro.
illegal_no_goose = No hay ningún ganso en { $at }.
illegal_no_fox = El zorro está en { $fox }, no en { $at }.
illegal_occupied = El punto { $at } está ocupado, y las piezas solo van a puntos vacíos.
illegal_no_diagonals = Con estas reglas no hay diagonales.
illegal_no_line = Ninguna línea une { $from } con { $to }.
illegal_backward = Con estas reglas los gansos no retroceden: solo van hacia delante o de lado.
illegal_goose_too_far = Un ganso solo va al punto vecino y nunca salta.
illegal_fox_too_far = El zorro no llega de { $from } a { $to } con un paso ni con un salto.
illegal_nothing_to_jump = En { $over } no hay ningún ganso que saltar.
illegal_no_landing = El ganso de { $over } no tiene un punto vacío detrás, así que no se puede saltar sobre él.
illegal_one_jump = Con estas reglas el zorro solo salta una vez por turno.
illegal_step_in_chain = Un paso ocupa todo el turno; solo se encadenan los saltos.
illegal_try_typing = Escribe una jugada como `{ $example }` o usa los botones.
illegal_try_buttons = Usa los botones que hay bajo el tablero.
