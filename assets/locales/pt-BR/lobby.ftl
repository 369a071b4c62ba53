button_play = Jogar
button_choose_game = Lado, nível, variante
button_quick_game = Partida rápida
button_challenge = Desafiar
button_puzzles = Enigmas
button_learn = Aprender
button_commands = Comandos
button_play_computer = Contra o computador
button_challenge_anyone = Desafio aberto
button_previous_level = Nível anterior
lobby_footer = Jogar começa uma partida contra o computador. Partida rápida acha uma pessoa para você.
lobby_more = Regras, estatísticas e mais
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] Torneios
        [leaderboard] Ranking
        [stats] { stats_title }
        [history] Partidas concluídas
        [analyse] Tabuleiro de análise
        [hotseat] Duas pessoas em um celular
        [settings] Configurações
       *[privacy] { privacy_title }
    }
lobby_start_alerts = Avise quando alguém estiver esperando
lobby_challenge = O desafio é enviado assim que você escolhe alguém.
lobby_pick_member = Escolha alguém
