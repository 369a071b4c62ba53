start_time_fault =
    { $cause ->
        [past] その開始日時はすでに過ぎています。
        [too_far] その開始日時は1年より先です。
        [no_zone] タイムゾーンがないため、開始日時を特定できません。
        [unknown_zone] 開始日時のタイムゾーンを認識できません。
        [ambiguous_zone] そのタイムゾーンは2通りに解釈できます。
        [ambiguous_date] その日付は2通りに解釈できます。
        [clock_change] その時刻は時計の切り替えと重なり、2回あるか、存在しません。
        [no_time] 時刻がありません。
        [ambiguous_hour] 午前か午後かわかりません。
        [wait_or_time] 時刻か、今からの時間かわかりません。
        [wrong_weekday] その日付と曜日が一致しません。
        [other_repeat] 開始日時と `repeat` で繰り返しの間隔が違います。
       *[unreadable] 開始日時を読み取れません。
    }
start_time_city = Tokyo
start_time_add_zone = `19:00 { $city }` のように都市名を付けるか、管理者に `/foxgeese-admin settings timezone:{ $city }` で設定してもらってください。
refusal_start_time =
    { start_time_fault }{ $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] `19:00 Berlin`、`19:00 Europe/Berlin`、`19:00 UTC+1` のように入力してください。
        [ambiguous_zone] `19:00 Europe/Berlin`、`19:00 UTC+1` のように入力してください。
        [ambiguous_date] `9 Jan 19:00`、`2027-01-09 19:00` のように入力してください。
        [ambiguous_hour] `19:30`、`07:30` のように入力してください。
        [wait_or_time] `19:00`、`in 19 hours` のように入力してください。
       *[other] `30m`、`19:00`、`friday 7pm`、`9 Jan 19:00` のように入力してください。
    }
refusal_timezone =
    { $cause ->
        [ambiguous] 該当するタイムゾーンが複数あります。
       *[unknown] そのタイムゾーンを認識できません。
    }設定は変更されていません。近くの大都市を入力し、一覧から選んでください。
suggestion_time_now = 現在 { $time }
server_timezone = `timezone` 開始日時のタイムゾーン：**{ $zone }**
server_no_timezone = `timezone` 開始日時のタイムゾーン：**なし**
server_puzzle_hour_local = { server_puzzle_hour }（{ $zone } { $local }）
