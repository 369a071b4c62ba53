history_title = 📜 Parties terminées
history_none = { $player } n’a encore terminé aucune partie ici. { refusal_start_one }
history_round = Partie { $game }, manche { $round }
history_against = { $round } vs { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Victoire (renard)
               *[geese] Victoire (oies)
            }
        [loss]
            { $side ->
                [fox] Défaite (renard)
               *[geese] Défaite (oies)
            }
       *[draw]
            { $side ->
                [fox] Nulle (renard)
               *[geese] Nulle (oies)
            }
    }

history_hotseat =
    { $score ->
        [win] Duel local : gain des oies
        [loss] Duel local : gain du renard
       *[draw] Duel local : nulle
    }
history_assisted = avec aide

history_review = Voir un bilan, en privé…
history_replay = Montrer un replay dans ce salon…
