analysis_title =
    { $number ->
        [0] 🔬 Análise: início
       *[other] 🔬 Análise: lance { $number } de { $moves }
    }

analysis_about = Você move os dois lados. A seta é a escolha do computador; toque em Melhor para jogá-la. Para seguir contra o computador, toque em Mais.

analysis_left_record =
    { $number ->
        [0] Seus lances substituem os da partida desde o início. Em Mais, você volta a ela.
       *[other] Seus lances vêm após o lance { $number } da partida. Em Mais, você volta a ela.
    }

analysis_why = Por que { $best }? { $reason }
analysis_whole_line = Com os melhores lances, segue: { $line }.
analysis_position = Para copiar a posição: `{ $position }`
analysis_verdict = Agora: { $standing }

analysis_best =
    Melhor: { $best }.
    Depois, { $line }.

analysis_best_in_short = Melhor: { $best }, depois { $line }.
analysis_best_alone = Melhor: { $best }.
analysis_best_ends = Melhor: { $best }, e o jogo acaba.

analysis_move =
    { $side ->
        [fox] raposa { $played }
       *[geese] ganso { $played }
    }

analysis_stop = parar em { $at }
analysis_outdated = O toque chegou tarde; nada foi jogado.
analysis_over = Toque em Antes para rever os lances.
analysis_more = Para jogar daqui, escolha nível e lado.
analysis_more_when_over = Para jogar, volte a um lance anterior.
analysis_go_to_start = Início
analysis_go_to_move = Lance { $number }: { $played }
analysis_would_assist = Essa posição é parecida com a da sua partida { $game } contra o computador. Se continuar, aquela rodada conta como jogada com ajuda e fica fora do ranking.
analysis_agreed = Confirmado.
