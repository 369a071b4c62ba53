home_challenge_is_in = Ton défi est dans { $channel }.

home_game_is_in =
    { $acted ->
        [yes] C’est fait. Le plateau de la partie { $game } est dans { $channel }.
       *[no] Le plateau de la partie { $game } est dans { $channel }.
    }

thread_name = { $first } contre { $second }
thread_players = Le Renard et les Oies : { $first } contre { $second }
thread_opening = J’ouvre un fil pour la partie…
thread_in_play = La partie { $game } est en cours.
thread_result = La partie { $game } est terminée. { $result }
thread_not_played = La partie { $game } n’a pas été jouée.
