review_mistake_heading =
    { $decides ->
        [yes] ミス { $rank }/{ $count }：{ $number }手目（勝負の分かれ目）
       *[no] ミス { $rank }/{ $count }：{ $number }手目
    }

review_move_heading = { $number }手目のミス
review_loss_heading = 損失 { $rank }/{ $count }：{ $at }（{ $number }手目）
review_offered = { $number }手目の{ $played }で差し出しました。それより良く、守れる手はCPUにも見つかりません。
review_unavoidable = { $number }手目からは、どの手でも全部は守れませんでした。
review_line = 手順：{ $line }。
review_same_mistake = { $number }手目と同じミスです。

review_no_mistake =
    { $side ->
        [fox] キツネのミスは見つかりませんでした。
       *[geese] ガチョウのミスは見つかりませんでした。
    }

alt_line = この手順のアニメーションです。最後の局面：{ $position }
retry_title = 🔁 { $number }手目を指し直す
retry_task = { $played }より良い手はありますか？
retry_better = ✅ { $tried }は{ $played }より良い手です。
retry_no_better = { $tried }は{ $played }と大差ありません。
retry_worse = ❌ { $tried }は{ $played }より悪い手です。
retry_same = { $played }は前と同じ手です。
button_show = 再生
button_play_on = 続きを指す
button_mistakes = ミス
button_lost_geese = 取られたガチョウ
