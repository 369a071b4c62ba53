notice_newer_board = Parti { $game } har ett nyare bräde.
notice_not_shown = Det är sparat, men Discord tog inte emot brädet just nu. Du får tillbaka det med `/foxgeese resume`.

notice_direct =
    Räv och gäss, parti { $game }: { $news }
    { $link }

notice_resume_elsewhere = Om du inte kan spela där hämtar `/foxgeese resume` brädet till en annan kanal på samma server.
notice_challenged = { $opponent } utmanar dig på ett parti.
notice_paired = Din turneringsmatch mot { $opponent } väntar. Tryck på **Redo** där, annars förlorar du på walkover.
notice_both_ready = { $opponent } är också redo, och matchen har börjat.
notice_turn = Det är din tur mot { $opponent }.
notice_warning = Din betänketid mot { $opponent } går ut { $time }.
notice_warning_soon = Din betänketid mot { $opponent } går snart ut.
notice_accepted = { $opponent } accepterade, och partiet har börjat.
notice_undo = { $opponent } vill ångra ett drag.
notice_rematch = { $opponent } erbjuder revansch.
notice_draw = { $opponent } erbjuder remi.

notice_declined =
    { $kind ->
        [draw] { $opponent } avböjde ditt remibud.
        [undo] { $opponent } sa nej till att du ångrar draget.
       *[rematch] { $opponent } avböjde ditt revanschbud.
    }

notice_declined_earlier = { $opponent } avböjde ditt förslag.
notice_next_round = Nästa rond har börjat.
notice_your_turn = Det är din tur.
