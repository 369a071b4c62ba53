history_title = 📜 Zakończone gry
history_none = { $player } nie ma tu jeszcze zakończonych gier. { refusal_start_one }
history_round = Gra { $game }, runda { $round }
history_against = { $round } vs { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Wygrana lisem
               *[geese] Wygrana gęśmi
            }
        [loss]
            { $side ->
                [fox] Porażka lisem
               *[geese] Porażka gęśmi
            }
       *[draw]
            { $side ->
                [fox] Remis lisem
               *[geese] Remis gęśmi
            }
    }

history_hotseat =
    { $score ->
        [win] Wspólny ekran: wygrały gęsi
        [loss] Wspólny ekran: wygrał lis
       *[draw] Wspólny ekran: remis
    }
history_assisted = z pomocą

history_review = Omówienie, tylko dla ciebie…
history_replay = Pokaż powtórkę na tym kanale…
