server_title =
    { $changed ->
        [yes] サーバーの設定を保存しました
       *[no] サーバーの設定
    }

server_footer = 変更や解除をするには、/foxgeese-admin settings にオプションを付けてください。
server_rules = `rules` プレイヤーが選ばないときのルール：**{ rule_set_name }**（{ $summary }）
server_channel = `channel` 対局を行うチャンネル：{ $channel }
server_no_channel = `channel` 対局を行うチャンネル：**対局を始めた場所**

server_threads =
    { $on ->
        [yes] `threads` 対人戦ごとのスレッド：**オン**
       *[no] `threads` 対人戦ごとのスレッド：**オフ**
    }

server_puzzle_hour = `puzzle-hour` デイリーパズルの投稿時刻：**{ $time } UTC**
server_no_puzzle_hour = `puzzle-hour` デイリーパズルの投稿時刻：**オフ**
server_champion_role = `champion-role` 毎月のチャンピオンのロール：{ $role }
server_no_champion_role = `champion-role` 毎月のチャンピオンのロール：**オフ**

server_organisers =
    { $organisers ->
        [everyone] `organisers` 大会を作成できる人：**全員**
       *[managers] `organisers` 大会を作成できる人：**「イベントの管理」か「サーバー管理」の権限がある人**
    }

server_language = `language` 今後の公開メッセージの言語：**{ $name }**
server_own_language = `language` 今後の公開メッセージの言語：**{ $name }**（Discordでのサーバーの言語設定）
server_home_works = { $channel }に投稿できます。新しい対局と毎月の表彰台はそちらに表示します。
server_home_lacks = { $channel }で次の権限がないため、対局は始めた場所で行います。
server_home_gone = ホームチャンネルが削除されたため、対局は始めた場所で行います。別の `channel` を設定してください。
server_home_hidden = { $channel }を見られない人がいます。対局者のどちらかが見られない場合、対局は始めた場所で行います。
server_threads_work = { $channel }でスレッドを作成できます。
server_threads_lack = { $channel }で次の権限がないため、対局のスレッドは作成されません。
server_no_threads_here = スレッドを作れるのはテキストチャンネルだけなので、ここで始めた対局には作成されません。
server_untried = { $channel }での権限をDiscordから取得できませんでした。少し待ってから `/foxgeese-admin check` を実行してください。
server_how_to_grant = 下のボタンで、足りない権限を付与できます。チャンネル側で拒否されている場合は、「チャンネルの編集」の「権限」でBotのロールに許可してください。
server_how_to_bar = 特定のチャンネルでコマンドを禁止するには、Discordの「サーバー設定」にある「連携サービス」を使ってください。
