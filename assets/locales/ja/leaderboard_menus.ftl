leaderboard_board =
    { $ranking ->
        [wins] 勝利数
        [rating] レート
        [computer] CPU戦
        [survival] 最強CPU戦サバイバル
       *[puzzles] デイリーパズル
    }

leaderboard_period =
    { $period ->
        [all] 全期間
        [month] 今月
       *[last-month] 先月
    }
