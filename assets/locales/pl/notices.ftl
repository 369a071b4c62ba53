notice_newer_board = Gra { $game } ma nowszą planszę.
notice_not_shown = Zapisano, ale Discord nie przyjął teraz planszy. Przywróci ją `/foxgeese resume`.

notice_direct =
    Lis i gęsi, gra { $game }: { $news }
    { $link }

notice_resume_elsewhere = Jeśli nie możesz tam grać, `/foxgeese resume` przywoła planszę na inny kanał tego serwera.
notice_challenged = { $opponent } rzuca ci wyzwanie.
notice_paired = Czeka mecz turniejowy: ty vs { $opponent }. Naciśnij przy nim **Gram**, inaczej przegrasz walkowerem.
notice_both_ready = { $opponent } też zgłasza gotowość. Mecz się zaczął.
notice_turn = { $opponent } czeka na twój ruch.
notice_warning = { $opponent } czeka na twój ruch, a twój czas mija { $time }.
notice_warning_soon = { $opponent } czeka na twój ruch, a twój czas wkrótce minie.
notice_accepted = { $opponent } przyjmuje wyzwanie. Gra się zaczęła.
notice_undo = { $opponent } prosi o cofnięcie ruchu.
notice_rematch = { $opponent } proponuje rewanż.
notice_draw = { $opponent } proponuje remis.

notice_declined =
    { $kind ->
        [draw] { $opponent } odrzuca twoją propozycję remisu.
        [undo] { $opponent } odrzuca twoją prośbę o cofnięcie ruchu.
       *[rematch] { $opponent } odrzuca twoją propozycję rewanżu.
    }

notice_declined_earlier = { $opponent } odrzuca twoją propozycję.
notice_next_round = Zaczęła się następna runda.
notice_your_turn = Twój ruch.
