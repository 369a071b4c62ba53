//! Start times as people type them.

use super::*;
use crate::basics::{Key, Zone};
use crate::game::BadStart::{self, *};
use crate::language::{DateWord, Language};

/// Midnight UTC on Saturday 9 January 2027.
const NOW: Timestamp = Timestamp(1_799_452_800_000);

fn reader(zone: Option<&str>, language: &str) -> StartReader {
    StartReader {
        now: NOW,
        zone: zone.map(|zone| Zone::read(zone).unwrap()),
        language: Language::of_locale(language),
    }
}

/// Each row has a time in UTC or a cause, and the spellings that must give it.
#[track_caller]
fn check(reader: StartReader, rows: &[(Result<&str, BadStart>, &str)]) {
    let mut faults = Vec::new();
    for &(wanted, spellings) in rows {
        for typed in spellings.split('|') {
            let shown = |start: Start| Zone::UTC.local(start.at).strftime("%F %R").to_string();
            let read = reader.read(typed).map(shown);
            faults
                .extend((read != wanted.map(str::to_owned)).then(|| format!("{typed}: {read:?}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[rustfmt::skip]
fn a_wait_a_timestamp_and_a_time_with_its_zone_are_the_same_in_every_server() {
    for zone in [None, Some("Tokyo")] {
        check(reader(zone, "en"), &[
            (Ok("2027-01-09 00:30"), "30m|30 min|in 30 minutes| 30M |`30m`"),
            (Ok("2027-01-09 01:30"), "1h30m|1h 30m|1.5 hours|1 hour and 30 minutes"),
            (Ok("2027-01-09 02:00"), "2 hours|2h|2 Hours|<t:1799460000>|<t:1799460000:R>|2027-01-09 2:00 UTC"),
            (Ok("2027-01-12 00:00"), "3d|3 days"),
            (Ok("2027-01-09 18:00"), "2027-01-09 19:00 Europe/Berlin|2027-01-09  19:00\u{a0}europe/berlin|2027-01-09 19:00 UTC+1"),
            (Ok("2027-01-09 18:00"), "2027/01/09 7pm GMT +1|2027–01–09 7:00 PM +01:00|2027-01-09 at 18:00 utc|2027-01-09 13:00 UTC−5"),
            (Ok("2027-01-09 18:00"), "2027-01-09 13:00 America/New York|2027-01-09 23:30 UTC+0530|2027-1-9 18:00 Z"),
            (Ok("2027-01-09 18:00"), "１８ｈ|２０２７／０１／０９　１９：００　ＵＴＣ＋１|2027-01-09 21:00 EUROPE/İSTANBUL"),
            (Ok("2027-01-09 18:00"), "2027-01-09 15:00 America/São Paulo|“2027-01-09 7:00 p.m. Europe/Paris”|2027-01-09 18:00 Etc/GMT"),
            (Ok("2027-01-09 18:00"), "2027-01-09T18:00Z|2027-01-09T13:00:00-05:00|19:00 Berlin|today 7pm (Oslo)|14:00 La Paz|7pm in Paris"),
            (Ok("2027-01-09 00:30"), "2027-01-09 12:30 am UTC"),
        ]);
    }
}

#[test]
#[rustfmt::skip]
fn the_servers_zone_reads_the_next_such_time() {
    check(reader(Some("Berlin"), "en"), &[
        (Ok("2027-01-09 18:00"), "19:00|7pm|7 PM|7:00 p.m.|19.00|at 19|tonight 7pm|saturday 19:00|9 Jan 19:00|Jan 9th, 7pm"),
        (Ok("2027-01-09 18:00"), "Saturday, 9 January 2027 at 19:00|9-Jan-2027 19:00|19:00 9 jan|2027-01-09 19:00|19:00:00"),
        (Ok("2027-01-09 06:30"), "07:30|7:30am|7:30 in the morning|7.30 a.m."),
        (Ok("2027-01-09 11:00"), "12:00|12pm"),
        (Ok("2027-01-09 23:30"), "00:30|0:30|12:30 am"),
        (Ok("2027-01-10 17:30"), "tomorrow 18:30|Tomorrow at 6:30pm|18:30 tomorrow|sun 18:30|tomorrow 18.30"),
        (Ok("2027-01-15 18:00"), "friday 7pm|Fri 19:00|7pm on Friday|this friday @ 7 pm|friday - 19:00|15/1 19:00|1/15/2027 7pm|15.01. 19:00"),
        (Ok("2027-01-15 23:30"), "saturday 00:30"),
        (Ok("2027-07-09 17:00"), "9 July 19:00"),
        (Ok("2028-01-08 18:00"), "8 Jan 19:00"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_date_is_read_in_any_of_the_languages() {
    check(reader(Some("Berlin"), "en"), &[
        (Ok("2027-01-15 18:00"), "Freitag 19 Uhr|am Freitag um 19:00|Fr. 19.00|am 15. Januar um 7 Uhr abends|19 Uhr am Freitag"),
        (Ok("2027-01-15 18:00"), "el viernes a las 7 de la tarde|15 de enero a las 19|vendredi 19h|le 15 janv. à 19 h 00"),
        (Ok("2027-01-15 18:00"), "金曜19時|1月15日(金) 19:00|2027年1月15日午後7時|金曜日の夜7時から"),
        (Ok("2027-01-15 18:00"), "w piątek o 19:00|15 stycznia o godz. 19|sexta-feira às 19h|15 de janeiro 19h"),
        (Ok("2027-01-15 18:00"), "в пятницу в 19:00|15 января в 7 вечера|fredag kl. 19|den 15 januari 19.00|CUMA AKŞAM 7|15 Ocak 19.00'da"),
        (Ok("2027-01-10 18:30"), "morgen 19:30|mañana 19:30|demain 19h30|明日19時半|明日 19時30分|jutro 19:30|amanhã 19h30|завтра 19:30|imorgon 19:30|yarın 19:30"),
        (Ok("2027-01-12 18:00"), "mar 19:00|SALI 19:00"),
        (Ok("2027-03-09 18:00"), "9 mar 19:00|mar 9 mar 19:00"),
    ]);
}

/// This also finds a word that means one thing in one language, and another in the next.
#[test]
fn every_day_of_a_year_is_read_back_as_each_language_writes_it() {
    let (reader, today) = (reader(Some("UTC"), "en"), Zone::UTC.local(NOW).date());
    for &language in Language::ALL {
        for date in today.series(jiff::Span::new().days(29)).take(13) {
            let weekday = language.date_word(DateWord::Weekday(date.weekday()));
            let read = |day: &str| {
                let start = reader.read(&format!("{day} 19:00")).expect(day);
                Zone::UTC.local(start.at).date()
            };
            assert_eq!(read(&language.date(date)), date);
            assert_eq!(read(&weekday).weekday(), date.weekday());
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_start_that_is_past_or_unclear_names_its_cause() {
    check(reader(None, "en"), &[(Err(NoZone), "2027-01-09 19:00|2027-01-09 7:00 pm|19:00|friday 7pm")]);
    check(reader(Some("Berlin"), "en"), &[
        (Err(Past), "0m|-5m|2 hours ago|2027-01-08 19:00 UTC|<t:1>|<t:-9223372036854775807>|today 00:30|9 Jan 00:30"),
        (Err(TooFar), "400d|<t:1799460000000>|<t:9223372036854775807>|9999-12-31 23:00 UTC|29 Feb 19:00"),
        (Err(NoTime), "friday|tomorrow|9 Jan|2027-01-09"),
        (Err(UnknownZone), "2027-01-09 19:00 Europe/Atlantis|friday 7pm Atlantis|2027-01-09 19:00 UTC+99|2027-01-09 19:00 UTC+1 0"),
        (Err(UnknownZone), "2027-01-09 19:00 UTC+5:3|2027-01-09 19:00 UTC-+1"),
        (Err(AmbiguousZone), "2027-01-09 19:00 IST|2027-07-09 19:00 EST|2027-01-09 19:00 Etc/GMT+1|7pm Córdoba|7pm PT|7pm ET"),
        (Err(AmbiguousDate), "09/01/2027 19:00 UTC|9.1.2027 19:00|25/01/27 19:00|27-01-25 19:00|9/1 19:00|10.11|next friday 7pm"),
        (Err(AmbiguousHour), "7:30|tonight 12pm|tonight at 1|friday night 1:00|friday 7:30|friday at 7|tomorrow at 10|7 o'clock|am Freitag 7:30|7時"),
        (Err(WrongWeekday), "friday 9 Jan 19:00|tomorrow monday 19:00"),
        (Err(ClockChange), "2027-03-28 02:30 Europe/Berlin|31 Oct 02:30"),
        (Err(Unreadable), "|30|soon|friday 15|2027-02-30 19:00 UTC|31 April 19:00|<t:x>|🦊 🦊 🦊|99999999999999999999h|25:00|19am"),
        (Err(Unreadable), "1.5 hourz|1,500 minutes|2027-01-09 1 9:00 UTC|2027-01-09 19:3 UTC|<t:1799460000:R><t:1799470000:R>"),
        (Err(Unreadable), "10:00-11:00|friday monday 7pm|19:00 fridy|mar mar mar mar mar mar mar mar 19:00"),
    ]);
}

#[test]
#[rustfmt::skip]
fn hours_with_an_h_are_refused_only_where_they_could_be_a_time_of_day() {
    check(reader(Some("Paris"), "fr"), &[(Ok("2027-01-09 18:00"), "19h00|à 19h")]);
    for zone in [None, Some("Paris")] {
        check(reader(zone, "fr"), &[
            (Err(WaitOrTime), "19h|6h|8h|9h|12h|8h 30min"),
            (Ok("2027-01-09 00:30"), "30m|30 min"),
            (Ok("2027-01-09 02:00"), "2h|2 hours"),
            (Ok("2027-01-09 18:00"), "18 hours|in 18h"),
            (Ok("2027-01-12 00:00"), "3d|72h"),
        ]);
    }
}

#[test]
#[rustfmt::skip]
fn a_part_of_the_day_holds_only_for_its_own_hours() {
    check(reader(Some("UTC"), "en"), &[
        (Err(AmbiguousHour), "viernes a las 12 de la noche|sexta 12 da noite|金曜夜12時|Freitag 12 Uhr abends|12 in the evening"),
        (Err(AmbiguousHour), "夜1時|1 de la noche|12 de la mañana|朝12時|12 in the morning|в 11 дня"),
        (Ok("2027-01-09 11:00"), "11 de la mañana|朝11時"),
        (Ok("2027-01-09 12:00"), "12 de la tarde|в 12 дня|午後12時"),
        (Ok("2027-01-09 17:00"), "5 in the evening|夕方5時|5 da tarde|17 Uhr abends"),
        (Ok("2027-01-09 23:00"), "11 de la noche|夜11時|11 pm"),
        (Ok("2027-01-10 00:00"), "12 am|12 a. m.|午前12時"),
    ]);
}

#[test]
#[rustfmt::skip]
fn am_before_a_german_day_says_nothing_of_the_hour() {
    check(reader(Some("UTC"), "en"), &[
        (Ok("2027-01-15 12:00"), "12:00 am Freitag|12.00 am Fr|12:00 am 15. Januar"),
        (Ok("2027-01-15 00:00"), "12:00 am Friday|12:00am Freitag|12:00 am 15 January|12:00 am 1/15"),
        (Ok("2027-04-15 07:30"), "7:30 am April 15|7:30am 15 April|07:30 am 15 April"),
        (Err(AmbiguousHour), "7:30 am Freitag|7:30 am 15. Januar|7:30 am 15.1.|7:30 am 15. April"),
        (Err(AmbiguousDate), "12:00 am 15.1.|12:00 am 15 April"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_weekday_with_a_number_is_the_next_such_day_and_may_clash_with_a_month() {
    check(reader(Some("UTC"), "es-ES"), &[
        (Ok("2027-01-12 19:00"), "martes 12 19:00|mardi 12 à 19h"),
        (Ok("2027-02-02 19:00"), "martes 2 19:00"),
        (Ok("2027-03-12 19:00"), "12 mar 19:00"),
        (Ok("2027-03-13 19:00"), "mar 13 19:00"),
        (Err(AmbiguousDate), "mar 12 19:00|Paz 17 19:00"),
        (Err(WrongWeekday), "martes 13 19:00"),
        (Err(Unreadable), "martes 32 19:00|tuesday 12 15 pm"),
    ]);
    check(reader(Some("UTC"), "tr"), &[
        (Ok("2027-01-17 19:00"), "17 Pazar 19:00"),
        (Err(AmbiguousDate), "17 Paz 19:00"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_unclear_reading_is_not_dropped_for_an_unlikely_one() {
    check(reader(Some("UTC"), "de"), &[
        (Err(AmbiguousDate), "12.03 11.30|9.10. 19:00|9.10. 19.00"),
        (Err(AmbiguousHour), "15.01 7.30"),
        (Err(NoTime), "Fr 15.01"),
        (Ok("2027-01-15 16:01"), "Fr 16.01"),
        (Ok("2027-01-10 10:11"), "morgen 10.11|Sonntag um 10.11"),
        (Ok("2027-01-15 19:30"), "15.01 19.30"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_suggestions_label_is_read_only_while_its_halves_agree() {
    check(reader(Some("Berlin"), "en"), &[
        (Ok("2027-01-15 18:00"), "friday 7pm · Friday 15 January 2027, 19:00 Europe/Berlin"),
        (Ok("2027-01-09 02:00"), "2 hours · Saturday 9 January 2027, 02:58 Europe/Berlin"),
        (Err(AmbiguousDate), "friday 7pm · Friday 15 January 2027, 19:05 Europe/Berlin|2 hours · 9 Jan 19:00"),
        (Err(AmbiguousHour), "7:30 · That could be in the morning or in the evening."),
        (Err(Unreadable), "2h · 30m"),
    ]);
}

#[test]
#[rustfmt::skip]
fn noon_and_the_parts_of_a_day_are_read_as_people_say_them() {
    check(reader(Some("UTC"), "en"), &[
        (Ok("2027-01-09 12:00"), "noon|12 noon|midday|at noon|midi|mediodía|meio-dia|正午|w południe|12 Uhr mittags"),
        (Ok("2027-01-15 12:00"), "friday noon|Jan 15 noon|noon on friday the 15th|Freitag Mittag|vendredi à midi|viernes al mediodía"),
        (Ok("2027-01-12 12:00"), "Jan 12 noon|Jan 12 12 noon|12 Jan 12 noon"),
        (Err(Unreadable), "friday the 22nd evening|friday the 22nd, at night|saturday 9th in the evening"),
        (Ok("2027-01-10 12:00"), "tomorrow at noon|amanhã ao meio-dia|завтра в полдень|明日の正午|yarın öğlen|yarın öğlen 12"),
        (Ok("2027-01-09 20:00"), "tonight 8pm|tonight at 8|tonight 8|8 tonight|this evening 8|8 at night|8p|heute Abend um 8|ce soir à 8h"),
        (Ok("2027-01-09 20:00"), "esta noche a las 8|今夜8時|hoje à noite às 8|сегодня вечером в 8|ikväll kl 8|bu akşam 8|20:00hrs"),
        (Ok("2027-01-15 19:00"), "friday night 7pm|at 19 on the 15th of January|friday evening at 7|viernes por la tarde a las 7|fredag kväll kl 7|cuma akşamı 7"),
        (Ok("2027-01-15 19:30"), "friday at 7 30 pm|в пятницу в 19 30|пт 19-30|今週金曜19時半|cuma 19.30da|sexta às 19h30min"),
        (Ok("2027-01-10 09:00"), "tmr morning 9|завтра утром в 9|amanhã de manhã às 9|mañana por la mañana a las 9"),
        (Ok("2027-01-09 16:00"), "19:00 МСК|19:00 по Москве|19:00 TSİ|13h horário de Brasília"),
        (Err(NoTime), "tonight|friday night|tomorrow evening|every friday|daily"),
        (Err(Unreadable), "midnight|tomorrow at dusk|tomorrow morning 7pm|tonight 1am|tonight 0:30|half past 7|halb 8|midi et demi"),
        (Err(Unreadable), "viernes a las 8 menos 10|19 Uhr am 15.|at 19 on the 15th|friday 24:00|friday in 2 hours|in 2 days at 7pm"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_wait_is_read_in_any_of_the_languages_unless_it_is_also_a_time() {
    check(reader(Some("UTC"), "en"), &[
        (Ok("2027-01-09 02:00"), "in 2 Stunden|in 2 Std.|en 2 horas|2 horas|dans 2 heures|dans 2h|2時間後|za 2 godziny"),
        (Ok("2027-01-09 02:00"), "daqui a 2 horas|через 2 часа|2 часа|om 2 timmar|2 saat sonra|2 saat"),
        (Ok("2027-01-09 00:30"), "30 Minuten|dentro de 30 minutos|dans 30 min|30分後|za 30 minut|через 30 минут|om 30 min|30 dk"),
        (Ok("2027-01-09 01:30"), "dans 1h30|in 1,5 Stunden|1.5h|1.50h"),
        (Ok("2027-01-12 00:00"), "in 3 Tagen|3日後|через 3 дня|em 3 dias"),
        (Ok("2027-01-09 19:30"), "19.30h|19.30 hrs|19h30"),
        (Ok("2027-01-09 19:00"), "a las 19 horas|saat 19|в 19 часов|19.00 h"),
        (Err(WaitOrTime), "3 дня|19 horas|12 heures|7.30h"),
        (Err(Unreadable), "1900hrs|19,30h|in 30|in an hour|через час|15日"),
    ]);
    check(reader(Some("UTC"), "pt-BR"), &[(Err(WaitOrTime), "19hrs"), (Ok("2027-01-15 19:00"), "sexta 19hrs")]);
}

#[test]
#[rustfmt::skip]
fn the_end_of_a_range_is_not_taken_for_a_zone_or_a_day() {
    check(reader(Some("UTC"), "en"), &[
        (Ok("2027-01-15 15:00"), "2027-01-15 10:00 -05:00|2027-01-15T10:00-05:00|friday 10:00 UTC-5|friday 10:00 - New York"),
        (Err(Unreadable), "7pm - 9|7-9pm|7pm-9pm|friday 7pm to 9pm|19:00 – 11:00|friday 10:00 -11:00|friday 19:00 - 15|Freitag 19-21 Uhr"),
        (Err(Unreadable), "15/1 10:00-11:00|2027-01-15 10:00-11:00|2027-01-15 10:00 - 11:00|19時〜21時|vendredi de 19h à 21h"),
    ]);
}

#[test]
fn every_friday_and_every_day_ask_for_a_series() {
    let reader = reader(Some("UTC"), "en");
    let weekly = "every friday 7pm|Fridays at 7pm|weekly fri 19:00|jeden Freitag 19 Uhr|immer freitags 19 Uhr|\
        todos los viernes a las 19|tous les vendredis à 19h|毎週金曜19時|毎週金曜日 19時|w każdy piątek o 19|\
        w piątki o 19|toda sexta às 19h|às sextas 19h|по пятницам в 19|varje fredag kl 19|her cuma 19:00";
    let daily =
        "every day 7pm|daily 19:00|täglich 19 Uhr|todos los días a las 19|毎日19時|her gün 19:00";
    for (repeat, once, spellings) in [
        (Some(Repeat::Weekly), "friday 19:00", weekly),
        (Some(Repeat::Daily), "19:00", daily),
        (None, "sunday 19:00", "w niedzielę o 19"),
    ] {
        let wanted = Start {
            repeat,
            ..reader.read(once).unwrap()
        };
        for typed in spellings.split('|') {
            assert_eq!(reader.read(typed), Ok(wanted), "{typed}");
        }
    }
    let others = "every 7pm|every 2nd friday 7pm|every other friday 7pm|every 15 Jan 19:00|\
        daily fridays 7pm|every monday and friday 7pm|todo dia 15 às 19h";
    check(reader, &[(Err(Unreadable), others)]);

    let start = reader.read("every friday 7pm").ok();
    let asked = |option| Series::asked(option, start).map(|it| it.map(|it| it.repeat));
    assert_eq!(asked(None), Ok(Some(Repeat::Weekly)));
    assert_eq!(asked(Some(Repeat::Weekly)), asked(None));
    let refusal = crate::game::TournamentRefusal::Start(OtherRepeat);
    assert_eq!(asked(Some(Repeat::Daily)), Err(refusal));
}
