hint_assists = 対局{ $game }のヒントです。ヒントを使ったラウンドはアシストありとなり、ランキングの対象外です。
hint_is_noted = 対局{ $game }のヒントです。ヒントを使ったことが盤面に表示されます。
hint_stop = { $at }で「ストップ」しましょう。
hint_play = { $best }がおすすめです。
hint_title = 💡 ヒント
hint_traps = これでキツネを閉じ込められます。
hint_takes_enough = 勝ちに必要な数のガチョウを取れます。
hint_blocks_geese = ガチョウが動けなくなり、勝ちです。
hint_draws = このラウンドは引き分けになります。

hint_wins =
    { $side ->
        [fox] どう守られても{ $moves }手で勝てます。
       *[geese] どう逃げられても{ $moves }手でキツネを閉じ込められます。
    }

hint_only_move = 指せる手はこれだけです。

hint_holds_out =
    { $side ->
        [fox] 最善を尽くされると{ $moves }手で閉じ込められてしまいますが、これが最も長く粘れる手です。
       *[geese] 最善を尽くされると{ $moves }手でキツネが勝ちますが、これが最も長く粘れる手です。
    }

hint_only_defence =
    { $side ->
        [fox] ほかの手では、{ $moves }手以内に閉じ込められるのを防げません。
       *[geese] ほかの手では、{ $moves }手以内のキツネの勝ちを防げません。
    }

hint_takes = { $at }のガチョウを取れます。
hint_escapes_trap = { $moves }手でキツネを閉じ込めるガチョウの狙いを防ぎます。
hint_threatens = { $at }のガチョウを狙います。
hint_frees = キツネの行き先が{ $from }通りから{ $to }通りに増えます。
hint_saves = { $at }のガチョウが狙われていますが、これでキツネは跳べなくなります。
hint_cannot_save = どの手でもキツネに跳ばれます。{ $at }のガチョウを渡すのが、最も損の少ない手です。
hint_offers = { $at }のガチョウを取られますが、それに見合う手です。
hint_guards = { $moves }手でガチョウを取るキツネの狙いを防ぎます。
hint_shrinks_room = キツネの動ける範囲を{ $from }か所から{ $to }か所に狭め、ジャンプも許しません。
hint_advances = 群れを前に進め、キツネのジャンプも許しません。
hint_closes_in = ガチョウをキツネに近づけ、ジャンプも許しません。
hint_estimate = CPUが選ぶ手です。

review_of = 対局{ $game }の振り返り

review_step_title =
    { $number ->
        [0] 🔎 開始局面
       *[other] 🔎 { $number }手目（全{ $moves }手）
    }

review_played =
    { $side ->
        [fox] 実戦：キツネ{ $played }。
       *[geese] 実戦：ガチョウ{ $played }。
    }

review_now = 現在：{ $standing }
review_advice = CPUなら次は{ $best }と指します。

review_same_position =
    { $number ->
        [0] 開始時と同じ局面ですが、引き分けが近いため評価が変わります。
       *[other] { $number }手目の後と同じ局面ですが、引き分けが近いため評価が変わります。
    }


review_its_choice = CPUも同じ手を選びます。

review_accuracy =
    { $side ->
        [fox] 🦊 { $player }（キツネ）：{ $percent }%
       *[geese] 🪿 { $player }（ガチョウ）：{ $percent }%
    }

review_title = 🔎 振り返り
review_accuracy_title = 指し手の精度（CPUの推定）
review_undecided = 勝負を分けた一手は、CPUには見つかりませんでした。

review_always_ahead =
    { $side ->
        [fox] 推定では、終始キツネが優勢でした。
       *[geese] 推定では、終始ガチョウが優勢でした。
    }

review_at_the_end = 終局時：{ $standing }

review_decided =
    { $side ->
        [fox] 勝負の分かれ目は{ $number }手目、キツネの{ $played }です。{ $better }のほうが良い手でした。
       *[geese] 勝負の分かれ目は{ $number }手目、ガチョウの{ $played }です。{ $better }のほうが良い手でした。
    }

review_likely_decided =
    { $side ->
        [fox] 勝負の分かれ目はおそらく{ $number }手目、キツネの{ $played }です。{ $better }のほうが良さそうです。
       *[geese] 勝負の分かれ目はおそらく{ $number }手目、ガチョウの{ $played }です。{ $better }のほうが良さそうです。
    }

review_swing =
    { $number }手目の前：{ $before }
    指した後：{ $after }




standing_won =
    { $winner ->
        [fox] キツネの勝ちです。
       *[geese] ガチョウの勝ちです。
    }

standing_forced =
    { $winner ->
        [fox] キツネが{ $moves }手で必勝です。
       *[geese] ガチョウが{ $moves }手で必勝です。
    }

standing_drawn = ルールにより引き分けです。

standing_winning =
    { $side ->
        [fox] キツネが大きく優勢です。
       *[geese] ガチョウが大きく優勢です。
    }

standing_better =
    { $side ->
        [fox] キツネが優勢です。
       *[geese] ガチョウが優勢です。
    }

standing_level = 互角です。

replay_of = 対局{ $game }のリプレイ
replay_title = 🎞️ リプレイ
replay_see_file = ファイルには全手順が入っています。内容をコマンドの `position` オプションに貼り付けると、その続きから指せます。
replay_long_file = ファイルには全手順が入っています。コマンドの `position` オプションに入るのは、最初の{ $limit }文字までです。
replay_event = キツネとガチョウ 対局{ $game }
replay_file = ラウンドの棋譜です。対局者、結果、手順が入っています。
