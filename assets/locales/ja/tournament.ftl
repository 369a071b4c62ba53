tournament_title = 🏆 { $name }

tournament_format =
    { $format ->
        [arena] アリーナです。いつでも参加・休憩でき、次々にマッチを指します。
        [knockout] トーナメント形式です。マッチに勝つと次に進めます。
        [league] リーグ形式です。総当たりで、勝ち点の最も多い人が優勝します。
       *[swiss] スイス式です。敗退はなく、勝ち点の近い人と対戦します。
    }

tournament_match = 1マッチは2ラウンドで、キツネとガチョウを1回ずつ担当します。
tournament_starts = 開始：{ $date }（{ $time }）
tournament_starts_by_hand = 開始：主催者が「開始」をタップしたとき。この大会カードは{ $time }に期限切れになります。
tournament_takes_minutes = 所要時間：{ $players }人で約{ $minutes }分
tournament_takes_hours = 所要時間：{ $players }人で約{ $hours }時間
tournament_takes_weeks = 所要時間：{ $players }人で約{ $weeks }週間

tournament_entrants =
    { $count ->
        [0] 参加者はまだいません。定員は{ $size }人です。
       *[other] 参加者（{ $count }/{ $size }人）：{ $names }
    }

tournament_and_more = { $names }、ほか{ $more }人
tournament_prompt_join = 「参加」でエントリーできます。マッチの番が来たらお知らせします。
tournament_prompt_full = 定員に達しました。
tournament_prompt_late = 次の回戦から参加できます。各マッチへのリンクは「順位表」にあります。
tournament_prompt_follow = 各マッチへのリンクは「順位表」にあります。
tournament_footer = 大会{ $id }
tournament_result_footer = 最終結果（大会番号{ $id }）
tournament_players = { $entrants }人

tournament_terms =
    { $format ->
        [arena] アリーナ
        [knockout] トーナメント
        [league] リーグ
       *[swiss] スイス式
    } · { $players } · { $pace ->
        [relaxed] のんびり
       *[rapid] 早指し
    } · { $rules } · { $rated }

tournament_opens_until = { $time }に始まります。
tournament_awaits_start = 主催者が「開始」をタップすると始まります。
tournament_league_state = 全{ $all }マッチ中、決着済みは{ $done }、進行中は{ $playing }です。
tournament_stage_state = { $stage }回戦（全{ $stages }回戦）。{ $playing }マッチが進行中です。

tournament_won =
    { $count ->
        [0] 大会は優勝者なしで終了しました。
        [1] 優勝は{ $names }です！
       *[other] { $names }の同時優勝です！
    }

tournament_cancelled =
    { $why ->
        [by_organiser] 主催者がキャンセルしました。
        [too_few] 期限までに参加者が2人集まりませんでした。
        [expired] 開始されないまま期限切れになりました。
        [missed] 開催時刻にBotが停止していました。
       *[cannot_post] 丸1日、盤面を投稿できませんでした。大会のチャンネルで `/foxgeese-admin check` を実行すると、足りない権限がわかります。
    }

tournament_seed_is = 第{ $seed }シードは{ $name }です。

tournament_page = 大会{ $id } · { $page }/{ $pages }ページ
tournament_columns = 勝ち点（タイブレーク）
tournament_row_entered = • { $player }
tournament_row = { $place }\. { $player }: { $score } ({ $tiebreak })
tournament_row_knockout = { $place }\. { $player }（第{ $seed }シード）
tournament_row_plays = { $opponent }と[対戦中]({ $link })
tournament_row_withdrawn = 辞退
tournament_row_removed = 除外
tournament_row_no_match = 対戦なし
tournament_row_out = 敗退
tournament_next_now = 現在、{ $opponent }と対戦中です。

tournament_next =
    { $format ->
        [arena] あなたと相手の手が空きしだい、お知らせします。
        [knockout] 次の相手の候補は{ $names }です。マッチの番が来たらお知らせします。
        [league] まだ対戦していない相手は{ $names }です。このうち誰かと対戦できるようになったらお知らせします。
       *[swiss] この回戦が終わったら、次の相手をお知らせします。
    }

tournament_next_none = あなたのマッチはもうありません。

tournament_next_withdrawn =
    { $may_rejoin ->
        [yes] あなたは辞退扱いです。大会カードの「**参加**」で、1回だけ復帰できます。
       *[no] あなたは辞退扱いです。
    }

tournament_list_title = 🏆 大会
tournament_list_none = このサーバーではまだ大会が開かれていません。`/foxgeese tournament create` で作成できます。
tournament_list_line = { $name }（大会{ $id }）：{ $state }
tournament_is_open = 参加受付中
tournament_is_running = 開催中
tournament_is_finished = 終了
tournament_is_cancelled = キャンセル済み
tournament_which = どの大会ですか？
tournament_which_to_leave = どの大会を辞退しますか？
tournament_which_to_start = どの大会を開始しますか？
tournament_which_to_cancel = どの大会をキャンセルしますか？
tournament_which_to_remove_from = そのプレイヤーをどの大会から除外しますか？

tournament_joined =
    { $pace ->
        [relaxed] { $name }に参加しました。マッチのお知らせが届いたら、{ $days }日以内に「**準備OK**」をタップしてください。間に合わないと不戦敗になります。
       *[rapid] { $name }に参加しました。マッチのお知らせが届いたら、{ $minutes }分以内に「**準備OK**」をタップしてください。間に合わないと不戦敗になります。
    }

tournament_ask_to_leave = { $name }を辞退しますか？残りのマッチは不戦敗、進行中のラウンドは投了となります。
tournament_ask_to_start = { $name }は{ $time }に始まる予定です。今すぐ開始しますか？不在の参加者は不戦敗になります。
tournament_ask_to_cancel = { $name }（大会{ $id }）をキャンセルしますか？優勝者なしで終了し、参加者に通知されます。元には戻せません。
tournament_ask_to_remove = { $player }を{ $name }（大会{ $id }）から除外しますか？順位・メダル・優勝は取り消され、復帰もできません。

tournament_left =
    { $has_begun ->
        [yes] { $name }を辞退しました。これまでの結果は残ります。
       *[no] { $name }を辞退しました。
    }

tournament_may_rejoin = 大会カードの「**参加**」で、1回だけ復帰できます。
tournament_started = { $name }が始まりました。マッチを投稿し、対局者にお知らせしています。
tournament_you_cancelled = { $name }をキャンセルしました。終了済みのラウンドの結果は残ります。
tournament_removed = { $player }を{ $name }から除外しました。再参加はできません。
tournament_played_again = そのマッチは大会で指し直しになります。
tournament_replay_forfeited = 対戦者の一方がすでに大会を離れているため、そのマッチはもう一方の不戦勝になります。
tournament_replay_forfeited_by_both = 対戦者が2人とも大会を離れているため、そのマッチは勝者なしになります。
tournament_result_stands = 大会はそのマッチの結果をもとに進んでいるため、大会での結果は変わりません。

tournament_reminder = { $name }は{ $time }に始まります。最初のマッチのお知らせをお待ちください。
tournament_called_off = { $name }（大会{ $id }）は取りやめになりました。{ $reason }

tournament_place =
    { $place ->
        [1] 🥇 { $player }（第{ $seed }シード）
        [2] 🥈 { $player }（第{ $seed }シード）
       *[other] 🥉 { $player }（第{ $seed }シード）
    }
tournament_medal_needs_match = 不戦勝だけではメダルはもらえません。
tournament_removed_have_no_place = この順位には、除外された参加者は含まれません。

stats_tournament_count = 🏆 大会優勝：{ $count }回
stats_tournaments_won =
    { $count ->
        [1] 🏆 大会優勝：{ $names }
       *[other] 🏆 大会優勝{ $count }回（直近：{ $names }）
    }

pairing_title = 🏆 マッチの番が来ました
pairing_closed_title = マッチは行われませんでした
pairing_heading = { $name }：{ $fox } vs { $geese }
pairing_sides = 最初は{ $fox }がキツネで、そのあと交代します。1勝1敗なら、キツネでの成績が良いほうがマッチの勝者です。まず、取ったガチョウの数を比べます。
pairing_ready_by = 「**準備OK**」をタップしていない人は、{ $time }に不戦敗になります。

pairing_ready_within =
    { $pace ->
        [relaxed] このメッセージから{ $days }日以内に「**準備OK**」をタップしないと、不戦敗になります。
       *[rapid] このメッセージから{ $minutes }分以内に「**準備OK**」をタップしないと、不戦敗になります。
    }

pairing_prompt_both = 2人とも「準備OK」をタップしてください。それまで時計は動きません。
pairing_prompt_one = { $player }の「準備OK」を待っています。
pairing_awaits_ready = 2人とも「**準備OK**」をタップすると、マッチが始まります。
pairing_not_ready = { $player }は準備が間に合わず、不戦敗で辞退扱いとなりました。
pairing_neither_ready = 両者とも準備が間に合わず、不戦敗で辞退扱いとなりました。
pairing_left = { $player }は大会を辞退したため、不戦敗です。
pairing_called_off = このマッチは取りやめになりました。現在の状況は大会カードで確認できます。
pairing_won_by_forfeit = このマッチは{ $winner }の不戦勝です。
pairing_may_rejoin = { $player }は、大会カードの「**参加**」で1回だけ復帰できます。
pairing_beat_loss = 前のキツネは獲得{ $geese }羽で、自分の{ $moves }手目の後に負けました。{ $fox }は、負けないか、より多く取るか、同数でより長く粘ればマッチに勝ちます。
pairing_beat_loss_unmoved = 前のキツネは1手も指さずに負けました。{ $fox }は、1手指すか、負けなければマッチに勝ちます。
pairing_beat_win = 前のキツネは自分の{ $moves }手目で勝ちました。{ $fox }がマッチに勝つには、それより早く勝つしかありません。
pairing_beat_win_unmoved = 前のキツネは1手も指さずに勝ちました。{ $fox }はこれを上回れませんが、このラウンドに勝つことはできます。
pairing_beat_draw = 前のキツネは獲得{ $geese }羽でした。今回も引き分けなら、{ $fox }はより多く取ればマッチに勝ちます。
pairing_better_fox = ラウンドは同点のため、キツネでの成績が良い{ $winner }がマッチの勝者です。
pairing_drawn = ラウンドもキツネでの成績も並び、マッチは引き分けです。
pairing_higher_seed = ラウンドもキツネでの成績も並んだため、上位シードの{ $winner }の勝ちです。
result_called_off = 大会でこのマッチが取りやめになったため、結果なしです。

games_pairing = { $link } 🏆 vs { $opponent }：{ $state }
games_get_ready = 「準備OK」をタップ
games_not_ready = 相手の準備待ち
watching_pairing = 🏆 { $link }：{ $first } vs { $second }
suggestion_pairing = 大会のマッチ

button_join = 参加
button_leave = 辞退
button_start = 開始
button_ready = 準備OK
button_stay = 参加を続ける
button_standings = 順位表
button_your_match = 自分のマッチ
button_go_to_card = 大会へ

picture_table = 順位表
picture_table_top = { $all }人中 上位{ $shown }人
picture_points = 勝ち点
picture_tiebreak = タイブレーク
picture_seed = 第{ $seed }シード
picture_bye = 相手なし
picture_score = 勝ち点 { $score }
picture_tournament = 大会{ $id }
picture_entrants = 参加{ $entrants }人
picture_and_more = ほか{ $more }人
picture_bracket_top = 組み合わせ表の 上部

picture_stage =
    { $left ->
        [1] 決勝
        [2] 準決勝
        [3] 準々決勝
       *[other] { $stage }回戦
    }

alt_table = 順位表です。{ $rows }
alt_table_row = { $place }位：{ $player }、勝ち点{ $score }。
alt_table_row_unplaced = 順位なし：{ $player }。
alt_bracket = 組み合わせ表です。隣同士が対戦します。{ $stages }
alt_bracket_stage = { $stage }：{ $players }。
alt_tournament_podium = 表彰台です。{ $places }。

refusal_tournament_needs_bot = 大会は、Botを追加済みのサーバーでのみ開けます。そちらで試すか、`/foxgeese challenge` で友だちに挑戦してください。
refusal_tournament_needs_permissions = このチャンネルには大会の盤面を投稿できません。別のチャンネルで試すか、管理者にここで `/foxgeese-admin check` を実行してもらってください。
refusal_not_organiser = 大会の作成には「イベントの管理」か「サーバー管理」の権限が必要です。管理者は `/foxgeese-admin settings organisers:everyone` で全員に許可できます。
refusal_too_many_tournaments = このサーバーでは、すでに{ $limit }件の大会が受付中または開催中です。どれかが終わるのを待つか、キャンセルしてください。
refusal_tournament_name = 大会には `金曜カップ` のような、{ $limit }文字以内の名前が必要です。
refusal_league_size = リーグは総当たりのため、{ $limit }人までです。`size` を減らすか、`swiss`（スイス式）を選んでください。


refusal_no_such_tournament = このサーバーにその大会はありません。一覧は `/foxgeese tournament list` で確認できます。
refusal_no_current_tournament = 受付中や開催中の大会はありません。`/foxgeese tournament create` で作成できます。
refusal_tournament_over = その大会は終了しました。ほかの大会は `/foxgeese tournament list` で確認できます。
refusal_tournament_started = その大会はすでに始まっています。経過は `/foxgeese tournament show` で確認できます。
refusal_tournament_full = その大会は定員に達しています。空きが出たらお試しください。
refusal_removed = 主催者によってその大会から除外されたため、再参加はできません。
refusal_already_joined = その大会には参加済みです。マッチの番が来たらお知らせします。
refusal_rejoined_before = その大会にはすでに1回復帰しているため、もう復帰できません。
refusal_nothing_remains = その大会に、あなたのマッチはもう残っていません。経過は `/foxgeese tournament show` で確認できます。
refusal_not_joined = その大会には参加していないため、辞退の必要はありません。
refusal_not_your_tournament = この操作ができるのは、大会の作成者と、「イベントの管理」か「サーバー管理」の権限がある人だけです。
refusal_no_such_entrant = そのプレイヤーは大会に参加していません。参加者は `/foxgeese tournament show` で確認できます。
refusal_too_few_entrants = 大会には2人以上必要です。2人が「**参加**」をタップしてから開始してください。
refusal_already_ready = あなたは準備済みです。相手の準備ができるとマッチが始まります。
refusal_ready_or_leave = 大会のマッチは、両者が「**準備OK**」をタップすると始まります。やめる場合は `/foxgeese tournament leave` を使ってください。
refusal_match_over = そのマッチは終了しました。この後の予定は `/foxgeese tournament show` で確認できます。
refusal_no_undo_in_tournament = 大会では待ったはできません。
refusal_no_advice_in_tournament = 大会のマッチ中はアドバイスを受けられません。各ラウンドの終了後に振り返りができます。
