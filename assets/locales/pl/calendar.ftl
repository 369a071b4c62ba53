calendar_weekdays =
    poniedziałek, pon, pn;
    wtorek, wt;
    środa, środę, śr;
    czwartek, czw;
    piątek, pt;
    sobota, sobotę, sob;
    niedziela, niedzielę, niedz, nd
calendar_months =
    stycznia, styczeń, sty;
    lutego, luty, lut;
    marca, marzec;
    kwietnia, kwiecień, kwi;
    maja, maj;
    czerwca, czerwiec, cze;
    lipca, lipiec, lip;
    sierpnia, sierpień, sie;
    września, wrzesień, wrz;
    października, październik, paź;
    listopada, listopad, lis;
    grudnia, grudzień, gru
calendar_days = dziś, dzisiaj; jutro; pojutrze
calendar_tonight = dziś w nocy
calendar_next = przyszły, przyszłą, następny, następną
calendar_at = o, o godz, o godzinie, godz
calendar_o_clock = zero zero
calendar_half_past = trzydzieści
calendar_am = rano
calendar_pm = po południu; wieczorem
calendar_noon = południe
calendar_every = co, każdy, każdą, co tydzień; codziennie
calendar_weekly = poniedziałki; wtorki; środy; czwartki; piątki; soboty; niedzielami
calendar_wait = za; minut, minuty; godz, godzinę, godziny, godzin; dzień, dni
calendar_filler = w, we, r, roku
calendar_date = { $weekday }, { $day } { $month } { $year }
