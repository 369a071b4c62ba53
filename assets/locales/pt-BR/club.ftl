daily_post_solvers =
    { $solvers ->
        [0] Ninguém daqui resolveu ainda. Só você vê suas tentativas.
        [one] ✅ { $solvers } pessoa daqui já resolveu. Só você vê suas tentativas.
       *[other] ✅ { $solvers } pessoas daqui já resolveram. Só você vê suas tentativas.
    }

# In lower case, since it mostly stands inside a sentence.
season_month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

season_title = 🏆 O pódio de { $month }
season_champion = 👑 O título do mês é de { $player }!
season_no_champion = Ninguém venceu uma rodada ranqueada, então ninguém leva o título. O pódio mostra o topo de um dos rankings: { $board }.
season_leaders = Quem lidera cada ranking:
season_leader = - { $board }: { $players } ({ $figures })
season_rule = Leva o título quem tem mais vitórias ranqueadas, contando até { $most } contra a mesma pessoa; depois, quem tem menos derrotas; depois, quem chegou lá primeiro.
season_alt_text = O pódio de { $month }: { $places }.

season_figures =
    { $wins } { $wins ->
        [0] vitórias válidas
        [one] vitória válida
       *[other] vitórias válidas
    }, { $losses } { $losses ->
        [0] derrotas
        [one] derrota
       *[other] derrotas
    }

picture_season_score =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }

picture_season_subtitle = Mais vitórias ranqueadas

season_board =
    { $ranking ->
        [wins] Vitórias
        [rating] Ganho de rating
        [computer] Contra o computador
        [survival] Sobrevivência
       *[puzzles] Enigmas do dia
    }

season_champion_was =
    { $wins ->
        [one] 👑 O título do mês é de { $player }, com { $wins } vitória. Contam até { $most } contra a mesma pessoa.
       *[other] 👑 O título do mês é de { $player }, com { $wins } vitórias. Contam até { $most } contra a mesma pessoa.
    }

season_titles =
    { $titles ->
        [one] 👑 Título de { $month }
       *[other] 👑 { $titles } títulos do mês, o último em { $month }
    }

button_last_month = Ranking do mês passado
server_daily_works = O enigma do dia é publicado às { $time } UTC. Se o de hoje estiver atrasado, ele sai agora.
server_daily_needs_home = O enigma do dia só será publicado quando você definir um canal em `channel`.
server_daily_blocked = O enigma do dia só será publicado quando eu puder postar no canal principal.
server_no_history = Não tenho a permissão Ver histórico de mensagens no canal principal. Se o Discord falhar bem na hora em que eu postar lá, não consigo ver se a mensagem chegou, e prefiro ficar sem ela a duplicá-la.
server_role_works = Posso dar { $role } a quem levar o título de cada mês.
server_role_lacks = Quem venceu o mês mantém o título, mas não recebe { $role }, porque eu não tenho:
server_role_untried = O Discord não me informou os cargos deste servidor. Confira se o bot faz parte dele e tente de novo daqui a pouco.
server_role_refused = Nada foi salvo.
server_role_title_stays = Quem venceu o mês mantém o título.

server_role_obstacle =
    { $obstacle ->
        [deleted] O cargo do título foi excluído. Defina outro em `champion-role`.
        [everyone] Todo mundo tem esse cargo. Crie um novo para o título do mês.
        [managed] { $role } pertence a um app ou a quem impulsiona o servidor, então ninguém pode atribuí-lo. Crie um cargo novo para o título do mês.
        [gives_power] { $role } tem uma permissão que `@everyone` não tem, e vencer partidas não deve dar poder a ninguém. Limpe as permissões dele ou escolha outro cargo.
        [gives_power_in_channel] Um canal permite a { $role } mais do que só participar, e vencer partidas não deve dar poder a ninguém. Remova isso em Editar canal, Permissões, ou escolha outro cargo.
        [above_moderator] { $role } está acima de um cargo de moderação, que não poderia agir sobre quem o tiver. Mova-o para baixo em Configurações do servidor, Cargos.
        [caller_cannot_manage] Você precisa da permissão Gerenciar cargos para escolher o cargo do título.
        [above_caller] Você só pode escolher um cargo abaixo do seu cargo mais alto, e não é o caso de { $role }.
        [above_bot] Só posso dar { $role } quando o meu cargo estiver acima dele, em Configurações do servidor, Cargos.
        [champion_left] Quem levou o título não estava neste servidor na minha última tentativa, e recebe { $role } em até um dia depois de voltar.
       *[two_factor] Neste servidor, só contas com autenticação de dois fatores podem dar cargos, e a pessoa responsável pelo bot não a ativou.
    }

champion_role_name = Título de Raposa e Gansos
server_role_question = Não consigo verificar o que { $role } permite nos canais que não vejo. Crio um cargo novo sem permissões ou dou { $role }?
server_role_cannot_make = Preciso de Gerenciar cargos para criá-lo. Conceda a permissão e toque de novo em { button_make_role }.
button_make_role = Criar um cargo novo
button_use_role = Usar este cargo
