tutorial_offer = 「キツネとガチョウ」は初めてですか？1分で覚えられます。

tutorial_teaching =
    { $lesson ->
        [step] あなたはキツネです。駒は点の上に置き、線に沿って1手に1歩動かします。
        [jump] キツネはガチョウを跳び越え、すぐ向こうの空いた点に降りて取ります。
        [wall] 今度はガチョウです。前か横に進み、後退もジャンプもできません。d3は後ろが空いていて、キツネに跳ばれそうです。
       *[trap] キツネが進むことも跳ぶこともできなければ、ガチョウの勝ちです。キツネは上の隅にいます。
    }

tutorial_wrong_way = ❌ そちらは{ $to }です。キツネのすぐ上が{ $target }です。もう一度どうぞ。
tutorial_only_a_step = ❌ { $played }は進むだけで取れません。跳ぶボタンは「ジャンプ」です。もう一度どうぞ。
tutorial_hangs = ❌ { $played }では{ $to }が空いていて、{ $at }のガチョウを跳び越えられてしまいます。もう一度どうぞ。
tutorial_escapes = ❌ { $played }ではキツネに{ $to }へ逃げられます。もう一度どうぞ。

tutorial_task =
    { $lesson ->
        [step] 上の{ $target }へ進みましょう。
        [jump] はぐれた1羽を取りましょう。
        [wall] すき間をふさぎましょう。
       *[trap] 1手で閉じ込めましょう。
    }

tutorial_passed =
    { $lesson ->
        [step] ✅ これが1歩です。キツネは上下左右に動けます。
        [jump] ✅ 取れました！{ $geese }羽取ればキツネの勝ちです。
        [wall] ✅ 壁ができました。後ろが埋まっていれば安全なので、そろって進みましょう。
       *[trap]
            ✅ 閉じ込めました！ガチョウの勝ちです。
            ルールはこれだけです。初級CPUと対局してみましょう。
    }

tutorial_progress = チュートリアル{ $number }/{ $lessons } · { rule_set_name }ルール

tutorial_title =
    { $lesson ->
        [step] 🎓 進む
        [jump] 🎓 ジャンプ
        [wall] 🎓 壁を守る
       *[trap] 🎓 閉じ込める
    }

puzzle_right =
    { $side ->
        [fox] ✅ { $played }は正解です。ガチョウは{ $reply }と応じました。
       *[geese] ✅ { $played }は正解です。キツネは{ $reply }と応じました。
    }

puzzle_task =
    { $side ->
        [fox] 🦊 あなたはキツネです。最善の守りを破り、{ $moves }手で1羽取りましょう。
       *[geese] 🪿 あなたはガチョウです。最善の逃げ方をするキツネを{ $moves }手で閉じ込めましょう。
    }

puzzle_refuted =
    { $side ->
        [fox] ❌ { $played }には{ $reply }と応じられ、手数内にガチョウを取れません。もう一度どうぞ。
       *[geese] ❌ { $played }には{ $reply }と応じられ、手数内に閉じ込められません。もう一度どうぞ。
    }

puzzle_missed =
    { $side ->
        [fox] ❌ { $played }ではガチョウを取れず、手数も残りません。もう一度どうぞ。
       *[geese] ❌ { $played }では閉じ込められません。もう一度どうぞ。
    }

puzzle_day_over = 出題日を過ぎました。今日の分は `/foxgeese puzzle` でどうぞ。
puzzle_ends = ⏳ 締め切りは{ $clock }（{ $time }）です。
puzzle_newer = 今日の分は `/foxgeese puzzle` でどうぞ。
puzzle_next = 次のデイリーパズルは{ $time }です。

puzzle_solved =
    { $tries ->
        [0] 🎉 ノーミスで正解です！
       *[other] 🎉 正解です！ミスは{ $tries }回でした。
    }

puzzle_solved_late = 出題日を過ぎたため、記録には入りません。
puzzle_solution = 解答：
puzzle_give_up_streak = あきらめて解答を見ますか？{ $days }日間の連続正解が途切れます。
puzzle_give_up = あきらめて解答を見ますか？このパズルは解き直せなくなります。

puzzle_shared =
    { $tries ->
        [0] { $solver }がノーミスで正解しました。
       *[other] { $solver }がミス{ $tries }回で正解しました。
    }

puzzle_about_daily = クラシックルールです。全員同じ問題で、週末に向けて難しくなります。
puzzle_about_practice = クラシックルールです。連続正解やランキングには入りません。

puzzle_title_daily =
    🧩 { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日（{ $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }）のパズル

puzzle_streak = 🔥 連続正解：{ $current }日（最高{ $best }日）
