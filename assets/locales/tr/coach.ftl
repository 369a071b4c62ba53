hint_assists = Oyun { $game } için. İpucu alınan raunt yardımlı sayılır ve sıralamaya girmez.
hint_is_noted = Oyun { $game } için. İpucu kullanıldığı tahtada yazar.
hint_stop = { $at } noktasında Dur düğmesine dokun.
hint_play = { $best } oyna.
hint_title = 💡 İpucu
hint_traps = Tilkiyi kıstırır.
hint_takes_enough = Kazanmaya yetecek kadar kaz yer.
hint_blocks_geese = Kazlara hamle bırakmaz ve kazandırır.
hint_draws = Raundu berabere bitirir.

hint_wins =
    { $side ->
        [fox] Her savunmaya karşı { $moves } hamlede kazandırır.
       *[geese] Her savunmaya karşı tilkiyi { $moves } hamlede kıstırır.
    }

hint_only_move = Başka hamle yok.

hint_holds_out =
    { $side ->
        [fox] Kazlar en iyi oyunla tilkiyi { $moves } hamlede kıstırır; daha uzun dayanan hamle yok.
       *[geese] Tilki en iyi oyunla { $moves } hamlede kazanır; daha uzun dayanan hamle yok.
    }

hint_only_defence =
    { $side ->
        [fox] Diğer tüm hamlelerden sonra kazlar tilkiyi en geç { $moves } hamlede kesin kıstırır.
       *[geese] Diğer tüm hamlelerden sonra tilki en geç { $moves } hamlede kesin kazanır.
    }

hint_takes =
    { $geese ->
        [1] { $at } noktasındaki kazı yer.
       *[other] { $at } noktalarındaki kazları yer.
    }

hint_escapes_trap = Kazlar tilkiyi { $moves } hamlede kıstırmak üzere; bu hamle bunu önler.

hint_threatens =
    { $geese ->
        [1] { $at } noktasındaki kazı tehdit eder.
       *[other] { $at } noktalarındaki kazları tehdit eder.
    }

hint_frees = Orada tilkinin { $from } yerine { $to } yolu olur.

hint_saves =
    { $geese ->
        [1] Tilki { $at } noktasındaki kazı tehdit ediyor; bu hamleden sonra atlayamaz.
       *[other] Tilki { $at } noktalarındaki kazları tehdit ediyor; bu hamleden sonra atlayamaz.
    }

hint_cannot_save =
    { $geese ->
        [1] Her hamleden sonra tilki atlayabiliyor; { $at } noktasındaki kazı vermek en az zararlısı.
       *[other] Her hamleden sonra tilki atlayabiliyor; { $at } noktalarındaki kazları vermek en az zararlısı.
    }

hint_offers =
    { $geese ->
        [1] { $at } noktasındaki kazı tilkiye bırakır, ama buna değer.
       *[other] { $at } noktalarındaki kazları tilkiye bırakır, ama buna değer.
    }

hint_guards = Tilki { $moves } hamlede bir kaz yemek üzere; bu hamle bunu önler.
hint_shrinks_room = Tilkinin alanını { $from } noktadan { $to } noktaya indirir, ona atlama fırsatı vermez.
hint_advances = Sürüyü ilerletir, tilkiye atlama fırsatı vermez.
hint_closes_in = Tilkiye atlama fırsatı vermeden bir kazı ona yaklaştırır.
hint_estimate = Bilgisayarın seçimi bu.

review_of = Oyun { $game } incelemesi

review_step_title =
    { $number ->
        [0] 🔎 Başlangıç
       *[other] 🔎 Hamle { $number }/{ $moves }
    }

review_played =
    { $side ->
        [fox] Oynanan: tilki { $played }.
       *[geese] Oynanan: kaz { $played }.
    }

review_now = Durum: { $standing }
review_advice = Bilgisayar burada { $best } oynardı.

review_same_position =
    { $number ->
        [0] Konum baştakiyle aynı, ama beraberlik yaklaştığı için değerlendirme farklı.
       *[other] Konum { $number }. hamle sonrasıyla aynı, ama beraberlik yaklaştığı için değerlendirme farklı.
    }


review_its_choice = Bilgisayarın seçimi de bu.

review_accuracy =
    { $side ->
        [fox] 🦊 { $player } (tilki): %{ $percent }
       *[geese] 🪿 { $player } (kazlar): %{ $percent }
    }

review_title = 🔎 İnceleme
review_accuracy_title = Bilgisayarın tahminine göre isabet
review_undecided = Bilgisayar, raundu tek başına belirleyen bir hamle bulamadı.

review_always_ahead =
    { $side ->
        [fox] Tahminine göre tilki baştan sona üstündü.
       *[geese] Tahminine göre kazlar baştan sona üstündü.
    }

review_at_the_end = Son durum: { $standing }

review_decided =
    { $side ->
        [fox] Sonucu { $number }. hamle belirledi: tilki { $played } oynadı. { $better } daha iyiydi.
       *[geese] Sonucu { $number }. hamle belirledi: kazlar { $played } oynadı. { $better } daha iyiydi.
    }

review_likely_decided =
    { $side ->
        [fox] Sonucu muhtemelen { $number }. hamle belirledi: tilki { $played } oynadı. { $better } daha iyi gibi.
       *[geese] Sonucu muhtemelen { $number }. hamle belirledi: kazlar { $played } oynadı. { $better } daha iyi gibi.
    }

review_swing =
    Hamle { $number } öncesi: { $before }
    Sonrası: { $after }




standing_won =
    { $winner ->
        [fox] tilki kazandı.
       *[geese] kazlar kazandı.
    }

standing_forced =
    { $winner ->
        [fox] tilki { $moves } hamlede kesin kazanır.
       *[geese] kazlar { $moves } hamlede kesin kazanır.
    }

standing_drawn = kural gereği berabere.

standing_winning =
    { $side ->
        [fox] tilki çok üstün.
       *[geese] kazlar çok üstün.
    }

standing_better =
    { $side ->
        [fox] tilki üstün.
       *[geese] kazlar üstün.
    }

standing_level = durum eşit.

replay_of = Oyun { $game } tekrarı
replay_title = 🎞️ Tekrar
replay_see_file = Tüm hamleler dosyada. Oradan devam etmek için metnini bir komutun `position` seçeneğine yapıştır.
replay_long_file = Tüm hamleler dosyada. Komutların `position` seçeneğine yalnızca ilk { $limit } karakteri sığar.
replay_event = Tilki ve Kazlar, oyun { $game }
replay_file = Raundun kaydı: oyuncular, sonuç ve hamleler.
