menu_more = 対局{ $game }のその他の操作です。
menu_resign_or_abandon = 「投了」はこのラウンドの負けになり、「中止」は対局を結果なしで終了します。
menu_may_end_later = 相手が指さないままなら、{ $time }にここから結果なしで終了できます。
menu_watching = この対局を観戦中です。自分で遊ぶには `/foxgeese play` をどうぞ。
menu_resigned = 投了しました。
menu_abandoned = 対局を中止しました。
menu_cancelled = 挑戦をキャンセルしました。
menu_declined = 挑戦を断りました。
menu_withdrawn = 取り下げました。
menu_drawn = 引き分けが成立しました。
menu_draw_offered = 引き分けを提案しました。
menu_board_below = 盤面は下にあります。
menu_dismissed = 何も変更していません。

menu_one_tap =
    { $on ->
        [yes] すべての対局で1タップ操作をオンにしました。ガチョウの手ごとに c3↑ のようなボタンが出ます。
       *[no] すべての対局で1タップ操作をオフにしました。ガチョウを選んでから、矢印をタップしてください。
    }

confirm_cancel = この挑戦をキャンセルしますか？
confirm_decline = この挑戦を断りますか？
confirm_accept_draw = 相手の提案を受けて、このラウンドを引き分けにしますか？
confirm_agree_draw = このラウンドを引き分けにしますか？
confirm_offer_draw = 引き分けを提案しますか？相手が受けると、ラウンドは終了します。
confirm_abandon = この対局を終了しますか？進行中のラウンドは結果なしになります。
confirm_hotseat = { $link }：対面プレイです。

confirm_against =
    { $rated ->
        [yes] { $link }：{ $opponent }とのレート戦です。
       *[no] { $link }：相手は{ $opponent }です。
    }

confirm_open_challenge = { $link }：あなたの対戦募集です。
confirm_challenge_to = { $link }：{ $opponent }への挑戦です。
confirm_challenge_from = { $link }：{ $opponent }からの挑戦です。

confirm_resign_side =
    { $side ->
        [fox] キツネ側でこのラウンドを投了しますか？
       *[geese] ガチョウ側でこのラウンドを投了しますか？
    }

confirm_resign = このラウンドを投了しますか？
confirm_is_loss = 負けとして記録されます。
confirm_round_or_match = 「確定」ならこのラウンドは負けとなり、次のラウンドが始まります。「マッチを投了」ならマッチ全体をあきらめます。
confirm_match_lost = マッチは{ $winner }の勝ちになります。
confirm_match_drawn = マッチは引き分けになります。
