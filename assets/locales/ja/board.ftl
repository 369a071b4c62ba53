board_no_deadlines = Botがここのメンバーではないため、制限時間も通知もありません。
board_void = 無効

board_rated =
    { $rated ->
        [yes] レート戦
       *[no] レートなし
    }

board_set_position = 指定局面
board_hotseat = 対面プレイ
board_level = レベル{ $number }
board_rules = { rule_set_name }ルール
board_round = ラウンド{ $round }/{ $rounds }
board_line_up = 🦊 { $fox }（キツネ）vs 🪿 { $geese }（ガチョウ）

board_last_step =
    { $side ->
        [fox] 直前の手：キツネ { $played }
       *[geese] 直前の手：ガチョウ { $played }
    }

board_last_jump = 直前の手：キツネ { $played }。{ $at }のガチョウを取りました。
board_last_chain = 直前の手：キツネ { $played }。ガチョウを{ $geese }羽取りました。
board_assisted = このラウンドはアシストありのため、ランキングの対象外です。
board_from_position = 指定局面からの対局のため、レートとランキングの対象外です。
board_private = 🔒 この非公開の盤面が消えたら、`/foxgeese resume` で呼び戻せます。
board_hint_used = このラウンドではヒントが使われました。
board_deadline = ⏳ { $time }に時間切れです。

board_clocks =
    { $side ->
        [fox] 🪿 ガチョウの残りは{ $other }です。
       *[geese] 🦊 キツネの残りは{ $other }です。
    }
    { board_deadline }

board_title =
    { $side ->
        [fox] 🦊 キツネの番
       *[geese] 🪿 ガチョウの番
    }

board_last_round = 前のラウンド：{ $result }

board_dice =
    { $starter ->
        [fox] 🎲 出目はキツネ{ $fox }、ガチョウ{ $geese }で、キツネが先手です。
       *[geese] 🎲 出目はキツネ{ $fox }、ガチョウ{ $geese }で、ガチョウが先手です。
    }

board_taken_enough = 必要な数のガチョウを取ったので、この手が終わればキツネの勝ちです。
board_aims = キツネはガチョウを{ $geese }羽跳び越えれば勝ち、ガチョウはキツネを閉じ込めれば勝ちです。
board_needs = キツネは{ $geese }羽取れば勝ちです。
board_needs_more = キツネはあと{ $geese }羽取れば勝ちです。

board_draw_near =
    { $retreat ->
        [yes] ⚖️ あと{ $moves }手、駒取りがなければ引き分けです。
       *[no] ⚖️ あと{ $moves }手、駒取りもガチョウの前進もなければ引き分けです。
    }

prompt_thinking = CPUが考えています…
prompt_weighing_draw = CPUが引き分けを受けるか考えています…
prompt_turn = { $player }の番です。

prompt_pick_goose =
    { $named ->
        [yes] { $player }：ボタンでガチョウを選んでください。
       *[no] 下のボタンでガチョウを選んでください。
    }

prompt_pick_move =
    { $named ->
        [yes] { $player }：ガチョウの手を選んでください。
       *[no] ガチョウの手を選んでください。
    }

prompt_crowded =
    { $named ->
        [yes] { $player }：手を選びます。+{ $more } で残りの手が出ます。
       *[no] 手を選びます。+{ $more } で残りの手が出ます。
    }

prompt_move_goose =
    { $named ->
        [yes] { $player }：矢印で{ $at }のガチョウを動かします。
       *[no] 矢印で{ $at }のガチョウを動かします。
    }

prompt_may_go_on =
    { $named ->
        [yes] { $player }：{ $chain }のあと、また跳ぶか「ストップ」を選べます。
       *[no] { $chain }のあと、また跳ぶか「ストップ」を選べます。
    }

prompt_must_go_on =
    { $named ->
        [yes] { $player }：{ $chain }のあと、続けて跳ぶ必要があります。
       *[no] { $chain }のあと、続けて跳ぶ必要があります。
    }

prompt_must_jump =
    { $named ->
        [yes] { $player }：必ず「ジャンプ」で取ってください。
       *[no] 必ず「ジャンプ」で取ってください。
    }

prompt_may_jump =
    { $named ->
        [yes] { $player }：矢印で動き、「ジャンプ」で取れます。
       *[no] 矢印で動き、「ジャンプ」で取れます。
    }

prompt_move_fox =
    { $named ->
        [yes] { $player }：矢印でキツネを動かします。
       *[no] 矢印でキツネを動かします。
    }

offer_too_early =
    { $kind ->
        [draw] { $asked }が引き分けを断りました。まだ早すぎます。
        [undo] { $asked }が待ったを断りました。まだ早すぎます。
       *[rematch] { $asked }が再戦を断りました。まだ早すぎます。
    }

offer_declined =
    { $kind ->
        [draw] { $asked }が引き分けを断りました。
        [undo] { $asked }が待ったを断りました。
       *[rematch] { $asked }が再戦を断りました。
    }

offer_draw = 🤝 { $asker }から引き分けの提案です。
offer_costs_survival = サバイバルでは合意よりルール上の引き分けが上位です。狙うなら続けましょう。
offer_undo = ↩️ { $asker }から待った（1手戻す）のお願いです。
offer_undo_two =
    { $captures ->
        [yes] ↩️ { $asker }から待った（2手戻す）のお願いです。{ $played }と、ガチョウを取った手{ $reply }を戻します。
       *[no] ↩️ { $asker }から待った（2手戻す）のお願いです。{ $played }と、その次の手{ $reply }を戻します。
    }
offer_rematch = 🔁 { $asker }から、攻守交代して再戦の提案です。
