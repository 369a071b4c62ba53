result_title_void = Resultado anulado
result_title_taken_back = Jugada deshecha

result_title_won =
    { $side ->
        [fox] 🦊 Gana el zorro
       *[geese] 🪿 Ganan los gansos
    }

result_title_none = Sin resultado
result_title_draw = Empate
result_voided = La administración anuló este resultado, así que no cuenta.
result_taken_back = Se deshizo la última jugada y la ronda sigue en el próximo tablero.
result_trapped = Gana { $winner }: el zorro está acorralado.

result_geese_taken =
    { $geese ->
        [one] Gana { $winner }: el zorro comió { $geese } ganso.
       *[other] Gana { $winner }: el zorro comió { $geese } gansos.
    }

result_geese_stuck = Gana { $winner }: los gansos no pueden moverse.

result_move_limit =
    { $retreat ->
        [yes] Empate: pasaron { $moves } jugadas ({ $each } por bando) sin captura.
       *[no] Empate: pasaron { $moves } jugadas ({ $each } por bando) sin captura ni avance de un ganso.
    }

result_repetition = Empate: la misma posición se dio tres veces.
result_resigned = Gana { $winner }: { $loser } se rindió.
result_timed_out = Gana { $winner }: { $loser } se quedó sin tiempo.
result_draw_agreed = Empate de mutuo acuerdo.
result_never_started = Cancelada: el tiempo se acabó antes de que movieran ambos bandos.
result_unplayable = El tiempo se acabó con el tablero inaccesible, así que nadie pierde.
result_ended_by_admin = La administración terminó esta partida.
result_opponent_left = Terminó sin resultado: { $player } pasó una semana sin mover.
result_abandoned = La partida se descartó.
result_record = { $player }: { $tally }
result_rated_record = { $player }: { $tally } · puntuación { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player } en nivel principiante: { $tally }
        [easy] { $player } en nivel fácil: { $tally }
        [casual] { $player } en nivel casual: { $tally }
        [medium] { $player } en nivel normal: { $tally }
        [tricky] { $player } en nivel hábil: { $tally }
        [tough] { $player } en nivel fuerte: { $tally }
       *[hard] { $player } en nivel difícil: { $tally }
    }

result_hotseat_record =
    { $draws ->
        [one] Cara a cara hasta ahora: los gansos ganaron { $geese }; el zorro, { $fox }; { $draws } empate
       *[other] Cara a cara hasta ahora: los gansos ganaron { $geese }; el zorro, { $fox }; { $draws } empates
    }

result_over_limit = No puntuable: esta pareja ya jugó sus { $limit } rondas puntuables del día.
result_too_short = No puntuable y fuera de la clasificación: la ronda tuvo menos de { $moves } jugadas.
result_provisional = Una puntuación con «?» aún es provisional.

result_lasted =
    { $finish ->
        [won]
            { $moves ->
                [one] El zorro ganó en { $moves } jugada.
               *[other] El zorro ganó en { $moves } jugadas.
            }
       *[other]
            { $moves ->
                [one] El zorro resistió { $moves } jugada.
               *[other] El zorro resistió { $moves } jugadas.
            }
    }

result_first_best = ¡Nuevo récord personal!
result_best_beaten = ¡Nuevo récord personal! El anterior: { $best }.
result_best_stands = Récord personal antes de esta ronda: { $best }.

result_survival_left_out =
    { $reason ->
        [rules] En supervivencia solo cuentan las rondas con reglas clásicas.
        [start] En supervivencia solo cuentan las rondas con el inicio habitual.
        [assisted] En supervivencia no cuentan las rondas con ayuda.
       *[no_result] En supervivencia solo cuentan las rondas con resultado.
    }

result_survival_agreed = En supervivencia, un empate acordado solo cuenta por su duración.

match_level =
    { $void ->
        [0] Duelo: empatado { $wins } – { $wins }
        [one] Duelo: empatado { $wins } – { $wins } ({ $void } ronda anulada)
       *[other] Duelo: empatado { $wins } – { $wins } ({ $void } rondas anuladas)
    }

match_led =
    { $void ->
        [0] Duelo: { $wins } – { $losses } para { $leader }
        [one] Duelo: { $wins } – { $losses } para { $leader } ({ $void } ronda anulada)
       *[other] Duelo: { $wins } – { $losses } para { $leader } ({ $void } rondas anuladas)
    }

match_goes_on = El duelo sigue en el próximo tablero, cambiando de bando.
match_void = Todo el duelo queda anulado.
match_won = 🏆 { $winner } gana el duelo.
match_drawn = El duelo acaba en empate.
