settings_colour = `colour` 自分の駒の色：**{ colour_name }**
settings_usual_colour = `colour` 自分の駒の色：**キツネはオレンジ、ガチョウは白**
settings_rules = `rules` 自分が始める対局のルール：**{ rule_set_name }**
settings_server_rules = `rules` 自分が始める対局のルール：**サーバーの標準**
settings_language = `language` 自分だけへの返信と、ひとりで遊ぶ対局の言語：**{ $name }**
settings_client_language = `language` 自分だけへの返信と、ひとりで遊ぶ対局の言語：**Discordアプリの言語**

settings_one_tap =
    { $on ->
        [yes] `one-tap` ガチョウの1タップ操作：**オン**
       *[no] `one-tap` ガチョウの1タップ操作：**オフ**
    }

settings_danger =
    { $on ->
        [yes] `danger` CPU戦の危険マーク：**オン**
       *[no] `danger` CPU戦の危険マーク：**オフ**
    }

settings_danger_by_level = `danger` CPU戦の危険マーク：**レベル1〜3のみ**

settings_text_board =
    { $on ->
        [yes] `text-board` スクリーンリーダー用の盤面：**オン**
       *[no] `text-board` スクリーンリーダー用の盤面：**オフ**
    }

settings_notify =
    { $notify ->
        [ping] `notify` 対局が待っているときの通知：**チャンネルでメンション**
        [dm] `notify` 対局が待っているときの通知：**リンク付きのDM**
       *[off] `notify` 対局が待っているときの通知：**オフ**
    }

settings_challenges =
    { $on ->
        [yes] `challenges` ほかの人からの挑戦の受付：**オン**
       *[no] `challenges` ほかの人からの挑戦の受付：**オフ**
    }

settings_title =
    { $changed ->
        [yes] 設定を保存しました
       *[no] あなたの設定
    }

settings_footer = 設定はすべてのサーバーで共通です。
settings_change = 設定を変更
privacy_title = あなたのデータ

privacy_stored =
    このBotは、対局の運営に必要な次の情報だけを保存します。
    - DiscordのIDと、対局したり挑戦されたりしたサーバーやチャットでの名前
    - 設定
    - 対局の手順、日時、結果と、対局のあるチャンネル
    - 成績、レート、レッスンの記録、パズルの結果、毎月の表彰台の順位と、チャンピオンのロールを付与したかどうか
    - 作成した大会、参加した大会、除外された大会
    - 参加停止とその理由、モデレーターとして行った操作（1年間）

    メッセージを読むことはできず、情報を外部と共有することもありません。データは、あなたが削除するまで保存されます。

privacy_json = このBotが保存しているあなたの全データです（JSON）。
privacy_zip = このBotが保存しているあなたの全データです（ZIP圧縮したJSON）。
privacy_more_follows = データが1つのファイルに収まりません。続きのファイルをまもなく送ります。
privacy_export = 保存しているあなたのデータは、これですべてです。日時は1970年（UTC）からのミリ秒で表しています。

privacy_confirm =
    すべてのサーバーで、あなたの全データを削除しますか？この操作は元に戻せません。
    進行中の対局は投了、参加中の大会は辞退となります。設定、成績、レート、レッスンの記録、パズルの結果、ひとりで遊んだ対局は消去されます。対戦相手の結果は、匿名のプレイヤーとの対局として残ります。

privacy_deleted =
    データを削除しました。Bot自身のバックアップからも{ $days }日以内に消えます。バックアップからデータが復元されないよう、その間はIDを符号化した形で保存します。
    チャンネルに投稿済みのメッセージは、ほかのメッセージと同じようにそのまま残ります。
    大会からの除外などの制限は続きます。そのため、制限が終わるまでIDを符号化した形で保存します。
