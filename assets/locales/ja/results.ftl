result_title_void = 無効
result_title_taken_back = 待った

result_title_won =
    { $side ->
        [fox] 🦊 キツネの勝ち
       *[geese] 🪿 ガチョウの勝ち
    }

result_title_none = 結果なし
result_title_draw = 引き分け
result_voided = サーバー管理者が無効にしたため、この結果は記録に入りません。
result_taken_back = 直前の手を戻しました。ラウンドは次の盤面で続きます。
result_trapped = キツネを閉じ込めて、{ $winner }の勝ちです。
result_geese_taken = ガチョウを{ $geese }羽取って、{ $winner }の勝ちです。
result_geese_stuck = ガチョウが動けなくなり、{ $winner }の勝ちです。

result_move_limit =
    { $retreat ->
        [yes] 駒取りがないまま{ $moves }手（各{ $each }手）続き、引き分けです。
       *[no] 駒取りもガチョウの前進もないまま{ $moves }手（各{ $each }手）続き、引き分けです。
    }

result_repetition = 同じ局面が3回現れ、引き分けです。
result_resigned = { $loser }の投了で、{ $winner }の勝ちです。
result_timed_out = { $loser }の時間切れで、{ $winner }の勝ちです。
result_draw_agreed = 両者の合意で、引き分けです。
result_never_started = 両者が1手ずつ指す前に時間切れとなり、キャンセルされました。
result_unplayable = 盤面を使えない間に時間切れとなったため、どちらの負けにもなりません。
result_ended_by_admin = サーバー管理者がこの対局を終了しました。
result_opponent_left = { $player }が1週間指さなかったため、結果なしで終了しました。
result_abandoned = 対局は中止されました。
result_record = { $player }：{ $tally }
result_rated_record = { $player }：{ $tally } · レート{ $rating }（{ $gain }）

result_solo_record =
    { $level ->
        [beginner] { $player }の入門CPU戦：{ $tally }
        [easy] { $player }の初級CPU戦：{ $tally }
        [casual] { $player }の初中級CPU戦：{ $tally }
        [medium] { $player }の中級CPU戦：{ $tally }
        [tricky] { $player }の中上級CPU戦：{ $tally }
        [tough] { $player }の上級CPU戦：{ $tally }
       *[hard] { $player }の最強CPU戦：{ $tally }
    }

result_hotseat_record = 対面プレイの通算：ガチョウ{ $geese }勝、キツネ{ $fox }勝、引き分け{ $draws }
result_over_limit = この2人のレート戦は1日の上限の{ $limit }ラウンドに達したため、レートなしです。
result_too_short = { $moves }手未満のラウンドのため、レートとランキングの対象外です。
result_provisional = 「?」付きのレートはまだ暫定です。

result_lasted =
    { $finish ->
        [won] キツネは{ $moves }手で勝ちました。
       *[other] キツネは{ $moves }手粘りました。
    }

result_first_best = 自己ベスト更新です！
result_best_beaten = 自己ベスト更新です！前の記録は「{ $best }」でした。
result_best_stands = これまでの自己ベストは「{ $best }」です。

result_survival_left_out =
    { $reason ->
        [rules] サバイバルの対象はクラシックのラウンドだけです。
        [start] サバイバルの対象は通常の配置から始めたラウンドだけです。
        [assisted] アシストありのラウンドはサバイバルの対象外です。
       *[no_result] サバイバルの対象は結果の出たラウンドだけです。
    }

result_survival_agreed = サバイバルでは、合意の引き分けは手数だけが記録されます。

match_level =
    { $void ->
        [0] マッチ：{ $wins } – { $wins }で同点
       *[other] マッチ：{ $wins } – { $wins }で同点（{ $void }ラウンド無効）
    }

match_led =
    { $void ->
        [0] マッチ：{ $leader }から見て{ $wins } – { $losses }
       *[other] マッチ：{ $leader }から見て{ $wins } – { $losses }（{ $void }ラウンド無効）
    }

match_goes_on = マッチは攻守交代して、次の盤面で続きます。
match_void = マッチ全体が無効です。
match_won = 🏆 マッチは{ $winner }の勝ちです。
match_drawn = マッチは引き分けです。
