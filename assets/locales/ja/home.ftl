home_challenge_is_in = 挑戦は{ $channel }に投稿しました。

home_game_is_in =
    { $acted ->
        [yes] 完了しました。対局{ $game }の盤面は{ $channel }にあります。
       *[no] 対局{ $game }の盤面は{ $channel }にあります。
    }

thread_name = { $first } vs { $second }
thread_players = キツネとガチョウ：{ $first } vs { $second }
thread_opening = 対局用のスレッドを作っています…
thread_in_play = 対局{ $game }は進行中です。
thread_result = 対局{ $game }は終了しました。{ $result }
thread_not_played = 対局{ $game }は行われませんでした。
