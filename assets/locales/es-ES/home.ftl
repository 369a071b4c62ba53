home_challenge_is_in = Tu desafío está en { $channel }.

home_game_is_in =
    { $acted ->
        [yes] Hecho. El tablero de la partida { $game } está en { $channel }.
       *[no] El tablero de la partida { $game } está en { $channel }.
    }

thread_name = { $first } vs. { $second }
thread_players = El zorro y los gansos: { $first } vs. { $second }
thread_opening = Estoy abriendo un hilo para la partida…
thread_in_play = La partida { $game } está en curso.
thread_result = La partida { $game } terminó. { $result }
thread_not_played = La partida { $game } no se jugó.
