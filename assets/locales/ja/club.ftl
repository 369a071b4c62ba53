daily_post_solvers =
    { $solvers ->
        [0] ここではまだ正解者がいません。試した手はほかの人には見えません。
       *[other] ✅ ここでは{ $solvers }人が正解しました。試した手はほかの人には見えません。
    }

season_month =
    { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }

season_title = 🏆 { $month }の表彰台
season_champion = 👑 チャンピオンは{ $player }です！
season_no_champion = レート戦の勝者がいなかったため、チャンピオンはいません。表彰台は「{ $board }」ランキングの上位です。
season_leaders = 各ランキングの1位：
season_leader = - { $board }：{ $players }（{ $figures }）
season_rule = レート戦の最多勝がチャンピオンです（同じ相手からは{ $most }勝まで有効）。同数なら負けの少ない人、それも同じなら先に達成した人が上位です。
season_alt_text = { $month }の表彰台：{ $places }。
season_figures = 有効{ $wins }勝・{ $losses }敗
picture_season_score = { $wins }勝
picture_season_subtitle = レート戦最多勝

season_board =
    { $ranking ->
        [wins] 勝利数
        [rating] レート上昇
        [computer] CPU戦
        [survival] サバイバル
       *[puzzles] デイリーパズル
    }

season_champion_was = 👑 チャンピオンは{ $player }で、{ $wins }勝でした。同じ相手からは{ $most }勝まで有効です。

season_titles =
    { $titles ->
        [1] 👑 { $month }のチャンピオン
       *[other] 👑 チャンピオン{ $titles }回（直近は{ $month }）
    }

button_last_month = 先月のランキング

server_daily_works = デイリーパズルは{ $time }（UTC）に投稿します。今日の分が時刻を過ぎても未投稿なら、今すぐ投稿します。
server_daily_needs_home = `channel` を設定するまで、デイリーパズルは投稿されません。
server_daily_blocked = Botがホームチャンネルに投稿できるようになるまで、デイリーパズルは投稿されません。
server_no_history = ホームチャンネルで「メッセージ履歴を読む」の権限がありません。投稿の瞬間にDiscordで障害が起きると、届いたか確認できないため、重複を避けて再投稿はしません。
server_role_works = 毎月のチャンピオンに{ $role }を付与できます。
server_role_lacks = チャンピオンの称号は残りますが、次の権限がないため{ $role }は付与できません。
server_role_untried = Discordからこのサーバーのロール情報を取得できませんでした。Botがメンバーになっているか確認し、少し待ってからもう一度お試しください。
server_role_refused = 何も保存していません。
server_role_title_stays = チャンピオンの称号は残ります。

server_role_obstacle =
    { $obstacle ->
        [deleted] チャンピオン用のロールが削除されています。別の `champion-role` を設定してください。
        [everyone] そのロールは全員が持っています。チャンピオン用に新しく作成してください。
        [managed] { $role }はアプリまたはブースター専用のため、誰も付与できません。チャンピオン用に新しいロールを作成してください。
        [gives_power] { $role }には `@everyone` にない権限があります。対局に勝って権限が増えてはいけないため、ロールの権限をクリアするか、別のロールを選んでください。
        [gives_power_in_channel] { $role }に、通常の参加を超える権限を許可しているチャンネルがあります。対局に勝って権限が増えてはいけないため、「チャンネルの編集」の「権限」で外すか、別のロールを選んでください。
        [above_moderator] { $role }がモデレーターのロールより上にあるため、モデレーターがチャンピオンに対処できなくなります。「サーバー設定」の「ロール」で下に移動してください。
        [caller_cannot_manage] チャンピオン用のロールを選ぶには「ロールの管理」の権限が必要です。
        [above_caller] 選べるのは自分の最上位ロールより下のロールだけで、{ $role }は選べません。
        [above_bot] { $role }を付与するには、「サーバー設定」の「ロール」でBotのロールをそれより上にする必要があります。
        [champion_left] 前回付与を試みたとき、チャンピオンはこのサーバーにいませんでした。戻ってから1日以内に{ $role }を付与します。
       *[two_factor] このサーバーでロールを付与できるのは二要素認証済みのアカウントだけですが、Botの所有者が設定していません。
    }

champion_role_name = キツネとガチョウのチャンピオン
server_role_question = Botから見えないチャンネルでの{ $role }の権限は確認できません。権限のないロールを新しく作りますか？それとも{ $role }を付与しますか？
server_role_cannot_make = ロールを作るには「ロールの管理」の権限が必要です。付与してから、もう一度「{ button_make_role }」をタップしてください。
button_make_role = 新しいロールを作る
button_use_role = このロールを使う
