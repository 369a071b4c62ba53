notice_newer_board = 対局{ $game }には新しい盤面があります。
notice_not_shown = 保存しましたが、Discordに盤面を表示できませんでした。`/foxgeese resume` で呼び戻せます。

notice_direct =
    キツネとガチョウ 対局{ $game }：{ $news }
    { $link }

notice_resume_elsewhere = そこで指せない場合は、`/foxgeese resume` で同じサーバーの別のチャンネルに盤面を呼び出せます。
notice_challenged = { $opponent }から挑戦が届きました。
notice_paired = 大会で{ $opponent }とのマッチが待っています。マッチの「**準備OK**」をタップしないと不戦敗になります。
notice_both_ready = { $opponent }も準備ができ、マッチが始まりました。
notice_turn = { $opponent }との対局で、あなたの番です。
notice_warning = { $opponent }との対局で、あなたの持ち時間が{ $time }に切れます。
notice_warning_soon = { $opponent }との対局で、あなたの持ち時間がまもなく切れます。
notice_accepted = { $opponent }が挑戦を受け、対局が始まりました。
notice_undo = { $opponent }から待ったのお願いです。
notice_rematch = { $opponent }から再戦の提案です。
notice_draw = { $opponent }から引き分けの提案です。

notice_declined =
    { $kind ->
        [draw] { $opponent }が引き分けの提案を断りました。
        [undo] { $opponent }が待ったのお願いを断りました。
       *[rematch] { $opponent }が再戦の提案を断りました。
    }

notice_declined_earlier = { $opponent }があなたの提案を断りました。
notice_next_round = 次のラウンドが始まりました。
notice_your_turn = あなたの番です。
