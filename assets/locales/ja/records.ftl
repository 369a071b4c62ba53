holdout =
    { $finish ->
        [won] { $moves }手で勝ち
        [drawn] { $moves }手で引き分け
       *[lasted] { $moves }手
    }

stats_title = 成績
stats_none = { $player }がここで終えたラウンドはまだありません。`/foxgeese play` で始められます。

stats_rating =
    { $provisional ->
        [yes] レート：**{ $rating }**（暫定）
       *[no] レート：**{ $rating }**
    }

stats_side_ratings = 🦊 キツネ { $fox } · 🪿 ガチョウ { $geese }
stats_provisional = 「?」の付いた側は、レート戦のラウンド数がまだ足りません。
stats_not_played = { $caller }との対局はまだありません。
stats_head_to_head = { $caller }から見た対戦成績：{ $tally }
stats_streak = 連勝：現在{ $current }、最高{ $best }

stats_side =
    { $side ->
        [fox] キツネ側：{ $tally }
       *[geese] ガチョウ側：{ $tally }
    }

stats_in_all = 通算：{ $tally }

stats_ladder_title =
    { $side ->
        [fox] 🦊 キツネで勝ったレベル：{ $beaten }/{ $levels }
       *[geese] 🪿 ガチョウで勝ったレベル：{ $beaten }/{ $levels }
    }

stats_level = { level_name }：{ $tally }
stats_best_holdout = 最強CPU戦のサバイバル自己ベスト：{ $best }
stats_unassisted = アシストなし：{ $tally }
stats_assisted = アシストあり・指定局面：{ $tally }

stats_rule_set =
    { $rule_set ->
        [sprint] スプリント：{ $tally }
        [classic] クラシック：{ $tally }
        [thirteen] 13羽式：{ $tally }
        [fifteen] 15羽式：{ $tally }
       *[seventeen] 17羽式：{ $tally }
    }

stats_hotseat = ガチョウ{ $geese }勝、キツネ{ $fox }勝、引き分け{ $draws }

stats_puzzles =
    正解：{ $solved }問
    連続正解：現在{ $current }日、最高{ $best }日

stats_people_title = 対人戦
stats_computer_title = CPU戦
stats_rule_sets_title = ルール別
stats_hotseat_title = 対面プレイ
stats_puzzles_title = デイリーパズル

leaderboard_how_to_enter =
    { $ranking ->
        [computer] `/foxgeese play rules:classic` で、アシストなしで1ラウンド勝ちましょう。
        [survival] `/foxgeese play side:fox level:hard rules:classic` で、アシストなしでできるだけ長く粘りましょう。
        [puzzles] 今日の `/foxgeese puzzle` を解きましょう。
       *[other] `/foxgeese challenge` で、{ $moves }手以上のレート戦を1ラウンド終えると載ります。
    }

leaderboard_empty = このランキングにはまだ誰もいません。
leaderboard_was_empty = 先月、このランキングには誰もいませんでした。
leaderboard_absent = { $player }はまだこのランキングに載っていません。
leaderboard_race = 👑 チャンピオン争い：{ $players }。同じ相手からは{ $most }勝まで有効です。
leaderboard_page = { $number }/{ $pages }ページ

leaderboard_order =
    { $ranking ->
        [wins] 対人のレート戦が対象
        [rating]
            { $period ->
                [all] キツネ側とガチョウ側のレートの平均
               *[other] レートの上昇幅
            }
        [computer] アシストなしの勝利（高レベル順、同レベルはキツネが上位）
        [survival] キツネでの最強CPU戦のベスト（クラシック、アシストなし）：勝ち、ルール上の引き分け、キツネの手数の順
       *[puzzles] 出題当日の正解が対象
    }

leaderboard_provisional = 「?」付きのレートは暫定で、ほかの人の後に並びます。両方の側で十分に対局すると確定します。

leaderboard_title =
    { $period ->
        [all]
            { $ranking ->
                [wins] 勝利数（全期間）
                [rating] レート（全期間）
                [computer] CPU戦（全期間）
                [survival] 最強CPU戦サバイバル（全期間）
               *[puzzles] デイリーパズル（全期間）
            }
        [month]
            { $ranking ->
                [wins] 勝利数（今月）
                [rating] レート上昇（今月）
                [computer] CPU戦（今月）
                [survival] 最強CPU戦サバイバル（今月）
               *[puzzles] デイリーパズル（今月）
            }
       *[last-month]
            { $ranking ->
                [wins] 勝利数（先月）
                [rating] レート上昇（先月）
                [computer] CPU戦（先月）
                [survival] 最強CPU戦サバイバル（先月）
               *[puzzles] デイリーパズル（先月）
            }
    }

leaderboard_solved = { $puzzles }問正解

leaderboard_feat =
    { $side ->
        [fox] キツネで{ level_name }に{ $times }勝
       *[geese] ガチョウで{ level_name }に{ $times }勝
    }
