hint_slips_behind =
    { $geese ->
        [one] Le renard se glisse derrière l’oie en { $at }, et les oies ne reculent pas.
       *[other] Le renard se glisse derrière les oies en { $at }, et les oies ne reculent pas.
    }

hint_keeps_room =
    { $room ->
        [one] Cela garde de l’espace : après { $other }, les oies pourraient réduire le renard à { $room } point.
       *[other] Cela garde de l’espace : après { $other }, les oies pourraient réduire le renard à { $room } points.
    }

hint_pins = Cela cloue l’oie en { $guard } : si elle bouge, le renard peut prendre { $goose }.
hint_leaves_arm = Cela mène hors du bras de la croix, où un renard est le plus facile à bloquer.
hint_stalks = De là, le renard peut aller en { $next } et attaquer { $at }.
hint_backs_up = Cela soutient { $at }, que le renard pourrait sinon attaquer.
hint_waits = C’est un coup d’attente : tout pas en avant perdrait une oie.
tactic_attack = Depuis { $to }, le renard attaque { $at }, et toute défense lui laisse un saut.
tactic_double_attack = Depuis { $to }, le renard attaque à la fois { $at } et { $last }, et prend une oie quoi qu’il arrive.
tactic_forced_step = Le renard attend en { $to }. Les oies doivent jouer, et tout coup lui offre un saut.

tactic_combination =
    { $moves ->
        [one] En passant par { $to }, le renard prend une oie en { $moves } coup, contre toute défense.
       *[other] En passant par { $to }, le renard prend une oie en { $moves } coups, contre toute défense.
    }

fault_ignores_attack = Le renard attaquait { $at }, et { $played } lui laisse prendre cette oie. { $better } était sûr.
fault_steps_into_jump = { $played } place une oie près du renard avec un point vide derrière : il peut la prendre. { $better } était sûr.
fault_unguards = { $played } vide le point derrière { $at } : le renard peut prendre cette oie. { $better } était sûr.
fault_allows_chain = Après { $played }, le renard peut prendre { $at } en un coup. { $better } ne le permet pas.
fault_allows = { $played } perd une oie. { $how }
fault_misses_jump = Le renard pouvait prendre { $at } par { $better }.
fault_misses = { $better } gagnait une oie. { $how }

fault_allows_win =
    { $side ->
        [fox]
            { $moves ->
                [one] Après { $played }, les oies bloquent le renard en { $moves } coup, quoi qu’il fasse. { $better } tient plus longtemps.
               *[other] Après { $played }, les oies bloquent le renard en { $moves } coups, quoi qu’il fasse. { $better } tient plus longtemps.
            }
       *[geese]
            { $moves ->
                [one] Après { $played }, le renard gagne en { $moves } coup, quoi que fassent les oies. { $better } tient plus longtemps.
               *[other] Après { $played }, le renard gagne en { $moves } coups, quoi que fassent les oies. { $better } tient plus longtemps.
            }
    }

fault_misses_win =
    { $side ->
        [fox]
            { $moves ->
                [one] { $better } gagnait en { $moves } coup, contre toute défense.
               *[other] { $better } gagnait en { $moves } coups, contre toute défense.
            }
       *[geese]
            { $moves ->
                [one] { $better } bloquait le renard en { $moves } coup, contre toute défense.
               *[other] { $better } bloquait le renard en { $moves } coups, contre toute défense.
            }
    }

fault_shut_in =
    { $room ->
        [one] Après { $played }, les oies peuvent réduire le renard à { $room } point. { $better } garde plus d’espace.
       *[other] Après { $played }, les oies peuvent réduire le renard à { $room } points. { $better } garde plus d’espace.
    }

fault_leaves_room =
    { $room ->
        [one] { $played } laisse le renard parcourir { $room } point. { $better } ne lui en laissait que { $instead }.
       *[other] { $played } laisse le renard parcourir { $room } points. { $better } ne lui en laissait que { $instead }.
    }

fault_allows_breakthrough =
    { $moves ->
        [one] Après { $played }, le renard perce jusqu’à la rangée { $rank } en { $moves } coup, et les oies ne reculent pas. { $better } l’arrête.
       *[other] Après { $played }, le renard perce jusqu’à la rangée { $rank } en { $moves } coups, et les oies ne reculent pas. { $better } l’arrête.
    }

fault_misses_breakthrough =
    { $moves ->
        [one] { $better } perce jusqu’à la rangée { $rank } en { $moves } coup, derrière des oies qui ne reculent pas. Après { $played }, elles peuvent l’empêcher.
       *[other] { $better } perce jusqu’à la rangée { $rank } en { $moves } coups, derrière des oies qui ne reculent pas. Après { $played }, elles peuvent l’empêcher.
    }

fault_stays_in_arm = { $played } laisse le renard dans un bras de la croix, où il est le plus facile à bloquer. { $better } est plus près du centre.

fault_estimate = L’ordi juge { $better } meilleur que { $played }.
