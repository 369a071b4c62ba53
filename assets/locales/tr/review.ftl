review_mistake_heading =
    { $decides ->
        [yes] Hata { $rank }/{ $count }: hamle { $number }, dönüm noktası
       *[no] Hata { $rank }/{ $count }: hamle { $number }
    }

review_move_heading = Hata: hamle { $number }
review_loss_heading = Kayıp { $rank }/{ $count }: { $at }, hamle { $number }
review_offered = Hamle { $number } ({ $played }) kazı feda etti; bilgisayar onu koruyan daha iyi bir hamle bulamıyor.
review_unavoidable = { $number } numaralı hamleden itibaren hiçbir hamle bütün kazları kurtaramazdı.
review_line = İzle: { $line }.
review_same_mistake = Bu, { $number } numaralı hamledeki hatanın aynısı.

review_no_mistake =
    { $side ->
        [fox] Bilgisayar tilkinin hatasını bulamadı.
       *[geese] Bilgisayar kazların hatasını bulamadı.
    }

alt_line = Bu hamlelerin canlandırması; şöyle bitiyor: { $position }
retry_title = 🔁 Yine dene: hamle { $number }
retry_task = { $played } hamlesinden iyisini bulabilir misin?
retry_better = ✅ { $tried }, { $played } hamlesinden iyi.
retry_no_better = { $tried }, { $played } hamlesinden iyi değil.
retry_worse = ❌ { $tried }, { $played } hamlesinden kötü.
retry_same = { $played } yine aynı hamle.
button_show = Göster
button_play_on = Devam et
button_mistakes = Hatalar
button_lost_geese = Yitirilen kazlar
