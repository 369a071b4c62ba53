tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Uma arena: entre ou pause quando quiser, e jogue um duelo atrás do outro.
        [knockout] Torneio mata-mata: vença seu duelo para avançar ao próximo.
        [league] Liga: todo mundo se enfrenta, e vence quem fizer mais pontos.
       *[swiss] Torneio suíço: não há eliminação, e você enfrenta quem tem pontuação parecida com a sua.
    }

tournament_match = Um duelo tem duas rodadas, uma com a raposa e outra com os gansos.
tournament_starts = Início: { $date } ({ $time })
tournament_starts_by_hand = Início: quando a organização tocar em Começar. Este painel expira { $time }.
tournament_takes_minutes = Duração: cerca de { $minutes } minutos com { $players } participantes
tournament_takes_hours = Duração: cerca de { $hours } horas com { $players } participantes

tournament_takes_weeks =
    { $weeks ->
        [one] Duração: cerca de { $weeks } semana com { $players } participantes
       *[other] Duração: cerca de { $weeks } semanas com { $players } participantes
    }

tournament_entrants =
    { $count ->
        [0] Ninguém entrou ainda. Há { $size } vagas.
       *[other] Participantes ({ $count } de { $size }): { $names }
    }

tournament_and_more = { $names } e mais { $more }
tournament_prompt_join = Toque em Entrar para jogar. Eu aviso quando seu duelo estiver à espera.
tournament_prompt_full = Todas as vagas estão preenchidas.
tournament_prompt_late = Ainda dá para entrar, a partir da próxima fase. Os links dos duelos estão em Classificação.
tournament_prompt_follow = Os links dos duelos estão em Classificação.
tournament_footer = Torneio { $id }
tournament_result_footer = Resultado do torneio { $id }

tournament_players =
    { $entrants ->
        [0] { $entrants } participantes
        [one] { $entrants } participante
       *[other] { $entrants } participantes
    }

# $rated is feminine, so it needs "disputa" here.
tournament_terms =
    { $format ->
        [arena] Arena
        [knockout] Mata-mata
        [league] Liga
       *[swiss] Suíço
    } · { $players } · { $pace ->
        [relaxed] ritmo tranquilo
       *[rapid] ritmo rápido
    } · { $rules } · disputa { $rated }

tournament_opens_until = Começa { $time }.
tournament_awaits_start = Começa quando a organização tocar em Começar.
tournament_league_state = Duelos decididos: { $done } de { $all }. Em andamento: { $playing }.
tournament_stage_state = Fase { $stage } de { $stages }. Duelos em andamento: { $playing }.

tournament_won =
    { $count ->
        [0] O torneio terminou, e ninguém venceu.
        [1] { $names } venceu o torneio!
       *[other] Dividem o título: { $names }!
    }

tournament_cancelled =
    { $why ->
        [by_organiser] A organização cancelou o torneio.
        [too_few] Menos de duas pessoas entraram a tempo.
        [expired] Ninguém deu início ao torneio, então ele expirou.
        [missed] Eu estava offline quando ele deveria ter sido jogado.
       *[cannot_post] Passei um dia inteiro sem conseguir postar os tabuleiros. `/foxgeese-admin check` no canal do torneio mostra o que me falta.
    }

tournament_seed_is = Seed { $seed } é { $name }.
tournament_page = Torneio { $id } · página { $page } de { $pages }
tournament_columns = Pontos (desempate)
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player } (seed { $seed })
tournament_row_plays = [enfrenta]({ $link }) { $opponent }
tournament_row_withdrawn = saiu
tournament_row_removed = exclusão
tournament_row_no_match = não jogou nenhum duelo
tournament_row_out = fora da disputa
tournament_next_now = Você está enfrentando { $opponent } agora.

tournament_next =
    { $format ->
        [arena] Eu aviso assim que você e mais alguém estiverem livres.
        [knockout] Quem você pode enfrentar a seguir: { $names }. Eu aviso quando seu duelo estiver à espera.
        [league] Você ainda vai enfrentar { $names }. Eu aviso assim que alguém dessa lista estiver livre.
       *[swiss] Quando esta fase terminar, eu aviso quem você enfrenta a seguir.
    }

tournament_next_none = Você não tem mais duelos.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Você está fora do torneio. Com **Entrar**, no painel, dá para voltar uma única vez.
       *[no] Você está fora do torneio.
    }

tournament_list_title = 🏆 Torneios
tournament_list_none = Este servidor ainda não teve nenhum torneio. `/foxgeese tournament create` cria um.
tournament_list_line = { $name } (torneio { $id }): { $state }
tournament_is_open = inscrições abertas
tournament_is_running = em andamento
tournament_is_finished = concluído
tournament_is_cancelled = cancelado
tournament_which = Qual torneio?
tournament_which_to_leave = De qual torneio você quer sair?
tournament_which_to_start = Qual torneio você quer começar?
tournament_which_to_cancel = Qual torneio você quer cancelar?
tournament_which_to_remove_from = De qual torneio essa pessoa deve ser removida?

tournament_joined =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Você entrou no torneio { $name }. Quando eu chamar para um duelo, toque em **Estou aqui** em até { $days } dia, ou você perde por W.O.
               *[other] Você entrou no torneio { $name }. Quando eu chamar para um duelo, toque em **Estou aqui** em até { $days } dias, ou você perde por W.O.
            }
       *[rapid] Você entrou no torneio { $name }. Quando eu chamar para um duelo, toque em **Estou aqui** em até { $minutes } minutos, ou você perde por W.O.
    }

tournament_ask_to_leave = Sair do torneio { $name }? Você perde por W.O. os duelos que faltam, e uma rodada em andamento conta como desistência.
tournament_ask_to_start = O torneio { $name } está marcado para começar { $time }. Começar agora? Quem não estiver aqui perde por W.O.
tournament_ask_to_cancel = Cancelar o torneio { $id }, { $name }? Ninguém vence, e quem participa recebe um aviso. Não dá para desfazer.
tournament_ask_to_remove = Remover { $player } do torneio { $id }, { $name }? A pessoa perde qualquer posição, medalha ou título nele e não pode voltar.

tournament_left =
    { $has_begun ->
        [yes] Você saiu do torneio { $name }. Seus resultados até aqui continuam valendo.
       *[no] Você saiu do torneio { $name }.
    }

tournament_may_rejoin = Com **Entrar**, no painel, dá para voltar uma única vez.
tournament_started = O torneio { $name } começou. Estou postando os duelos e chamando quem vai jogar.
tournament_you_cancelled = O torneio { $name } foi cancelado. As rodadas concluídas continuam valendo.
tournament_removed = { $player } está fora do torneio { $name } e não pode entrar de novo.
tournament_played_again = Esse duelo será disputado de novo no torneio.
tournament_replay_forfeited = Uma das duas pessoas já não está no torneio, então a outra vence esse duelo por W.O.
tournament_replay_forfeited_by_both = Nenhuma das duas pessoas segue no torneio, então ninguém vence esse duelo.
tournament_result_stands = O torneio já avançou com base nesse duelo, então lá o resultado continua valendo.
tournament_reminder = O torneio { $name } começa { $time }. Fique de olho no aviso do seu primeiro duelo.
tournament_called_off = O torneio { $id }, { $name }, foi cancelado. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (seed { $seed })
        [2] 🥈 { $player } (seed { $seed })
       *[other] 🥉 { $player } (seed { $seed })
    }
tournament_medal_needs_match = Só com folgas e W.O. não se ganha medalha.
tournament_removed_have_no_place = Estas posições não incluem quem a organização removeu.

stats_tournament_count = 🏆 Torneios vencidos: { $count }
stats_tournaments_won =
    { $count ->
        [one] 🏆 Venceu um torneio: { $names }
       *[other] 🏆 Venceu { $count } torneios; mais recentemente: { $names }
    }

pairing_title = 🏆 Seu duelo está à espera
pairing_closed_title = Duelo não disputado
pairing_heading = { $name }: { $fox } vs { $geese }
pairing_sides = { $fox } começa com a raposa, e depois vocês trocam. Se cada lado vencer uma rodada, a melhor raposa leva o duelo: antes de tudo, a que capturou mais gansos.
pairing_ready_by = Quem não tocar em **Estou aqui** perde por W.O. { $time }.

pairing_ready_within =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Quem não tocar em **Estou aqui** em até { $days } dia após esta mensagem perde por W.O.
               *[other] Quem não tocar em **Estou aqui** em até { $days } dias após esta mensagem perde por W.O.
            }
       *[rapid] Quem não tocar em **Estou aqui** em até { $minutes } minutos após esta mensagem perde por W.O.
    }

pairing_prompt_both = Os dois lados devem tocar em Estou aqui. Até lá, nenhum relógio corre.
pairing_prompt_one = Falta { $player } tocar em Estou aqui.
pairing_awaits_ready = O duelo começa quando as duas pessoas tocarem em **Estou aqui**.
pairing_not_ready = { $player } não confirmou presença a tempo, então perde por W.O. e sai do torneio.
pairing_neither_ready = Ninguém confirmou presença a tempo, então os dois lados perdem por W.O. e saem do torneio.
pairing_left = { $player } saiu do torneio e perde por W.O.
pairing_called_off = Este duelo foi cancelado. O painel do torneio mostra a situação.
pairing_won_by_forfeit = { $winner } vence o duelo por W.O.
pairing_may_rejoin = { $player } pode voltar uma única vez, com **Entrar** no painel do torneio.

pairing_beat_loss =
    { $geese ->
        [0] A primeira raposa capturou { $geese } gansos e perdeu após seu lance { $moves }. { $fox } leva o duelo se não perder, se capturar mais ou se capturar o mesmo e resistir mais.
        [one] A primeira raposa capturou { $geese } ganso e perdeu após seu lance { $moves }. { $fox } leva o duelo se não perder, se capturar mais ou se capturar o mesmo e resistir mais.
       *[other] A primeira raposa capturou { $geese } gansos e perdeu após seu lance { $moves }. { $fox } leva o duelo se não perder, se capturar mais ou se capturar o mesmo e resistir mais.
    }
pairing_beat_loss_unmoved = A primeira raposa perdeu sem fazer nenhum lance. { $fox } leva o duelo se fizer um lance ou se não perder.

pairing_beat_win = A primeira raposa venceu após seu lance { $moves }. { $fox } só leva o duelo se vencer mais rápido.
pairing_beat_win_unmoved = A primeira raposa venceu sem precisar jogar. { $fox } não tem como superar isso, mas ainda pode vencer esta rodada.

pairing_beat_draw =
    { $geese ->
        [0] A primeira raposa capturou { $geese } gansos. Se esta rodada também empatar, { $fox } leva o duelo se capturar mais.
        [one] A primeira raposa capturou { $geese } ganso. Se esta rodada também empatar, { $fox } leva o duelo se capturar mais.
       *[other] A primeira raposa capturou { $geese } gansos. Se esta rodada também empatar, { $fox } leva o duelo se capturar mais.
    }

pairing_better_fox = Placar igual nas rodadas, então { $winner } leva o duelo por ter a melhor raposa.
pairing_drawn = Tudo igual nas rodadas e entre as raposas: o duelo empatou.
pairing_higher_seed = Tudo igual nas rodadas e entre as raposas: { $winner } vence por ter o melhor seed.
result_called_off = Sem resultado: o torneio cancelou este duelo.
games_pairing = { $link } 🏆 vs { $opponent }: { $state }
games_get_ready = toque em Estou aqui
games_not_ready = falta o outro lado
watching_pairing = 🏆 { $link }: { $first } vs { $second }
suggestion_pairing = duelo de torneio
button_join = Entrar
button_leave = Sair
button_start = Começar

# "Pronto" would give the player a gender.
button_ready = Estou aqui

button_stay = Ficar
button_standings = Classificação
button_your_match = Seu duelo
button_go_to_card = Ir para o torneio
picture_table = Classificação
picture_table_top = Top { $shown } de { $all }
picture_points = Pontos
picture_tiebreak = Desempate
picture_seed = Seed { $seed }
picture_bye = sem oponente
picture_score = Pontos: { $score }
picture_tournament = Torneio { $id }

picture_entrants =
    { $entrants ->
        [0] { $entrants } participantes
        [one] { $entrants } participante
       *[other] { $entrants } participantes
    }
picture_and_more = e mais { $more }

picture_bracket_top = Parte de cima da chave

picture_stage =
    { $left ->
        [1] Final
        [2] Semifinais
        [3] Quartas
       *[other] Fase { $stage }
    }

alt_table = Classificação. { $rows }
alt_table_row = Lugar { $place }: { $player }, com pontuação { $score }.
alt_table_row_unplaced = Sem posição: { $player }.
alt_bracket = A chave, com oponentes lado a lado. { $stages }
alt_bracket_stage = { $stage }: { $players }.
alt_tournament_podium = Um pódio. { $places }.
refusal_tournament_needs_bot = Torneios precisam de um servidor que tenha me adicionado. Tente em um deles ou desafie alguém com `/foxgeese challenge`.
refusal_tournament_needs_permissions = Não consigo postar os tabuleiros de um torneio neste canal. Tente em outro ou peça à administração que use `/foxgeese-admin check` aqui.
refusal_not_organiser = Criar um torneio exige Gerenciar eventos ou Gerenciar servidor. A administração pode liberar para todo mundo com `/foxgeese-admin settings organisers:everyone`.
refusal_too_many_tournaments = Este servidor já tem { $limit } torneios ativos. Espere um terminar ou cancele algum.
refusal_tournament_name = Um torneio precisa de um nome de até { $limit } caracteres, como `Copa de Sexta`.
refusal_league_size = Uma liga tem no máximo { $limit } participantes, já que todo mundo se enfrenta. Escolha um valor menor em `size`, ou o formato suíço (`swiss`).


refusal_no_such_tournament = Esse torneio não existe neste servidor. `/foxgeese tournament list` mostra os que existem.
refusal_no_current_tournament = Não há torneio aberto nem em andamento aqui. `/foxgeese tournament create` cria um.
refusal_tournament_over = Esse torneio terminou. `/foxgeese tournament list` mostra os outros.
refusal_tournament_started = Esse torneio já começou. Acompanhe com `/foxgeese tournament show`.
refusal_tournament_full = Todas as vagas desse torneio estão preenchidas. Tente de novo se alguém sair.
refusal_removed = A organização removeu você desse torneio, então não dá para entrar de novo.
refusal_already_joined = Você já está nesse torneio. Eu aviso quando seu duelo estiver à espera.
refusal_rejoined_before = Você já voltou a esse torneio uma vez e não pode voltar de novo.
refusal_nothing_remains = Não resta nenhum duelo para você nesse torneio. Acompanhe com `/foxgeese tournament show`.
refusal_not_joined = Você não está nesse torneio, então não há como sair dele.
refusal_not_your_tournament = Só quem criou o torneio, ou quem tem Gerenciar eventos ou Gerenciar servidor, pode fazer isso.
refusal_no_such_entrant = Essa pessoa não está no torneio. `/foxgeese tournament show` lista quem está.
refusal_too_few_entrants = Um torneio precisa de pelo menos duas pessoas. Comece depois que elas tocarem em **Entrar**.
refusal_already_ready = Sua presença está confirmada. O duelo começa quando o outro lado também confirmar.
refusal_ready_or_leave = Esse duelo de torneio começa quando os dois lados tocarem em **Estou aqui**. Para desistir dele, use `/foxgeese tournament leave`.
refusal_match_over = Esse duelo já acabou. `/foxgeese tournament show` mostra o que vem a seguir.
refusal_no_undo_in_tournament = Não dá para desfazer lances em um torneio.
refusal_no_advice_in_tournament = Não há ajuda durante um duelo de torneio. Você pode ver a revisão de cada rodada quando ela terminar.
