start_time_fault =
    { $cause ->
        [past] Starttiden har redan passerat.
        [too_far] Starttiden ligger mer än ett år framåt.
        [no_zone] Starttiden saknar tidszon, så jag vet inte när den är.
        [unknown_zone] Jag känner inte till starttidens tidszon.
        [ambiguous_zone] Tidszonen kan tolkas på två sätt.
        [ambiguous_date] Det datumet kan tolkas på två sätt.
        [clock_change] Klockan ställs om just då, så tiden infaller två gånger eller inte alls.
        [no_time] Starten saknar klockslag.
        [ambiguous_hour] Det kan vara på morgonen eller på kvällen.
        [wait_or_time] Det kan vara ett klockslag eller en väntetid.
        [wrong_weekday] Det datumet är en annan veckodag.
        [other_repeat] Starttiden och `repeat` anger olika intervall.
       *[unreadable] Jag kan inte läsa starttiden.
    }
start_time_city = Stockholm
start_time_add_zone = Lägg till en stad, som i `19:00 { $city }`, eller be en admin använda `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Skriv till exempel `19:00 Berlin`, `19:00 Europe/Berlin` eller `19:00 UTC+1`.
        [ambiguous_zone] Skriv till exempel `19:00 Europe/Berlin` eller `19:00 UTC+1`.
        [ambiguous_date] Skriv till exempel `9 Jan 19:00` eller `2027-01-09 19:00`.
        [ambiguous_hour] Skriv till exempel `19:30` eller `07:30`.
        [wait_or_time] Skriv till exempel `19:00` eller `in 19 hours`.
       *[other] Skriv till exempel `30m`, `19:00`, `friday 7pm` eller `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Det kan betyda mer än en tidszon.
       *[unknown] Jag känner inte till den tidszonen.
    } Inget ändrades. Skriv en stor stad nära dig och välj dess zon i listan.
suggestion_time_now = nu { $time }
server_timezone = `timezone`, tidszonen för starttider: **{ $zone }**
server_no_timezone = `timezone`, tidszonen för starttider: **ingen**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
