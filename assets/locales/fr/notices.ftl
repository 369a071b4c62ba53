notice_newer_board = La partie { $game } a un plateau plus récent.
notice_not_shown = C’est enregistré, mais Discord vient de refuser le plateau. `/foxgeese resume` le fait revenir.

notice_direct =
    Le Renard et les Oies, partie { $game } : { $news }
    { $link }

notice_resume_elsewhere = Si tu ne peux pas y jouer, `/foxgeese resume` ramène le plateau dans un autre salon de ce serveur.
notice_challenged = { $opponent } te lance un défi.
notice_paired = Ton match de tournoi contre { $opponent } t’attend. Ouvre-le et touche **Je suis là**, sinon tu perdras par forfait.
notice_both_ready = { $opponent } est là aussi : le match a commencé.
notice_turn = À toi de jouer contre { $opponent }.
notice_warning = Ton délai pour jouer contre { $opponent } expire { $time }.
notice_warning_soon = Ton délai pour jouer contre { $opponent } expire bientôt.
notice_accepted = { $opponent } a accepté : la partie a commencé.
notice_undo = { $opponent } demande à reprendre un coup.
notice_rematch = { $opponent } propose une revanche.
notice_draw = { $opponent } propose la nulle.

notice_declined =
    { $kind ->
        [draw] { $opponent } a refusé ton offre de nulle.
        [undo] { $opponent } a refusé ta demande de reprise.
       *[rematch] { $opponent } a refusé ton offre de revanche.
    }

notice_declined_earlier = { $opponent } a refusé ton offre.
notice_next_round = La manche suivante a commencé.
notice_your_turn = À toi de jouer.
