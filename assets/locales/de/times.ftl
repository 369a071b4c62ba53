start_time_fault =
    { $cause ->
        [past] Diese Startzeit ist schon vorbei.
        [too_far] Diese Startzeit liegt mehr als ein Jahr in der Zukunft.
        [no_zone] Dieser Startzeit fehlt die Zeitzone, daher weiß ich nicht, wann das ist.
        [unknown_zone] Die Zeitzone dieser Startzeit kenne ich nicht.
        [ambiguous_zone] Diese Zeitzone ist nicht eindeutig.
        [ambiguous_date] Dieses Datum lässt sich auf zwei Arten lesen.
        [clock_change] Wegen der Zeitumstellung gibt es diese Uhrzeit zweimal oder gar nicht.
        [no_time] Da fehlt die Uhrzeit.
        [ambiguous_hour] Das kann morgens oder abends sein.
        [wait_or_time] Das kann eine Uhrzeit oder eine Wartezeit sein.
        [wrong_weekday] Dieses Datum fällt auf einen anderen Wochentag.
        [other_repeat] Diese Startzeit und `repeat` widersprechen sich.
       *[unreadable] Diese Startzeit kann ich nicht lesen.
    }
start_time_city = Berlin
start_time_add_zone = Nenn eine Stadt, etwa `19:00 { $city }`, oder die Serverleitung legt sie fest: `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Schreib zum Beispiel `19:00 Berlin`, `19:00 Europe/Berlin` oder `19:00 UTC+1`.
        [ambiguous_zone] Schreib zum Beispiel `19:00 Europe/Berlin` oder `19:00 UTC+1`.
        [ambiguous_date] Schreib zum Beispiel `9 Jan 19:00` oder `2027-01-09 19:00`.
        [ambiguous_hour] Schreib zum Beispiel `19:30` oder `07:30`.
        [wait_or_time] Schreib zum Beispiel `19:00` oder `in 19 hours`.
       *[other] Schreib zum Beispiel `30m`, `19:00`, `friday 7pm` oder `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Das kann mehr als eine Zeitzone meinen.
       *[unknown] Diese Zeitzone kenne ich nicht.
    } Nichts wurde geändert. Gib eine Großstadt in deiner Nähe ein und wähle ihre Zone aus der Liste.
suggestion_time_now = jetzt { $time }
server_timezone = `timezone` – Zeitzone der Startzeiten: **{ $zone }**
server_no_timezone = `timezone` – Zeitzone der Startzeiten: **keine**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
