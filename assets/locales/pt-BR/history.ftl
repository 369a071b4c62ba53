history_title = 📜 Partidas concluídas
history_none = { $player } ainda não concluiu nenhuma partida aqui. { refusal_start_one }
history_round = Partida { $game }, rodada { $round }
history_against = { $round } vs { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Vitória (raposa)
               *[geese] Vitória (gansos)
            }
        [loss]
            { $side ->
                [fox] Derrota (raposa)
               *[geese] Derrota (gansos)
            }
       *[draw]
            { $side ->
                [fox] Empate (raposa)
               *[geese] Empate (gansos)
            }
    }

history_hotseat =
    { $score ->
        [win] Modo local: gansos venceram
        [loss] Modo local: raposa venceu
       *[draw] Modo local: empate
    }
history_assisted = com ajuda

history_review = Ver revisão, só para você…
history_replay = Mostrar um replay neste canal…
