button_how_to_play = Nasıl oynanır

button_play_as =
    { $side ->
        [fox] Tilkiyle oyna
       *[geese] Kazlarla oyna
    }

button_accept = Kabul et
button_decline = Reddet
button_cancel = İptal et
button_refresh = Yenile
button_hint = İpucu
button_undo = Geri al
button_more = Diğer

button_accept_offer =
    { $kind ->
        [draw] Kabul et
        [undo] İzin ver
       *[rematch] Rövanşı kabul et
    }

button_next_level = Sonraki seviye
button_play_again = Yine oyna
button_rematch_begun = Rövanş başladı
button_no_rematch = Rövanş yok
button_rematch = Rövanş
button_withdraw = Geri çek
button_review = İncele
button_replay = İzle
button_go_to_game = Oyuna git
button_go_to_board = Tahtaya git
button_share = Paylaş
button_previous_page = Önceki
button_next_page = Sonraki
button_agree_draw = Berabere bitir
button_offer_draw = Beraberlik iste
button_resign = Pes et
button_abandon = Yarıda bırak
button_bring_down = Tahtayı alta getir

button_one_tap =
    { $on ->
        [yes] Kazları tek dokunuşla oynat
       *[no] Kazları iki dokunuşla oynat
    }

button_withdraw_offer =
    { $kind ->
        [draw] Beraberlik teklifini geri çek
        [undo] Geri alma isteğini geri çek
       *[rematch] Rövanş teklifini geri çek
    }

button_send_data = Verilerimi gönder
button_delete_data = Verilerimi sil
button_confirm = Onayla
button_keep_data = Verilerim kalsın
button_keep_challenge = Kalsın
button_keep_playing = Oyuna devam
button_resign_match = Maçtan çekil
button_keep_leaderboard = Kalsın
button_grant = İzinleri ver
button_add_bot = Botu ekle
button_play_hint = Bu hamleyi oyna
button_give_up = Pes et
button_shared = Paylaşıldı
button_next_round = Sonraki raunt
button_next_puzzle = Sonraki bulmaca
button_keep_trying = Denemeye devam
button_try_puzzle = Günün bulmacasını dene
button_tutorial = Eğitim
button_next_lesson = Sonraki
button_first_move = Başa
button_previous_move = Önceki
button_next_move = Sonraki
button_last_move = Sona
button_retry = Yine dene
button_analyse = Analiz
button_next_mistake = Sonraki hata
button_summary = Özet
button_best_move = En iyi
button_to_record = Oyuna dön
# "Geri dön" would read like "Geri al" (Undo) and "Oyuna dön", which stand on the same messages.
button_back = Vazgeç
button_stop = Dur
button_jump = Atla { $to }
button_restart_jump = Baştan atla
