command_status = /foxgeese help
command_foxgeese = 「キツネとガチョウ」で遊びます
command_admin = このサーバーの「キツネとガチョウ」を管理します
command_play = CPUと対局します
command_challenge = 友だちに挑戦します
command_open = 誰でも受けられる対戦募集を出します
command_hotseat = 1台の端末で2人で遊びます
command_move = タップの代わりに手を入力します
command_resume = 対局の盤面をこのチャンネルに呼び出します
command_undo = 待ったをして、直前の手を戻します
command_draw = 引き分けを提案します
command_resign = 投了します（負けを認めます）
command_hint = 最善手とその理由を表示します（レート戦では不可）
command_review = 終わったラウンドの勝負の分かれ目を振り返ります
command_replay = 終わったラウンドをアニメーションで再生します
command_analyse = 自分だけの盤面で、最善手を見ながら手を試せます
command_tutorial = 遊び方を1分で覚えられます
command_puzzle = 今日のパズルを解きます
command_games = 進行中の対局を表示したり、参加・観戦できる対局を探したりします
command_history = 終わった対局の一覧から、振り返りやリプレイを開きます
command_leaderboard = ここでのランキングを表示します
command_stats = プレイヤーの勝敗とレートを表示します
command_settings = 自分の設定を確認・変更します
command_rules = 遊び方を表示します
command_help = はじめての方はこちらからどうぞ
command_privacy = 自分のデータを確認・ダウンロード・削除します
command_admin_settings = このサーバーの設定を確認・変更します
command_admin_end = 止まった対局を結果なしで終了します
command_admin_void = 対局の結果、成績、レートの変動を取り消します
command_admin_reset = このサーバーのランキングとレートをリセットします
command_admin_check = このチャンネルと、オンになっている機能を点検します

option_side = 自分が担当する側
option_level = CPUの強さ
option_pace = 持ち時間
option_board = ランキングの種類
option_period = 全期間、今月、先月（UTC）
option_rules = ルールの種類
option_rounds = ラウンド数（毎回、攻守交代）
option_rated = レート戦にするかどうか（省略時はレート戦）
option_position = 開始する局面や手順（レートなし）
option_private = 自分だけに表示（成績には反映）
option_opponent = 挑戦する相手
option_player = 成績を見るプレイヤー（省略時は自分）
option_whose = 誰の対局か（省略時は自分）
option_whose_history = 誰の対局履歴か（省略時は自分）
option_move = 例：c3-c4、ジャンプなら d4xd2
option_round = 見るラウンド（省略時はここでの自分の最新）
option_round_to_analyse = 検討するラウンド
option_position_to_analyse = 局面、リプレイのファイルの内容、または c3-c4 d4-d5 のような手順
option_game = 対象の対局（省略時はここでの自分の最新）
option_colour = 自分の駒の色
option_own_rules = 自分が始める対局のルール
option_one_tap = 手ごとのボタンで、ガチョウを1タップで動かします
option_danger = CPU戦で、キツネに狙われているガチョウに印を付けます
option_text_board = スクリーンリーダー用に、盤面をテキストでも表示します
option_puzzle_hour = ホームチャンネルにデイリーパズルを投稿する時刻（UTCの時）
option_champion_role = 毎月のチャンピオンに贈る、権限のないロール
option_timezone = 開始時刻のタイムゾーン（都市名を入力）
option_announce_role = 開始の少し前にメンションするロール
option_notify = 対局があなたを待っているときの通知方法
option_challenges = ほかの人からの挑戦を受け付けるかどうか
option_language = あなたへの返信に使う言語
option_server_language = 全員に見えるメッセージの言語
option_clear = 初期値に戻す設定
option_home_channel = すべての対局を行うチャンネル
option_threads = 対人戦ごとに専用のスレッドを作ります
option_any_game = 対局（番号かプレイヤーで指定）

choice_rule_set =
    { $rule_set ->
        [sprint] スプリント：5分で1局
        [classic] クラシック：いちばんシンプル
        [thirteen] 13羽式：伝統のルール
        [fifteen] 15羽式：サイコロあり
       *[seventeen] 17羽式：ジャンプ必須
    }

choice_rules = { rule_set_name }：{ $summary }

choice_side =
    { $side ->
        [fox] キツネ：ガチョウを跳び越えます
        [geese] ガチョウ：キツネを閉じ込めます
       *[random] ランダム
    }

choice_level =
    { $level ->
        [beginner] 1 · 入門：よく見落とします
        [easy] 2 · 初級：まずはここから
        [casual] 3 · 初中級：簡単な狙いは見抜きます
        [medium] 4 · 中級：ミスを見逃しません
        [tricky] 5 · 中上級：作戦を立ててきます
        [tough] 6 · 上級：めったにミスしません
       *[hard] 7 · 最強：ほぼ完璧です
    }

choice_pace =
    { $pace ->
        [relaxed] のんびり：1手につき{ $days }日
        [rapid] 早指し：1ラウンド各{ $minutes }分（スプリントは{ $sprint }分）、1手ごとに{ $seconds }秒追加
       *[live] ライブ：1手につき{ $minutes }分
    }

choice_ranking =
    { $ranking ->
        [wins] 勝利数
        [rating] レート
        [computer] CPU戦
        [survival] サバイバル
       *[puzzles] パズル
    }

choice_whose =
    { $whose ->
        [mine] 自分
       *[server] サーバー：みんなの対局に参加・観戦
    }

choice_period =
    { $period ->
        [all] 全期間
        [month] 今月
       *[last-month] 先月
    }

choice_notify =
    { $notify ->
        [ping] メンション：対局のチャンネルで通知
        [dm] DM：リンク付きのダイレクトメッセージ
       *[off] オフ：通知なし
    }

choice_clear =
    { $setting ->
        [colour] colour: キツネはオレンジ、ガチョウは白
        [danger] danger: レベル1〜3のみ
        [language] language: Discordアプリの言語
       *[rules] rules: サーバーの標準
    }

choice_admin_clear =
    { $setting ->
        [channel] channel: 始めた場所でそのまま対局
        [puzzle-hour] puzzle-hour: 毎日の投稿なし
        [champion-role] champion-role: チャンピオンのロールなし
        [timezone] timezone: タイムゾーンなし
        [announce-role] announce-role: メンションなし
        [language] language: Discordでのサーバーの言語
       *[rules] rules: クラシック
    }

suggestion_takes = { $geese }羽取れます
suggestion_anyone = 誰でも
suggestion_players = { $first } vs { $second }
suggestion_challenge = 挑戦

command_tournament = 大会の作成・観戦・運営をします
command_tournament_create = メンバーが参加できる大会を作成します
command_tournament_list = このサーバーの大会の一覧を表示します
command_tournament_show = 順位表、次の相手、進行中のマッチを表示します
command_tournament_leave = 大会を辞退します
command_tournament_start = 大会を今すぐ開始します
command_tournament_cancel = 大会をキャンセルします
command_tournament_remove = プレイヤーを大会から除外します
option_tournament = 対象の大会（複数ある場合）
option_tournament_name = 大会の名前
option_format = 対戦の形式
option_starts = 開始日時（例：30m、19:00、金曜19時）
option_repeat = 同じ時刻に繰り返す
choice_repeat =
    { $repeat ->
        [daily] daily: 毎日
       *[weekly] weekly: 毎週
    }
option_size = 定員
option_entrant = 除外するプレイヤー
option_organisers = 大会を作成できる人
choice_format =
    { $format ->
        [arena] アリーナ：時間制で出入り自由
        [knockout] トーナメント：負けたら敗退
        [league] リーグ：総当たり
       *[swiss] スイス式：敗退なしで数回戦
    }
choice_organisers =
    { $organisers ->
        [managers] 管理者：「イベントの管理」か「サーバー管理」の権限がある人
       *[everyone] 全員
    }
option_minutes = アリーナの長さ（省略時は45分）

command_admin_bar = メンバーの対人戦・大会・ランキングへの参加を停止します
command_admin_unbar = 参加停止を解除するか、停止中のメンバーを一覧にします
command_admin_export = 対局、ランキング、大会を表計算用のファイルで取得します
option_barred = 参加停止にするメンバー
option_days = 停止する日数（省略すると{ $days }日）
option_reason = 理由（本人に伝えられます）
option_unbarred = 解除するメンバー（省略すると一覧を表示）
option_what = エクスポートする内容
option_exported = この大会だけを対象にします
choice_export =
    { $what ->
        [games] 対局：終了した全ラウンドとその手順
        [leaderboard] ランキング：全プレイヤーの通算成績
       *[tournament] 大会：大会の順位表
    }
