calendar_weekdays =
    lundi, lun;
    mardi, mar;
    mercredi, mer;
    jeudi, jeu;
    vendredi, ven;
    samedi, sam;
    dimanche, dim
calendar_months =
    janvier, janv;
    février, févr, fév;
    mars;
    avril, avr;
    mai;
    juin;
    juillet, juil;
    août;
    septembre;
    octobre;
    novembre;
    décembre
calendar_days = aujourd’hui; demain; après-demain
calendar_tonight = cette nuit
calendar_next = prochain
calendar_at = à
calendar_o_clock = h, heures
calendar_half_past = et demie
calendar_am = du matin, matin
calendar_pm = de l’après-midi, après-midi, cet après-midi; du soir, soir
calendar_noon = midi
calendar_every = chaque, tous les, les; chaque jour, tous les jours
calendar_weekly = lundis; mardis; mercredis; jeudis; vendredis; samedis; dimanches
calendar_wait = dans; minutes, mn; heure, heures; jour, jours
calendar_filler = le, ce, er
calendar_date = { $weekday } { $day } { $month } { $year }
