leaderboard_board =
    { $ranking ->
        [wins] Galibiyet
        [rating] Reyting
        [computer] Bilgisayara karşı
        [survival] Zor seviyede dayanma
       *[puzzles] Günlük bulmacalar
    }

leaderboard_period =
    { $period ->
        [all] Tüm zamanlar
        [month] Bu ay
       *[last-month] Geçen ay
    }
