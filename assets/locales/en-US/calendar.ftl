### The words of `starts`. Commas part the forms of a word, the usual one first, and semicolons the words.
### Every language's words are read in every server.

# From Monday.
calendar_weekdays =
    Monday, Mon;
    Tuesday, Tue, Tues;
    Wednesday, Wed, Weds;
    Thursday, Thu, Thur, Thurs;
    Friday, Fri;
    Saturday, Sat;
    Sunday, Sun
# The first form is the one that stands in calendar_date.
calendar_months =
    January, Jan;
    February, Feb;
    March, Mar;
    April, Apr;
    May;
    June, Jun;
    July, Jul;
    August, Aug;
    September, Sep, Sept;
    October, Oct;
    November, Nov;
    December, Dec
# Today, tomorrow and the day after.
calendar_days = today; tomorrow, tmrw, tmr; day after tomorrow
# Today, in the evening.
calendar_tonight = tonight
# A date with one of these is refused, since people differ on which day "next Friday" is.
calendar_next = next
# These stand before an hour.
calendar_at = at
# These stand after an hour. With `h` among them, `19h` alone is refused, as it is also a wait.
calendar_o_clock = o'clock, oclock, hrs
calendar_half_past = thirty
# The morning; then the words, if any, with which 12 is midnight.
calendar_am = in the morning, morning; am, a.m
# The afternoon; the evening or night; then the words, if any, for every hour from noon on.
calendar_pm = in the afternoon, afternoon; in the evening, evening, at night, night; pm, p.m, p
calendar_noon = noon, midday, 12 noon
# "Every", before a weekday; then "every day".
calendar_every = every, each, every week, weekly; every day, each day, daily
# The forms that mean every such weekday, from Monday.
calendar_weekly = Mondays; Tuesdays; Wednesdays; Thursdays; Fridays; Saturdays; Sundays
# The word that marks a wait from now; then its minutes, hours and days.
calendar_wait = in; m, min, mins, minutes; h, hr, hrs, hour, hours; d, day, days
# These are skipped.
calendar_filler = on, in, the, of, this, st, nd, rd, th, T
calendar_date = { $weekday } { $day } { $month } { $year }
