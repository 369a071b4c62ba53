alt_rating =
    { $rounds ->
        [one] Courbe de la cote, de { $first } à { $last } en { $rounds } manche classée.
       *[other] Courbe de la cote, de { $first } à { $last } en { $rounds } manches classées.
    }

alt_fox = Renard en { $at }.
alt_no_geese = Aucune oie.
alt_geese = Oies en { $points }.

alt_to_move =
    { $side ->
        [fox] Au renard de jouer.
       *[geese] Aux oies de jouer.
    }

alt_won =
    { $side ->
        [fox] Le renard gagne.
       *[geese] Les oies gagnent.
    }

alt_drawn = Nulle.
alt_stopped = Arrêt sans résultat.
alt_danger = Le renard menace : { $points }.
alt_goal = Ton but : { $goal }.
alt_arrow = Une flèche montre { $arrow }.
alt_mistake = C’est mieux que { $played }, qui a été joué et mène en pointillé à un carré.

alt_letter =
    { $side ->
        [fox] R
       *[geese] O
    }

alt_replay =
    { $moves ->
        [one] Animation de la manche en { $moves } coup, qui finit ainsi : { $position }
       *[other] Animation de la manche en { $moves } coups, qui finit ainsi : { $position }
    }

alt_graph =
    { $moves ->
        [one] En dessous, un graphique de l’avantage sur { $moves } coup.
       *[other] En dessous, un graphique de l’avantage sur { $moves } coups.
    }

alt_stand_in_title = Image (il me manque « Joindre des fichiers »)
alt_board_title = Plateau
