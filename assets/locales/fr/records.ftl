holdout =
    { $finish ->
        [won]
            { $moves ->
                [one] victoire en { $moves } coup
               *[other] victoire en { $moves } coups
            }
        [drawn]
            { $moves ->
                [one] nulle après { $moves } coup
               *[other] nulle après { $moves } coups
            }
       *[lasted]
            { $moves ->
                [one] { $moves } coup
               *[other] { $moves } coups
            }
    }

stats_title = Stats
stats_none = { $player } n’a encore terminé aucune manche ici. `/foxgeese play` en lance une.

stats_rating =
    { $provisional ->
        [yes] Cote : **{ $rating }** (provisoire)
       *[no] Cote : **{ $rating }**
    }

stats_side_ratings = 🦊 { $fox } avec le renard · 🪿 { $geese } avec les oies
stats_provisional = Un camp marqué « ? » demande plus de manches classées.
stats_not_played = { $caller } n’a pas encore affronté cette personne.
stats_head_to_head = { $caller } contre cette personne : { $tally }
stats_streak = Série de victoires : { $current } (record : { $best })

stats_side =
    { $side ->
        [fox] Avec le renard : { $tally }
       *[geese] Avec les oies : { $tally }
    }

stats_in_all = Au total : { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Niveaux battus avec le renard : { $beaten } sur { $levels }
       *[geese] 🪿 Niveaux battus avec les oies : { $beaten } sur { $levels }
    }

stats_level = { level_name } : { $tally }
stats_best_holdout = Record de survie en difficile : { $best }
stats_unassisted = Sans aide : { $tally }
stats_assisted = Assistées, ou sur position choisie : { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint : { $tally }
        [classic] Classique : { $tally }
        [thirteen] Treize : { $tally }
        [fifteen] Quinze : { $tally }
       *[seventeen] Dix-sept : { $tally }
    }

stats_hotseat =
    { $geese ->
        [one] { $geese } victoire
       *[other] { $geese } victoires
    } des oies, { $fox } du renard, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }

stats_puzzles =
    Résolues : { $solved }
    Série : { $current ->
        [one] { $current } jour
       *[other] { $current } jours
    } (record : { $best })

stats_people_title = Contre d’autres personnes
stats_computer_title = Contre l’ordi
stats_rule_sets_title = Par variante
stats_hotseat_title = Duel local
stats_puzzles_title = Énigmes du jour

leaderboard_how_to_enter =
    { $ranking ->
        [computer] Gagne une manche de `/foxgeese play rules:classic` sans aide.
        [survival] Tiens le plus longtemps possible dans `/foxgeese play side:fox level:hard rules:classic`, sans aide.
        [puzzles] Résous l’énigme du jour : `/foxgeese puzzle`.
       *[other] Termine une manche classée d’au moins { $moves } coups, avec `/foxgeese challenge`.
    }

leaderboard_empty = Personne ne figure encore à ce classement.
leaderboard_was_empty = Personne ne figurait à ce classement le mois dernier.
leaderboard_absent = { $player } ne figure pas encore à ce classement.
leaderboard_race = 👑 La course au titre : { $players }. On compte { $most } victoires au plus contre une même personne.
leaderboard_page = Page { $number } sur { $pages }

leaderboard_order =
    { $ranking ->
        [wins] manches classées entre membres
        [rating]
            { $period ->
                [all] moyenne des cotes avec le renard et avec les oies
               *[other] points gagnés
            }
        [computer] victoires sans aide ; plus haut niveau d’abord, renard avant oies
        [survival] meilleure manche avec le renard en difficile (classique, sans aide) : victoires, puis nulles par les règles, puis coups du renard
       *[puzzles] résolues le jour même
    }

leaderboard_provisional = Une cote marquée « ? » est provisoire et passe après les autres. Elle se fixe après assez de manches dans les deux camps.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Victoires, depuis toujours
                [rating] Cote, depuis toujours
                [computer] Contre l’ordi, depuis toujours
                [survival] Survie en difficile, depuis toujours
               *[puzzles] Énigmes du jour, depuis toujours
            }
        [month]
            { $ranking ->
                [wins] Victoires, ce mois-ci
                [rating] Gain de cote, ce mois-ci
                [computer] Contre l’ordi, ce mois-ci
                [survival] Survie en difficile, ce mois-ci
               *[puzzles] Énigmes du jour, ce mois-ci
            }
       *[last-month]
            { $ranking ->
                [wins] Victoires, mois dernier
                [rating] Gain de cote, mois dernier
                [computer] Contre l’ordi, mois dernier
                [survival] Survie en difficile, mois dernier
               *[puzzles] Énigmes du jour, mois dernier
            }
    }

leaderboard_solved =
    { $puzzles ->
        [one] { $puzzles } résolue
       *[other] { $puzzles } résolues
    }

leaderboard_feat =
    { $side ->
        [fox]
            { $times ->
                [one] { $times } victoire en { level_name } (renard)
               *[other] { $times } victoires en { level_name } (renard)
            }
       *[geese]
            { $times ->
                [one] { $times } victoire en { level_name } (oies)
               *[other] { $times } victoires en { level_name } (oies)
            }
    }
