tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Una arena: únete o haz una pausa cuando quieras, y juega duelo tras duelo.
        [knockout] Una eliminatoria: gana tu duelo para pasar al siguiente.
        [league] Una liga: juegas contra cada rival, y gana quien sume más puntos.
       *[swiss] Un torneo suizo: nadie queda fuera, y te enfrentas a rivales con puntos parecidos a los tuyos.
    }

tournament_match = Un duelo son dos rondas: una con el zorro y otra con los gansos.
tournament_starts = Empieza: { $date } ({ $time })
tournament_starts_by_hand = Empieza: cuando quien lo organiza toque Empezar. Esta tarjeta vence { $time }.
tournament_takes_minutes = Duración: cerca de { $minutes } minutos con { $players } participantes

tournament_takes_hours =
    { $hours ->
        [one] Duración: cerca de { $hours } hora con { $players } participantes
       *[other] Duración: cerca de { $hours } horas con { $players } participantes
    }

tournament_takes_weeks =
    { $weeks ->
        [one] Duración: cerca de { $weeks } semana con { $players } participantes
       *[other] Duración: cerca de { $weeks } semanas con { $players } participantes
    }

tournament_entrants =
    { $count ->
        [0] Aún no se ha unido nadie. Hay { $size } lugares.
       *[other] Participantes ({ $count } de { $size }): { $names }
    }

tournament_and_more = { $names } y { $more } más
tournament_prompt_join = Toca Unirse para jugar. Te mencionaré cuando te toque un duelo.
tournament_prompt_full = No quedan lugares libres.
tournament_prompt_late = Aún puedes unirte, desde la próxima fase. En Tabla están los enlaces a los duelos.
tournament_prompt_follow = En Tabla están los enlaces a los duelos.
tournament_footer = Torneo { $id }
tournament_result_footer = Resultado del torneo { $id }

tournament_players =
    { $entrants ->
        [one] { $entrants } participante
       *[other] { $entrants } participantes
    }

tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] Eliminatoria
        [league] Liga
       *[swiss] Suizo
    } · { $players } · { $pace ->
        [relaxed] ritmo tranquilo
       *[rapid] ritmo rápido
    } · { $rules } · { $rated }

tournament_opens_until = Empieza { $time }.
tournament_awaits_start = Comienza cuando quien lo organiza toque Empezar.
tournament_league_state = Duelos decididos: { $done } de { $all }. En curso: { $playing }.
tournament_stage_state = Fase { $stage } de { $stages }. Duelos en curso: { $playing }.

tournament_won =
    { $count ->
        [0] El torneo terminó sin que nadie lo ganara.
        [1] ¡{ $names } gana el torneo!
       *[other] ¡Título compartido: { $names }!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] La organización lo canceló.
        [too_few] No se alcanzó a tiempo el mínimo de dos participantes.
        [expired] Nadie lo inició y venció el plazo.
        [missed] Yo estaba sin conexión cuando debía jugarse.
       *[cannot_post] Pasé un día entero sin poder publicar sus tableros. `/foxgeese-admin check` en su canal muestra lo que me falta.
    }

tournament_seed_is = «N.º { $seed }» es { $name }.
tournament_page = Torneo { $id } · página { $page } de { $pages }
tournament_columns = Puntos (desempate)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (n.º { $seed })
tournament_row_plays = [juega]({ $link }) vs. { $opponent }
tournament_row_withdrawn = ya no participa
tournament_row_removed = expulsión
tournament_row_no_match = no jugó ningún duelo
tournament_row_out = quedó fuera
tournament_next_now = Ahora juegas contra { $opponent }.

tournament_next =
    { $format ->
        [arena] Te mencionaré en cuanto estés libre y haya rival.
        [knockout] Posibles rivales en tu próximo duelo: { $names }. Te mencionaré cuando tu duelo esté listo.
        [league] Te falta jugar contra { $names }. Te mencionaré en cuanto alguien de esa lista esté libre.
       *[swiss] Cuando termine esta fase, te mencionaré para decirte contra quién juegas.
    }

tournament_next_none = No te quedan más duelos.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Ya no participas en el torneo. Puedes volver una sola vez, con **Unirse** en la tarjeta.
       *[no] Ya no participas en el torneo.
    }

tournament_list_title = 🏆 Torneos
tournament_list_none = En este servidor aún no ha habido torneos. Crea uno con `/foxgeese tournament create`.
tournament_list_line = { $name } (torneo { $id }): { $state }
tournament_is_open = inscripción abierta
tournament_is_running = en curso
tournament_is_finished = terminado
tournament_is_cancelled = cancelado
tournament_which = ¿A qué torneo te refieres?
tournament_which_to_leave = ¿De qué torneo quieres salir?
tournament_which_to_start = ¿Qué torneo quieres empezar?
tournament_which_to_cancel = ¿Qué torneo quieres cancelar?
tournament_which_to_remove_from = ¿De qué torneo quieres expulsar a esa persona?

tournament_joined =
    { $pace ->
        [relaxed] Ya estás en { $name }. Cuando te mencione para un duelo, tendrás { $days } días para tocar **Presente**; si no, lo pierdes.
       *[rapid] Ya estás en { $name }. Cuando te mencione para un duelo, tendrás { $minutes } minutos para tocar **Presente**; si no, lo pierdes.
    }

tournament_ask_to_leave = ¿Salir de { $name }? Pierdes los duelos que te quedan y, si tienes una ronda en curso, te rindes en ella.
tournament_ask_to_start = { $name } debe empezar { $time }. ¿Empezar ahora? Quien no esté perderá su duelo.
tournament_ask_to_cancel = ¿Cancelar { $name } (torneo { $id })? Nadie lo gana y se avisa a sus participantes. No se puede deshacer.
tournament_ask_to_remove = ¿Expulsar a { $player } de { $name } (torneo { $id })? Pierde cualquier puesto, medalla o título en él y no podrá volver.

tournament_left =
    { $has_begun ->
        [yes] Saliste de { $name }. Tus resultados hasta ahora siguen valiendo.
       *[no] Saliste de { $name }.
    }

tournament_may_rejoin = Puedes volver una sola vez, con **Unirse** en la tarjeta.
tournament_started = Ya empezó { $name }. Estoy publicando los duelos y mencionando a quienes los juegan.
tournament_you_cancelled = Se canceló { $name }. Las rondas terminadas siguen valiendo.
tournament_removed = Expulsaste a { $player } de { $name }. No podrá volver a unirse.
tournament_played_again = Ese duelo se volverá a jugar en su torneo.
tournament_replay_forfeited = Una de las dos personas ya no está en el torneo, así que la otra gana ese duelo sin jugar.
tournament_replay_forfeited_by_both = Ninguna de las dos personas sigue en el torneo, así que nadie gana ese duelo.
tournament_result_stands = Su torneo ya avanzó a partir de ese duelo, así que allí el resultado se mantiene.
tournament_reminder = { $name } empieza { $time }. No te pierdas la mención con tu primer duelo.
tournament_called_off = Se cancela { $name } (torneo { $id }). { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (cabeza de serie { $seed })
        [2] 🥈 { $player } (cabeza de serie { $seed })
       *[other] 🥉 { $player } (cabeza de serie { $seed })
    }
tournament_medal_needs_match = Sin jugar ningún duelo no se gana medalla.
tournament_removed_have_no_place = Estos puestos no incluyen a quienes expulsó la organización.

stats_tournament_count = 🏆 Torneos ganados: { $count }
stats_tournaments_won =
    { $count ->
        [1] 🏆 Ganó un torneo: { $names }
       *[other] 🏆 Ganó { $count } torneos; los más recientes: { $names }
    }

pairing_title = 🏆 Tu duelo te espera
pairing_closed_title = Duelo no jugado
pairing_heading = { $name }: { $fox } vs. { $geese }
pairing_sides = { $fox } empieza con el zorro y luego se cambian los bandos. Si cada cual gana una ronda, se lleva el duelo el mejor zorro: ante todo, el que comió más gansos.
pairing_ready_by = Quien no haya tocado **Presente** pierde el duelo { $time }.

pairing_ready_within =
    { $pace ->
        [relaxed] Quien no toque **Presente** en los { $days } días siguientes a este mensaje pierde el duelo.
       *[rapid] Quien no toque **Presente** en los { $minutes } minutos siguientes a este mensaje pierde el duelo.
    }

pairing_prompt_both = Cada cual debe tocar Presente. Hasta entonces no corre el reloj.
pairing_prompt_one = Falta que { $player } toque Presente.
pairing_awaits_ready = El duelo empieza cuando las dos personas toquen **Presente**.
pairing_not_ready = { $player } no se presentó a tiempo: pierde el duelo y deja de participar en el torneo.
pairing_neither_ready = Nadie se presentó a tiempo: las dos personas pierden el duelo y dejan de participar en el torneo.
pairing_left = { $player } salió del torneo y pierde el duelo.
pairing_called_off = Este duelo se canceló. La tarjeta del torneo muestra cómo va todo.
pairing_won_by_forfeit = { $winner } gana el duelo por retirada de su rival.
pairing_may_rejoin = { $player } puede volver una sola vez, con **Unirse** en la tarjeta del torneo.

pairing_beat_loss =
    { $geese ->
        [one] El primer zorro comió { $geese } ganso y perdió tras su jugada { $moves }. { $fox } gana el duelo si no pierde, si come más, o si come lo mismo y resiste más.
       *[other] El primer zorro comió { $geese } gansos y perdió tras su jugada { $moves }. { $fox } gana el duelo si no pierde, si come más, o si come lo mismo y resiste más.
    }
pairing_beat_loss_unmoved = El primer zorro perdió sin llegar a mover. { $fox } gana el duelo si mueve una vez o si no pierde.

pairing_beat_win = El primer zorro ganó tras su jugada { $moves }. { $fox } solo se lleva el duelo si gana en menos jugadas.
pairing_beat_win_unmoved = El primer zorro ganó sin tener que mover. { $fox } no puede superarlo, pero aún puede ganar esta ronda.

pairing_beat_draw =
    { $geese ->
        [one] El primer zorro comió { $geese } ganso. Si esta ronda también acaba en empate, { $fox } gana el duelo si come más.
       *[other] El primer zorro comió { $geese } gansos. Si esta ronda también acaba en empate, { $fox } gana el duelo si come más.
    }

pairing_better_fox = Empate en rondas: { $winner } gana el duelo por ser el mejor zorro.
pairing_drawn = Empate en rondas y entre los zorros: el duelo queda empatado.
pairing_higher_seed = Empate en rondas y entre los zorros: gana { $winner }, por ser mejor cabeza de serie.
result_called_off = Sin resultado: el torneo canceló este duelo.
games_pairing = { $link } 🏆 vs. { $opponent }: { $state }
games_get_ready = toca Presente
games_not_ready = aún falta tu rival
watching_pairing = 🏆 { $link }: { $first } vs. { $second }
suggestion_pairing = duelo de torneo
button_join = Unirse
button_leave = Salir
button_start = Empezar

# As at a roll call; "Listo" has a gender.
button_ready = Presente

button_stay = Quedarse
button_standings = Tabla
button_your_match = Tu duelo
button_go_to_card = Ir al torneo
picture_table = Tabla
picture_table_top = Top { $shown } de { $all }
picture_points = Puntos
picture_tiebreak = Desempate
picture_seed = N.º { $seed }
picture_bye = sin rival
picture_score = Puntos: { $score }
picture_tournament = Torneo { $id }
picture_entrants = { $entrants } personas
picture_and_more = y { $more } más
picture_bracket_top = La parte alta del cuadro

picture_stage =
    { $left ->
        [1] Final
        [2] Semifinales
        [3] Cuartos
       *[other] Fase { $stage }
    }

alt_table = La tabla. { $rows }
alt_table_row = Puesto { $place }: { $player }, puntos: { $score }.
alt_table_row_unplaced = Sin puesto: { $player }.
alt_bracket = El cuadro, con cada par de rivales lado a lado. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = Un podio. { $places }.
refusal_tournament_needs_bot = Los torneos necesitan un servidor que me haya añadido. Prueba en uno, o desafía a alguien con `/foxgeese challenge`.
refusal_tournament_needs_permissions = No puedo publicar los tableros de un torneo en este canal. Prueba en otro, o pide a la administración que use `/foxgeese-admin check` aquí.
refusal_not_organiser = Para crear un torneo hace falta Gestionar eventos o Gestionar servidor. La administración puede permitírselo a cualquiera con `/foxgeese-admin settings organisers:everyone`.
refusal_too_many_tournaments = Este servidor ya tiene { $limit } torneos activos. Espera a que termine alguno o cancela uno.
refusal_tournament_name = Un torneo necesita un nombre de { $limit } caracteres como máximo, por ejemplo `Copa del viernes`.
refusal_league_size = Una liga admite como máximo { $limit } participantes, porque se juega contra cada rival. Elige un `size` menor o el formato suizo (`swiss`).


refusal_no_such_tournament = En este servidor no existe ese torneo. `/foxgeese tournament list` muestra los que hay.
refusal_no_current_tournament = Aquí no hay ningún torneo abierto ni en curso. Crea uno con `/foxgeese tournament create`.
refusal_tournament_over = Ese torneo terminó. `/foxgeese tournament list` muestra los demás.
refusal_tournament_started = Ese torneo ya empezó. Puedes seguirlo con `/foxgeese tournament show`.
refusal_tournament_full = En ese torneo no quedan lugares libres. Vuelve a intentarlo si alguien sale.
refusal_removed = La organización te expulsó de ese torneo, así que no puedes volver a unirte.
refusal_already_joined = Ya estás en ese torneo. Te mencionaré cuando te toque un duelo.
refusal_rejoined_before = Ya volviste una vez a ese torneo y no puedes hacerlo de nuevo.
refusal_nothing_remains = No te queda ningún duelo en ese torneo. Puedes seguirlo con `/foxgeese tournament show`.
refusal_not_joined = No estás en ese torneo, así que no hace falta salir.
refusal_not_your_tournament = Eso solo puede hacerlo quien creó el torneo, o alguien con Gestionar eventos o Gestionar servidor.
refusal_no_such_entrant = Esa persona no está en el torneo. `/foxgeese tournament show` muestra quiénes están.
refusal_too_few_entrants = Un torneo necesita al menos dos participantes. Empiézalo cuando hayan tocado **Unirse**.
refusal_already_ready = Ya estás presente. El duelo empezará cuando tu rival también lo esté.
refusal_ready_or_leave = Ese duelo de torneo empieza cuando las dos personas tocan **Presente**. Para renunciar a él, usa `/foxgeese tournament leave`.
refusal_match_over = Ese duelo ha terminado. `/foxgeese tournament show` indica qué viene ahora.
refusal_no_undo_in_tournament = En un torneo no se pueden deshacer jugadas.
refusal_no_advice_in_tournament = Durante un duelo de torneo no hay consejos. Podrás revisar cada ronda cuando termine.
