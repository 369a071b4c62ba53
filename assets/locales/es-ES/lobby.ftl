button_play = Jugar
button_choose_game = Bando, nivel, reglas
button_quick_game = Partida rápida
button_challenge = Desafiar
button_puzzles = Acertijos
button_learn = Aprender
button_commands = Comandos
button_play_computer = Contra la máquina
button_challenge_anyone = Desafío abierto
button_previous_level = Bajar de nivel
lobby_footer = «Jugar» empieza una partida contra la máquina. «Partida rápida» te busca una persona.
lobby_more = Reglas, estadísticas y más
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Torneos
        [leaderboard] Clasificación
        [stats] { stats_title }
        [history] Partidas terminadas
        [analyse] Tablero de análisis
        [hotseat] Dos personas en un teléfono
        [settings] Ajustes
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Avísame cuando alguien espere
lobby_challenge = El desafío se envía en cuanto eliges a alguien.
lobby_pick_member = Elige a alguien
