challenge_declined = { $guest } a refusé le défi lancé par { $host }.
challenge_cancelled = { $host } a annulé le défi.
challenge_closed_by_admin = L’admin du serveur a clos le défi lancé par { $host }.
challenge_expired = Le défi lancé par { $host } a expiré.
challenge_closed_title = Défi clos
challenge_to_anyone = { $host } cherche quelqu’un pour le jeu du Renard et des Oies. Tout le monde peut accepter.
challenge_to_guest = { $host } défie { $guest } au jeu du Renard et des Oies.
challenge_pitch = Un renard tente de sauter par-dessus les oies ; le troupeau tente de le bloquer. Ça s’apprend en une minute.

challenge_title =
    { $open ->
        [yes] 🦊 Défi ouvert
       *[no] 🦊 Défi
    }

challenge_pace =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Rythme : détendu, { $days } jour par coup
               *[other] Rythme : détendu, { $days } jours par coup
            }
        [rapid] Rythme : rapide, { $minutes } min par camp et par manche, plus { $seconds } s par coup
       *[live]
            { $minutes ->
                [one] Rythme : direct, { $minutes } minute par coup
               *[other] Rythme : direct, { $minutes } minutes par coup
            }
    }

challenge_rules = Variante : { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Camps : { $host } joue le renard
        [geese] Camps : { $host } joue les oies
       *[random] Camps : tirés au sort
    }

challenge_length =
    { $rounds ->
        [1] Durée : une manche
       *[other] Durée : { $rounds } manches, en changeant de camp à chaque fois
    }

challenge_position =
    { $side ->
        [fox] La partie démarre ainsi, et c’est au renard. Elle ne compte ni pour la cote ni pour le classement.
       *[geese] La partie démarre ainsi, et c’est aux oies. Elle ne compte ni pour la cote ni pour le classement.
    }

challenge_over_limit = Classé : pas aujourd’hui, car vous avez déjà joué ensemble vos { $limit } manches classées

challenge_rated =
    { $rated ->
        [yes] Classé : oui
       *[no] Classé : non
    }

challenge_expires = Expire { $time }
