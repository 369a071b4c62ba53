trainer_title = パズル特訓
button_trainer = { trainer_title }
trainer_rating = パズルのレート：{ $rating }
trainer_about_rated = レートに入るのは最初の挑戦だけです。
trainer_about_repeat = 出題済みのパズルなので、レートなしです。
trainer_too_hard = 今のレートよりかなり難しいパズルです。
trainer_about_blunder = あなたの対局{ $game }からの出題で、{ $played }が悪手でした。レートなしで、解けるまで再出題されます。
refusal_in_rated_puzzle = レート対象のパズルの局面に近すぎます。先にパズル特訓で挑戦してください。

trainer_about_finished =
    テーマ：{ $themes }
    難易度：{ $difficulty }

trainer_pick_theme = テーマを選ぶ
trainer_any_theme = すべてのテーマ

theme_name =
    { $theme ->
        [backing-up] 後ろの支え
        [wall] 壁
        [waiting-move] 手待ち
        [corners] 角
        [sacrifice] 捨て駒
        [closing-the-net] 包囲の完成
        [loose-goose] はぐれガチョウ
        [double-attack] 両取り
        [forced-step] 強制の一歩
        [behind-the-line] 列の背後
        [out-of-the-arms] 袋小路を出る
       *[escaping-the-net] 包囲からの脱出
    }

puzzle_task_defence =
    { $side ->
        [fox] 🦊 あなたはキツネです。この先{ $moves }手、閉じ込められない手を見つけてください。
       *[geese] 🪿 あなたはガチョウです。この先{ $moves }手、1羽も取られない手を見つけてください。
    }

puzzle_refuted_defence =
    { $side ->
        [fox] ❌ { $played }には{ $reply }と応じられ、もう逃げられません。もう一度どうぞ。
       *[geese] ❌ { $played }には{ $reply }と応じられ、ガチョウを取られます。もう一度どうぞ。
    }

picture_goal_save_geese = ガチョウを まもる
picture_goal_escape = わなを かわす

progress_title = 上達の記録
progress_weakest = 苦手なテーマ：{ theme_name }（{ $tried }問中{ $solved }問正解）
button_train_theme = 特訓：{ theme_name }
