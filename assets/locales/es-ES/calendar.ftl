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
calendar_am = de la mañana, por la mañana; a. m
calendar_pm = de la tarde, por la tarde, esta tarde; de la noche, por la noche; p. m
calendar_noon = mediodía, al mediodía
calendar_every = cada, todos; cada día, todos los días
calendar_weekly = los lunes; los martes; los miércoles; los jueves; los viernes; los sábados, sábados; los domingos, domingos
calendar_wait = en, dentro de; minutos; hora, horas; día, días
calendar_filler = el, de, del, este
calendar_date = { $weekday }, { $day } de { $month } de { $year }
