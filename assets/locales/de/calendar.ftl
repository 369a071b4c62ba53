calendar_weekdays =
    Montag, Mo;
    Dienstag, Di;
    Mittwoch, Mi;
    Donnerstag, Do;
    Freitag, Fr;
    Samstag, Sonnabend, Sa;
    Sonntag, So
calendar_months =
    Januar, Jänner;
    Februar;
    März, Maerz, Mär, Mrz;
    April;
    Mai;
    Juni;
    Juli;
    August;
    September;
    Oktober, Okt;
    November;
    Dezember, Dez
calendar_days = heute; morgen; übermorgen, uebermorgen
calendar_tonight = heute Nacht
calendar_next = nächsten, nächster, nächste Woche
calendar_at = um, ab
calendar_o_clock = Uhr, h
calendar_half_past = dreißig
calendar_am = morgens, früh, vormittags
calendar_pm = nachmittags, Nachmittag, mittags; abends, Abend
calendar_noon = Mittag, Mittag 12 Uhr
calendar_every = jeden, immer, wöchentlich; jeden Tag, täglich
calendar_weekly = montags; dienstags; mittwochs; donnerstags; freitags; samstags; sonntags
calendar_wait = in; Minuten; Stunde, Stunden, Std; Tag, Tage, Tagen
calendar_filler = am, den, diesen
calendar_date = { $weekday }, { $day }. { $month } { $year }
