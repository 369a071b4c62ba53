calendar_weekdays =
    måndag, mån;
    tisdag, tis;
    onsdag, ons;
    torsdag, tors, tor;
    fredag, fre;
    lördag, lör;
    söndag, sön
calendar_months =
    januari;
    februari;
    mars;
    april;
    maj;
    juni;
    juli;
    augusti;
    september;
    oktober;
    november;
    december
calendar_days = i dag, idag; i morgon, imorgon; i övermorgon, övermorgon
calendar_tonight = i kväll, ikväll
calendar_next = nästa
calendar_at = kl, klockan
calendar_o_clock = noll noll
calendar_half_past = trettio
calendar_am = på morgonen
calendar_pm = på eftermiddagen; på kvällen, kväll
calendar_noon = mitt på dagen
calendar_every = varje; varje dag, dagligen
calendar_weekly = måndagar; tisdagar; onsdagar; torsdagar; fredagar; lördagar; söndagar
calendar_wait = om; minuter; timme, timmar, tim; dag, dagar
calendar_filler = på, den, :e, :a
calendar_date = { $weekday } { $day } { $month } { $year }
