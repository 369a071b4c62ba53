start_time_fault =
    { $cause ->
        [past] Cette heure de début est déjà passée.
        [too_far] Cette date de début est dans plus d’un an.
        [no_zone] Sans fuseau horaire, je ne peux pas situer cette heure de début.
        [unknown_zone] Je ne connais pas le fuseau horaire de cette heure de début.
        [ambiguous_zone] Ce fuseau horaire peut se lire de deux façons.
        [ambiguous_date] Cette date peut se lire de deux façons.
        [clock_change] C’est le moment du changement d’heure : cette heure existe deux fois, ou pas du tout.
        [no_time] Il manque l’heure du début.
        [ambiguous_hour] Cela peut être le matin ou le soir.
        [wait_or_time] Cela peut être une heure ou un délai.
        [wrong_weekday] Cette date tombe un autre jour de la semaine.
        [other_repeat] Ce début et `repeat` n’ont pas la même fréquence.
       *[unreadable] Je n’arrive pas à lire cette heure de début.
    }
start_time_city = Paris
start_time_add_zone = Ajoute une ville, comme dans `19:00 { $city }`, ou demande à l’admin d’utiliser `/foxgeese-admin settings timezone:{ $city }`.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Écris par exemple `19:00 Berlin`, `19:00 Europe/Berlin` ou `19:00 UTC+1`.
        [ambiguous_zone] Écris par exemple `19:00 Europe/Berlin` ou `19:00 UTC+1`.
        [ambiguous_date] Écris par exemple `9 Jan 19:00` ou `2027-01-09 19:00`.
        [ambiguous_hour] Écris par exemple `19:30` ou `07:30`.
        [wait_or_time] Écris par exemple `19:00` ou `in 19 hours`.
       *[other] Écris par exemple `30m`, `19:00`, `friday 7pm` ou `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] Cela peut désigner plusieurs fuseaux horaires.
       *[unknown] Je ne connais pas ce fuseau horaire.
    } Rien n’a changé. Écris une grande ville proche, et choisis son fuseau dans la liste.
suggestion_time_now = il est { $time }
server_timezone = `timezone`, le fuseau des heures de début : **{ $zone }**
server_no_timezone = `timezone`, le fuseau des heures de début : **aucun**
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
