start_time_fault =
    { $cause ->
        [past] Ten termin już minął.
        [too_far] Ten termin wypada za ponad rok.
        [no_zone] Ten termin nie ma strefy czasowej, więc nie wiem, kiedy wypada.
        [unknown_zone] Nie znam strefy czasowej tego terminu.
        [ambiguous_zone] Tę strefę czasową można odczytać na dwa sposoby.
        [ambiguous_date] Tę datę można odczytać na dwa sposoby.
        [clock_change] Wtedy następuje zmiana czasu, więc ta godzina wypada dwa razy albo wcale.
        [no_time] W tym terminie brakuje godziny.
        [ambiguous_hour] To może być rano albo wieczorem.
        [wait_or_time] To może być godzina albo czas od teraz.
        [wrong_weekday] Ta data wypada w inny dzień tygodnia.
        [other_repeat] Ten termin i `repeat` podają różną częstotliwość.
       *[unreadable] Nie mogę odczytać tego terminu.
    }
start_time_city = Warszawa
start_time_add_zone = Dodaj miasto, np. `19:00 { $city }`, albo poproś administrację o użycie `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Wpisz np. `19:00 Berlin`, `19:00 Europe/Berlin` lub `19:00 UTC+1`.
        [ambiguous_zone] Wpisz np. `19:00 Europe/Berlin` lub `19:00 UTC+1`.
        [ambiguous_date] Wpisz np. `9 Jan 19:00` lub `2027-01-09 19:00`.
        [ambiguous_hour] Wpisz np. `19:30` lub `07:30`.
        [wait_or_time] Wpisz np. `19:00` lub `in 19 hours`.
       *[other] Wpisz np. `30m`, `19:00`, `friday 7pm` lub `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] To może oznaczać więcej niż jedną strefę czasową.
       *[unknown] Nie znam tej strefy czasowej.
    } Nic nie zmieniono. Wpisz duże miasto w pobliżu i wybierz jego strefę z listy.
suggestion_time_now = teraz { $time }
server_timezone = `timezone` – strefa czasowa terminów: **{ $zone }**
server_no_timezone = `timezone` – strefa czasowa terminów: **brak**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
