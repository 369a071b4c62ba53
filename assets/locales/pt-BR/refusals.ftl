refusal_apology = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo. Tente de novo daqui a pouco.
refusal_no_such_game = Essa partida não existe aqui. `/foxgeese games` lista as suas.
refusal_no_open_game = Você não tem partida em andamento aqui. { refusal_start_one }
refusal_in_game = { $link }: { $cause }
refusal_round_for_game = Este comando vale para a partida inteira, não para uma rodada. Em `game`, ponha só o número antes do ponto.
refusal_unknown_button = Não conheço esse botão. `/foxgeese resume` publica um tabuleiro novo.
refusal_unknown_command = Não conheço esse comando. `/foxgeese help` mostra o que eu sei fazer.
refusal_bad_option = Não posso usar esse valor em `{ $option }`. Escolha um dos que o Discord sugere.
refusal_set_and_cleared = Não dá para definir e limpar `{ $option }` ao mesmo tempo, então nada mudou. Faça só uma das duas coisas.
refusal_challenged_self = Você não pode se desafiar. Para mover os dois lados, use `/foxgeese hotseat`.
refusal_challenged_bot = Essa conta é de um bot e não pode aceitar. Desafie uma pessoa ou use `/foxgeese play`.
refusal_challenged_this_bot = Com prazer! Para jogar comigo, use `/foxgeese play` e escolha um lado e um nível.
refusal_challenges_off = Essa pessoa desligou os desafios. Com `/foxgeese open`, qualquer pessoa pode aceitar.
refusal_rematches_off = Essa pessoa desligou os desafios e, com eles, as propostas de revanche. Ela ainda pode propor uma a você.
refusal_already_challenged = Seu desafio para essa pessoa ainda está de pé, como partida { $game }. Espere a resposta ou cancele-o primeiro.
refusal_nobody_here = Ninguém mais pode entrar nesta DM. Desafie alguém em um servidor ou na conversa com essa pessoa, ou use `/foxgeese play`.
refusal_rapid_needs_bot = Ninguém me adicionou aqui, então não consigo controlar os relógios do ritmo rápido. Desafie de novo com outro ritmo em `pace`, ou em um servidor que tenha me adicionado.
refusal_unseen_challenge = Ninguém mais veria sua partida, porque você não tem a permissão Usar aplicativos externos aqui. Peça à administração que a conceda ou adicione o bot, ou faça o desafio por DM.
refusal_too_many_games = Você tem { $limit } partidas abertas aqui, e esse é o limite. `/foxgeese games` lista todas. Encerre uma com `/foxgeese resign`, ou com Mais e depois Abandonar em uma partida solo.
refusal_opponent_full = A outra pessoa tem { $limit } partidas abertas. Tente de novo quando ela encerrar uma.
refusal_own_challenge = Este desafio é seu. Espere uma resposta ou toque em Cancelar.
refusal_not_your_challenge = Este desafio é para outra pessoa. Faça o seu com `/foxgeese open`.
refusal_not_the_challenger = Só quem desafiou pode cancelar. Se o desafio é para você, toque em Recusar.
refusal_already_accepted = Este desafio já foi aceito. Faça outro com `/foxgeese open`.
refusal_sequel_begun = Você já seguiu adiante, na partida { $game }. `/foxgeese games` tem os links das suas partidas abertas.
refusal_no_rematch = Não dá para jogar esta partida de novo. { refusal_start_one }
refusal_not_your_game = Você não está jogando esta partida. Comece a sua com `/foxgeese play`.
refusal_not_begun = Esse desafio ainda não foi aceito. O tabuleiro aparece assim que for. Se você quer outra partida, escolha-a em `game`.

refusal_not_your_turn =
    { $side ->
        [fox] Não é sua vez. Você está com a raposa; espere os gansos jogarem.
       *[geese] Não é sua vez. Você está com os gansos; espere a raposa jogar.
    }

refusal_computer_thinking = Não é sua vez: o computador está pensando. O lance dele já vem.
refusal_outdated = Esse tabuleiro estava desatualizado, então nada foi jogado. Olhe de novo e faça seu lance.
refusal_round_over = Essa rodada terminou. O duelo continua em um tabuleiro mais recente; `/foxgeese resume` o traz para cá.
refusal_typed_undo = Nada foi jogado. Para desfazer um lance, use `/foxgeese undo`. Para fazer um, digite algo como `{ $example }`.
refusal_nothing_to_undo = Não há lance seu para desfazer nesta rodada.

refusal_offer_waiting =
    { $kind ->
        [draw] Sua proposta de empate ainda espera resposta.
        [undo] Seu pedido de desfazer o lance ainda espera resposta.
       *[rematch] Sua proposta de revanche ainda espera resposta.
    }

refusal_answer_first =
    { $kind ->
        [draw] Responda primeiro à proposta de empate do outro lado, com Aceitar ou Recusar.
        [undo] Responda primeiro ao pedido do outro lado para desfazer o lance, com Permitir ou Recusar.
       *[rematch] Responda primeiro à proposta de revanche do outro lado, com Aceitar ou Recusar.
    }

refusal_already_asked =
    { $kind ->
        [draw] Sua proposta de empate foi recusada ou retirada. Você pode propor de novo após o próximo lance.
        [undo] Seu pedido de desfazer foi recusado ou retirado. Você pode pedir de novo após o próximo lance.
       *[rematch] Você já propôs revanche, e a proposta foi recusada ou retirada. O outro lado ainda pode propor uma.
    }

refusal_draw_too_soon =
    { $moves ->
        [one] Você propôs empate há pouco. Pode propor de novo daqui a { $moves } lance.
       *[other] Você propôs empate há pouco. Pode propor de novo daqui a { $moves } lances.
    }

refusal_own_offer =
    { $kind ->
        [rematch] Essa proposta é sua. Espere uma resposta ou toque em Retirar.
       *[other] Essa proposta é sua. Espere uma resposta ou retire-a em Mais.
    }

refusal_offer_gone = Essa proposta não vale mais. Continue a partir do tabuleiro atual.
refusal_cannot_abandon = Não dá para abandonar uma partida entre pessoas. Proponha empate ou desista.
refusal_may_return = O outro lado tem uma semana para jogar. Você poderá encerrar a partida sem resultado { $time }.
refusal_no_hints = Não há dicas em rodada ranqueada. Depois dela, `/foxgeese review` mostra os lances melhores.
refusal_no_finished_round = Você ainda não concluiu nenhuma rodada aqui. { refusal_start_one }
refusal_which_round = Qual rodada? Você concluiu várias em outros canais.
refusal_no_such_round = Essa partida não tem essa rodada. Escolha uma das que o Discord sugere em `game`.
refusal_round_not_over = Essa rodada ainda está em andamento. Peça de novo quando ela terminar.
refusal_no_moves_played = Essa rodada não teve nenhum lance, então não há o que mostrar. Escolha outra em `game`.
refusal_private_game = Fora de um servidor, só quem jogou a partida pode revê-la. { refusal_start_one }
refusal_played_privately = Essa partida é privada, então só quem a jogou pode vê-la. As suas estão em `/foxgeese history`.
refusal_puzzle_shared = Você já compartilhou este enigma. Resolva o do dia seguinte para compartilhar de novo.
refusal_puzzle_gone = Esse enigma não está mais aberto. O de hoje está em `/foxgeese puzzle`.
refusal_in_rated_round = Essa posição é parecida demais com a da sua partida ranqueada { $game }, que ainda está em andamento. Peça de novo quando a rodada terminar.
refusal_in_open_puzzle = Essa posição é parecida demais com a do enigma do dia. Primeiro resolva-o ou desista dele, em `/foxgeese puzzle`.
refusal_game_with_other_options = Uma partida já tem seus lances e sua variante. Informe só `game`, ou deixe essa opção de fora para usar `position` ou `rules`.
refusal_analysis_gone = Esse tabuleiro de análise não está mais guardado: ficam só os últimos { $limit } que você usou. Abra outro com `/foxgeese analyse`.
refusal_analysis_moved_on = Esse tabuleiro de análise mudou nesse meio-tempo, então nenhuma partida começou. Toque em Voltar para ver como ele está.
refusal_not_admin = Isso exige a permissão Gerenciar servidor. Peça a alguém que a tenha.
refusal_nothing_to_void = Essa partida não tem resultado para anular. Para encerrar uma partida em andamento, use `/foxgeese-admin end`.
refusal_busy = Estou com trabalho demais agora, então nada foi feito. Peça de novo em um minuto, por favor.
refusal_restarting = Estou reiniciando e não consegui terminar isso. Suas partidas estão a salvo. Peça de novo em um minuto, por favor.
refusal_slow_down = Mais devagar, por favor. Espere um segundo e tente de novo.
refusal_export_under_way = Seus dados já estão a caminho. O arquivo chega em instantes.

refusal_game_over =
    { $closure ->
        [declined] Esse desafio foi recusado.
        [withdrawn] Esse desafio foi cancelado.
        [expired] Esse desafio expirou.
        [unplayable] Essa partida terminou sem resultado, porque não consegui contato com quem jogava.
        [ended_by_admin] Essa partida terminou: a administração do servidor a encerrou.
       *[other] Essa partida terminou.
    }

refusal_start_one = Comece uma partida com `/foxgeese play` ou `/foxgeese challenge`.
illegal_not_a_move = Não entendi esse lance. Digite algo como `{ $example }` ou use os botões.
illegal_must_capture = A captura é obrigatória nesta variante. Salte sobre um ganso, como em `{ $example }`.
illegal_must_continue = A série de saltos tem que continuar: a raposa pode saltar de novo a partir de { $at }. Indique cada ponto em que ela cai, como em `{ $example }`.
illegal_ambiguous = Mais de um ganso pode ir para { $to }: { $from }. Diga qual, como em `{ $example }`.
illegal_too_long = Um lance tem no máximo { $limit } caracteres.
illegal_not_a_point = { $at } não é um ponto do tabuleiro.
illegal_off_board = Nessa direção, o tabuleiro acaba em { $from }.
illegal_unreachable = Nenhum ganso chega a { $to } com um passo.
illegal_that_is_the_fox = Em { $at } está a raposa, e a vez é dos gansos.
illegal_that_is_a_goose = Em { $at } está um ganso, e a vez é da raposa.
illegal_no_goose = Não há ganso em { $at }.
illegal_no_fox = A raposa está em { $fox }, não em { $at }.
illegal_occupied = O ponto { $at } está ocupado, e a peça tem que parar em um ponto vazio.
illegal_no_diagonals = Não há diagonais nesta variante.
illegal_no_line = Nenhuma linha liga { $from } a { $to }.
illegal_backward = Nesta variante, os gansos não andam para trás, só para a frente ou para o lado.
illegal_goose_too_far = O ganso anda um ponto e nunca salta.
illegal_fox_too_far = A raposa não chega de { $from } a { $to } com um só passo ou salto.
illegal_nothing_to_jump = Não há ganso em { $over } para saltar.
illegal_no_landing = O ganso em { $over } não tem um ponto vazio atrás, então não dá para saltar sobre ele.
illegal_one_jump = Nesta variante, a raposa dá só um salto por lance.
illegal_step_in_chain = Um passo já é um lance inteiro; só os saltos vêm em série.
illegal_try_typing = Digite um lance como `{ $example }` ou use os botões.
illegal_try_buttons = Use os botões abaixo do tabuleiro.
