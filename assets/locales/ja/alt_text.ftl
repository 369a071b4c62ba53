alt_rating = レートのグラフです。レート戦{ $rounds }ラウンドで{ $first }から{ $last }になりました。
alt_fox = キツネは{ $at }にいます。
alt_no_geese = ガチョウはいません。
alt_geese = ガチョウは{ $points }にいます。

alt_to_move =
    { $side ->
        [fox] キツネの番です。
       *[geese] ガチョウの番です。
    }

alt_won =
    { $side ->
        [fox] キツネの勝ちです。
       *[geese] ガチョウの勝ちです。
    }

alt_drawn = 引き分けです。
alt_stopped = 結果なしで終了しました。
alt_danger = キツネに狙われているガチョウ：{ $points }。
alt_goal = 目標：{ $goal }。
alt_arrow = 矢印は{ $arrow }を示しています。
alt_mistake = 実際に指された{ $played }（点線と四角）より良い手です。

alt_letter =
    { $side ->
        [fox] F
       *[geese] G
    }

alt_replay = ラウンド全{ $moves }手のアニメーションです。最後の局面：{ $position }
alt_graph = 下は全{ $moves }手の形勢グラフです。
alt_stand_in_title = 画像（「ファイルを添付」の権限なし）
alt_board_title = 盤面
