home_challenge_is_in = Din utmaning finns i { $channel }.

home_game_is_in =
    { $acted ->
        [yes] Klart. Brädet för parti { $game } finns i { $channel }.
       *[no] Brädet för parti { $game } finns i { $channel }.
    }

thread_name = { $first } mot { $second }
thread_players = Räv och gäss: { $first } mot { $second }
thread_opening = Jag öppnar en tråd för partiet…
thread_in_play = Parti { $game } pågår.
thread_result = Parti { $game } är slut. { $result }
thread_not_played = Parti { $game } spelades inte.
