button_play = プレイ
button_choose_game = 側・レベル・ルール
button_quick_game = クイック対局
button_challenge = 挑戦
button_puzzles = パズル
button_learn = 学ぶ
button_commands = コマンド
button_play_computer = CPUと対局
button_challenge_anyone = 対戦募集
button_previous_level = レベルを下げる
lobby_footer = 「プレイ」でCPUと対局します。「クイック対局」は対戦相手を探します。
lobby_more = ルール・成績など
lobby_shortcut =
    { $to ->
        [rules] { button_how_to_play }
        [games] { games_title }
        [watch] { watching_title }
        [tournaments] 大会
        [leaderboard] ランキング
        [stats] { stats_title }
        [history] 終わった対局
        [analyse] 検討盤
        [hotseat] スマホ1台で2人対局
        [settings] 設定
       *[privacy] { privacy_title }
    }
lobby_start_alerts = 相手を待つ人がいたら通知
lobby_challenge = メンバーを選ぶと、すぐに挑戦を送ります。
lobby_pick_member = メンバーを選ぶ
