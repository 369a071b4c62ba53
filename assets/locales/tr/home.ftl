home_challenge_is_in = Davetin { $channel } kanalında.

home_game_is_in =
    { $acted ->
        [yes] Tamamdır. { $game } numaralı oyunun tahtası burada: { $channel }
       *[no] { $game } numaralı oyunun tahtası burada: { $channel }
    }

thread_name = { $first } – { $second }
thread_players = Tilki ve Kazlar: { $first } – { $second }
thread_opening = Oyun için bir alt başlık açıyorum…
thread_in_play = Oyun { $game } sürüyor.
thread_result = Oyun { $game } bitti. { $result }
thread_not_played = Oyun { $game } oynanmadı.
