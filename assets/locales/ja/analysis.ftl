analysis_title =
    { $number ->
        [0] 🔬 検討：開始局面
       *[other] 🔬 検討：{ $number }手目（全{ $moves }手）
    }

analysis_about = 両方の駒を動かせます。矢印はCPUが選ぶ手で、「最善手」で指せます。続きをCPUと対局するには「その他」をタップしてください。

analysis_left_record =
    { $number ->
        [0] 初手からあなたの手順に置き換えています。「その他」から実戦に戻れます。
       *[other] 実戦の{ $number }手目のあとは、あなたの手順です。「その他」から実戦に戻れます。
    }

analysis_why = { $best }の理由：{ $reason }
analysis_whole_line = その後の最善の手順は{ $line }です。
analysis_position = この局面のコピー用：`{ $position }`
analysis_verdict = 現在：{ $standing }

analysis_best =
    最善手：{ $best }
    続き：{ $line }

analysis_best_in_short = 最善手：{ $best }、続き：{ $line }
analysis_best_alone = 最善手：{ $best }
analysis_best_ends = 最善手：{ $best }（これで終局）

analysis_move =
    { $side ->
        [fox] キツネ{ $played }
       *[geese] ガチョウ{ $played }
    }

analysis_stop = { $at }でストップ
analysis_outdated = タップが遅れたため、指していません。
analysis_over = 「前へ」で前の手を見られます。
analysis_more = レベルと担当を選ぶと続きを指せます。
analysis_more_when_over = 続きを指すには前の手に戻ってください。
analysis_go_to_start = 開始局面
analysis_go_to_move = { $number }手目：{ $played }
analysis_would_assist = CPUと進行中の対局{ $game }に近い局面です。続けると、そのラウンドはアシストありとなり、ランキングの対象外になります。
analysis_agreed = 確定しました。
