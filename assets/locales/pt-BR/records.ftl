holdout =
    { $finish ->
        [won]
            { $moves ->
                [0] vitória em { $moves } lances
                [one] vitória em { $moves } lance
               *[other] vitória em { $moves } lances
            }
        [drawn]
            { $moves ->
                [0] empate após { $moves } lances
                [one] empate após { $moves } lance
               *[other] empate após { $moves } lances
            }
       *[lasted]
            { $moves ->
                [0] { $moves } lances
                [one] { $moves } lance
               *[other] { $moves } lances
            }
    }

stats_title = Estatísticas
stats_none = { $player } ainda não concluiu nenhuma rodada aqui. `/foxgeese play` começa uma.

stats_rating =
    { $provisional ->
        [yes] Rating: **{ $rating }** (provisório)
       *[no] Rating: **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } com a raposa · 🪿 { $geese } com os gansos
stats_provisional = Um lado com “?” precisa de mais rodadas ranqueadas.
stats_not_played = { $caller } ainda não enfrentou essa pessoa.
stats_head_to_head = { $caller } contra essa pessoa: { $tally }
stats_streak = Sequência de vitórias: { $current } (recorde: { $best })

stats_side =
    { $side ->
        [fox] Com a raposa: { $tally }
       *[geese] Com os gansos: { $tally }
    }

stats_in_all = No total: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Níveis vencidos com a raposa: { $beaten } de { $levels }
       *[geese] 🪿 Níveis vencidos com os gansos: { $beaten } de { $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Recorde de sobrevivência no difícil: { $best }
stats_unassisted = Sem ajuda: { $tally }
stats_assisted = Com ajuda ou de posição montada: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint: { $tally }
        [classic] Clássica: { $tally }
        [thirteen] Treze: { $tally }
        [fifteen] Quinze: { $tally }
       *[seventeen] Dezessete: { $tally }
    }

stats_hotseat =
    { $draws ->
        [0] Gansos venceram { $geese }, raposa venceu { $fox }, { $draws } empates
        [one] Gansos venceram { $geese }, raposa venceu { $fox }, { $draws } empate
       *[other] Gansos venceram { $geese }, raposa venceu { $fox }, { $draws } empates
    }

stats_puzzles =
    { $current ->
        [0]
            Resolvidos: { $solved }
            Sequência: { $current } dias (recorde: { $best })
        [one]
            Resolvidos: { $solved }
            Sequência: { $current } dia (recorde: { $best })
       *[other]
            Resolvidos: { $solved }
            Sequência: { $current } dias (recorde: { $best })
    }

stats_people_title = Contra pessoas
stats_computer_title = Contra o computador
stats_rule_sets_title = Por variante
stats_hotseat_title = Modo local
stats_puzzles_title = Enigmas do dia

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Vença uma rodada de `/foxgeese play rules:classic` sem ajuda.
        [survival] Resista o máximo que puder em `/foxgeese play side:fox level:hard rules:classic`, sem ajuda.
        [puzzles] Resolva o `/foxgeese puzzle` de hoje.
       *[other] Conclua uma rodada ranqueada de { $moves } lances ou mais, com `/foxgeese challenge`.
    }

leaderboard_empty = Ainda não há ninguém neste ranking.
leaderboard_was_empty = Ninguém entrou neste ranking no mês passado.
leaderboard_absent = { $player } ainda não está neste ranking.
leaderboard_race = 👑 A disputa pelo título do mês: { $players }. Contam até { $most } vitórias contra a mesma pessoa.
leaderboard_page = Página { $number } de { $pages }

leaderboard_order =
    { $ranking ->
        [wins] rodadas ranqueadas entre pessoas
        [rating]
            { $period ->
                [all] média dos ratings de raposa e de gansos de cada pessoa
               *[other] pontos ganhos
            }
        [computer] vitórias sem ajuda; maior nível primeiro, raposa acima de gansos
        [survival] melhor rodada com a raposa no difícil (clássica, sem ajuda): vitórias, depois empates pelas regras, depois lances da raposa
       *[puzzles] resolvidos no próprio dia
    }

leaderboard_provisional = Rating com “?” é provisório e vem depois dos outros. Ele se firma após rodadas suficientes dos dois lados.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Vitórias, geral
                [rating] Rating, geral
                [computer] Contra o computador, geral
                [survival] Sobrevivência no difícil, geral
               *[puzzles] Enigmas do dia, geral
            }
        [month]
            { $ranking ->
                [wins] Vitórias, este mês
                [rating] Ganho de rating, este mês
                [computer] Contra o computador, este mês
                [survival] Sobrevivência no difícil, este mês
               *[puzzles] Enigmas do dia, este mês
            }
       *[last-month]
            { $ranking ->
                [wins] Vitórias, mês passado
                [rating] Ganho de rating, mês passado
                [computer] Contra o computador, mês passado
                [survival] Sobrevivência no difícil, mês passado
               *[puzzles] Enigmas do dia, mês passado
            }
    }

leaderboard_solved = resolveu { $puzzles }

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] venceu o { level_name } (raposa), { $times } vez
               *[other] venceu o { level_name } (raposa), { $times } vezes
            }
       *[geese]
            { $times ->
                [one] venceu o { level_name } (gansos), { $times } vez
               *[other] venceu o { level_name } (gansos), { $times } vezes
            }
    }
