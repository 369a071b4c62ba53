tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] Une arène : rejoins-la ou fais une pause quand tu veux, et enchaîne les matchs.
        [knockout] Un tournoi à élimination directe : gagne ton match pour passer au suivant.
        [league] Un championnat : tout le monde s’affronte, et le plus haut total de points l’emporte.
       *[swiss] Un tournoi suisse : pas d’élimination, et tu affrontes des adversaires au score proche du tien.
    }

tournament_match = Un match se joue en deux manches, l’une avec le renard, l’autre avec les oies.
tournament_starts = Début : { $date } ({ $time })
tournament_starts_by_hand = Début : quand l’organisation touche « Lancer ». Cette fiche expire { $time }.

tournament_takes_minutes =
    { $minutes ->
        [one] Durée : environ { $minutes } minute pour { $players } personnes
       *[other] Durée : environ { $minutes } minutes pour { $players } personnes
    }

tournament_takes_hours =
    { $hours ->
        [one] Durée : environ { $hours } heure pour { $players } personnes
       *[other] Durée : environ { $hours } heures pour { $players } personnes
    }

tournament_takes_weeks =
    { $weeks ->
        [one] Durée : environ { $weeks } semaine pour { $players } personnes
       *[other] Durée : environ { $weeks } semaines pour { $players } personnes
    }

tournament_entrants =
    { $count ->
        [0] Aucune inscription pour l’instant. Il y a { $size } places.
       *[other] Inscriptions ({ $count } sur { $size }) : { $names }
    }

tournament_and_more =
    { $more ->
        [one] { $names } et { $more } autre
       *[other] { $names } et { $more } autres
    }

tournament_prompt_join = Touche « Rejoindre » pour jouer. Je te mentionnerai quand ton match sera prêt.
tournament_prompt_full = Toutes les places sont prises.
tournament_prompt_late = Tu peux encore t’inscrire et jouer dès la phase suivante. Les liens des matchs sont dans « Classement ».
tournament_prompt_follow = Les liens des matchs sont dans « Classement ».
tournament_footer = Tournoi { $id }
tournament_result_footer = Résultat du tournoi { $id }

tournament_players =
    { $entrants ->
        [one] { $entrants } personne
       *[other] { $entrants } personnes
    }

tournament_terms =
    { $format ->
        [arena] Arène
        [knockout] Élimination
        [league] Championnat
       *[swiss] Suisse
    } · { $players } · { $pace ->
        [relaxed] détendu
       *[rapid] rapide
    } · { $rules } · { $rated }

tournament_opens_until = Il commence { $time }.
tournament_awaits_start = Il commence quand l’organisation touche « Lancer ».
tournament_league_state = Matchs terminés : { $done } sur { $all }. En cours : { $playing }.
tournament_stage_state = Phase { $stage } sur { $stages }. Matchs en cours : { $playing }.

tournament_won =
    { $count ->
        [0] Le tournoi est terminé, et personne ne l’a remporté.
        [1] { $names } remporte le tournoi !
       *[other] Le titre est partagé : { $names } !
    }

tournament_cancelled =
    { $why ->
        [by_organiser] L’organisation a décidé de l’annuler.
        [too_few] Il y a eu moins de deux inscriptions dans les temps.
        [expired] Personne ne l’a lancé, il a donc expiré.
        [missed] J’étais hors ligne au moment où il devait se jouer.
       *[cannot_post] Je n’ai pas pu publier ses plateaux pendant toute une journée. Dans son salon, `/foxgeese-admin check` montre ce qu’il me manque.
    }

tournament_seed_is = La tête de série { $seed } est { $name }.
tournament_page = Tournoi { $id } · page { $page } sur { $pages }
tournament_columns = Points (départage)
tournament_row_entered = • { $player }

# "n°" stands for "tête de série", which is too long for a row.
tournament_row = { $place }\. { $player } : { $score } ({ $tiebreak })

tournament_row_knockout = { $place }\. { $player } (n° { $seed })
tournament_row_plays = [affronte]({ $link }) { $opponent }
tournament_row_withdrawn = forfait
tournament_row_removed = exclusion
tournament_row_no_match = aucun match joué
tournament_row_out = hors course
tournament_next_now = Tu affrontes { $opponent } en ce moment.

tournament_next =
    { $format ->
        [arena] Je te mentionnerai dès que toi et ton adversaire serez libres.
        [knockout] Tu pourrais affronter ensuite : { $names }. Je te mentionnerai quand ton match sera prêt.
        [league] Il te reste à affronter { $names }. Je te mentionnerai dès qu’un de ces matchs sera possible.
       *[swiss] À la fin de cette phase, je te mentionnerai pour te dire qui tu affrontes ensuite.
    }

tournament_next_none = Tu n’as plus de match à jouer.

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] Tu ne participes plus. **Rejoindre**, sur la fiche, te permet de revenir une fois.
       *[no] Tu ne participes plus.
    }

tournament_list_title = 🏆 Tournois
tournament_list_none = Ce serveur n’a encore eu aucun tournoi. `/foxgeese tournament create` en crée un.
tournament_list_line = { $name } (tournoi { $id }) : { $state }
tournament_is_open = inscriptions ouvertes
tournament_is_running = en cours
tournament_is_finished = terminé
tournament_is_cancelled = annulé
tournament_which = De quel tournoi s’agit-il ?
tournament_which_to_leave = Quel tournoi veux-tu quitter ?
tournament_which_to_start = Quel tournoi veux-tu lancer ?
tournament_which_to_cancel = Quel tournoi veux-tu annuler ?
tournament_which_to_remove_from = De quel tournoi faut-il exclure cette personne ?

tournament_joined =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Tu participes au tournoi { $name }. Quand je te mentionne pour un match, touche **Je suis là** sous { $days } jour, ou tu le perds par forfait.
               *[other] Tu participes au tournoi { $name }. Quand je te mentionne pour un match, touche **Je suis là** sous { $days } jours, ou tu le perds par forfait.
            }
       *[rapid]
            { $minutes ->
                [one] Tu participes au tournoi { $name }. Quand je te mentionne pour un match, touche **Je suis là** sous { $minutes } minute, ou tu le perds par forfait.
               *[other] Tu participes au tournoi { $name }. Quand je te mentionne pour un match, touche **Je suis là** sous { $minutes } minutes, ou tu le perds par forfait.
            }
    }

tournament_ask_to_leave = Quitter le tournoi { $name } ? Tu perds par forfait les matchs qu’il te reste, et une manche en cours compte comme un abandon.
tournament_ask_to_start = Le tournoi { $name } doit commencer { $time }. Le lancer maintenant ? Les personnes absentes perdront par forfait.
tournament_ask_to_cancel = Annuler le tournoi { $id }, { $name } ? Personne ne le gagne, et je préviens les personnes inscrites. C’est définitif.
tournament_ask_to_remove = Exclure { $player } du tournoi { $id }, { $name } ? Cette personne y perd toute place, médaille ou titre, et ne peut plus revenir.

tournament_left =
    { $has_begun ->
        [yes] Tu as quitté le tournoi { $name }. Tes résultats restent valables.
       *[no] Tu as quitté le tournoi { $name }.
    }

tournament_may_rejoin = **Rejoindre**, sur la fiche, te permet de revenir une fois.
tournament_started = Le tournoi { $name } a commencé. Je publie les matchs et je mentionne les personnes qui les jouent.
tournament_you_cancelled = Le tournoi { $name } est annulé. Les manches terminées restent valables.
tournament_removed = { $player } ne fait plus partie du tournoi { $name }, et ne peut plus le rejoindre.
tournament_played_again = Ce match sera rejoué dans son tournoi.
tournament_replay_forfeited = L’une des deux personnes n’est plus dans le tournoi : l’autre gagne donc ce match par forfait.
tournament_replay_forfeited_by_both = Les deux personnes ne sont plus dans le tournoi : personne ne gagne ce match.
tournament_result_stands = Le tournoi a déjà avancé sur la base de ce match : le résultat y reste donc valable.
tournament_reminder = Le tournoi { $name } commence { $time }. Guette la mention pour ton premier match.
tournament_called_off = Le tournoi { $id }, { $name }, est annulé. { $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player } (tête de série { $seed })
        [2] 🥈 { $player } (tête de série { $seed })
       *[other] 🥉 { $player } (tête de série { $seed })
    }
tournament_medal_needs_match = Il faut avoir joué un match pour gagner une médaille.
tournament_removed_have_no_place = Ce classement ne compte pas les personnes exclues par l’organisation.

stats_tournament_count = 🏆 Tournois remportés : { $count }
stats_tournaments_won =
    { $count ->
        [1] 🏆 Un tournoi remporté : { $names }
       *[other] 🏆 { $count } tournois remportés, dont récemment : { $names }
    }

pairing_title = 🏆 Votre match vous attend
pairing_closed_title = Match non joué
pairing_heading = { $name } : { $fox } contre { $geese }
pairing_sides = { $fox } joue d’abord le renard, puis vous échangez. À une manche partout, le meilleur renard gagne le match : avant tout, celui qui a pris le plus d’oies.
pairing_ready_by = Qui n’aura pas touché **Je suis là** perdra par forfait { $time }.

pairing_ready_within =
    { $pace ->
        [relaxed]
            { $days ->
                [one] Qui n’a pas touché **Je suis là** { $days } jour après ce message perd par forfait.
               *[other] Qui n’a pas touché **Je suis là** { $days } jours après ce message perd par forfait.
            }
       *[rapid]
            { $minutes ->
                [one] Qui n’a pas touché **Je suis là** { $minutes } minute après ce message perd par forfait.
               *[other] Qui n’a pas touché **Je suis là** { $minutes } minutes après ce message perd par forfait.
            }
    }

pairing_prompt_both = Vous deux, touchez « Je suis là ». D’ici là, aucun chrono ne tourne.
pairing_prompt_one = { $player } doit encore toucher « Je suis là ».
pairing_awaits_ready = Le match commence quand les deux personnes ont touché **Je suis là**.
pairing_not_ready = { $player } n’a pas répondu à temps, perd par forfait et sort du tournoi.
pairing_neither_ready = Personne n’a répondu à temps : les deux adversaires perdent par forfait et sortent du tournoi.
pairing_left = { $player } a quitté le tournoi et perd par forfait.
pairing_called_off = Ce match a été annulé. La fiche du tournoi fait le point.
pairing_won_by_forfeit = { $winner } gagne le match par forfait.
pairing_may_rejoin = { $player } peut revenir une fois, avec **Rejoindre** sur la fiche du tournoi.

pairing_beat_loss =
    { $geese ->
        [one] Le premier renard a pris { $geese } oie et perdu après son coup { $moves }. Pour gagner le match, { $fox } doit éviter la défaite, prendre plus d’oies, ou en prendre autant en tenant plus longtemps.
       *[other] Le premier renard a pris { $geese } oies et perdu après son coup { $moves }. Pour gagner le match, { $fox } doit éviter la défaite, prendre plus d’oies, ou en prendre autant en tenant plus longtemps.
    }
pairing_beat_loss_unmoved = Le premier renard a perdu sans jouer un seul coup. Pour gagner le match, { $fox } doit en jouer un, ou éviter la défaite.

pairing_beat_win = Le premier renard a gagné après son coup { $moves }. Pour remporter le match, { $fox } doit gagner plus vite.
pairing_beat_win_unmoved = Le premier renard a gagné sans avoir à jouer. { $fox } ne peut pas faire mieux, mais peut encore gagner cette manche.

pairing_beat_draw =
    { $geese ->
        [one] Le premier renard a pris { $geese } oie. Si cette manche est nulle aussi, { $fox } gagne le match à condition d’en prendre plus.
       *[other] Le premier renard a pris { $geese } oies. Si cette manche est nulle aussi, { $fox } gagne le match à condition d’en prendre plus.
    }

pairing_better_fox = Égalité aux manches : { $winner } gagne le match, car son renard a fait mieux.
pairing_drawn = Égalité aux manches et entre les renards : match nul.
pairing_higher_seed = Égalité aux manches et entre les renards : { $winner } l’emporte, comme meilleure tête de série.
result_called_off = Sans résultat : le tournoi a annulé ce match.
games_pairing = { $link } 🏆 vs { $opponent } : { $state }
games_get_ready = touche « Je suis là »
games_not_ready = on attend l’autre
watching_pairing = 🏆 { $link } : { $first } vs { $second }
suggestion_pairing = match de tournoi
button_join = Rejoindre
button_leave = Quitter
button_start = Lancer

# "Prêt" would assume a gender.
button_ready = Je suis là

button_stay = Rester
button_standings = Classement
button_your_match = Ton match
button_go_to_card = Voir le tournoi
picture_table = Classement
picture_table_top = Top { $shown } sur { $all }
picture_points = Points
picture_tiebreak = Départage
picture_seed = N° { $seed }
picture_bye = sans adversaire
picture_score = Points : { $score }
picture_tournament = Tournoi { $id }

picture_entrants =
    { $entrants ->
        [one] { $entrants } personne
       *[other] { $entrants } personnes
    }
picture_and_more = et { $more } de plus

picture_bracket_top = Le haut du tableau

picture_stage =
    { $left ->
        [1] Finale
        [2] Demi-finales
        [3] Quarts
       *[other] Phase { $stage }
    }

alt_table = Le classement. { $rows }
alt_table_row = Place { $place } : { $player }, avec un score de { $score }.
alt_table_row_unplaced = Hors classement : { $player }.
alt_bracket = Le tableau, adversaires côte à côte. { $stages }
alt_bracket_stage = { $stage } : { $players }.
alt_tournament_podium = Un podium. { $places }.
refusal_tournament_needs_bot = Les tournois demandent un serveur dont je suis membre. Essaie sur l’un d’eux, ou défie quelqu’un avec `/foxgeese challenge`.
refusal_tournament_needs_permissions = Je ne peux pas publier les plateaux d’un tournoi dans ce salon. Essaies-en un autre, ou demande à l’admin de lancer `/foxgeese-admin check` ici.
refusal_not_organiser = Pour créer un tournoi, il faut « Gérer les événements » ou « Gérer le serveur ». L’admin peut y autoriser tout le monde, avec `/foxgeese-admin settings organisers:everyone`.
refusal_too_many_tournaments = Ce serveur a déjà { $limit } tournois ouverts ou en cours. Attends que l’un se termine, ou annules-en un.
refusal_tournament_name = Il faut au tournoi un nom de { $limit } caractères au plus, comme `Coupe du vendredi`.
refusal_league_size = Un championnat accueille au plus { $limit } personnes, car tout le monde s’y affronte. Réduis `size`, ou choisis le format suisse (`swiss`).


refusal_no_such_tournament = Ce tournoi n’existe pas sur ce serveur. `/foxgeese tournament list` montre ceux qui existent.
refusal_no_current_tournament = Aucun tournoi n’est ouvert ni en cours ici. `/foxgeese tournament create` en crée un.
refusal_tournament_over = Ce tournoi est terminé. `/foxgeese tournament list` montre les autres.
refusal_tournament_started = Ce tournoi a déjà commencé. Tu peux le suivre avec `/foxgeese tournament show`.
refusal_tournament_full = Toutes les places de ce tournoi sont prises. Réessaie si quelqu’un le quitte.
refusal_removed = L’organisation a retiré ton nom de ce tournoi : tu ne peux plus le rejoindre.
refusal_already_joined = Tu participes déjà à ce tournoi. Je te mentionnerai quand ton match sera prêt.
refusal_rejoined_before = Tu as déjà réintégré ce tournoi une fois, et tu ne peux pas recommencer.
refusal_nothing_remains = Il ne reste aucun match pour toi dans ce tournoi. Tu peux le suivre avec `/foxgeese tournament show`.
refusal_not_joined = Tu ne participes pas à ce tournoi : il n’y a rien à quitter.
refusal_not_your_tournament = Pour cela, il faut avoir créé le tournoi, ou avoir « Gérer les événements » ou « Gérer le serveur ».
refusal_no_such_entrant = Cette personne ne participe pas au tournoi. `/foxgeese tournament show` montre qui y joue.
refusal_too_few_entrants = Il faut au moins deux personnes pour un tournoi. Lance-le quand elles auront touché **Rejoindre**.
refusal_already_ready = Ta présence est notée. Le match commencera quand ton adversaire sera là aussi.
refusal_ready_or_leave = Ce match de tournoi commence quand les deux adversaires ont touché **Je suis là**. Pour y renoncer, utilise `/foxgeese tournament leave`.
refusal_match_over = Ce match est terminé. `/foxgeese tournament show` indique la suite.
refusal_no_undo_in_tournament = On ne peut pas reprendre un coup en tournoi.
refusal_no_advice_in_tournament = Pas de conseils pendant un match de tournoi. Tu pourras voir le bilan de chaque manche une fois qu’elle sera finie.
