review_mistake_heading =
    { $decides ->
        [yes] Erreur { $rank } sur { $count } : coup { $number }, le tournant
       *[no] Erreur { $rank } sur { $count } : coup { $number }
    }

review_move_heading = Erreur au coup { $number }
review_loss_heading = Perte { $rank } sur { $count } : { $at }, au coup { $number }
review_offered = Le coup { $number }, { $played }, l’a cédée, et l’ordi ne trouve pas de meilleur coup qui la garde.
review_unavoidable = Dès le coup { $number }, aucun coup ne sauvait toutes les oies.
review_line = Regarde : { $line }.
review_same_mistake = C’est la même erreur qu’au coup { $number }.

review_no_mistake =
    { $side ->
        [fox] L’ordi ne trouve aucune erreur du renard.
       *[geese] L’ordi ne trouve aucune erreur des oies.
    }

alt_line = Une animation de ces coups, qui finit ainsi : { $position }
retry_title = 🔁 Retenter le coup { $number }
retry_task = Trouves-tu mieux que { $played } ?
retry_better = ✅ { $tried } vaut mieux que { $played }.
retry_no_better = { $tried } ne vaut pas mieux que { $played }.
retry_worse = ❌ { $tried } est pire que { $played }.
retry_same = { $played }, c’est encore le même coup.
button_show = Montrer
button_play_on = Continuer
button_mistakes = Erreurs
button_lost_geese = Oies perdues
