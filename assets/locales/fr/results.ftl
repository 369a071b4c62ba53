result_title_void = Résultat invalidé
result_title_taken_back = Coup repris

result_title_won =
    { $side ->
        [fox] 🦊 Le renard gagne
       *[geese] 🪿 Les oies gagnent
    }

result_title_none = Sans résultat
result_title_draw = Manche nulle
result_voided = L’admin du serveur a invalidé ce résultat : il ne compte pas.
result_taken_back = Le dernier coup a été repris ; la manche continue sur le plateau suivant.
result_trapped = { $winner } gagne : le renard est bloqué.

result_geese_taken =
    { $geese ->
        [one] { $winner } gagne : le renard a pris { $geese } oie.
       *[other] { $winner } gagne : le renard a pris { $geese } oies.
    }

result_geese_stuck = { $winner } gagne : les oies ne peuvent plus jouer.

result_move_limit =
    { $retreat ->
        [yes] Manche nulle : { $moves } coups ({ $each } par camp) sans prise.
       *[no] Manche nulle : { $moves } coups ({ $each } par camp) sans prise ni oie qui avance.
    }

result_repetition = Manche nulle : la même position est apparue trois fois.
result_resigned = { $winner } gagne : { $loser } a abandonné.
result_timed_out = { $winner } gagne : { $loser } a épuisé son temps.
result_draw_agreed = Manche nulle, d’un commun accord.
result_never_started = Partie annulée : le délai a expiré avant que les deux camps aient joué.
result_unplayable = Le délai a expiré alors que le plateau était inaccessible : personne ne perd.
result_ended_by_admin = L’admin du serveur a mis fin à cette partie.
result_opponent_left = Arrêt sans résultat : { $player } n’a pas joué pendant une semaine.
result_abandoned = La partie a été interrompue.
result_record = { $player } : { $tally }
result_rated_record = { $player } : { $tally } · cote { $rating } ({ $gain })

result_solo_record =
    { $level ->
        [beginner] { $player } contre l’ordi débutant : { $tally }
        [easy] { $player } contre l’ordi facile : { $tally }
        [casual] { $player } contre l’ordi amateur : { $tally }
        [medium] { $player } contre l’ordi moyen : { $tally }
        [tricky] { $player } contre l’ordi rusé : { $tally }
        [tough] { $player } contre l’ordi coriace : { $tally }
       *[hard] { $player } contre l’ordi difficile : { $tally }
    }

result_hotseat_record =
    Duels locaux jusqu’ici : { $geese ->
        [one] { $geese } victoire
       *[other] { $geese } victoires
    } des oies, { $fox } du renard, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }

result_over_limit = Non classée : vous avez déjà joué ensemble vos { $limit } manches classées du jour.
result_too_short = Sans effet sur la cote ni sur le classement : la manche a duré moins de { $moves } coups.
result_provisional = Une cote marquée « ? » est encore provisoire.

result_lasted =
    { $finish ->
        [won]
            { $moves ->
                [one] Le renard a gagné en { $moves } coup.
               *[other] Le renard a gagné en { $moves } coups.
            }
       *[other]
            { $moves ->
                [one] Le renard a tenu { $moves } coup.
               *[other] Le renard a tenu { $moves } coups.
            }
    }

result_first_best = Nouveau record personnel !
result_best_beaten = Nouveau record personnel ! L’ancien : { $best }.
result_best_stands = Record personnel avant cette manche : { $best }.

result_survival_left_out =
    { $reason ->
        [rules] Le classement de survie ne compte que la variante classique.
        [start] Le classement de survie exige la position de départ habituelle.
        [assisted] Le classement de survie ne compte pas les manches assistées.
       *[no_result] Le classement de survie ne compte pas les manches sans résultat.
    }

result_survival_agreed = Au classement de survie, une nulle convenue ne vaut que par sa durée.

match_level =
    { $void ->
        [0] Match : égalité, { $wins } – { $wins }
        [one] Match : égalité, { $wins } – { $wins } ({ $void } manche invalidée)
       *[other] Match : égalité, { $wins } – { $wins } ({ $void } manches invalidées)
    }

match_led =
    { $void ->
        [0] Match : { $wins } – { $losses } pour { $leader }
        [one] Match : { $wins } – { $losses } pour { $leader } ({ $void } manche invalidée)
       *[other] Match : { $wins } – { $losses } pour { $leader } ({ $void } manches invalidées)
    }

match_goes_on = Le match continue sur le plateau suivant, camps inversés.
match_void = Tout le match est invalidé.
match_won = 🏆 { $winner } gagne le match.
match_drawn = Match nul.
