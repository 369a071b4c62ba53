button_how_to_play = Comment jouer

button_play_as =
    { $side ->
        [fox] Jouer le renard
       *[geese] Jouer les oies
    }

button_accept = Accepter
button_decline = Refuser
button_cancel = Annuler
button_refresh = Actualiser
button_hint = Indice
button_undo = Reprendre
button_more = Plus

button_accept_offer =
    { $kind ->
        [draw] Accepter
        [undo] Autoriser
       *[rematch] Accepter la revanche
    }

button_next_level = Niveau suivant
button_play_again = Rejouer
button_rematch_begun = Revanche lancée
button_no_rematch = Pas de revanche
button_rematch = Revanche
button_withdraw = Retirer
button_review = Bilan
button_replay = Replay
button_go_to_game = Voir la partie
button_go_to_board = Voir le plateau
button_share = Partager
button_previous_page = Précédent
button_next_page = Suivant
button_agree_draw = Faire nulle
button_offer_draw = Proposer nulle
button_resign = Abandonner
button_abandon = Interrompre
button_bring_down = Plateau en bas

button_one_tap =
    { $on ->
        [yes] Jouer les oies en un appui
       *[no] Jouer les oies en deux appuis
    }

button_withdraw_offer =
    { $kind ->
        [draw] Retirer l’offre de nulle
        [undo] Retirer la demande de reprise
       *[rematch] Retirer l’offre de revanche
    }

button_send_data = Recevoir mes données
button_delete_data = Supprimer mes données
button_confirm = Confirmer
button_keep_data = Garder mes données
button_keep_challenge = Le garder
button_keep_playing = Continuer à jouer
button_resign_match = Abandonner le match
button_keep_leaderboard = Le garder
button_grant = Accorder les permissions
button_add_bot = Ajouter le bot
button_play_hint = Jouer ce coup
button_give_up = Renoncer
button_shared = Partagé
button_next_round = Manche suivante
button_next_puzzle = Énigme suivante
button_keep_trying = Chercher encore
button_try_puzzle = Tenter l’énigme du jour
button_tutorial = Tutoriel
button_next_lesson = Suivant
button_first_move = Début
button_previous_move = Avant
button_next_move = Après
button_last_move = Fin
button_retry = Retenter
button_analyse = Analyser
button_next_mistake = Autre erreur
button_summary = Résumé
button_best_move = Meilleur
button_to_record = Revenir à la partie
button_back = Retour
button_stop = Stop
button_jump = Saut { $to }
button_restart_jump = Annuler
