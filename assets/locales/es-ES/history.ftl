history_title = 📜 Partidas terminadas
history_none = { $player } aún no ha terminado ninguna partida aquí. { refusal_start_one }
history_round = Partida { $game }, ronda { $round }
history_against = { $round } vs. { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Ganó como zorro
               *[geese] Ganó como gansos
            }
        [loss]
            { $side ->
                [fox] Perdió como zorro
               *[geese] Perdió como gansos
            }
       *[draw]
            { $side ->
                [fox] Empató como zorro
               *[geese] Empató como gansos
            }
    }

history_hotseat =
    { $score ->
        [win] Cara a cara: ganan los gansos
        [loss] Cara a cara: gana el zorro
       *[draw] Cara a cara: empate
    }
history_assisted = con ayuda

history_review = Revisar una en privado…
history_replay = Mostrar repetición en el canal…
