settings_colour = `colour`, a cor das suas peças: **{ colour_name }**
settings_usual_colour = `colour`, a cor das suas peças: **raposa laranja, gansos brancos**
settings_rules = `rules`, a variante das partidas que você cria: **{ rule_set_name }**
settings_server_rules = `rules`, a variante das partidas que você cria: **o padrão do servidor**
settings_language = `language`, o idioma das respostas privadas e das suas partidas solo: **{ $name }**
settings_client_language = `language`, o idioma das respostas privadas e das suas partidas solo: **o do seu Discord**

settings_one_tap =
    { $on ->
        [yes] `one-tap`, mover seus gansos com um toque: **ligado**
       *[no] `one-tap`, mover seus gansos com um toque: **desligado**
    }

settings_danger =
    { $on ->
        [yes] `danger`, marcas de perigo contra o computador: **ligadas**
       *[no] `danger`, marcas de perigo contra o computador: **desligadas**
    }

settings_danger_by_level = `danger`, marcas de perigo contra o computador: **nos níveis 1 a 3**

settings_text_board =
    { $on ->
        [yes] `text-board`, tabuleiro em texto para leitores de tela: **ligado**
       *[no] `text-board`, tabuleiro em texto para leitores de tela: **desligado**
    }

settings_notify =
    { $notify ->
        [ping] `notify`, o aviso de que uma partida espera por você: **menção no canal**
        [dm] `notify`, o aviso de que uma partida espera por você: **DM com um link**
       *[off] `notify`, o aviso de que uma partida espera por você: **desligado**
    }

settings_challenges =
    { $on ->
        [yes] `challenges`, desafios de outras pessoas: **permitidos**
       *[no] `challenges`, desafios de outras pessoas: **recusados**
    }

settings_title =
    { $changed ->
        [yes] Configurações salvas
       *[no] Suas configurações
    }

settings_footer = Suas configurações valem em todos os servidores.
settings_change = Mudar uma configuração
privacy_title = Seus dados

privacy_stored =
    Este bot guarda só o que precisa para as suas partidas:
    - seu ID do Discord e seu nome em cada servidor ou conversa em que você jogou ou recebeu um desafio
    - suas configurações
    - suas partidas: lances, horários, resultados e o canal em que estão
    - seus placares, ratings, lições, resultados de enigmas e lugares nos pódios mensais, e se ele deu a você o cargo do título do mês
    - os torneios que você criou, em que entrou ou dos quais removeram você
    - por um ano, suas suspensões com os motivos e o que você fez na moderação

    Ele não consegue ler suas mensagens e não compartilha nada. Os dados ficam guardados até você apagá-los.

privacy_json = Tudo o que este bot guarda sobre você, em JSON.
privacy_zip = Tudo o que este bot guarda sobre você, em JSON dentro de um arquivo ZIP.
privacy_more_follows = Seus dados não cabem em um só arquivo. O próximo chega em instantes.
privacy_export = Isto é tudo o que guardo sobre você. Os horários estão em milissegundos desde 1970, UTC.

privacy_confirm =
    Apagar todos os seus dados, em todos os servidores? Não dá para desfazer.
    Você desiste das partidas abertas e sai dos seus torneios. Suas configurações, placares, ratings, lições, resultados de enigmas e partidas solo são apagados. Quem enfrentou você mantém os próprios resultados, contra uma pessoa anônima.

privacy_deleted =
    Seus dados foram apagados. Eles somem das minhas próprias cópias de segurança em até { $days } dias. Até lá, guardo seu ID codificado, para que nenhuma cópia traga seus dados de volta.
    As mensagens que já estão nos canais continuam lá, como quaisquer outras.
    Os limites continuam valendo, como a remoção de um torneio: guardo seu ID codificado até cada um terminar.
