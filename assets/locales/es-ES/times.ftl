start_time_fault =
    { $cause ->
        [past] Esa hora de inicio ya pasó.
        [too_far] Falta más de un año para esa hora de inicio.
        [no_zone] Esa hora de inicio no lleva zona horaria, así que no sé cuándo es.
        [unknown_zone] No conozco la zona horaria de esa hora de inicio.
        [ambiguous_zone] Esa zona horaria se puede entender de dos maneras.
        [ambiguous_date] Esa fecha se puede entender de dos maneras.
        [clock_change] Esa hora coincide con el cambio de horario, así que se da dos veces o ninguna.
        [no_time] A ese inicio le falta la hora.
        [ambiguous_hour] Eso puede ser por la mañana o por la tarde.
        [wait_or_time] Eso puede ser una hora del día o una espera.
        [wrong_weekday] Esa fecha cae en otro día de la semana.
        [other_repeat] Ese inicio y `repeat` no coinciden en la frecuencia.
       *[unreadable] No entiendo esa hora de inicio.
    }
start_time_city = Madrid
start_time_add_zone = Añade una ciudad, como en `19:00 { $city }`, o pide a la administración que use `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Escríbelo así: `19:00 Berlin`, `19:00 Europe/Berlin` o `19:00 UTC+1`.
        [ambiguous_zone] Escríbelo así: `19:00 Europe/Berlin` o `19:00 UTC+1`.
        [ambiguous_date] Escríbelo así: `9 Jan 19:00` o `2027-01-09 19:00`.
        [ambiguous_hour] Escríbelo así: `19:30` o `07:30`.
        [wait_or_time] Escríbelo así: `19:00` o `in 19 hours`.
       *[other] Escríbelo así: `30m`, `19:00`, `friday 7pm` o `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Eso puede ser más de una zona horaria.
       *[unknown] No conozco esa zona horaria.
    } No cambió nada. Escribe una ciudad grande cercana y elige su zona en la lista.
suggestion_time_now = ahora { $time }
server_timezone = `timezone`, la zona de las horas de inicio: **{ $zone }**
server_no_timezone = `timezone`, la zona de las horas de inicio: **ninguna**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
