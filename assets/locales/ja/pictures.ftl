### An ASCII space marks where a caption may wrap.

picture_title = キツネと ガチョウ
picture_rule_set = { rule_set_name }

picture_to_move =
    { $side ->
        [fox] キツネの番
       *[geese] ガチョウの番
    }

picture_won =
    { $side ->
        [fox] キツネの勝ち
       *[geese] ガチョウの勝ち
    }

picture_drawn = 引き分け
picture_no_result = 結果なし
picture_taken = 獲得 { $taken }/{ $needed }羽
picture_taken_more = 獲得 { $taken }羽
picture_last_move = 直前の手
picture_opening_roll = 先手決め
picture_to_win = 勝利条件
picture_fox_aim = { $needed }羽取る
picture_geese_aim = 閉じ込める

picture_your_goal = 目標
picture_goal_step_up = 上の{ $to }へ 進む
picture_goal_jump_goose = ガチョウを 跳び越える
picture_goal_close_gap = すき間を ふさぐ
picture_goal_trap_fox = { $moves }手で キツネを 閉じ込める
picture_goal_win_goose = { $moves }手で ガチョウを 取る

picture_played = 実戦の手
picture_better = より良い手
picture_who_stood_better = 形勢の推移
picture_start = 開始
picture_after_move = { $number }手目
picture_moves = 全{ $moves }手

picture_rating = レート { $rating }
picture_rating_gained = 通算 +{ $points }
picture_rating_lost = 通算 −{ $points }

picture_rated_rounds =
    { $rounds ->
        [0] レート戦の 記録なし
       *[other] レート戦 { $rounds }ラウンド
    }
