calendar_weekdays =
    月曜日, 月曜, (月);
    火曜日, 火曜, (火);
    水曜日, 水曜, (水);
    木曜日, 木曜, (木);
    金曜日, 金曜, (金);
    土曜日, 土曜, (土);
    日曜日, 日曜, (日)
calendar_months =
    1月, 01月;
    2月, 02月;
    3月, 03月;
    4月, 04月;
    5月, 05月;
    6月, 06月;
    7月, 07月;
    8月, 08月;
    9月, 09月;
    10月;
    11月;
    12月
calendar_days = 今日, 本日, きょう; 明日, あした, あす; 明後日, あさって
calendar_tonight = 今夜, 今晩
calendar_next = 来週, 次の, 今度の
calendar_at = 開始
calendar_o_clock = 時
calendar_half_past = 半
calendar_am = 朝; 午前
calendar_pm = 昼; 夜, 夕方; 午後
calendar_noon = 正午
calendar_every = 毎週; 毎日
calendar_weekly = 毎週月曜日; 毎週火曜日; 毎週水曜日; 毎週木曜日; 毎週金曜日; 毎週土曜日; 毎週日曜日
calendar_wait = あと, 後, 日後; 分; 時間; 日後
calendar_filler = 年, 日, 分, の, に, から, 今週
calendar_date = { $year }年{ $month }{ $day }日 { $weekday }
