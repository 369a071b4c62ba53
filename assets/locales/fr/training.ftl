tutorial_offer = Tu découvres Le Renard et les Oies ? Apprends à jouer en une minute.

tutorial_teaching =
    { $lesson ->
        [step] Tu es le renard. Les pions vont de point en point le long des lignes, un pas par tour.
        [jump] Le renard prend une oie en sautant par-dessus, sur le point libre juste derrière.
        [wall] Tu joues maintenant les oies. Elles vont en avant ou de côté, sans reculer ni sauter. Le point derrière d3 est libre : le renard pourrait prendre cette oie.
       *[trap] Les oies gagnent si le renard n’a plus ni pas ni saut. Il est dans le coin du haut.
    }

tutorial_wrong_way = ❌ Ce pas mène en { $to }. { $target } est juste au-dessus du renard. Réessaie.
tutorial_only_a_step = ❌ { $played } n’est qu’un pas et ne prend rien. Cherche le bouton « Saut ». Réessaie.
tutorial_hangs = ❌ Après { $played }, le renard prend l’oie en { $at }, car { $to } est libre. Réessaie.
tutorial_escapes = ❌ Après { $played }, le renard peut encore aller en { $to }. Réessaie.

tutorial_task =
    { $lesson ->
        [step] Monte en { $target }.
        [jump] Prends l’oie égarée.
        [wall] Comble la brèche.
       *[trap] Bloque le renard en un coup.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ Voilà un pas. Le renard va en haut, en bas, à gauche ou à droite.
        [jump] ✅ Prise ! Le renard gagne quand il a pris { $geese } oies.
        [wall] ✅ Le mur tient. Une oie est à l’abri si le point derrière elle est occupé : avance en groupe.
       *[trap]
            ✅ Bloqué ! Les oies gagnent.
            Tu sais tout. Essaie contre l’ordi facile.
    }

tutorial_progress = Tutoriel · leçon { $number }/{ $lessons } · variante { rule_set_name }

tutorial_title =
    { $lesson ->
        [step] 🎓 Le pas
        [jump] 🎓 Le saut
        [wall] 🎓 Tenir le mur
       *[trap] 🎓 Refermer le piège
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played }, oui ! Les oies répondent { $reply }.
       *[geese] ✅ { $played }, oui ! Le renard répond { $reply }.
    }

puzzle_task =
    { $side ->
        [fox]
            { $moves ->
                [one] 🦊 Tu joues le renard. Gagne une oie en { $moves } coup, contre la meilleure défense.
               *[other] 🦊 Tu joues le renard. Gagne une oie en { $moves } coups, contre la meilleure défense.
            }
       *[geese]
            { $moves ->
                [one] 🪿 Tu joues les oies. Bloque le renard en { $moves } coup, contre la meilleure défense.
               *[other] 🪿 Tu joues les oies. Bloque le renard en { $moves } coups, contre la meilleure défense.
            }
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ Après { $played }, les oies répondent { $reply } : plus de prise possible à temps. Réessaie.
       *[geese] ❌ Après { $played }, le renard répond { $reply } et ne peut plus être bloqué à temps. Réessaie.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } ne prend pas d’oie, et il ne reste aucun coup pour le faire. Réessaie.
       *[geese] ❌ { $played } ne bloque pas le renard. Réessaie.
    }

puzzle_day_over = Cette énigme a expiré. Celle d’aujourd’hui : `/foxgeese puzzle`.
puzzle_ends = ⏳ Fin à { $clock }, { $time }.
puzzle_newer = Celle d’aujourd’hui : `/foxgeese puzzle`.
puzzle_next = La prochaine énigme du jour arrive { $time }.

puzzle_solved =
    { $tries ->
        [0] 🎉 Résolue, sans une erreur !
        [one] 🎉 Résolue, après { $tries } erreur !
       *[other] 🎉 Résolue, après { $tries } erreurs !
    }

puzzle_solved_late = Hors délai : elle ne compte pas.
puzzle_solution = La solution :

puzzle_give_up_streak =
    { $days ->
        [one] Renoncer et voir la solution ? Ta série de { $days } jour prendra fin.
       *[other] Renoncer et voir la solution ? Ta série de { $days } jours prendra fin.
    }

puzzle_give_up = Renoncer et voir la solution ? Tu ne pourras plus retenter cette énigme.

puzzle_shared =
    { $tries ->
        [0] { $solver } l’a résolue, sans une erreur.
        [one] { $solver } l’a résolue, après { $tries } erreur.
       *[other] { $solver } l’a résolue, après { $tries } erreurs.
    }

puzzle_about_daily = Variante classique. Même énigme pour tout le monde, plus dure au fil de la semaine.
puzzle_about_practice = Variante classique. Ne compte ni pour ta série ni pour le classement.

puzzle_title_daily =
    🧩 Énigme du { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }


puzzle_streak =
    { $current ->
        [one] 🔥 Série : { $current } jour ; record : { $best }.
       *[other] 🔥 Série : { $current } jours ; record : { $best }.
    }
