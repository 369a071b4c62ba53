tutorial_offer = Tilki ve Kazlar’da yeni misin? Bir dakikada öğren.

tutorial_teaching =
    { $lesson ->
        [step] Tilki sensin. Taşlar noktalarda durur, her hamlede çizgi boyunca bir adım atar.
        [jump] Tilki, kazın üstünden hemen arkasındaki boş noktaya atlayarak onu yer.
        [wall] Şimdi kazlar sende. İleri ya da yana giderler; geri gidemez, atlayamazlar. d3’ün arkası boş, yani tilki o kazın üstünden atlayabilir.
       *[trap] Tilki adım atamaz ve atlayamazsa kazlar kazanır. Tilki şu an üst köşede.
    }

tutorial_wrong_way = ❌ Bu adım { $to } noktasına gider. { $target }, tilkinin hemen üstündeki nokta. Yine dene.
tutorial_only_a_step = ❌ { $played } yalnızca bir adım, kaz yemez. Üstünde Atla yazan düğmeyi ara. Yine dene.
tutorial_hangs = ❌ { $played } oynarsan { $to } boş kalır, tilki de { $at } noktasındaki kazı yer. Yine dene.
tutorial_escapes = ❌ { $played } oynarsan tilki hâlâ { $to } noktasına kaçabilir. Yine dene.

tutorial_task =
    { $lesson ->
        [step] Yukarı, { $target } noktasına adım at.
        [jump] Sürüden ayrılan kazı ye.
        [wall] Boşluğu kapat.
       *[trap] Tilkiyi tek hamlede kıstır.
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ İşte bir adım. Tilki yukarı, aşağı, sola ya da sağa gidebilir.
        [jump] ✅ Yedin! Tilki { $geese } kaz yiyince kazanır.
        [wall] ✅ Duvar sağlam. Arkası dolu olan kaz güvendedir; o yüzden sürüyü birlikte ilerlet.
       *[trap]
            ✅ Kıstırdın! Kazlar kazandı.
            Oyunun hepsi bu. Şimdi kolay bilgisayara karşı dene.
    }

tutorial_progress = Eğitim · ders { $number }/{ $lessons } · { rule_set_name } kurallar

tutorial_title =
    { $lesson ->
        [step] 🎓 Adım at
        [jump] 🎓 Atla
        [wall] 🎓 Duvarı koru
       *[trap] 🎓 Tilkiyi kıstır
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played } doğru. Kazların yanıtı: { $reply }.
       *[geese] ✅ { $played } doğru. Tilkinin yanıtı: { $reply }.
    }

puzzle_task =
    { $side ->
        [fox] 🦊 Tilki sensin. En iyi savunmaya karşı { $moves } hamlede bir kaz ye.
       *[geese] 🪿 Kazlar sende. En iyi savunmaya karşı tilkiyi { $moves } hamlede kıstır.
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ { $played } oynarsan kazlar { $reply } oynar; kaz yemeye hamlen yetmez. Yine dene.
       *[geese] ❌ { $played } oynarsan tilki { $reply } oynar; kıstırmaya hamlen yetmez. Yine dene.
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played } kaz yemiyor, yemek için hamlen de kalmıyor. Yine dene.
       *[geese] ❌ { $played } tilkiyi kıstırmıyor. Yine dene.
    }

puzzle_day_over = Günü geçti. Bugünkü için: `/foxgeese puzzle`
puzzle_ends = ⏳ Bitiş: { $clock }, { $time }.
puzzle_newer = Bugünkü için: `/foxgeese puzzle`
puzzle_next = Yeni günlük bulmaca { $time } geliyor.

puzzle_solved =
    { $tries ->
        [0] 🎉 Hiç yanlış yapmadan çözdün!
       *[other] 🎉 { $tries } yanlış denemeden sonra çözdün!
    }

puzzle_solved_late = Günü geçtiği için sayılmıyor.
puzzle_solution = Çözüm:
puzzle_give_up_streak = Pes edip çözümü görmek istiyor musun? { $days } günlük serin biter.
puzzle_give_up = Pes edip çözümü görmek istiyor musun? Bu bulmacayı bir daha deneyemezsin.

puzzle_shared =
    { $tries ->
        [0] { $solver } hiç yanlış yapmadan çözdü.
       *[other] { $solver }, { $tries } yanlış denemeden sonra çözdü.
    }

puzzle_about_daily = Klasik kurallar. Herkes için aynı; hafta ilerledikçe zorlaşır.
puzzle_about_practice = Klasik kurallar. Serini ve sıralamayı etkilemez.

puzzle_title_daily =
    🧩 { $day } { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $weekday ->
        [1] Pazartesi
        [2] Salı
        [3] Çarşamba
        [4] Perşembe
        [5] Cuma
        [6] Cumartesi
       *[7] Pazar
    } bulmacası

puzzle_streak = 🔥 Seri: { $current } gün; rekor: { $best }.
