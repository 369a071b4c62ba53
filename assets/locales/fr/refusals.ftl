refusal_apology = Pardon, il y a eu un problème de mon côté. Tes parties ne risquent rien. Réessaie dans un instant.
refusal_no_such_game = Cette partie n’existe pas ici. `/foxgeese games` liste les tiennes.
refusal_no_open_game = Tu n’as aucune partie en cours ici. { refusal_start_one }
refusal_in_game = { $link } : { $cause }
refusal_round_for_game = Cette commande porte sur une partie entière, pas sur une manche. Dans `game`, mets seulement le nombre avant le point.
refusal_unknown_button = Je ne connais pas ce bouton. `/foxgeese resume` affiche un plateau à jour.
refusal_unknown_command = Je ne connais pas cette commande. `/foxgeese help` montre ce que je sais faire.
refusal_bad_option = Cette valeur ne convient pas pour `{ $option }`. Choisis parmi celles que Discord suggère.
refusal_set_and_cleared = Je ne peux pas à la fois définir et effacer `{ $option }`, donc rien n’a changé. Retire l’un des deux.
refusal_challenged_self = Tu ne peux pas te défier toi-même. Pour jouer les deux camps, utilise `/foxgeese hotseat`.
refusal_challenged_bot = Ce compte est un bot : il ne peut pas accepter. Défie une personne, ou utilise `/foxgeese play`.
refusal_challenged_this_bot = Avec plaisir ! Pour m’affronter, utilise `/foxgeese play`, puis choisis un camp et un niveau.
refusal_challenges_off = Cette personne a désactivé les défis. Avec `/foxgeese open`, tout le monde peut accepter.
refusal_rematches_off = Cette personne a désactivé les défis, et donc les offres de revanche. Elle peut toujours t’en proposer une.
refusal_already_challenged = Ton défi à cette personne est toujours en attente (partie { $game }). Attends sa réponse, ou annule-le d’abord.
refusal_nobody_here = Personne d’autre ne peut entrer dans ce MP. Défie quelqu’un sur un serveur ou dans votre conversation, ou utilise `/foxgeese play`.
refusal_rapid_needs_bot = Je ne suis pas membre ici, donc je ne peux pas tenir les chronos d’une partie rapide. Relance le défi avec un autre `pace`, ou sur un serveur dont je suis membre.
refusal_unseen_challenge = Personne d’autre ne verrait ta partie, car il te manque ici la permission « Utiliser des applications externes ». Demande à l’admin de te l’accorder ou d’ajouter le bot, ou lance ton défi en MP.
refusal_too_many_games = Tu as { $limit } parties en cours ici, et c’est le maximum. `/foxgeese games` les liste. Termines-en une avec `/foxgeese resign`, ou avec « Plus » puis « Interrompre » sur un plateau solo.
refusal_opponent_full = Ton adversaire a { $limit } parties en cours. Réessaie quand l’une d’elles sera terminée.
refusal_own_challenge = C’est ton propre défi. Attends une réponse, ou touche « Annuler ».
refusal_not_your_challenge = Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec `/foxgeese open`.
refusal_not_the_challenger = Seule la personne qui a lancé le défi peut l’annuler. S’il s’adresse à toi, touche « Refuser ».
refusal_already_accepted = Ce défi a déjà été accepté. Lances-en un autre avec `/foxgeese open`.
refusal_sequel_begun = Tu as déjà enchaîné avec la partie { $game }. `/foxgeese games` mène à tes parties en cours.
refusal_no_rematch = Cette partie ne peut pas être rejouée. { refusal_start_one }
refusal_not_your_game = Tu ne joues pas dans cette partie. Lance la tienne avec `/foxgeese play`.
refusal_not_begun = Ce défi n’a pas encore été accepté. Le plateau apparaîtra dès qu’il le sera. Si tu penses à une autre partie, choisis-la dans `game`.

refusal_not_your_turn =
    { $side ->
        [fox] Ce n’est pas ton tour. Tu joues le renard : attends le coup des oies.
       *[geese] Ce n’est pas ton tour. Tu joues les oies : attends le coup du renard.
    }

refusal_computer_thinking = Ce n’est pas ton tour : l’ordi réfléchit. Son coup arrive dans un instant.
refusal_outdated = Ce plateau n’était plus à jour, donc rien n’a été joué. Regarde-le à nouveau, puis joue.
refusal_round_over = Cette manche est terminée. Le match continue sur un plateau plus récent ; `/foxgeese resume` le ramène ici.
refusal_typed_undo = Rien n’a été joué. Pour reprendre un coup, utilise `/foxgeese undo`. Pour en jouer un, écris par exemple `{ $example }`.
refusal_nothing_to_undo = Tu n’as aucun coup à reprendre dans cette manche.

refusal_offer_waiting =
    { $kind ->
        [draw] Ton offre de nulle attend toujours une réponse.
        [undo] Ta demande de reprise attend toujours une réponse.
       *[rematch] Ton offre de revanche attend toujours une réponse.
    }

refusal_answer_first =
    { $kind ->
        [draw] Réponds d’abord à l’offre de ton adversaire, avec « Accepter » ou « Refuser ».
        [undo] Réponds d’abord à la demande de ton adversaire, avec « Autoriser » ou « Refuser ».
       *[rematch] Réponds d’abord à l’offre de ton adversaire, avec « Accepter la revanche » ou « Refuser ».
    }

refusal_already_asked =
    { $kind ->
        [draw] Ton offre de nulle a été refusée ou retirée. Tu pourras la refaire après le prochain coup.
        [undo] Ta demande de reprise a été refusée ou retirée. Tu pourras la refaire après le prochain coup.
       *[rematch] Tu as déjà proposé une revanche, et ton offre a été refusée ou retirée. Ton adversaire peut encore en proposer une.
    }

refusal_draw_too_soon =
    { $moves ->
        [one] Tu as proposé la nulle il y a peu. Tu pourras la reproposer dans { $moves } coup.
       *[other] Tu as proposé la nulle il y a peu. Tu pourras la reproposer dans { $moves } coups.
    }

refusal_own_offer =
    { $kind ->
        [rematch] C’est ta propre offre. Attends une réponse, ou touche « Retirer ».
       *[other] C’est ta propre offre. Attends une réponse, ou retire-la dans « Plus ».
    }

refusal_offer_gone = Cette offre ne tient plus. Continue depuis le plateau tel qu’il est.
refusal_cannot_abandon = Une partie entre deux personnes ne peut pas être interrompue. Propose la nulle, ou abandonne.
refusal_may_return = Ton adversaire a une semaine pour jouer. Tu pourras interrompre la partie sans résultat { $time }.
refusal_no_hints = Il n’y a pas d’indices dans une manche classée. Une fois la manche finie, `/foxgeese review` montre les meilleurs coups.
refusal_no_finished_round = Tu n’as encore terminé aucune manche ici. { refusal_start_one }
refusal_which_round = Quelle manche ? Tu en as terminé plusieurs dans d’autres salons.
refusal_no_such_round = Cette manche n’existe pas dans cette partie. Choisis parmi celles que Discord suggère dans `game`.
refusal_round_not_over = Cette manche est encore en cours. Redemande quand elle sera terminée.
refusal_no_moves_played = Aucun coup n’a été joué dans cette manche : il n’y a rien à montrer. Choisis-en une autre dans `game`.
refusal_private_game = Hors d’un serveur, seules les personnes qui ont joué une partie peuvent la revoir. { refusal_start_one }
refusal_played_privately = Cette partie est privée : seule la personne qui y joue peut la voir. Les tiennes sont dans `/foxgeese history`.
refusal_puzzle_shared = Tu as déjà partagé cette énigme. Résous celle du lendemain pour partager à nouveau.
refusal_puzzle_gone = Cette énigme est close. Celle du jour est dans `/foxgeese puzzle`.
refusal_in_rated_round = Cette position est trop proche de celle de ta partie classée { $game }, encore en cours. Redemande quand la manche sera terminée.
refusal_in_open_puzzle = Cette position est trop proche de l’énigme du jour. Résous-la ou renonces-y d’abord, avec `/foxgeese puzzle`.
refusal_game_with_other_options = Une partie a ses propres coups et sa variante. Indique seulement `game`, ou retire-le pour utiliser `position` ou `rules`.
refusal_analysis_gone = Ce plateau d’analyse n’existe plus : je ne garde que les { $limit } derniers que tu as utilisés. Ouvres-en un autre avec `/foxgeese analyse`.
refusal_analysis_moved_on = Ce plateau d’analyse a changé entre-temps, donc aucune partie n’a été lancée. Touche « Retour » pour voir où il en est.
refusal_not_admin = Il faut pour cela la permission « Gérer le serveur ». Demande à quelqu’un qui l’a.
refusal_nothing_to_void = Cette partie n’a aucun résultat à invalider. Pour arrêter une partie en cours, utilise `/foxgeese-admin end`.
refusal_busy = J’ai trop de travail en ce moment, donc rien n’a été fait. Réessaie dans une minute.
refusal_restarting = Je redémarre et je n’ai pas pu terminer. Tes parties ne risquent rien. Réessaie dans une minute.
refusal_slow_down = Doucement ! Attends une seconde, puis réessaie.
refusal_export_under_way = Tes données sont déjà en route. Le fichier arrive dans un instant.

refusal_game_over =
    { $closure ->
        [declined] Ce défi a été refusé.
        [withdrawn] Ce défi a été annulé.
        [expired] Ce défi a expiré.
        [unplayable] Cette partie s’est arrêtée sans résultat, car je n’ai pas pu joindre les personnes qui y jouaient.
        [ended_by_admin] Cette partie est terminée : l’admin du serveur y a mis fin.
       *[other] Cette partie est terminée.
    }

refusal_start_one = Lance une partie avec `/foxgeese play` ou `/foxgeese challenge`.
illegal_not_a_move = Je n’arrive pas à lire ce coup. Écris par exemple `{ $example }`, ou utilise les boutons.
illegal_must_capture = La prise est obligatoire dans cette variante. Saute par-dessus une oie, par exemple avec `{ $example }`.
illegal_must_continue = L’enchaînement doit continuer : le renard peut encore sauter depuis { $at }. Indique chaque point d’arrivée, comme dans `{ $example }`.
illegal_ambiguous = Plusieurs oies peuvent aller en { $to } : { $from }. Précise laquelle, comme dans `{ $example }`.
illegal_too_long = Un coup fait au plus { $limit } caractères.
illegal_not_a_point = { $at } n’est pas un point du plateau.
illegal_off_board = Depuis { $from }, cette direction sort du plateau.
illegal_unreachable = Aucune oie ne peut atteindre { $to } en un pas.
illegal_that_is_the_fox = En { $at }, c’est le renard, et c’est aux oies de jouer.
illegal_that_is_a_goose = En { $at }, c’est une oie, et c’est au renard de jouer.
illegal_no_goose = Il n’y a pas d’oie en { $at }.
illegal_no_fox = Le renard est en { $fox }, pas en { $at }.
illegal_occupied = Le point { $at } est occupé, or un pion doit arriver sur un point libre.
illegal_no_diagonals = Il n’y a pas de diagonales dans cette variante.
illegal_no_line = Aucune ligne ne relie { $from } et { $to }.
illegal_backward = Dans cette variante, les oies ne reculent pas : elles vont en avant ou de côté.
illegal_goose_too_far = Une oie se déplace d’un seul point, et ne saute jamais.
illegal_fox_too_far = Le renard ne peut pas aller de { $from } à { $to } en un pas ou un saut.
illegal_nothing_to_jump = Il n’y a pas d’oie à prendre en { $over }.
illegal_no_landing = L’oie en { $over } n’a pas de point libre derrière elle : impossible de sauter par-dessus.
illegal_one_jump = Dans cette variante, le renard ne fait qu’un saut par tour.
illegal_step_in_chain = Un pas prend tout le tour ; seuls les sauts s’enchaînent.
illegal_try_typing = Écris un coup comme `{ $example }`, ou utilise les boutons.
illegal_try_buttons = Utilise les boutons sous le plateau.
