button_how_to_play = 遊び方

button_play_as =
    { $side ->
        [fox] キツネで遊ぶ
       *[geese] ガチョウで遊ぶ
    }

button_accept = 受ける
button_decline = 断る
button_cancel = キャンセル
button_refresh = 更新
button_hint = ヒント
button_undo = 待った
button_more = その他

button_accept_offer =
    { $kind ->
        [draw] 受ける
        [undo] 認める
       *[rematch] 再戦を受ける
    }

button_next_level = 次のレベル
button_play_again = もう一度
button_rematch_begun = 再戦開始済み
button_no_rematch = 再戦なし
button_rematch = 再戦
button_withdraw = 取り下げ
button_review = 振り返り
button_replay = リプレイ
button_go_to_game = 対局へ
button_go_to_board = 盤面へ
button_share = 共有
button_previous_page = 前へ
button_next_page = 次へ
button_agree_draw = 引き分けにする
button_offer_draw = 引き分け提案
button_resign = 投了
button_abandon = 中止
button_bring_down = 盤面を下に表示

button_one_tap =
    { $on ->
        [yes] ガチョウを1タップで動かす
       *[no] ガチョウを2タップで動かす
    }

button_withdraw_offer =
    { $kind ->
        [draw] 引き分けを取り下げ
        [undo] 待ったを取り下げ
       *[rematch] 再戦を取り下げ
    }

button_send_data = データを受け取る
button_delete_data = データを削除
button_confirm = 確定
button_keep_data = データを残す
button_keep_challenge = そのままにする
button_keep_playing = 対局を続ける
button_resign_match = マッチを投了
button_keep_leaderboard = そのままにする
button_grant = 権限を付与
button_add_bot = Botを追加
button_play_hint = この手を指す
button_give_up = あきらめる
button_shared = 共有済み
button_next_round = 次のラウンド
button_next_puzzle = 次のパズル
button_keep_trying = まだ考える
button_try_puzzle = 今日のパズルを解く
button_tutorial = チュートリアル
button_next_lesson = 次へ
button_first_move = 最初
button_previous_move = 前へ
button_next_move = 次へ
button_last_move = 最後
button_retry = 指し直す
button_analyse = 検討
button_next_mistake = 次のミス
button_summary = まとめ
button_best_move = 最善手
button_to_record = 実戦に戻る
button_back = 戻る
button_stop = ストップ
button_jump = ジャンプ{ $to }
button_restart_jump = 跳び直す
