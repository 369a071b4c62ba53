home_challenge_is_in = Seu desafio está em { $channel }.

home_game_is_in =
    { $acted ->
        [yes] Feito. O tabuleiro da partida { $game } está em { $channel }.
       *[no] O tabuleiro da partida { $game } está em { $channel }.
    }

thread_name = { $first } vs { $second }
thread_players = Raposa e Gansos: { $first } vs { $second }
thread_opening = Estou abrindo um tópico para a partida…
thread_in_play = A partida { $game } está em andamento.
thread_result = A partida { $game } terminou. { $result }
thread_not_played = A partida { $game } não foi disputada.
