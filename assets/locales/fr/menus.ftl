menu_more = Plus d’options pour la partie { $game }.
menu_resign_or_abandon = « Abandonner » fait perdre la manche ; « Interrompre » met fin à la partie, sans résultat.
menu_may_end_later = Si ton adversaire ne joue pas, tu pourras interrompre la partie ici, sans résultat, { $time }.
menu_watching = Tu regardes cette partie. Lance la tienne avec `/foxgeese play`.
menu_resigned = Tu as abandonné.
menu_abandoned = Tu as interrompu la partie.
menu_cancelled = Tu as annulé le défi.
menu_declined = Tu as refusé le défi.
menu_withdrawn = Tu as retiré ton offre.
menu_drawn = La nulle est conclue.
menu_draw_offered = Tu as proposé la nulle.
menu_board_below = Le plateau est plus bas.
menu_dismissed = Rien n’a changé.

menu_one_tap =
    { $on ->
        [yes] Le jeu en un appui est activé dans toutes tes parties. Chaque coup de tes oies a son bouton, comme c3↑.
       *[no] Le jeu en un appui est désactivé dans toutes tes parties. Choisis une oie, puis sa flèche.
    }

confirm_cancel = Annuler ce défi ?
confirm_decline = Refuser ce défi ?
confirm_accept_draw = Accepter l’offre de ton adversaire et conclure la manche par une nulle ?
confirm_agree_draw = Conclure la manche par une nulle ?
confirm_offer_draw = Proposer la nulle ? Si elle est acceptée, la manche s’arrête.
confirm_abandon = Interrompre définitivement cette partie ? La manche en cours restera sans résultat.
confirm_hotseat = { $link } : duel local.

confirm_against =
    { $rated ->
        [yes] { $link } : classée, contre { $opponent }.
       *[no] { $link } : contre { $opponent }.
    }

confirm_open_challenge = { $link } : ton défi ouvert.
confirm_challenge_to = { $link } : ton défi à { $opponent }.
confirm_challenge_from = { $link } : un défi lancé par { $opponent }.

confirm_resign_side =
    { $side ->
        [fox] Abandonner cette manche pour le renard ?
       *[geese] Abandonner cette manche pour les oies ?
    }

confirm_resign = Abandonner cette manche ?
confirm_is_loss = Elle comptera comme une défaite.
confirm_round_or_match = Avec « Confirmer », tu la perds et la suivante commence. Avec « Abandonner le match », tu perds tout le match.
confirm_match_lost = Dans ce cas, { $winner } gagne le match.
confirm_match_drawn = Dans ce cas, c’est match nul.
