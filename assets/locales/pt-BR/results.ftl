result_title_void = Resultado anulado
result_title_taken_back = Lance desfeito

result_title_won =
    { $side ->
        [fox] 🦊 A raposa venceu
       *[geese] 🪿 Os gansos venceram
    }

result_title_none = Sem resultado
result_title_draw = Empate
result_voided = A administração do servidor anulou este resultado, então ele não vale nada.
result_taken_back = O último lance foi desfeito, e a rodada continua no próximo tabuleiro.
result_trapped = { $winner } venceu: a raposa está encurralada.

result_geese_taken =
    { $geese ->
        [0] { $winner } venceu: a raposa capturou { $geese } gansos.
        [one] { $winner } venceu: a raposa capturou { $geese } ganso.
       *[other] { $winner } venceu: a raposa capturou { $geese } gansos.
    }

result_geese_stuck = { $winner } venceu: os gansos ficaram sem lance.

result_move_limit =
    { $retreat ->
        [yes] Empate: foram { $moves } lances ({ $each } de cada lado) sem captura.
       *[no] Empate: foram { $moves } lances ({ $each } de cada lado) sem captura nem avanço de ganso.
    }

result_repetition = Empate: a mesma posição apareceu três vezes.
result_resigned = { $winner } venceu: { $loser } desistiu.
result_timed_out = { $winner } venceu: { $loser } ficou sem tempo.
result_draw_agreed = Empate: os dois lados concordaram.
result_never_started = Cancelada: o tempo acabou antes de os dois lados jogarem.
result_unplayable = O tempo acabou com o tabuleiro fora de alcance, então ninguém perde.
result_ended_by_admin = A administração do servidor encerrou esta partida.
result_opponent_left = Terminou sem resultado: { $player } ficou uma semana sem jogar.
result_abandoned = A partida foi abandonada.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · rating { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player } contra o iniciante: { $tally }
        [easy] { $player } contra o fácil: { $tally }
        [casual] { $player } contra o casual: { $tally }
        [medium] { $player } contra o médio: { $tally }
        [tricky] { $player } contra o astuto: { $tally }
        [tough] { $player } contra o forte: { $tally }
       *[hard] { $player } contra o difícil: { $tally }
    }

result_hotseat_record =
    { $draws ->
        [0] Modo local até aqui: gansos venceram { $geese }, raposa venceu { $fox }, { $draws } empates
        [one] Modo local até aqui: gansos venceram { $geese }, raposa venceu { $fox }, { $draws } empate
       *[other] Modo local até aqui: gansos venceram { $geese }, raposa venceu { $fox }, { $draws } empates
    }

result_over_limit = Não ranqueada: vocês já jogaram suas { $limit } rodadas ranqueadas do dia.
result_too_short = Não ranqueada e fora do ranking: a rodada teve menos de { $moves } lances.
result_provisional = Rating com “?” ainda é provisório.

result_lasted =
    { $finish ->
        [won]
            { $moves ->
                [0] A raposa venceu em { $moves } lances.
                [one] A raposa venceu em { $moves } lance.
               *[other] A raposa venceu em { $moves } lances.
            }
       *[other]
            { $moves ->
                [0] A raposa resistiu por { $moves } lances.
                [one] A raposa resistiu por { $moves } lance.
               *[other] A raposa resistiu por { $moves } lances.
            }
    }

result_first_best = Novo recorde pessoal!
result_best_beaten = Novo recorde pessoal! O anterior: { $best }.
result_best_stands = Recorde pessoal antes desta rodada: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Só a variante clássica conta para o ranking de sobrevivência.
        [start] Só rodadas com o início normal contam para o ranking de sobrevivência.
        [assisted] Rodadas com ajuda não contam para o ranking de sobrevivência.
       *[no_result] Só rodadas com resultado contam para o ranking de sobrevivência.
    }

result_survival_agreed = No ranking de sobrevivência, um empate por acordo vale só pela duração.

match_level =
    { $void ->
        [0] Duelo: empatado em { $wins } a { $wins }
        [one] Duelo: empatado em { $wins } a { $wins } ({ $void } rodada anulada)
       *[other] Duelo: empatado em { $wins } a { $wins } ({ $void } rodadas anuladas)
    }

match_led =
    { $void ->
        [0] Duelo: { $wins } a { $losses } para { $leader }
        [one] Duelo: { $wins } a { $losses } para { $leader } ({ $void } rodada anulada)
       *[other] Duelo: { $wins } a { $losses } para { $leader } ({ $void } rodadas anuladas)
    }

match_goes_on = O duelo continua no próximo tabuleiro, com os lados trocados.
match_void = O duelo inteiro foi anulado.
match_won = 🏆 { $winner } venceu o duelo.
match_drawn = O duelo terminou empatado.
