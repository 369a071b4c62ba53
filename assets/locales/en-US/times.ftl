### Start times and time zones.

# Autocomplete shows this too, where about 70 characters fit.
start_time_fault =
    { $cause ->
        [past] That start time has already passed.
        [too_far] That start time is more than a year away.
        [no_zone] That start time has no time zone, so I cannot tell when it is.
        [unknown_zone] I do not know the time zone of that start time.
        [ambiguous_zone] That time zone could be read in two ways.
        [ambiguous_date] That date could be read in two ways.
        [clock_change] The clocks change at that time, so it comes twice or not at all.
        [no_time] That start has no time of day.
        [ambiguous_hour] That could be in the morning or in the evening.
        [wait_or_time] That could be a time of day, or a wait from now.
        [wrong_weekday] That date falls on another weekday.
        [other_repeat] That start and `repeat` disagree on how often.
       *[unreadable] I cannot read that start time.
    }
# A city that the bot knows: see assets/cities.txt.
start_time_city = Berlin
start_time_add_zone = Add a city, as in `19:00 { $city }`, or have a manager set `/foxgeese-admin settings timezone:{ $city }`.
# $add_zone is the message above.
refusal_start_time =
    { start_time_fault } { $cause ->
        [no_zone] { $add_zone }
        [unknown_zone] Write it like `19:00 Berlin`, `19:00 Europe/Berlin` or `19:00 UTC+1`.
        [ambiguous_zone] Write it like `19:00 Europe/Berlin` or `19:00 UTC+1`.
        [ambiguous_date] Write it like `9 Jan 19:00` or `2027-01-09 19:00`.
        [ambiguous_hour] Write it like `19:30` or `07:30`.
        [wait_or_time] Write it like `19:00` or `in 19 hours`.
       *[other] Write it like `30m`, `19:00`, `friday 7pm` or `9 Jan 19:00`.
    }
refusal_timezone =
    { $cause ->
        [ambiguous] That could mean more than one time zone.
       *[unknown] I do not know that time zone.
    } Nothing was changed. Type a large city near you, and pick its zone from the list.
# This follows the name of a time zone.
suggestion_time_now = { $time } now
server_timezone = `timezone` of start times: **{ $zone }**
server_no_timezone = `timezone` of start times: **none**
# $local is the same time in $zone.
server_puzzle_hour_local = { server_puzzle_hour } ({ $local } { $zone })
