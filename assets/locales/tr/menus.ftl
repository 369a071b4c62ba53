menu_more = Oyun { $game } için diğer seçenekler.
menu_resign_or_abandon = “Pes et” raundu kaybettirir; “Yarıda bırak” oyunu sonuçsuz bitirir.
menu_may_end_later = Rakibin oynamazsa oyunu buradan sonuçsuz bitirebileceğin zaman: { $time }.
menu_watching = Bu oyunu izliyorsun. Kendi oyununu `/foxgeese play` ile başlat.
menu_resigned = Pes ettin.
menu_abandoned = Oyunu yarıda bıraktın.
menu_cancelled = Daveti iptal ettin.
menu_declined = Daveti reddettin.
menu_withdrawn = Teklifini geri çektin.
menu_drawn = Beraberlikte anlaşıldı.
menu_draw_offered = Beraberlik teklif ettin.
menu_board_below = Tahta aşağıda.
menu_dismissed = Hiçbir şey değişmedi.

menu_one_tap =
    { $on ->
        [yes] Tek dokunuş tüm oyunlarında açık. Kazlarının her hamlesi için c3↑ gibi bir düğme çıkar.
       *[no] Tek dokunuş tüm oyunlarında kapalı. Önce kazı, sonra oku seç.
    }

confirm_cancel = Bu davet iptal edilsin mi?
confirm_decline = Bu davet reddedilsin mi?
confirm_accept_draw = Rakibinin teklifini kabul edip raundu berabere bitirmek istiyor musun?
confirm_agree_draw = Raunt berabere bitsin mi?
confirm_offer_draw = Beraberlik teklif edilsin mi? Kabul edilirse raunt biter.
confirm_abandon = Bu oyun bitsin mi? Süren raunt sonuçsuz kalır.
confirm_hotseat = { $link }: tek cihaz.

confirm_against =
    { $rated ->
        [yes] { $link }: dereceli, rakibin { $opponent }.
       *[no] { $link }: rakibin { $opponent }.
    }

confirm_open_challenge = { $link }: açık davetin.
confirm_challenge_to = { $link }: { $opponent } adlı oyuncuya gönderdiğin davet.
confirm_challenge_from = { $link }: { $opponent } seni davet ediyor.

confirm_resign_side =
    { $side ->
        [fox] Bu rauntta tilki adına pes ediyor musun?
       *[geese] Bu rauntta kazlar adına pes ediyor musun?
    }

confirm_resign = Bu rauntta pes ediyor musun?
confirm_is_loss = Yenilgi sayılır.
confirm_round_or_match = “Onayla” bu raundu kaybettirir ve sonraki raunt başlar. “Maçtan çekil” ise tüm maçı kaybettirir.
confirm_match_lost = O zaman maçı { $winner } kazanır.
confirm_match_drawn = O zaman maç berabere biter.
