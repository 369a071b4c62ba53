analysis_title =
    { $number ->
        [0] 🔬 Analyse : le début
       *[other] 🔬 Analyse : coup { $number } sur { $moves }
    }

analysis_about = Tu joues les deux camps. La flèche montre le choix de l’ordi, et « Meilleur » le joue. Pour continuer contre l’ordi, touche « Plus ».

analysis_left_record =
    { $number ->
        [0] Tes coups remplacent ceux de la partie dès le début. « Plus » permet d’y revenir.
       *[other] Tes coups suivent le coup { $number } de la partie. « Plus » permet d’y revenir.
    }

analysis_why = Pourquoi { $best } ? { $reason }
analysis_whole_line = La suite, avec les meilleurs coups : { $line }.
analysis_position = Pour copier cette position : `{ $position }`
analysis_verdict = Ici : { $standing }

analysis_best =
    Meilleur : { $best }.
    Puis { $line }.

analysis_best_in_short = Meilleur : { $best }, puis { $line }.
analysis_best_alone = Meilleur : { $best }.
analysis_best_ends = Meilleur : { $best }, et c’est fini.

analysis_move =
    { $side ->
        [fox] renard { $played }
       *[geese] oie { $played }
    }

analysis_stop = arrêt en { $at }
analysis_outdated = Appui trop tardif : rien n’a été joué.
analysis_over = « Avant » montre les coups précédents.
analysis_more = Pour continuer, choisis niveau et camp.
analysis_more_when_over = Pour continuer, reviens en arrière.
analysis_go_to_start = Le début
analysis_go_to_move = Coup { $number } : { $played }
analysis_would_assist = Cette position est proche de celle de ta partie { $game } contre l’ordi. Si tu continues, la manche sera assistée et restera hors classement.
analysis_agreed = C’est confirmé.
