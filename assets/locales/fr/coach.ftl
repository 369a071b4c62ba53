hint_assists = Pour la partie { $game }. Avec un indice, la manche est assistée et reste hors classement.
hint_is_noted = Pour la partie { $game }. Le plateau signale qu’un indice a été utilisé.
hint_stop = Touche « Stop » en { $at }.
hint_play = Joue { $best }.
hint_title = 💡 Indice
hint_traps = Ce coup bloque le renard.
hint_takes_enough = Ce coup prend assez d’oies pour gagner.
hint_blocks_geese = Les oies ne peuvent plus jouer : c’est gagné.
hint_draws = Ce coup conclut la manche par une nulle.

hint_wins =
    { $side ->
        [fox]
            { $moves ->
                [one] Ça gagne en { $moves } coup, contre toute défense.
               *[other] Ça gagne en { $moves } coups, contre toute défense.
            }
       *[geese]
            { $moves ->
                [one] Ça bloque le renard en { $moves } coup, contre toute défense.
               *[other] Ça bloque le renard en { $moves } coups, contre toute défense.
            }
    }

hint_only_move = C’est le seul coup possible.

hint_holds_out =
    { $side ->
        [fox]
            { $moves ->
                [one] En jouant au mieux, les oies bloquent le renard en { $moves } coup, et rien ne tient plus longtemps.
               *[other] En jouant au mieux, les oies bloquent le renard en { $moves } coups, et rien ne tient plus longtemps.
            }
       *[geese]
            { $moves ->
                [one] En jouant au mieux, le renard gagne en { $moves } coup, et rien ne tient plus longtemps.
               *[other] En jouant au mieux, le renard gagne en { $moves } coups, et rien ne tient plus longtemps.
            }
    }

hint_only_defence =
    { $side ->
        [fox]
            { $moves ->
                [one] Sur tout autre coup, les oies bloquent forcément le renard, en { $moves } coup au plus.
               *[other] Sur tout autre coup, les oies bloquent forcément le renard, en { $moves } coups au plus.
            }
       *[geese]
            { $moves ->
                [one] Sur tout autre coup, le renard force le gain, en { $moves } coup au plus.
               *[other] Sur tout autre coup, le renard force le gain, en { $moves } coups au plus.
            }
    }

hint_takes =
    { $geese ->
        [1] Ce coup prend l’oie en { $at }.
       *[other] Ce coup prend les oies en { $at }.
    }


hint_escapes_trap =
    { $moves ->
        [one] Les oies menacent de bloquer le renard en { $moves } coup, et ceci les en empêche.
       *[other] Les oies menacent de bloquer le renard en { $moves } coups, et ceci les en empêche.
    }

hint_threatens =
    { $geese ->
        [1] Ce coup menace l’oie en { $at }.
       *[other] Ce coup menace les oies en { $at }.
    }

hint_frees =
    { $to ->
        [one] De là, le renard a { $to } issue au lieu de { $from }.
       *[other] De là, le renard a { $to } issues au lieu de { $from }.
    }

hint_saves =
    { $geese ->
        [1] Le renard menace l’oie en { $at } ; après ce coup, il n’a plus de saut.
       *[other] Le renard menace les oies en { $at } ; après ce coup, il n’a plus de saut.
    }

hint_cannot_save =
    { $geese ->
        [1] Tout coup laisse un saut au renard ; celui-ci, par-dessus l’oie en { $at }, est le moins coûteux.
       *[other] Tout coup laisse un saut au renard ; celui-ci, par-dessus les oies en { $at }, est le moins coûteux.
    }

hint_offers =
    { $geese ->
        [1] Ce coup laisse le renard prendre l’oie en { $at } : le sacrifice en vaut la peine.
       *[other] Ce coup laisse le renard prendre les oies en { $at } : le sacrifice en vaut la peine.
    }

hint_guards =
    { $moves ->
        [one] Le renard menace de gagner une oie en { $moves } coup, et ceci l’en empêche.
       *[other] Le renard menace de gagner une oie en { $moves } coups, et ceci l’en empêche.
    }

hint_shrinks_room =
    { $to ->
        [one] L’espace du renard passe de { $from } à { $to } point, sans saut possible.
       *[other] L’espace du renard passe de { $from } à { $to } points, sans saut possible.
    }

hint_advances = Le troupeau avance, sans laisser de saut au renard.
hint_closes_in = Une oie s’approche du renard, sans lui laisser de saut.
hint_estimate = C’est le choix de l’ordi.
review_of = Bilan de la partie { $game }

review_step_title =
    { $number ->
        [0] 🔎 Le début
       *[other] 🔎 Coup { $number } sur { $moves }
    }

review_played =
    { $side ->
        [fox] Joué : renard { $played }.
       *[geese] Joué : oie { $played }.
    }

review_now = Ici : { $standing }
review_advice = Ici, l’ordi jouerait { $best }.

review_same_position =
    { $number ->
        [0] Même position qu’au début, mais la nulle approche et change le verdict.
       *[other] Même position qu’après le coup { $number }, mais la nulle approche et change le verdict.
    }


review_its_choice = C’est aussi le choix de l’ordi.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (renard) : { $percent } %
       *[geese] 🪿 { $player } (oies) : { $percent } %
    }

review_title = 🔎 Bilan
review_accuracy_title = Précision estimée par l’ordi
review_undecided = Pour l’ordi, aucun coup n’a décidé à lui seul de la manche.

review_always_ahead =
    { $side ->
        [fox] Selon lui, le renard a mené de bout en bout.
       *[geese] Selon lui, les oies ont mené de bout en bout.
    }

review_at_the_end = À la fin : { $standing }

review_decided =
    { $side ->
        [fox] Tout s’est joué au coup { $number }, { $played } du renard. { $better } était meilleur.
       *[geese] Tout s’est joué au coup { $number }, { $played } des oies. { $better } était meilleur.
    }

review_likely_decided =
    { $side ->
        [fox] Tout s’est sans doute joué au coup { $number }, { $played } du renard. { $better } semble meilleur.
       *[geese] Tout s’est sans doute joué au coup { $number }, { $played } des oies. { $better } semble meilleur.
    }

review_swing =
    Avant le coup { $number } : { $before }
    Après : { $after }




standing_won =
    { $winner ->
        [fox] le renard a gagné.
       *[geese] les oies ont gagné.
    }

standing_forced =
    { $winner ->
        [fox]
            { $moves ->
                [one] gain forcé du renard en { $moves } coup.
               *[other] gain forcé du renard en { $moves } coups.
            }
       *[geese]
            { $moves ->
                [one] gain forcé des oies en { $moves } coup.
               *[other] gain forcé des oies en { $moves } coups.
            }
    }

standing_drawn = nulle par les règles.

standing_winning =
    { $side ->
        [fox] net avantage au renard.
       *[geese] net avantage aux oies.
    }

standing_better =
    { $side ->
        [fox] avantage au renard.
       *[geese] avantage aux oies.
    }

standing_level = partie équilibrée.
replay_of = Replay de la partie { $game }
replay_title = 🎞️ Replay
replay_see_file = Le fichier contient tous les coups. Colle son texte dans l’option `position` d’une commande pour repartir de là.
replay_long_file = Le fichier contient tous les coups. L’option `position` d’une commande n’en accepte que les { $limit } premiers caractères.
replay_event = Le Renard et les Oies, partie { $game }
replay_file = Le relevé de la manche : adversaires, résultat et coups.
