history_title = 📜 Beendete Partien
history_none = { $player } hat hier noch keine Partie beendet. { refusal_start_one }
history_round = Partie { $game }, Runde { $round }
history_against = { $round } vs. { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Sieg als Fuchs
               *[geese] Sieg als Gänse
            }
        [loss]
            { $side ->
                [fox] Verloren als Fuchs
               *[geese] Verloren als Gänse
            }
       *[draw]
            { $side ->
                [fox] Remis als Fuchs
               *[geese] Remis als Gänse
            }
    }

history_hotseat =
    { $score ->
        [win] Hotseat: Sieg der Gänse
        [loss] Hotseat: Sieg des Fuchses
       *[draw] Hotseat: Remis
    }
history_assisted = mit Hilfe

history_review = Rückblick, nur für dich …
history_replay = Replay in diesem Kanal zeigen …
