alt_rating =
    { $rounds ->
        [one] Gráfico do rating, de { $first } a { $last } em { $rounds } rodada ranqueada.
       *[other] Gráfico do rating, de { $first } a { $last } em { $rounds } rodadas ranqueadas.
    }

alt_fox = Raposa em { $at }.
alt_no_geese = Sem gansos.
alt_geese = Gansos em { $points }.

alt_to_move =
    { $side ->
        [fox] Vez da raposa.
       *[geese] Vez dos gansos.
    }

alt_won =
    { $side ->
        [fox] A raposa venceu.
       *[geese] Os gansos venceram.
    }

alt_drawn = Empate.
alt_stopped = Terminou sem resultado.
alt_danger = A raposa ameaça: { $points }.
alt_goal = Sua meta: { $goal }.
alt_arrow = Uma seta mostra { $arrow }.
alt_mistake = É melhor que { $played }, que foi jogado e tem uma linha pontilhada até um quadrado.

alt_letter =
    { $side ->
        [fox] R
       *[geese] G
    }

alt_replay =
    { $moves ->
        [0] Animação da rodada, com { $moves } lances, que termina assim: { $position }
        [one] Animação da rodada, com { $moves } lance, que termina assim: { $position }
       *[other] Animação da rodada, com { $moves } lances, que termina assim: { $position }
    }

alt_graph =
    { $moves ->
        [0] Abaixo, um gráfico de quem esteve melhor em { $moves } lances.
        [one] Abaixo, um gráfico de quem esteve melhor em { $moves } lance.
       *[other] Abaixo, um gráfico de quem esteve melhor em { $moves } lances.
    }

alt_stand_in_title = Imagem (falta a permissão Anexar arquivos)
alt_board_title = Tabuleiro
