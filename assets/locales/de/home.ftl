home_challenge_is_in = Deine Herausforderung steht in { $channel }.

home_game_is_in =
    { $acted ->
        [yes] Erledigt. Das Brett von Partie { $game } steht in { $channel }.
       *[no] Das Brett von Partie { $game } steht in { $channel }.
    }

thread_name = { $first } vs. { $second }
thread_players = Fuchs und Gänse: { $first } gegen { $second }
thread_opening = Ich öffne einen Thread für die Partie …
thread_in_play = Partie { $game } läuft.
thread_result = Partie { $game } ist vorbei. { $result }
thread_not_played = Partie { $game } wurde nicht gespielt.
