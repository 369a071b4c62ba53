command_status = /foxgeese help
command_foxgeese = El zorro y los gansos
command_admin = Gestiona El zorro y los gansos en este servidor
command_play = Juega contra la máquina
command_challenge = Desafía a alguien
command_open = Lanza un desafío abierto a cualquiera
command_hotseat = Dos personas en un mismo dispositivo
command_move = Escribe una jugada en vez de tocarla
command_resume = Trae un tablero a este canal
command_undo = Deshaz tu última jugada
command_draw = Propón un empate
command_resign = Ríndete
command_hint = La mejor jugada y por qué; no en rondas puntuables
command_review = Mira dónde se decidió una ronda terminada
command_replay = Muestra una ronda terminada como animación
command_analyse = Prueba jugadas en un tablero privado que señala la mejor
command_tutorial = Aprende a jugar en un minuto
command_puzzle = Resuelve el acertijo de hoy
command_games = Tus partidas abiertas, u otras para unirte o mirar
command_history = Partidas terminadas, con su revisión y su repetición
command_leaderboard = Mira quién juega mejor aquí
command_stats = Victorias, derrotas y puntuación de alguien
command_settings = Mira o cambia tus ajustes
command_rules = Aprende a jugar
command_help = ¿Primera vez? Empieza aquí
command_privacy = Mira, descarga o borra tus datos
command_admin_settings = Mira o cambia los ajustes de este servidor
command_admin_end = Termina una partida atascada, sin resultado
command_admin_void = Anula el resultado, los marcadores y los cambios de puntuación de una partida
command_admin_reset = Vacía la clasificación y las puntuaciones del servidor
command_admin_check = Comprueba este canal y todo lo que esté activado
option_side = Tu bando
option_level = El nivel de la máquina
option_pace = Cuánto tiempo hay para jugar
option_board = Qué clasificación
option_period = Histórico, este mes o mes pasado (UTC)
option_rules = Qué versión del juego
option_rounds = Cuántas rondas; los bandos se alternan
option_rated = Si es puntuable; por defecto, sí
option_position = Posición o jugadas iniciales; no puntuable
option_private = Solo tú ves la partida; cuenta igual
option_opponent = A quién desafiar
option_player = De quién; por defecto, las tuyas
option_whose = De quién; por defecto, las tuyas
option_whose_history = De quién son las partidas; por defecto, las tuyas
option_move = Como c3-c4, o d4xd2 para saltar
option_round = Qué ronda, si no es tu última aquí
option_round_to_analyse = La ronda que analizar
option_position_to_analyse = Posición, archivo de repetición o jugadas como c3-c4 d4-d5
option_game = Qué partida, si no es tu última aquí
option_colour = El color de tus piezas
option_own_rules = Las reglas de las partidas que inicias
option_one_tap = Mueve un ganso con un toque: un botón por jugada
option_danger = Contra la máquina, marca los gansos amenazados
option_text_board = Añade el tablero en texto, para lectores de pantalla
option_puzzle_hour = La hora (UTC) a la que sale el acertijo diario en el canal de juego
option_champion_role = Un rol sin poderes para quien gane el título de cada mes
option_timezone = La zona horaria de las horas de inicio: escribe una ciudad
option_announce_role = Un rol al que avisar poco antes de un torneo
option_notify = Cómo avisarte de que una partida te espera
option_challenges = Si otras personas pueden desafiarte
option_language = El idioma en que te respondo
option_server_language = El idioma de los mensajes que ve todo el mundo
option_clear = Restablece un ajuste
option_home_channel = El canal donde se juegan todas las partidas
option_threads = Abre un hilo para cada partida entre personas
option_any_game = La partida, por número o participante

choice_rule_set =
    { $rule_set ->
        [sprint] sprint: cinco minutos
        [classic] clásicas: las más simples
        [thirteen] trece: tradicionales
        [fifteen] quince: con dados
       *[seventeen] diecisiete: hay que saltar
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] zorro: come gansos
        [geese] gansos: acorrala al zorro
       *[random] al azar
    }

choice_level =
    { $level ->
        [beginner] 1 · principiante: se despista mucho
        [easy] 2 · fácil: empieza aquí
        [casual] 3 · casual: ve amenazas simples
        [medium] 4 · normal: castiga los errores
        [tricky] 5 · hábil: tiene un plan
        [tough] 6 · fuerte: rara vez falla
       *[hard] 7 · difícil: casi infalible
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] tranquilo: { $days } día por jugada
               *[other] tranquilo: { $days } días por jugada
            }
        [rapid] rápido: { $minutes } min por bando y ronda (sprint: { $sprint }), más { $seconds } s por jugada
       *[live]
            { $minutes ->
                [one] en vivo: { $minutes } minuto por jugada
               *[other] en vivo: { $minutes } minutos por jugada
            }
    }

choice_ranking =
    { $ranking ->
        [wins] victorias
        [rating] puntuación
        [computer] máquina
        [survival] supervivencia
       *[puzzles] acertijos
    }

choice_whose =
    { $whose ->
        [mine] las mías
       *[server] servidor: todas, para unirte o mirar
    }

choice_period =
    { $period ->
        [all] histórico
        [month] este mes
       *[last-month] mes pasado
    }

choice_notify =
    { $notify ->
        [ping] mención: en el canal de la partida
        [dm] MD: un mensaje directo con enlace
       *[off] no avisar nunca
    }

choice_clear =
    { $setting ->
        [colour] colour: zorro naranja, gansos blancos
        [danger] danger: en los niveles 1 a 3
        [language] language: el de tu app de Discord
       *[rules] rules: las del servidor
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: las partidas se quedan donde empiezan
        [puzzle-hour] puzzle-hour: sin publicación diaria
        [champion-role] champion-role: sin rol de premio
        [timezone] timezone: sin zona horaria
        [announce-role] announce-role: no se avisa a nadie
        [language] language: el del servidor en Discord
       *[rules] rules: volver a las clásicas
    }

suggestion_takes =
    { $geese ->
        [one] come { $geese } ganso
       *[other] come { $geese } gansos
    }

suggestion_anyone = cualquiera
suggestion_players = { $first } vs. { $second }
suggestion_challenge = desafío

command_tournament = Crea, sigue y organiza torneos
command_tournament_create = Publica un torneo abierto a los miembros
command_tournament_list = Mira los torneos de este servidor
command_tournament_show = La tabla, contra quién te toca y los duelos en curso
command_tournament_leave = Sal de un torneo
command_tournament_start = Empieza ya un torneo
command_tournament_cancel = Cancela un torneo
command_tournament_remove = Expulsa a alguien de un torneo
option_tournament = Cuál, si hay varios
option_tournament_name = Cómo se llama
option_format = Cómo se forman los duelos
option_starts = Cuándo, como 30m, 19:00 o viernes 19:00
option_repeat = Repetirlo a la misma hora
choice_repeat =
    { $repeat ->
        [daily] daily: cada día
       *[weekly] weekly: cada semana
    }
option_size = Máximo de personas
option_entrant = A quién expulsar
option_organisers = Quién puede crear torneos
choice_format =
    { $format ->
        [arena] arena: tiempo fijo, entrada libre
        [knockout] eliminatoria: si pierdes, quedas fuera
        [league] liga: juegas contra cada rival
       *[swiss] suizo: pocas fases y nadie queda fuera
    }
choice_organisers =
    { $organisers ->
        [managers] administración: quien tenga Gestionar eventos o Gestionar servidor
       *[everyone] cualquiera
    }
option_minutes = Duración de una arena (45 si se omite)

command_admin_bar = Veta a alguien de las partidas con personas, los torneos y las clasificaciones
command_admin_unbar = Levanta un veto o muestra quién lo tiene
command_admin_export = Obtén partidas, la clasificación o un torneo como hoja de cálculo
option_barred = A quién vetar
option_days = Cuántos días; { $days } si no lo indicas
option_reason = El motivo; se le comunica
option_unbarred = A quién quitar el veto; omítelo para ver la lista
option_what = Qué exportar
option_exported = Solo este torneo
choice_export =
    { $what ->
        [games] partidas: cada ronda terminada, con sus jugadas
        [leaderboard] clasificación: todo el mundo, desde siempre
       *[tournament] torneo: su tabla
    }
