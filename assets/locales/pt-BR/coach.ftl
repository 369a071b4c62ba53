hint_assists = Para a partida { $game }. Com uma dica, a rodada conta como jogada com ajuda e fica fora do ranking.
hint_is_noted = Para a partida { $game }. O tabuleiro avisa que uma dica foi usada.
hint_stop = Toque em Parar em { $at }.
hint_play = Jogue { $best }.
hint_title = 💡 Dica
hint_traps = Isso encurrala a raposa.
hint_takes_enough = Isso captura gansos suficientes para vencer.
hint_blocks_geese = Isso deixa os gansos sem lance, o que dá a vitória.
hint_draws = Isso termina a rodada em empate.

hint_wins =
    { $side ->
        [fox]
            { $moves ->
                [one] Isso vence em { $moves } lance, contra qualquer defesa.
               *[other] Isso vence em { $moves } lances, contra qualquer defesa.
            }
       *[geese]
            { $moves ->
                [one] Isso encurrala a raposa em { $moves } lance, contra qualquer defesa.
               *[other] Isso encurrala a raposa em { $moves } lances, contra qualquer defesa.
            }
    }

hint_only_move = É o único lance possível.

hint_holds_out =
    { $side ->
        [fox]
            { $moves ->
                [one] Jogando certo, os gansos encurralam a raposa em { $moves } lance, e nenhum outro lance resiste mais.
               *[other] Jogando certo, os gansos encurralam a raposa em { $moves } lances, e nenhum outro lance resiste mais.
            }
       *[geese]
            { $moves ->
                [one] Jogando certo, a raposa vence em { $moves } lance, e nenhum outro lance resiste mais.
               *[other] Jogando certo, a raposa vence em { $moves } lances, e nenhum outro lance resiste mais.
            }
    }

hint_only_defence =
    { $side ->
        [fox]
            { $moves ->
                [one] Com qualquer outro lance, os gansos encurralam a raposa em até { $moves } lance, sem escapatória.
               *[other] Com qualquer outro lance, os gansos encurralam a raposa em até { $moves } lances, sem escapatória.
            }
       *[geese]
            { $moves ->
                [one] Com qualquer outro lance, a raposa força a vitória em até { $moves } lance.
               *[other] Com qualquer outro lance, a raposa força a vitória em até { $moves } lances.
            }
    }

hint_takes =
    { $geese ->
        [one] Isso captura o ganso em { $at }.
       *[other] Isso captura os gansos em { $at }.
    }


hint_escapes_trap =
    { $moves ->
        [one] Os gansos ameaçam encurralar a raposa em { $moves } lance, e isso os impede.
       *[other] Os gansos ameaçam encurralar a raposa em { $moves } lances, e isso os impede.
    }

hint_threatens =
    { $geese ->
        [one] Isso ameaça o ganso em { $at }.
       *[other] Isso ameaça os gansos em { $at }.
    }

hint_frees =
    { $to ->
        [one] Dali a raposa tem { $to } saída, em vez de { $from }.
       *[other] Dali a raposa tem { $to } saídas, em vez de { $from }.
    }

hint_saves =
    { $geese ->
        [one] A raposa ameaça o ganso em { $at }, mas este lance a deixa sem salto.
       *[other] A raposa ameaça os gansos em { $at }, mas este lance a deixa sem salto.
    }

hint_cannot_save =
    { $geese ->
        [one] Todo lance deixa um salto para a raposa; este, sobre o ganso em { $at }, custa menos.
       *[other] Todo lance deixa um salto para a raposa; este, sobre os gansos em { $at }, custa menos.
    }

hint_offers =
    { $geese ->
        [one] Isso deixa a raposa saltar o ganso em { $at }, mas vale a pena.
       *[other] Isso deixa a raposa saltar os gansos em { $at }, mas vale a pena.
    }

hint_guards =
    { $moves ->
        [one] A raposa ameaça ganhar um ganso em { $moves } lance, e isso a impede.
       *[other] A raposa ameaça ganhar um ganso em { $moves } lances, e isso a impede.
    }

hint_shrinks_room =
    { $to ->
        [0] Isso reduz o espaço da raposa de { $from } para { $to } pontos e a deixa sem salto.
        [one] Isso reduz o espaço da raposa de { $from } para { $to } ponto e a deixa sem salto.
       *[other] Isso reduz o espaço da raposa de { $from } para { $to } pontos e a deixa sem salto.
    }

hint_advances = Isso avança o bando e deixa a raposa sem salto.
hint_closes_in = Isso aproxima um ganso da raposa e a deixa sem salto.
hint_estimate = É a escolha do computador.
review_of = Revisão da partida { $game }

review_step_title =
    { $number ->
        [0] 🔎 Início
       *[other] 🔎 Lance { $number } de { $moves }
    }

review_played =
    { $side ->
        [fox] Jogado: raposa { $played }.
       *[geese] Jogado: ganso { $played }.
    }

review_now = Agora: { $standing }
review_advice = Agora o computador jogaria { $best }.

review_same_position =
    { $number ->
        [0] Mesma posição do início, mas a proximidade do empate muda a avaliação.
       *[other] Mesma posição que após o lance { $number }, mas a proximidade do empate muda a avaliação.
    }


review_its_choice = O computador faria o mesmo.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (raposa): { $percent }%
       *[geese] 🪿 { $player } (gansos): { $percent }%
    }

review_title = 🔎 Revisão
review_accuracy_title = Precisão, estimada pelo computador
review_undecided = O computador não vê um lance que tenha decidido a rodada.

review_always_ahead =
    { $side ->
        [fox] Ele estima que a raposa esteve sempre melhor.
       *[geese] Ele estima que os gansos estiveram sempre melhor.
    }

review_at_the_end = No fim: { $standing }

review_decided =
    { $side ->
        [fox] O lance decisivo foi o { $number }: { $played }, da raposa. { $better } era melhor.
       *[geese] O lance decisivo foi o { $number }: { $played }, dos gansos. { $better } era melhor.
    }

review_likely_decided =
    { $side ->
        [fox] O lance decisivo deve ter sido o { $number }: { $played }, da raposa. { $better } parece melhor.
       *[geese] O lance decisivo deve ter sido o { $number }: { $played }, dos gansos. { $better } parece melhor.
    }

review_swing =
    Antes do lance { $number }: { $before }
    Depois: { $after }




standing_won =
    { $winner ->
        [fox] a raposa venceu.
       *[geese] os gansos venceram.
    }

standing_forced =
    { $winner ->
        [fox]
            { $moves ->
                [one] a raposa força a vitória em { $moves } lance.
               *[other] a raposa força a vitória em { $moves } lances.
            }
       *[geese]
            { $moves ->
                [one] os gansos forçam a vitória em { $moves } lance.
               *[other] os gansos forçam a vitória em { $moves } lances.
            }
    }

standing_drawn = empate pelas regras.

standing_winning =
    { $side ->
        [fox] bem melhor para a raposa.
       *[geese] bem melhor para os gansos.
    }

standing_better =
    { $side ->
        [fox] melhor para a raposa.
       *[geese] melhor para os gansos.
    }

standing_level = equilíbrio.
replay_of = Replay da partida { $game }
replay_title = 🎞️ Replay
replay_see_file = O arquivo tem todos os lances. Cole o texto dele na opção `position` de um comando para continuar dali.
replay_long_file = O arquivo tem todos os lances. A opção `position` de um comando só aceita os primeiros { $limit } caracteres.
replay_event = Raposa e Gansos, partida { $game }
replay_file = O registro da rodada: participantes, resultado e lances.
