holdout =
    { $finish ->
        [won]
            { $moves ->
                [one] victoria en { $moves } jugada
               *[other] victoria en { $moves } jugadas
            }
        [drawn]
            { $moves ->
                [one] empate tras { $moves } jugada
               *[other] empate tras { $moves } jugadas
            }
       *[lasted]
            { $moves ->
                [one] { $moves } jugada
               *[other] { $moves } jugadas
            }
    }

stats_title = Estadísticas
stats_none = { $player } aún no ha terminado ninguna ronda aquí. `/foxgeese play` empieza una.

stats_rating =
    { $provisional ->
        [yes] Puntuación: **{ $rating }** (provisional)
       *[no] Puntuación: **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } como zorro · 🪿 { $geese } como gansos
stats_provisional = Un bando con «?» necesita más rondas puntuables.
stats_not_played = { $caller } aún no ha jugado contra esta persona.
stats_head_to_head = { $caller } contra esta persona: { $tally }
stats_streak = Racha de victorias: { $current } (récord: { $best })

stats_side =
    { $side ->
        [fox] Como zorro: { $tally }
       *[geese] Como gansos: { $tally }
    }

stats_in_all = En total: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Niveles vencidos como zorro: { $beaten } de { $levels }
       *[geese] 🪿 Niveles vencidos como gansos: { $beaten } de { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Récord de supervivencia en difícil: { $best }
stats_unassisted = Sin ayuda: { $tally }
stats_assisted = Con ayuda o desde una posición preparada: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint: { $tally }
        [classic] Clásicas: { $tally }
        [thirteen] Trece: { $tally }
        [fifteen] Quince: { $tally }
       *[seventeen] Diecisiete: { $tally }
    }

stats_hotseat =
    { $draws ->
        [one] Los gansos ganaron { $geese }; el zorro, { $fox }; { $draws } empate
       *[other] Los gansos ganaron { $geese }; el zorro, { $fox }; { $draws } empates
    }

stats_puzzles =
    { $current ->
        [one]
            Resueltos: { $solved }
            Racha: { $current } día (récord: { $best })
       *[other]
            Resueltos: { $solved }
            Racha: { $current } días (récord: { $best })
    }

stats_people_title = Contra personas
stats_computer_title = Contra la máquina
stats_rule_sets_title = Por reglas
stats_hotseat_title = Cara a cara
stats_puzzles_title = Acertijos diarios

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Gana una ronda de `/foxgeese play rules:classic` sin ayuda.
        [survival] Resiste todo lo que puedas en `/foxgeese play side:fox level:hard rules:classic`, sin ayuda.
        [puzzles] Resuelve el `/foxgeese puzzle` de hoy.
       *[other] Termina una ronda puntuable de { $moves } jugadas o más, con `/foxgeese challenge`.
    }

leaderboard_empty = Aún no hay nadie en esta clasificación.
leaderboard_was_empty = El mes pasado no hubo nadie en esta clasificación.
leaderboard_absent = { $player } aún no está en esta clasificación.
leaderboard_race = 👑 La carrera por el título: { $players }. Cuentan como máximo { $most } victorias por rival.
leaderboard_page = Página { $number } de { $pages }

leaderboard_order =
    { $ranking ->
        [wins] rondas puntuables entre personas
        [rating]
            { $period ->
                [all] promedio de las puntuaciones como zorro y como gansos
               *[other] puntos ganados
            }
        [computer] victorias sin ayuda; primero el nivel más alto, y zorro antes que gansos
        [survival] mejor ronda como zorro en difícil (clásicas, sin ayuda): victorias, luego empates por reglas, luego jugadas del zorro
       *[puzzles] cada uno resuelto en su día
    }

leaderboard_provisional = Una puntuación con «?» es provisional y va tras las demás. Se consolida con suficientes rondas en ambos bandos.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Victorias, histórico
                [rating] Puntuación, histórico
                [computer] Contra la máquina, histórico
                [survival] Supervivencia en difícil, histórico
               *[puzzles] Acertijos diarios, histórico
            }
        [month]
            { $ranking ->
                [wins] Victorias, este mes
                [rating] Puntuación ganada, este mes
                [computer] Contra la máquina, este mes
                [survival] Supervivencia en difícil, este mes
               *[puzzles] Acertijos diarios, este mes
            }
       *[last-month]
            { $ranking ->
                [wins] Victorias, mes pasado
                [rating] Puntuación ganada, mes pasado
                [computer] Contra la máquina, mes pasado
                [survival] Supervivencia en difícil, mes pasado
               *[puzzles] Acertijos diarios, mes pasado
            }
    }

leaderboard_solved =
    { $puzzles ->
        [one] { $puzzles } resuelto
       *[other] { $puzzles } resueltos
    }

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] ganó en { level_name } como zorro, { $times } vez
               *[other] ganó en { level_name } como zorro, { $times } veces
            }
       *[geese]
            { $times ->
                [one] ganó en { level_name } como gansos, { $times } vez
               *[other] ganó en { level_name } como gansos, { $times } veces
            }
    }
