series_repeats =
    { $repeat ->
        [daily] 🔁 毎日 { $time } ({ $zone })
       *[weekly] 🔁 毎週 { $time } ({ $zone })
    }
series_over = 今後の繰り返し開催はありません。
series_ask_to_cancel = { $name }（大会{ $id }）は繰り返し開催です。今回だけキャンセルしますか、今後の分もすべてキャンセルしますか？参加者に通知されます。元には戻せません。
button_cancel_this_one = 今回だけ
button_cancel_all = すべて
series_goes_on = 次回の大会カードをまもなく投稿します。
series_stopped =
    { $name }（大会{ $id }）の繰り返し開催を終了しました。{ $why ->
        [too_few] 3回続けて参加者が足りませんでした。`/foxgeese tournament create` で作り直せます。
        [not_allowed] あなたはそのサーバーで大会を開催できなくなりました。権限のある人なら作り直せます。
       *[no_channel] 大会のチャンネルに投稿できなくなりました。`/foxgeese tournament create` で作り直せます。
    }
refusal_repeat_needs_start = 繰り返し開催には開始日時が必要です。`starts:friday 7pm` のように指定してください。
refusal_repeat_needs_zone = 繰り返し開催にはタイムゾーンが必要です。{ $add_zone }

tournament_invitation = { $name }（大会{ $id }）は{ $time }に始まります。「**参加**」でエントリーできます。
server_announce_role = `announce-role` 大会前にメンションするロール：{ $role }
server_no_announce_role = `announce-role` 大会前にメンションするロール：**オフ**
server_announce_works = 大会の開始直前に{ $role }へメンションできます。
server_announce_silent = このチャンネルで{ $role }にメンションしても、誰にも通知されません。「サーバー設定」の「ロール」でこのロールへのメンションを全員に許可するか、このBotにすべてのロールへのメンションを許可してください。
server_announce_deleted = `announce-role` のロールが削除されたため、誰にも通知されません。別のロールを選ぶか、設定を解除してください。
refusal_announce_everyone = `@everyone` にはメンションしないため、設定は変更されていません。大会の通知を受けたい人向けのロールを選んでください。
