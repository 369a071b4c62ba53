holdout =
    { $finish ->
        [won] { $moves } hamlede galibiyet
        [drawn] { $moves } hamlede beraberlik
       *[lasted] { $moves } hamle
    }

stats_title = İstatistikler
stats_none = { $player } burada henüz raunt bitirmedi. `/foxgeese play` bir raunt başlatır.

stats_rating =
    { $provisional ->
        [yes] Reyting: **{ $rating }** (geçici)
       *[no] Reyting: **{ $rating }**
    }

stats_side_ratings = 🦊 tilkiyle { $fox } · 🪿 kazlarla { $geese }
stats_provisional = Yanında ? olan taraf için daha çok dereceli raunt gerekiyor.
stats_not_played = { $caller } onunla henüz oynamadı.
stats_head_to_head = { $caller } ona karşı: { $tally }
stats_streak = Galibiyet serisi: şu an { $current }, rekor { $best }

stats_side =
    { $side ->
        [fox] Tilkiyle: { $tally }
       *[geese] Kazlarla: { $tally }
    }

stats_in_all = Toplam: { $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 Tilkiyle geçilen seviyeler: { $beaten }/{ $levels }
       *[geese] 🪿 Kazlarla geçilen seviyeler: { $beaten }/{ $levels }
    }

stats_level = { level_name }: { $tally }
stats_best_holdout = Zor seviyede dayanma rekoru: { $best }
stats_unassisted = Yardımsız: { $tally }
stats_assisted = Yardımlı ya da özel konumdan: { $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] Sprint: { $tally }
        [classic] Klasik: { $tally }
        [thirteen] On üçlü: { $tally }
        [fifteen] On beşli: { $tally }
       *[seventeen] On yedili: { $tally }
    }

stats_hotseat = Kazlar { $geese }, tilki { $fox } kez kazandı; { $draws } beraberlik

stats_puzzles =
    Çözülen: { $solved }
    Seri: şu an { $current } gün, rekor { $best }

stats_people_title = İnsanlara karşı
stats_computer_title = Bilgisayara karşı
stats_rule_sets_title = Kurallara göre
stats_hotseat_title = Tek cihaz
stats_puzzles_title = Günlük bulmacalar

leaderboard_how_to_enter =
    { $ranking ->
        [computer] `/foxgeese play rules:classic` ile bir raundu yardımsız kazan.
        [survival] `/foxgeese play side:fox level:hard rules:classic` ile yardımsız, dayanabildiğin kadar dayan.
        [puzzles] `/foxgeese puzzle` ile günün bulmacasını çöz.
       *[other] `/foxgeese challenge` ile en az { $moves } hamlelik dereceli bir raunt bitir.
    }

leaderboard_empty = Bu sıralamada henüz kimse yok.
leaderboard_was_empty = Geçen ay bu sıralamada kimse yoktu.
leaderboard_absent = { $player } henüz bu sıralamada yok.
leaderboard_race = 👑 Şampiyonluk yarışı: { $players }. Aynı rakibe karşı en fazla { $most } galibiyet sayılır.
leaderboard_page = Sayfa { $number }/{ $pages }

leaderboard_order =
    { $ranking ->
        [wins] kişiler arası dereceli rauntlar
        [rating]
            { $period ->
                [all] oyuncunun tilki ve kaz reytinglerinin ortalaması
               *[other] reyting artışı
            }
        [computer] yardımsız galibiyetler; en zor seviye üstte, tilki kazlardan önde
        [survival] zor seviyede tilkiyle en iyi raunt (klasik, yardımsız): önce galibiyet, sonra kuralla gelen beraberlik, sonra tilkinin hamle sayısı
       *[puzzles] gününde çözülenler
    }

leaderboard_provisional = Yanında ? olan reyting geçicidir ve diğerlerinin altında yer alır. İki tarafla da yeterince raunt oynayınca kesinleşir.

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] Galibiyet, tüm zamanlar
                [rating] Reyting, tüm zamanlar
                [computer] Bilgisayara karşı, tüm zamanlar
                [survival] Zor seviyede dayanma, tüm zamanlar
               *[puzzles] Günlük bulmacalar, tüm zamanlar
            }
        [month]
            { $ranking ->
                [wins] Galibiyet, bu ay
                [rating] Reyting artışı, bu ay
                [computer] Bilgisayara karşı, bu ay
                [survival] Zor seviyede dayanma, bu ay
               *[puzzles] Günlük bulmacalar, bu ay
            }
       *[last-month]
            { $ranking ->
                [wins] Galibiyet, geçen ay
                [rating] Reyting artışı, geçen ay
                [computer] Bilgisayara karşı, geçen ay
                [survival] Zor seviyede dayanma, geçen ay
               *[puzzles] Günlük bulmacalar, geçen ay
            }
    }

leaderboard_solved = { $puzzles } çözüm

leaderboard_feat =
    { $side ->
        [fox] { level_name } seviyeyi tilkiyle { $times } kez yendi
       *[geese] { level_name } seviyeyi kazlarla { $times } kez yendi
    }
