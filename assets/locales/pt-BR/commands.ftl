command_status = /foxgeese help
command_foxgeese = Jogue Raposa e Gansos
command_admin = Gerencie Raposa e Gansos neste servidor
command_play = Jogue contra o computador
command_challenge = Desafie alguém
command_open = Lance um desafio aberto a qualquer pessoa
command_hotseat = Duas pessoas jogam no mesmo aparelho
command_move = Digite um lance em vez de tocar
command_resume = Traga um tabuleiro para este canal
command_undo = Desfaça seu último lance
command_draw = Proponha empate
command_resign = Desista da partida
command_hint = Veja o melhor lance e o porquê; não vale em ranqueadas
command_review = Veja onde uma rodada foi decidida
command_replay = Mostre a animação de uma rodada concluída
command_analyse = Teste lances em um tabuleiro privado, que mostra o melhor
command_tutorial = Aprenda o jogo em um minuto
command_puzzle = Resolva o enigma de hoje
command_games = Veja suas partidas ou ache uma para jogar ou assistir
command_history = Veja partidas concluídas, com revisão e replay
command_leaderboard = Veja quem lidera por aqui
command_stats = Veja vitórias, derrotas e rating de alguém
command_settings = Veja ou mude suas configurações
command_rules = Aprenda a jogar
command_help = Primeira vez? Comece aqui
command_privacy = Veja, baixe ou apague seus dados
command_admin_settings = Veja ou mude as configurações deste servidor
command_admin_end = Encerre uma partida travada, sem resultado
command_admin_void = Anule o resultado, os placares e as mudanças de rating de uma partida
command_admin_reset = Zere o ranking e os ratings deste servidor
command_admin_check = Verifique este canal e tudo o que está ativado
option_side = Seu lado
option_level = O nível do computador
option_pace = Quanto tempo há para jogar
option_board = Qual ranking
option_period = Geral, este mês ou mês passado (UTC)
option_rules = Qual variante do jogo
option_rounds = Quantas rodadas; os lados se alternam
option_rated = Se é ranqueada; por padrão, sim
option_position = Posição ou lances iniciais; não ranqueada
option_private = Só você vê a partida; ela ainda conta
option_opponent = Quem desafiar
option_player = Estatísticas de quem; por padrão, suas
option_whose = Partidas de quem; por padrão, as suas
option_whose_history = Partidas de quem; por padrão, as suas
option_move = Como c3-c4, ou d4xd2 para saltar
option_round = Qual rodada, se não for sua última aqui
option_round_to_analyse = Rodada a analisar
option_position_to_analyse = Posição, arquivo de replay ou lances como c3-c4 d4-d5
option_game = Qual partida, se não for sua última aqui
option_colour = A cor das suas peças
option_own_rules = A variante das partidas que você cria
option_one_tap = Mova um ganso com um toque: um botão para cada lance
option_danger = Contra o computador, marque os gansos ameaçados
option_text_board = Inclui o tabuleiro em texto, para leitores de tela
option_puzzle_hour = A hora (UTC) em que o enigma do dia sai no canal principal
option_champion_role = Um cargo sem poderes, para quem levar o título de cada mês
option_timezone = O fuso dos horários de início: digite uma cidade
option_announce_role = Um cargo para mencionar pouco antes de um torneio
option_notify = Como avisar que uma partida espera por você
option_challenges = Se podem desafiar você
option_language = O idioma em que eu respondo a você
option_server_language = O idioma das mensagens que todo mundo vê
option_clear = Volta uma configuração ao padrão
option_home_channel = O canal em que todas as partidas são jogadas
option_threads = Abre um tópico para cada partida entre pessoas
option_any_game = A partida, por número ou pessoa

choice_rule_set =
    { $rule_set ->
        [sprint] sprint: cinco minutos
        [classic] clássica: a mais simples
        [thirteen] treze: tradicional
        [fifteen] quinze: com dados
       *[seventeen] dezessete: deve saltar
    }

choice_rules = { rule_set_name }: { $summary }

choice_side =
    { $side ->
        [fox] raposa: salte os gansos
        [geese] gansos: cerque a raposa
       *[random] sorteio
    }

choice_level =
    { $level ->
        [beginner] 1 · iniciante: deixa passar muito
        [easy] 2 · fácil: comece aqui
        [casual] 3 · casual: vê ameaças simples
        [medium] 4 · médio: pune erros
        [tricky] 5 · astuto: tem um plano
        [tough] 6 · forte: erra pouco
       *[hard] 7 · difícil: quase perfeito
    }

choice_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] tranquilo: { $days } dia por lance
               *[other] tranquilo: { $days } dias por lance
            }
        [rapid] rápido: { $minutes } min cada por rodada (sprint: { $sprint }), mais { $seconds } s por lance
       *[live]
            { $minutes ->
                [one] ao vivo: { $minutes } minuto por lance
               *[other] ao vivo: { $minutes } minutos por lance
            }
    }

choice_ranking =
    { $ranking ->
        [wins] vitórias
        [rating] rating
        [computer] computador
        [survival] sobrevivência
       *[puzzles] enigmas
    }

choice_whose =
    { $whose ->
        [mine] minhas
       *[server] servidor: todas, para jogar ou assistir
    }

choice_period =
    { $period ->
        [all] geral
        [month] este mês
       *[last-month] mês passado
    }

choice_notify =
    { $notify ->
        [ping] menção: no canal da partida
        [dm] DM: mensagem direta com um link
       *[off] desligado: nunca
    }

choice_clear =
    { $setting ->
        [colour] colour: raposa laranja, gansos brancos
        [danger] danger: nos níveis 1 a 3
        [language] language: o idioma do seu Discord
       *[rules] rules: o padrão do servidor
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: as partidas ficam onde começam
        [puzzle-hour] puzzle-hour: sem publicação diária
        [champion-role] champion-role: sem cargo para o título do mês
        [timezone] timezone: sem fuso horário
        [announce-role] announce-role: ninguém é mencionado
        [language] language: o idioma do servidor no Discord
       *[rules] rules: volta à variante clássica
    }

suggestion_takes =
    { $geese ->
        [one] captura { $geese } ganso
       *[other] captura { $geese } gansos
    }

suggestion_anyone = qualquer pessoa
suggestion_players = { $first } vs { $second }
suggestion_challenge = desafio

command_tournament = Crie, acompanhe e organize torneios
command_tournament_create = Publique um torneio aberto ao servidor
command_tournament_list = Liste os torneios deste servidor
command_tournament_show = A classificação, quem você enfrenta a seguir e os duelos em andamento
command_tournament_leave = Saia de um torneio
command_tournament_start = Comece um torneio agora
command_tournament_cancel = Cancele um torneio
command_tournament_remove = Remova alguém de um torneio
option_tournament = Qual, se houver vários
option_tournament_name = O nome do torneio
option_format = Como se formam os duelos
option_starts = Quando, como 30m, 19:00 ou sexta 19h
option_repeat = Repetir no mesmo horário
choice_repeat =
    { $repeat ->
        [daily] daily: todo dia
       *[weekly] weekly: toda semana
    }
option_size = Número de vagas
option_entrant = Quem remover
option_organisers = Quem pode criar torneios
choice_format =
    { $format ->
        [arena] arena: tempo fixo, entrada livre
        [knockout] mata-mata: quem perde sai
        [league] liga: todo mundo se enfrenta
       *[swiss] suíço: poucas fases, sem eliminação
    }
choice_organisers =
    { $organisers ->
        [managers] administração: quem tem Gerenciar eventos ou Gerenciar servidor
       *[everyone] todo mundo
    }
option_minutes = Duração de uma arena (padrão: 45)

command_admin_bar = Suspenda alguém das partidas com pessoas, dos torneios e dos rankings
command_admin_unbar = Retire uma suspensão ou liste as suspensões
command_admin_export = Baixe partidas, o ranking ou um torneio como planilha
option_barred = Quem suspender
option_days = Por quantos dias; { $days } se você não disser
option_reason = O motivo; a pessoa fica sabendo
option_unbarred = De quem retirar a suspensão; omita para ver a lista
option_what = O que exportar
option_exported = Só este torneio
choice_export =
    { $what ->
        [games] partidas: cada rodada encerrada, com os lances
        [leaderboard] ranking: todo mundo, desde sempre
       *[tournament] torneio: a classificação dele
    }
