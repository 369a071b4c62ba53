export_games = 終了したラウンドを1行ずつ、全{ $rows }行にまとめました。非公開の対局は含みません。
export_hidden_channels = 閲覧できないチャンネルの対局も含みません。
export_leaderboard = 全期間のランキングのプレイヤーを1行ずつ、全{ $rows }行にまとめました。
export_tournament = 大会{ $id }、{ $name }の順位表です。
export_description = 表計算ソフト用の表（CSV）です。

export_decimal_mark = { "." }

refusal_export_too_large = 1回のエクスポートの上限（{ $limit }行、10MB）を超えています。`tournament` を指定して、大会ごとに対局をエクスポートしてください。
refusal_which_tournament_to_export = 該当する大会が複数あります。`tournament` オプションで1つ選んでください。
refusal_server_export_under_way = このサーバーのエクスポートは処理中です。少し待ってからもう一度試してください。
