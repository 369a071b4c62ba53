calendar_weekdays =
    segunda-feira, segunda, seg;
    terça-feira, terça, ter;
    quarta-feira, quarta, qua;
    quinta-feira, quinta, qui;
    sexta-feira, sexta, sex;
    sábado;
    domingo
calendar_months =
    janeiro;
    fevereiro, fev;
    março;
    abril;
    maio;
    junho;
    julho;
    agosto;
    setembro, set;
    outubro, out;
    novembro;
    dezembro
calendar_days = hoje; amanhã; depois de amanhã
calendar_tonight = hoje à noite, esta noite
calendar_next = próxima, próximo, que vem
calendar_at = às
calendar_o_clock = h, horas
calendar_half_past = e meia
calendar_am = da manhã, de manhã
calendar_pm = da tarde, à tarde; da noite, à noite
calendar_noon = meio-dia, ao meio-dia
calendar_every = toda, todo, todas as, todos os; todo dia, todos os dias
calendar_weekly = segundas, segundas-feiras; terças, terças-feiras; quartas, quartas-feiras; quintas, quintas-feiras; sextas, sextas-feiras; aos sábados; aos domingos
calendar_wait = em, daqui a; minutos; hora, horas; dia, dias
calendar_filler = de, dia, na, no, nesta, neste, º, min
calendar_date = { $weekday }, { $day } de { $month } de { $year }
