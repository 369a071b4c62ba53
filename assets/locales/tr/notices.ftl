notice_newer_board = { $game } numaralı oyunun daha yeni bir tahtası var.
notice_not_shown = Kaydedildi, ama Discord şu an tahtayı kabul etmedi. `/foxgeese resume` onu geri getirir.

notice_direct =
    Tilki ve Kazlar, oyun { $game }: { $news }
    { $link }

notice_resume_elsewhere = Orada oynayamıyorsan `/foxgeese resume` tahtayı o sunucunun başka bir kanalına getirir.
notice_challenged = { $opponent } seni oyuna davet ediyor.
notice_paired = { $opponent } ile turnuva maçın seni bekliyor. Maçtaki **Hazırım** düğmesine dokun, yoksa hükmen yenilirsin.
notice_both_ready = { $opponent } artık hazır; maç başladı.
notice_turn = { $opponent } ile oyununda sıra sende.
notice_warning = { $opponent } ile oyununda hamle süren { $time } doluyor.
notice_warning_soon = { $opponent } ile oyununda hamle süren dolmak üzere.
notice_accepted = { $opponent } kabul etti; oyun başladı.
notice_undo = { $opponent } bir hamleyi geri almak istiyor.
notice_rematch = { $opponent } rövanş teklif ediyor.
notice_draw = { $opponent } beraberlik teklif ediyor.

notice_declined =
    { $kind ->
        [draw] { $opponent } beraberlik teklifini reddetti.
        [undo] { $opponent } geri alma isteğini reddetti.
       *[rematch] { $opponent } rövanş teklifini reddetti.
    }

notice_declined_earlier = { $opponent } teklifini reddetti.
notice_next_round = Sonraki raunt başladı.
notice_your_turn = Sıra sende.
