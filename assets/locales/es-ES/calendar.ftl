calendar_weekdays =
    lunes, lun;
    martes, mar;
    miércoles, mié;
    jueves, jue;
    viernes, vie;
    sábado, sáb;
    domingo, dom
calendar_months =
    enero, ene;
    febrero;
    marzo;
    abril, abr;
    mayo;
    junio;
    julio;
    agosto, ago;
    septiembre, setiembre;
    octubre;
    noviembre;
    diciembre, dic
calendar_days = hoy; mañana; pasado mañana
calendar_tonight = esta noche
calendar_next = próximo, que viene
calendar_at = a las, a la
calendar_o_clock = h, hs, horas
calendar_half_past = y media
calendar_am = de la mañana; a. m
calendar_pm = de la tarde; de la noche; p. m
calendar_filler = el, de, del, este
calendar_date = { $weekday }, { $day } de { $month } de { $year }
