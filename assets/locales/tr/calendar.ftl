calendar_weekdays =
    Pazartesi, Pzt;
    Salı, Sal;
    Çarşamba, Çar;
    Perşembe, Per;
    Cuma, Cum;
    Cumartesi, Cmt;
    Pazar, Paz
calendar_months =
    Ocak, Oca;
    Şubat, Şub;
    Mart;
    Nisan, Nis;
    Mayıs;
    Haziran, Haz;
    Temmuz, Tem;
    Ağustos, Ağu;
    Eylül, Eyl;
    Ekim, Eki;
    Kasım, Kas;
    Aralık, Ara
calendar_days = bugün; yarın; öbür gün
calendar_tonight = bu gece
calendar_next = gelecek, haftaya
calendar_at = saat
calendar_o_clock = sıfır sıfır
calendar_half_past = buçuk, buçukta
calendar_am = sabah, sabahı
calendar_pm = öğleden sonra; akşam, akşamı
calendar_noon = öğlen, öğlen 12
calendar_every = her, her hafta; her gün
calendar_weekly = Pazartesileri; Salıları; Çarşambaları; Perşembeleri; Cumaları; Cumartesileri; Pazarları
calendar_wait = sonra; dakika, dk; saat; gün
calendar_filler = bu, günü, 'de, 'da, 'te, 'ta, da, te, ta
calendar_date = { $day } { $month } { $year } { $weekday }
