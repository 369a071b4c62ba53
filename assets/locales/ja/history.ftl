history_title = 📜 終わった対局
history_none = { $player }がここで終えた対局はまだありません。{ refusal_start_one }
history_round = 対局{ $game }・ラウンド{ $round }
history_against = { $round } vs { $opponent }

history_result =
    { $score ->
        [win]
            { $side ->
                [fox] キツネで勝ち
               *[geese] ガチョウで勝ち
            }
        [loss]
            { $side ->
                [fox] キツネで負け
               *[geese] ガチョウで負け
            }
       *[draw]
            { $side ->
                [fox] キツネで引き分け
               *[geese] ガチョウで引き分け
            }
    }

history_hotseat =
    { $score ->
        [win] 対面プレイ：ガチョウの勝ち
        [loss] 対面プレイ：キツネの勝ち
       *[draw] 対面プレイ：引き分け
    }
history_assisted = アシストあり

history_review = 振り返りを自分だけに表示…
history_replay = リプレイをこのチャンネルに表示…
