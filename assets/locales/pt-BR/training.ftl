tutorial_offer = Nunca jogou Raposa e Gansos? Aprenda em um minuto.

tutorial_teaching =
    { $lesson ->
        [step] Você é a raposa. As peças ficam nos pontos e andam pelas linhas, um ponto por vez.
        [jump] A raposa captura um ganso saltando sobre ele, até o ponto vazio logo atrás.
        [wall] Agora os gansos são seus. Eles andam para a frente ou para o lado, nunca para trás, e não saltam. O ponto atrás de d3 está vazio: a raposa pode saltar esse ganso.
       *[trap] Os gansos vencem se a raposa não puder andar nem saltar. Ela está no canto de cima.
    }

tutorial_wrong_way = ❌ Assim você vai para { $to }. { $target } fica logo acima da raposa. Tente de novo.
tutorial_only_a_step = ❌ { $played } é só um passo e não captura. O botão do salto diz Saltar. Tente de novo.
tutorial_hangs = ❌ Após { $played }, a raposa salta o ganso em { $at }, pois { $to } está vazio. Tente de novo.
tutorial_escapes = ❌ Após { $played }, a raposa ainda pode ir para { $to }. Tente de novo.

tutorial_task =
    { $lesson ->
        [step] Suba para { $target }.
        [jump] Capture o ganso desgarrado.
        [wall] Feche a brecha.
       *[trap] Encurrale a raposa em um lance.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ Isso é um passo. A raposa pode subir, descer ou ir para os lados.
        [jump] ✅ Capturou! A raposa vence ao capturar { $geese } gansos.
        [wall] ✅ Muralha firme. Com o ponto de trás ocupado, o ganso está a salvo. Avance em bloco.
       *[trap]
            ✅ Encurralou! Os gansos vencem.
            O jogo é só isso. Agora enfrente o computador fácil.
    }

tutorial_progress = Tutorial · lição { $number } de { $lessons } · variante { rule_set_name }

tutorial_title =
    { $lesson ->
        [step] 🎓 O passo
        [jump] 🎓 O salto
        [wall] 🎓 Mantenha a muralha
       *[trap] 🎓 Feche o cerco
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played } está certo. Os gansos jogam { $reply }.
       *[geese] ✅ { $played } está certo. A raposa joga { $reply }.
    }

puzzle_task =
    { $side ->
        [fox]
            { $moves ->
                [one] 🦊 Você é a raposa. Ganhe um ganso em { $moves } lance, contra a melhor defesa.
               *[other] 🦊 Você é a raposa. Ganhe um ganso em { $moves } lances, contra a melhor defesa.
            }
       *[geese]
            { $moves ->
                [one] 🪿 Os gansos são seus. Encurrale a raposa em { $moves } lance, contra a melhor defesa.
               *[other] 🪿 Os gansos são seus. Encurrale a raposa em { $moves } lances, contra a melhor defesa.
            }
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ Após { $played }, os gansos jogam { $reply }, e não dá tempo de ganhar um ganso. Tente de novo.
       *[geese] ❌ Após { $played }, a raposa joga { $reply }, e não dá tempo de encurralá-la. Tente de novo.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } não captura, e não sobra lance para capturar. Tente de novo.
       *[geese] ❌ { $played } não encurrala a raposa. Tente de novo.
    }

puzzle_day_over = O dia dele já passou. `/foxgeese puzzle` tem o de hoje.
puzzle_ends = ⏳ Termina às { $clock }, { $time }.
puzzle_newer = `/foxgeese puzzle` tem o de hoje.
puzzle_next = O próximo enigma do dia sai { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 Resolvido, sem nenhum erro!
        [one] 🎉 Resolvido, após { $tries } erro!
       *[other] 🎉 Resolvido, após { $tries } erros!
    }

puzzle_solved_late = O dia dele já passou, então não conta.
puzzle_solution = A solução:

puzzle_give_up_streak =
    { $days ->
        [0] Desistir e ver a solução? Isso encerra sua sequência de { $days } dias.
        [one] Desistir e ver a solução? Isso encerra sua sequência de { $days } dia.
       *[other] Desistir e ver a solução? Isso encerra sua sequência de { $days } dias.
    }

puzzle_give_up = Desistir e ver a solução? Não dá para tentar este enigma de novo.

puzzle_shared =
    { $tries ->
        [0] { $solver } resolveu, sem nenhum erro.
        [one] { $solver } resolveu, após { $tries } erro.
       *[other] { $solver } resolveu, após { $tries } erros.
    }

puzzle_about_daily = Variante clássica. Igual para todo mundo, e mais difícil ao longo da semana.
puzzle_about_practice = Variante clássica. Não conta para sua sequência nem para o ranking.

puzzle_title_daily =
    🧩 Enigma de { $weekday ->
        [1] segunda
        [2] terça
        [3] quarta
        [4] quinta
        [5] sexta
        [6] sábado
       *[7] domingo
    }, { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }


puzzle_streak =
    { $current ->
        [0] 🔥 Sequência: { $current } dias; recorde: { $best }.
        [one] 🔥 Sequência: { $current } dia; recorde: { $best }.
       *[other] 🔥 Sequência: { $current } dias; recorde: { $best }.
    }
