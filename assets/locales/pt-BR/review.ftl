review_mistake_heading =
    { $decides ->
        [yes] Erro { $rank } de { $count }: lance { $number }, o decisivo
       *[no] Erro { $rank } de { $count }: lance { $number }
    }

review_move_heading = Erro no lance { $number }
review_loss_heading = Perda { $rank } de { $count }: { $at }, no lance { $number }
review_offered = O lance { $number }, { $played }, o entregou, e o computador não acha lance melhor que o mantenha.
review_unavoidable = A partir do lance { $number }, nada salvava todos os gansos.
review_line = Veja: { $line }.
review_same_mistake = É o mesmo erro do lance { $number }.

review_no_mistake =
    { $side ->
        [fox] O computador não vê erro da raposa.
       *[geese] O computador não vê erro dos gansos.
    }

alt_line = Uma animação desses lances, que termina assim: { $position }
retry_title = 🔁 Rejogar o lance { $number }
retry_task = Você acha algo melhor que { $played }?
retry_better = ✅ { $tried } é melhor que { $played }.
retry_no_better = { $tried } não é melhor que { $played }.
retry_worse = ❌ { $tried } é pior que { $played }.
retry_same = { $played } é o mesmo lance de novo.
button_show = Mostrar
button_play_on = Continuar
button_mistakes = Erros
button_lost_geese = Gansos perdidos
