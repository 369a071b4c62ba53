notice_newer_board = Partie { $game } hat ein neueres Brett.
notice_not_shown = Das ist gespeichert, aber Discord hat das Brett gerade nicht angenommen. `/foxgeese resume` holt es zurück.

notice_direct =
    Fuchs und Gänse, Partie { $game }: { $news }
    { $link }

notice_resume_elsewhere = Falls du dort nicht spielen kannst, holt `/foxgeese resume` das Brett in einen anderen Kanal desselben Servers.
notice_challenged = { $opponent } fordert dich zu einer Partie heraus.
notice_paired = Dein Turniermatch gegen { $opponent } wartet. Tippe dort auf **Bereit**, sonst verlierst du kampflos.
notice_both_ready = { $opponent } ist auch bereit, das Match hat begonnen.
notice_turn = Du bist gegen { $opponent } am Zug.
notice_warning = Deine Zeit für den Zug gegen { $opponent } läuft { $time } ab.
notice_warning_soon = Deine Zeit für den Zug gegen { $opponent } läuft bald ab.
notice_accepted = { $opponent } hat angenommen, die Partie hat begonnen.
notice_undo = { $opponent } möchte einen Zug zurücknehmen.
notice_rematch = { $opponent } bietet eine Revanche an.
notice_draw = { $opponent } bietet Remis an.

notice_declined =
    { $kind ->
        [draw] { $opponent } hat dein Remisangebot abgelehnt.
        [undo] { $opponent } hat deine Bitte um Rücknahme abgelehnt.
       *[rematch] { $opponent } hat dein Revancheangebot abgelehnt.
    }

notice_declined_earlier = { $opponent } hat dein Angebot abgelehnt.
notice_next_round = Die nächste Runde hat begonnen.
notice_your_turn = Du bist am Zug.
