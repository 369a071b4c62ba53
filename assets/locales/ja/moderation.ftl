bar_done = { $player }を{ $time }まで、このサーバーの対人戦・大会・ランキングへの参加停止にしました。
bar_told =
    { $was_told ->
        [yes] 本人にDMで知らせました。
       *[no] DMを送れなかったため、本人が対局しようとしたときに知らせます。
    }
bar_lifted = { $player }の参加停止を解除しました。

bar_notice = モデレーターにより、{ $server }の対人戦・大会・ランキングへの参加が{ $time }まで停止されました。
bar_notice_lifted = { $server }での参加停止が解除されました。
bar_reason = 理由：
bar_still_open = CPUとの対局やパズルは引き続き遊べます。

refusal_barred = モデレーターにより、このサーバーの対人戦・大会・ランキングへの参加が{ $time }まで停止されています。
refusal_opponent_barred = そのメンバーは現在、ここでは対人戦ができません。ほかの人に挑戦してください。
refusal_not_moderator = この操作には「メンバーをタイムアウト」「メッセージの管理」「サーバー管理」のいずれかの権限が必要です。権限のある人に頼んでください。
refusal_moderating_own_game = 自分が参加している対局です。ほかのモデレーターか、「サーバー管理」の権限がある人に頼んでください。
refusal_barring_own_opponent = 参加停止にすると、そのメンバーとの自分の対局も終了してしまいます。ほかのモデレーターか、「サーバー管理」の権限がある人に頼んでください。
refusal_moderating_own_tournament = 自分が参加している大会に関わる操作です。ほかのモデレーターか、「サーバー管理」の権限がある人に頼んでください。
refusal_moderating_oneself = 自分自身には使えません。「サーバー管理」の権限があるほかの人に頼んでください。
refusal_moderating_manager = 「サーバー管理」の権限を持つメンバーに関わる操作には、同じ権限が必要です。権限のある人に頼んでください。
refusal_managers_unknown = だれがサーバー管理者なのか、Discordから確認できませんでした。もう一度試すか、「サーバー管理」の権限がある人に頼んでください。
refusal_channels_unknown = 閲覧できるチャンネルをDiscordから確認できませんでした。1分後にもう一度お試しください。
refusal_barring_bot = Botは対局できないため、参加停止は不要です。人を選んでください。
refusal_not_barred = そのメンバーは参加停止中ではありません。プレイヤーを指定せずに `/foxgeese-admin unbar` を使うと一覧が出ます。

server_how_to_add_moderators = モデレーターが `end`、`void`、`bar`、`unbar` を使えるようにするには、「サーバー設定」の「連携サービス」で、そのロールに `/foxgeese-admin` を許可してください。「メンバーをタイムアウト」か「メッセージの管理」の権限も必要です。

button_log = ログ
log_title = モデレーションのログ
log_empty = この1年間、対局の終了や無効化、参加停止、リセットは行われていません。
bars_title = 参加停止中のメンバー
bars_empty = 参加停止中のメンバーはいません。

log_end = { $moderator }が対局{ $game }を終了
log_void = { $moderator }が対局{ $game }を無効化
log_bar = { $moderator }が{ $player }を{ $time }まで参加停止
log_unbar = { $moderator }が{ $player }の参加停止を解除
log_reset = { $moderator }がランキングをリセット
