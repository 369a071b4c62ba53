server_title =
    { $changed ->
        [yes] Configurações do servidor salvas
       *[no] Configurações do servidor
    }

server_footer = Para mudar ou limpar alguma, acrescente uma opção a /foxgeese-admin settings.
server_rules = `rules`, a variante das partidas, se ninguém escolher outra: **{ rule_set_name }** ({ $summary })
server_channel = `channel`, o canal principal, onde ficam as partidas: { $channel }
server_no_channel = `channel`, o canal principal: **nenhum, as partidas ficam onde começam**

server_threads =
    { $on ->
        [yes] `threads`, um tópico para cada partida entre pessoas: **ligado**
       *[no] `threads`, um tópico para cada partida entre pessoas: **desligado**
    }

server_puzzle_hour = `puzzle-hour`, quando sai o enigma do dia: **{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour`, quando sai o enigma do dia: **desligado**
server_champion_role = `champion-role`, o cargo de quem leva o título do mês: { $role }
server_no_champion_role = `champion-role`, o cargo de quem leva o título do mês: **desligado**

server_organisers =
    { $organisers ->
        [everyone] `organisers`, quem pode criar torneios: **todo mundo**
       *[managers] `organisers`, quem pode criar torneios: **quem tem Gerenciar eventos ou Gerenciar servidor**
    }

server_language = `language`, o idioma das novas mensagens públicas: **{ $name }**
server_own_language = `language`, o idioma das novas mensagens públicas: **{ $name }**, conforme o idioma do servidor no Discord
server_home_works = Posso postar em { $channel }, então as novas partidas e o pódio de cada mês vão para lá.
server_home_lacks = As partidas ficam onde começam, porque em { $channel } eu não tenho:
server_home_gone = As partidas ficam onde começam, porque o canal principal foi excluído. Defina outro em `channel`.
server_home_hidden = Nem todo mundo vê { $channel }. Se alguém da partida não puder vê-lo, ela fica onde começou.
server_threads_work = Posso criar tópicos em { $channel }.
server_threads_lack = As partidas ficam sem tópico, porque em { $channel } eu não tenho:
server_no_threads_here = Uma partida começada aqui fica sem tópico, porque só canais de texto podem ter tópicos.
server_untried = O Discord não me informou o que posso fazer em { $channel }. Use `/foxgeese-admin check` daqui a pouco.
server_how_to_grant = O botão abaixo concede o que falta. Se o próprio canal negar a permissão, libere-a para o meu cargo em Editar canal, Permissões.
server_how_to_bar = Para bloquear meus comandos em um canal, use o próprio Discord: Configurações do servidor, Integrações.
