### The words of `starts`. Commas part the forms of a word, the usual one first, and semicolons the words.
### Every language's words are read in every server.

# From Monday.
calendar_weekdays =
    Monday, Mon;
    Tuesday, Tue, Tues;
    Wednesday, Wed;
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
calendar_days = today; tomorrow, tmrw; day after tomorrow
# Today, with a time in the second half of the day.
calendar_tonight = tonight
# A date with one of these is refused, since people differ on which day "next Friday" is.
calendar_next = next
# These stand before an hour.
calendar_at = at
# These stand after an hour. With `h` among them, `19h` alone is refused, as it is also a wait.
calendar_o_clock = o'clock
calendar_half_past = thirty
# The morning; then the words, if any, with which 12 is midnight.
calendar_am = in the morning; am, a.m
# The afternoon; the evening or night; then the words, if any, for every hour from noon on.
calendar_pm = in the afternoon; in the evening; pm, p.m
# These are skipped.
calendar_filler = on, in, the, of, this, st, nd, rd, th, T
calendar_date = { $weekday } { $day } { $month } { $year }
