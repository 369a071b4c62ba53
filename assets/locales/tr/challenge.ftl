challenge_declined = { $host } davet etti, ama { $guest } reddetti.
challenge_cancelled = { $host } daveti iptal etti.
challenge_closed_by_admin = Bir sunucu yöneticisi, { $host } adlı oyuncunun davetini kapattı.
challenge_expired = { $host } adlı oyuncunun daveti zaman aşımına uğradı.
challenge_closed_title = Davet kapandı
challenge_to_anyone = { $host }, Tilki ve Kazlar için rakip arıyor. İsteyen kabul edebilir.
challenge_to_guest = { $host }, { $guest } ile Tilki ve Kazlar oynamak istiyor.
challenge_pitch = Tilki kazların üstünden atlamaya, sürü de onu kıstırmaya çalışır. Bir dakikada öğrenilir.

challenge_title =
    { $open ->
        [yes] 🦊 Açık davet
       *[no] 🦊 Oyun daveti
    }

challenge_pace =
    { $pace ->
        [relaxed] Tempo: sakin, hamle başına { $days } gün
        [rapid] Tempo: hızlı, her oyuncuya raunt için { $minutes } dk, hamle başına +{ $seconds } sn
       *[live] Tempo: canlı, hamle başına { $minutes } dakika
    }

challenge_rules = Kurallar: { rule_set_name } ({ $summary })

challenge_sides =
    { $side ->
        [fox] Taraflar: { $host } tilkiyle oynuyor
        [geese] Taraflar: { $host } kazlarla oynuyor
       *[random] Taraflar: kurayla belirlenir
    }

challenge_length =
    { $rounds ->
        [1] Uzunluk: tek raunt
       *[other] Uzunluk: { $rounds } raunt, her rauntta taraflar değişir
    }

challenge_position =
    { $side ->
        [fox] Oyun bu konumdan başlar, sıra tilkide. Reytingi de sıralamayı da etkilemez.
       *[geese] Oyun bu konumdan başlar, sıra kazlarda. Reytingi de sıralamayı da etkilemez.
    }

challenge_over_limit = Dereceli: bugün değil, aranızdaki { $limit } dereceli raunt hakkı doldu

challenge_rated =
    { $rated ->
        [yes] Dereceli: evet
       *[no] Dereceli: hayır
    }

challenge_expires = Süresi { $time } doluyor
