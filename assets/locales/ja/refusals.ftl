refusal_apology = すみません、Bot側で問題が起きました。対局のデータは無事です。少し待ってからもう一度お試しください。
refusal_no_such_game = その対局はここにはありません。自分の対局は `/foxgeese games` で確認できます。
refusal_no_open_game = ここで進行中の対局はありません。{ refusal_start_one }
refusal_in_game = { $link }：{ $cause }
refusal_round_for_game = このコマンドはラウンドではなく対局全体が対象です。`game` にはピリオドの前の数字だけを入力してください。
refusal_unknown_button = そのボタンは認識できません。`/foxgeese resume` で新しい盤面を表示できます。
refusal_unknown_command = そのコマンドは認識できません。できることは `/foxgeese help` で確認できます。
refusal_bad_option = その値は `{ $option }` には使えません。Discordに表示される候補から選んでください。
refusal_set_and_cleared = `{ $option }` の設定と解除は同時にできないため、何も変更していません。どちらか一方だけ指定してください。
refusal_challenged_self = 自分には挑戦できません。両方の駒を動かすには `/foxgeese hotseat` を使ってください。
refusal_challenged_bot = 相手はBotのアカウントなので、挑戦を受けられません。人に挑戦するか、`/foxgeese play` を使ってください。
refusal_challenged_this_bot = 喜んでお相手します！`/foxgeese play` で担当とレベルを選んでください。
refusal_challenges_off = そのプレイヤーは挑戦の受付をオフにしています。`/foxgeese open` の対戦募集なら、誰でも受けられます。
refusal_rematches_off = そのプレイヤーは挑戦の受付をオフにしているため、再戦も提案できません。相手からの提案は受けられます。
refusal_already_challenged = そのプレイヤーへの挑戦（対局{ $game }）は返答待ちです。返答を待つか、先にキャンセルしてください。
refusal_nobody_here = このDMにはほかの人が入れません。サーバーや友だちとのチャットで挑戦するか、`/foxgeese play` を使ってください。
refusal_rapid_needs_bot = Botがここのメンバーではないため、早指しの時計を動かせません。別の `pace` を選ぶか、Botを追加済みのサーバーで挑戦してください。
refusal_unseen_challenge = あなたにはここで「外部のアプリを使用」の権限がないため、対局がほかの人に見えません。管理者に権限の付与かBotの追加を頼むか、DMで友だちに挑戦してください。
refusal_too_many_games = ここで進行中の対局が上限の{ $limit }件に達しています。一覧は `/foxgeese games` で確認できます。`/foxgeese resign` を使うか、ひとりで遊ぶ盤面なら「その他」の「中止」で、1つ終了してください。
refusal_opponent_full = 相手には進行中の対局が{ $limit }件あります。どれかが終わってからお試しください。
refusal_own_challenge = これはあなた自身の挑戦です。返答を待つか、「キャンセル」をタップしてください。
refusal_not_your_challenge = これはほかの人への挑戦です。`/foxgeese open` で自分の対戦募集を出せます。
refusal_not_the_challenger = キャンセルできるのは挑戦した本人だけです。あなた宛てなら「断る」をタップしてください。
refusal_already_accepted = この挑戦はすでに成立しています。`/foxgeese open` で新しく募集できます。
refusal_sequel_begun = 続きはすでに対局{ $game }で始まっています。進行中の対局へは `/foxgeese games` から移動できます。
refusal_no_rematch = この対局は再戦できません。{ refusal_start_one }
refusal_not_your_game = あなたはこの対局に参加していません。自分で遊ぶには `/foxgeese play` をどうぞ。
refusal_not_begun = その挑戦はまだ返答待ちです。成立すると盤面が表示されます。別の対局なら `game` で選んでください。

refusal_not_your_turn =
    { $side ->
        [fox] 今は相手の番です。あなたはキツネなので、ガチョウが動くのをお待ちください。
       *[geese] 今は相手の番です。あなたはガチョウなので、キツネが動くのをお待ちください。
    }

refusal_computer_thinking = 今はCPUの番で、考え中です。まもなく指します。
refusal_outdated = 盤面が古かったため、何も指していません。盤面を確認してから指してください。
refusal_round_over = そのラウンドは終了しました。マッチは新しい盤面で続いています。`/foxgeese resume` でここに呼び出せます。
refusal_typed_undo = 何も指していません。手を戻すには `/foxgeese undo` を使い、指すには `{ $example }` のように入力してください。
refusal_nothing_to_undo = このラウンドには、戻せるあなたの手がありません。

refusal_offer_waiting =
    { $kind ->
        [draw] 引き分けの提案は、まだ返答待ちです。
        [undo] 待ったのお願いは、まだ返答待ちです。
       *[rematch] 再戦の提案は、まだ返答待ちです。
    }

refusal_answer_first =
    { $kind ->
        [draw] 先に相手の提案に、「受ける」か「断る」で答えてください。
        [undo] 先に相手のお願いに、「認める」か「断る」で答えてください。
       *[rematch] 先に相手の提案に、「再戦を受ける」か「断る」で答えてください。
    }

refusal_already_asked =
    { $kind ->
        [draw] 引き分けの提案は、断られたか取り下げ済みです。次の手のあとで、また提案できます。
        [undo] 待ったのお願いは、断られたか取り下げ済みです。次の手のあとで、またお願いできます。
       *[rematch] 再戦の提案は、すでに断られたか取り下げ済みです。相手からはまだ提案できます。
    }

refusal_draw_too_soon = 引き分けを提案したばかりです。あと{ $moves }手進むと、また提案できます。

refusal_own_offer =
    { $kind ->
        [rematch] これはあなた自身の提案です。返答を待つか、「取り下げ」をタップしてください。
       *[other] これはあなた自身の提案です。返答を待つか、「その他」から取り下げてください。
    }

refusal_offer_gone = その提案はもう有効ではありません。今の盤面から続けてください。
refusal_cannot_abandon = 対人戦は中止できません。引き分けを提案するか、投了してください。
refusal_may_return = 相手には1週間の猶予があります。{ $time }に、対局を結果なしで終了できるようになります。
refusal_no_hints = レート戦ではヒントを使えません。終了後に `/foxgeese review` で、より良い手を確認できます。
refusal_no_finished_round = ここで終えたラウンドはまだありません。{ refusal_start_one }
refusal_which_round = どのラウンドですか？ほかのチャンネルで終えたものが複数あります。
refusal_no_such_round = その対局に、そのラウンドはありません。`game` に表示される候補から選んでください。
refusal_round_not_over = そのラウンドはまだ進行中です。終わってからお試しください。
refusal_no_moves_played = そのラウンドは1手も指されていないため、表示するものがありません。`game` で別のものを選んでください。
refusal_private_game = サーバー外の対局を見返せるのは、対局者だけです。{ refusal_start_one }
refusal_played_privately = その対局は非公開のため、本人しか見られません。自分の対局は `/foxgeese history` で確認できます。
refusal_puzzle_shared = このパズルは共有済みです。次の日のパズルを解くと、また共有できます。
refusal_puzzle_gone = そのパズルは終了しました。今日の分は `/foxgeese puzzle` でどうぞ。
refusal_in_rated_round = 進行中のレート戦（対局{ $game }）の局面に近すぎます。そのラウンドが終わってからお試しください。
refusal_in_open_puzzle = デイリーパズルの局面に近すぎます。先に `/foxgeese puzzle` で解くか、あきらめるかしてください。
refusal_game_with_other_options = 対局の手順とルールは決まっています。`game` だけを指定するか、それを外して `position` や `rules` を使ってください。
refusal_analysis_gone = その検討の盤面はもう残っていません。保存されるのは最近使った{ $limit }件です。`/foxgeese analyse` で新しく開いてください。
refusal_analysis_moved_on = 検討の局面がその後変わったため、対局は始めていません。「戻る」で今の局面を確認してください。
refusal_not_admin = この操作には「サーバー管理」の権限が必要です。権限のある人に頼んでください。
refusal_nothing_to_void = その対局には、無効にできる結果がありません。進行中の対局を止めるには `/foxgeese-admin end` を使ってください。
refusal_busy = ただいま混み合っていて、処理できませんでした。1分ほど待ってからもう一度お試しください。
refusal_restarting = 再起動中のため、処理を完了できませんでした。対局のデータは無事です。1分ほど待ってからもう一度お試しください。
refusal_slow_down = 操作が速すぎます。少し待ってからもう一度お試しください。
refusal_export_under_way = データはすでに準備中です。まもなくファイルが届きます。

refusal_game_over =
    { $closure ->
        [declined] その挑戦は断られました。
        [withdrawn] その挑戦はキャンセルされました。
        [expired] その挑戦は期限切れです。
        [unplayable] 対局者に連絡できなかったため、その対局は結果なしで終了しました。
        [ended_by_admin] その対局はサーバー管理者が終了しました。
       *[other] その対局は終了しています。
    }

refusal_start_one = `/foxgeese play` か `/foxgeese challenge` で対局を始められます。

illegal_not_a_move = 手を読み取れませんでした。`{ $example }` のように入力するか、ボタンを使ってください。
illegal_must_capture = このルールでは、取れるときは必ず取ります。`{ $example }` のようにガチョウを跳び越えてください。
illegal_must_continue = キツネは{ $at }からまだ跳べるため、途中では止まれません。`{ $example }` のように、着地する点をすべて入力してください。
illegal_ambiguous = { $to }に行けるガチョウが複数います（{ $from }）。`{ $example }` のように指定してください。
illegal_too_long = 手は{ $limit }文字までです。
illegal_not_a_point = { $at }という点は盤上にありません。
illegal_off_board = { $from }からその方向は盤の外です。
illegal_unreachable = { $to }に1歩で行けるガチョウはいません。
illegal_that_is_the_fox = { $at }にいるのはキツネです。今はガチョウの番です。
illegal_that_is_a_goose = { $at }にいるのはガチョウです。今はキツネの番です。
illegal_no_goose = { $at }にガチョウはいません。
illegal_no_fox = キツネがいるのは{ $at }ではなく{ $fox }です。
illegal_occupied = { $at }には駒があります。空いている点にしか動けません。
illegal_no_diagonals = このルールでは斜めに動けません。
illegal_no_line = { $from }と{ $to }は線でつながっていません。
illegal_backward = このルールでは、ガチョウは前か横にしか動けず、後ろには戻れません。
illegal_goose_too_far = ガチョウが動けるのは1歩だけで、ジャンプはできません。
illegal_fox_too_far = キツネは{ $from }から{ $to }へ、1歩でも1回のジャンプでも行けません。
illegal_nothing_to_jump = { $over }には跳び越えるガチョウがいません。
illegal_no_landing = { $over }のガチョウは、向こう側に空いている点がないため跳び越えられません。
illegal_one_jump = このルールでは、キツネのジャンプは1手に1回だけです。
illegal_step_in_chain = 1歩進むと手番は終わりです。続けられるのはジャンプだけです。
illegal_try_typing = `{ $example }` のように入力するか、ボタンを使ってください。
illegal_try_buttons = 盤面の下のボタンを使ってください。
