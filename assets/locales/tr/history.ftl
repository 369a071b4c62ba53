history_title = 📜 Biten oyunlar
history_none = { $player } burada henüz oyun bitirmedi. { refusal_start_one }
history_round = Oyun { $game }, raunt { $round }
history_against = { $round }, { $opponent } ile

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Tilkiyle galibiyet
               *[geese] Kazlarla galibiyet
            }
        [loss]
            { $side ->
                [fox] Tilkiyle yenilgi
               *[geese] Kazlarla yenilgi
            }
       *[draw]
            { $side ->
                [fox] Tilkiyle beraberlik
               *[geese] Kazlarla beraberlik
            }
    }

history_hotseat =
    { $score ->
        [win] Tek cihaz: kazlar kazandı
        [loss] Tek cihaz: tilki kazandı
       *[draw] Tek cihaz: berabere
    }
history_assisted = yardımlı

history_review = Birini gizlice incele…
history_replay = Bu kanalda tekrarını göster…
