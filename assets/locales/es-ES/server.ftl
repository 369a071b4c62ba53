server_title =
    { $changed ->
        [yes] Ajustes del servidor guardados
       *[no] Ajustes del servidor
    }

server_footer = Para cambiar o restablecer uno, añade una opción a /foxgeese-admin settings.
server_rules = `rules`, las reglas si nadie elige otras: **{ rule_set_name }** ({ $summary })
server_channel = `channel`, el canal de juego: { $channel }
server_no_channel = `channel`, el canal de juego: **donde empiece cada partida**

server_threads =
    { $on ->
        [yes] `threads`, un hilo por cada partida entre personas: **sí**
       *[no] `threads`, un hilo por cada partida entre personas: **no**
    }

server_puzzle_hour = `puzzle-hour`, cuándo se publica el acertijo diario: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour`, cuándo se publica el acertijo diario: **nunca**
server_champion_role = `champion-role`, el rol de premio para quien gane el mes: { $role }
server_no_champion_role = `champion-role`, el rol de premio para quien gane el mes: **ninguno**

server_organisers =
    { $organisers ->
        [everyone] `organisers`, quién puede crear torneos: **cualquiera**
       *[managers] `organisers`, quién puede crear torneos: **quien tenga Gestionar eventos o Gestionar servidor**
    }

server_language = `language`, el idioma de los nuevos mensajes públicos: **{ $name }**
server_own_language = `language`, el idioma de los nuevos mensajes públicos: **{ $name }**, el que tiene el servidor en Discord
server_home_works = Puedo publicar en { $channel }, así que allí irán las partidas nuevas y el podio de cada mes.
server_home_lacks = Las partidas se quedan donde empiezan, porque en { $channel } me falta:
server_home_gone = Las partidas se quedan donde empiezan, porque el canal de juego se eliminó. Elige otro con `channel`.
server_home_hidden = No todo el mundo ve { $channel }. Si alguien de una partida no lo ve, la partida se queda donde empezó.
server_threads_work = Puedo crear hilos en { $channel }.
server_threads_lack = Las partidas no tendrán hilo, porque en { $channel } me falta:
server_no_threads_here = Las partidas que empiecen aquí no tendrán hilo, porque solo los canales de texto los admiten.
server_untried = Discord no me dijo qué puedo hacer en { $channel }. Usa `/foxgeese-admin check` en un momento.
server_how_to_grant = El botón de abajo concede lo que falta. Si es el canal el que lo deniega, permíteselo a mi rol en Editar canal, Permisos.
server_how_to_bar = Para bloquear mis comandos en un canal, ve en Discord a Ajustes del servidor, Integraciones.
