challenge_declined = { $guest }が{ $host }からの挑戦を断りました。
challenge_cancelled = { $host }が挑戦をキャンセルしました。
challenge_closed_by_admin = サーバー管理者が{ $host }からの挑戦を締め切りました。
challenge_expired = { $host }からの挑戦は期限切れになりました。
challenge_closed_title = 受付終了
challenge_to_anyone = { $host }が「キツネとガチョウ」の対戦相手を募集しています。どなたでもどうぞ。
challenge_to_guest = { $host }から{ $guest }へ、「キツネとガチョウ」の挑戦です。
challenge_pitch = 1匹のキツネはガチョウを跳び越えて取り、ガチョウは群れでキツネを閉じ込めます。ルールは1分で覚えられます。

challenge_title =
    { $open ->
        [yes] 🦊 対戦募集
       *[no] 🦊 挑戦状
    }

challenge_pace =
    { $pace ->
        [relaxed] ペース：のんびり（1手につき{ $days }日）
        [rapid] ペース：早指し（1ラウンド各{ $minutes }分、1手ごとに{ $seconds }秒追加）
       *[live] ペース：ライブ（1手につき{ $minutes }分）
    }

challenge_rules = ルール：{ rule_set_name }（{ $summary }）

challenge_sides =
    { $side ->
        [fox] 担当：{ $host }がキツネ
        [geese] 担当：{ $host }がガチョウ
       *[random] 担当：ランダム
    }

challenge_length =
    { $rounds ->
        [1] 長さ：1ラウンド
       *[other] 長さ：{ $rounds }ラウンド（毎回、攻守交代）
    }

challenge_position =
    { $side ->
        [fox] この局面から、キツネの番で始めます。レートとランキングの対象外です。
       *[geese] この局面から、ガチョウの番で始めます。レートとランキングの対象外です。
    }

challenge_over_limit = レート：今日はなし（この2人のレート戦は上限の{ $limit }ラウンドに到達）

challenge_rated =
    { $rated ->
        [yes] レート：あり
       *[no] レート：なし
    }

challenge_expires = 期限：{ $time }
