history_title = 📜 Avslutade partier
history_none = { $player } har inte spelat klart något parti här än. { refusal_start_one }
history_round = Parti { $game }, rond { $round }
history_against = { $round } mot { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] Vinst som räven
               *[geese] Vinst som gässen
            }
        [loss]
            { $side ->
                [fox] Förlust som räven
               *[geese] Förlust som gässen
            }
       *[draw]
            { $side ->
                [fox] Remi som räven
               *[geese] Remi som gässen
            }
    }

history_hotseat =
    { $score ->
        [win] Samma enhet: gässen vann
        [loss] Samma enhet: räven vann
       *[draw] Samma enhet: remi
    }
history_assisted = med hjälp

history_review = Se en genomgång, privat…
history_replay = Visa en repris i kanalen…
