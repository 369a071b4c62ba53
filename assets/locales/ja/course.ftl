course_title = 🎓 勝ち方を学ぶ
course_about = 1つのレッスンで1つの考え方を、いくつかの局面で学びます。間違えても大丈夫です。

course_side =
    { $side ->
        [fox] 🦊 キツネ側
       *[geese] 🪿 ガチョウ側
    }

course_basics = ルール
course_pick = レッスンを選ぶ
course_tally = 完了したレッスン：{ $done }/{ $lessons }
course_position = 局面{ $number }/{ $positions }
course_attacks = ✅ { $played }で{ $at }を狙いました。ガチョウは{ $reply }と応じました。

course_hold_on =
    { $side ->
        [fox] まだ抜け出せていません。
       *[geese] もう一度ガチョウを守りましょう。
    }

course_trapped =
    { $moves ->
        [1] ❌ { $played }では{ $reply }で閉じ込められます。もう一度どうぞ。
       *[other] ❌ { $played }には{ $reply }と応じられ、どう指しても閉じ込められます。もう一度どうぞ。
    }

course_leaves_room = ❌ { $played }ではキツネの逃げ場が減らず、{ $reply }が間に合います。もう一度どうぞ。
course_no_attack = ❌ { $played }は何も狙っていないので、{ $reply }が間に合います。もう一度どうぞ。
course_parried = ❌ { $played }は{ $at }を狙いますが、{ $reply }で守られます。もう一度どうぞ。

button_lessons = レッスン
button_next_theme = 次へ：{ theme_name }
button_more_like_this = ほかのパズル
