daily_post_solvers =
    { $solvers ->
        [0] Aquí nadie lo ha resuelto aún. Solo tú ves tus intentos.
        [one] ✅ Aquí ya lo resolvió { $solvers } persona. Solo tú ves tus intentos.
       *[other] ✅ Aquí ya lo resolvieron { $solvers } personas. Solo tú ves tus intentos.
    }

# Lower case, since it mostly stands inside a sentence.
season_month =
    { $month ->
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
    } de { $year }

season_title = 🏆 El podio de { $month }
season_champion = 👑 ¡{ $player } se lleva el título!
season_no_champion = Nadie ganó una ronda puntuable, así que el título queda vacante. El podio muestra los primeros puestos de una clasificación: { $board }.
season_leaders = Quién lidera cada clasificación:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = El título es para quien tenga más victorias puntuables (como máximo { $most } por rival); luego, menos derrotas; luego, quien llegó antes.
season_alt_text = El podio de { $month }: { $places }.

season_figures =
    { $wins ->
        [one] { $wins } victoria válida
       *[other] { $wins } victorias válidas
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }

picture_season_score =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }

picture_season_subtitle = Más victorias puntuables

season_board =
    { $ranking ->
        [wins] Victorias
        [rating] Puntuación ganada
        [computer] Contra la máquina
        [survival] Supervivencia
       *[puzzles] Acertijos diarios
    }

season_champion_was =
    { $wins ->
        [one] 👑 { $player } se lleva el título con { $wins } victoria. Cuentan como máximo { $most } por rival.
       *[other] 👑 { $player } se lleva el título con { $wins } victorias. Cuentan como máximo { $most } por rival.
    }

season_titles =
    { $titles ->
        [1] 👑 Título de { $month }
       *[other] 👑 { $titles } títulos, el último en { $month }
    }

button_last_month = Clasificación del mes pasado
server_daily_works = El acertijo diario se publica a las { $time } UTC. Si el de hoy está pendiente, sale ahora.
server_daily_needs_home = El acertijo diario no se publicará hasta que elijas un canal con `channel`.
server_daily_blocked = El acertijo diario no saldrá hasta que yo pueda publicar en el canal de juego.
server_no_history = Me falta Leer el historial de mensajes en el canal de juego. Si Discord falla justo cuando publico allí, no puedo ver si el mensaje llegó, y prefiero omitirlo a duplicarlo.
server_role_works = Puedo dar { $role } a quien gane el título de cada mes.
server_role_lacks = Quien gana el título lo conserva, pero no recibe { $role }, porque me falta:
server_role_untried = Discord no me informó de los roles de este servidor. Comprueba que el bot es miembro y vuelve a intentarlo en un momento.
server_role_refused = No se guardó nada.
server_role_title_stays = Quien ganó el título lo conserva.

server_role_obstacle =
    { $obstacle ->
        [deleted] El rol de premio se eliminó. Elige otro con `champion-role`.
        [everyone] Todo el mundo tiene ese rol. Crea uno nuevo como premio.
        [managed] { $role } pertenece a una aplicación o a quienes mejoran el servidor, así que nadie puede darlo. Crea un rol nuevo como premio.
        [gives_power] { $role } tiene un permiso que `@everyone` no tiene, y ganar partidas no debe dar poder a nadie. Quítale los permisos o elige otro rol.
        [gives_power_in_channel] Un canal permite a { $role } algo más que participar, y ganar partidas no debe dar poder a nadie. Quítalo en Editar canal, Permisos, o elige otro rol.
        [above_moderator] { $role } está por encima de un rol de moderación, que no podría actuar sobre quien lo tenga. Bájalo en Ajustes del servidor, Roles.
        [caller_cannot_manage] Necesitas Gestionar roles para elegir el rol de premio.
        [above_caller] Solo puedes elegir un rol que esté por debajo de tu rol más alto, y { $role } no lo está.
        [above_bot] No puedo dar { $role } hasta que mi rol esté por encima, en Ajustes del servidor, Roles.
        [champion_left] Quien ganó el título no estaba en el servidor en mi último intento. Cuando vuelva, recibirá { $role } en un día como máximo.
       *[two_factor] En este servidor solo pueden dar roles las cuentas con autenticación de dos factores, y la cuenta propietaria del bot no la tiene activada.
    }

champion_role_name = Título de Zorro y gansos
server_role_question = No puedo comprobar qué permite { $role } en los canales que no veo. ¿Creo un rol nuevo sin permisos o doy { $role }?
server_role_cannot_make = Necesito Gestionar roles para crearlo. Concédelo y vuelve a tocar { button_make_role }.
button_make_role = Crear un rol nuevo
button_use_role = Usar este rol
