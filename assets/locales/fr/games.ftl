games_none = Tu n’as aucune partie en cours ici. Lances-en une avec `/foxgeese play` ou `/foxgeese challenge`.
games_title = Tes parties en cours
games_footer = /foxgeese resume ramène un plateau dans ce salon.

games_left_out =
    { $more ->
        [one] Et { $more } autre défi ou offre.
       *[other] Et { $more } autres défis ou offres.
    }

games_answer_challenge = accepte ou refuse
games_not_accepted = pas encore accepté
games_answer_rematch = revanche ? réponds
games_rematch_offered = revanche proposée
games_your_turn = à toi
games_answer_offer = une offre t’attend
games_their_turn = à l’autre
games_due = { $state }, expire { $time }
games_private = Partie { $game } (privée)
games_hotseat = { $link } duel local : { $state }
games_open = { $link } défi ouvert : { $state }
games_versus = { $link } vs { $opponent } : { $state }
watching_none = Personne ne joue ici pour le moment. `/foxgeese open` lance un défi ouvert à tout le monde.
watching_title = Parties à rejoindre ou à suivre
watching_footer = Touche le numéro d’une partie pour voir son plateau.
watching_challenge = 🙋 { $link } : { $first } cherche adversaire
watching_game = 👀 { $link } : { $first } vs { $second }
watching_hotseat = 👀 { $link } : { $first }, duel local
