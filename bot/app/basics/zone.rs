//! Time zones, and the names and cities by which people type them.

use std::fmt;
use std::sync::LazyLock;

use foxgeese_engine::fold;
use jiff::civil::DateTime;
use jiff::tz::{self, Offset, TimeZone};

use super::{Timestamp, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// A zone of the IANA database, by its primary name.
    Named(&'static str),
    Fixed(Offset),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadZone {
    Unknown,
    /// Several zones share the city's name, or an abbreviation such as IST.
    Ambiguous,
}

keys! { BadZone { Unknown = "unknown", Ambiguous = "ambiguous" } }

static NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| tz::db().available().map(|it| it.to_string()).collect());

/// Each city or zone that can be typed, in its `spelling`, with the name of its zone.
static PLACES: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/cities.txt").lines();
    let lines = lines.filter(|line| !line.starts_with('#'));
    let listed = lines.filter_map(|line| line.split_once(": "));
    let listed = listed.flat_map(|(zone, cities)| {
        let cities = [city_of(zone)].into_iter().chain(cities.split(", "));
        cities.map(move |city| (city, zone))
    });
    // The database also has abbreviations, and offsets with their signs reversed.
    let is_place = |name: &&str| {
        name.contains(char::is_lowercase) && !name.starts_with("Etc/") && *name != "Factory"
    };
    let own = NAMES.iter().map(String::as_str).filter(is_place);
    let own = own.flat_map(|zone| [(city_of(zone), zone), (zone, zone)]);
    // As in `Brazil/East`, which is not what `7pm East` means.
    let own = own.filter(|(place, _)| {
        !["East", "West", "North", "South", "Center", "General"].contains(place)
    });
    let spell = |(place, zone)| (spelling(place), zone);
    listed.chain(own).map(spell).collect()
});

impl Zone {
    pub const UTC: Self = Self::Fixed(Offset::UTC);

    /// Reads a city, a name such as `Europe/Berlin`, or an offset such as `UTC+1`.
    pub fn read(typed: &str) -> Result<Self, BadZone> {
        let folded = fold(typed);
        let text = folded.trim_matches(['`', '"', '\'', ' ', '.', ',', '(', ')']);
        let offset = text.strip_prefix("utc").or(text.strip_prefix("gmt"));
        let offset = offset.unwrap_or(text).trim_start();
        if ["utc", "gmt", "z", "etc/utc", "etc/gmt"].contains(&text) {
            return Ok(Self::UTC);
        }
        if offset.starts_with(['+', '-']) {
            return read_offset(offset).map(Self::Fixed).ok_or(BadZone::Unknown);
        }
        let is_abbreviation = (2..=4).contains(&text.len()) && text.ends_with('t');
        let wanted = spelling(text);
        match Self::of_places(|place| place == wanted, 2)[..] {
            [zone] => Ok(zone),
            // `Etc/GMT+1` is an hour behind, which is not what it looks like.
            [] if !is_abbreviation && !text.starts_with("etc/gmt") => Err(BadZone::Unknown),
            _ => Err(BadZone::Ambiguous),
        }
    }

    /// Lists up to `most` zones for a text that is still being typed, the best fit first.
    pub fn matching(typed: &str, most: usize) -> Vec<Self> {
        let wanted = spelling(typed);
        let mut found = Vec::from_iter(Self::read(typed));
        let starting = Self::of_places(|place| place.starts_with(&wanted), most);
        let holding = Self::of_places(|place| place.contains(&wanted), most);
        for zone in starting.into_iter().chain(holding) {
            if found.len() < most && !found.contains(&zone) {
                found.push(zone);
            }
        }
        found
    }

    fn of_places(fits: impl Fn(&str) -> bool, most: usize) -> Vec<Self> {
        let fitting = PLACES.iter().filter(|(place, _)| fits(place));
        let mut found = Vec::new();
        for zone in fitting.filter_map(|(_, name)| Self::named(name)) {
            if !found.contains(&zone) {
                found.push(zone);
            }
            if found.len() == most {
                break;
            }
        }
        found
    }

    fn named(name: &str) -> Option<Self> {
        let rules = TimeZone::get(name).ok()?;
        let primary = rules.primary_iana_name().unwrap_or(name);
        let known = NAMES.iter().find(|known| *known == primary)?;
        Some(if known == "UTC" {
            Self::UTC
        } else {
            Self::Named(known)
        })
    }

    pub fn rules(self) -> TimeZone {
        match self {
            Self::Named(name) => TimeZone::get(name).expect("the name is from the database"),
            Self::Fixed(offset) => TimeZone::fixed(offset),
        }
    }

    /// What the zone's clocks show at that time.
    pub fn local(self, time: Timestamp) -> DateTime {
        let time = jiff::Timestamp::from_millisecond(time.0).unwrap_or(jiff::Timestamp::MAX);
        self.rules().to_datetime(time)
    }

    /// The time of day there, as in `19:00`.
    pub fn clock(self, time: Timestamp) -> String {
        self.local(time).strftime("%H:%M").to_string()
    }
}

/// `Zone::read` reads this back.
impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Named(name) => f.write_str(name),
            Self::UTC => f.write_str("UTC"),
            Self::Fixed(offset) => write!(f, "UTC{offset}"),
        }
    }
}

fn city_of(zone: &str) -> &str {
    zone.rsplit('/').next().unwrap_or(zone)
}

/// Only letters and digits count, so that `New York`, `new_york` and `NewYork` are one.
fn spelling(place: &str) -> String {
    fold(place).replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// Parses `+1`, `-05:30` or `+0100`.
fn read_offset(offset: &str) -> Option<Offset> {
    let (sign, digits) = offset.split_at(1);
    let digits = digits.trim_start();
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "00"),
    };
    let number = |digits: &str, most: i32| {
        let is_plain = digits.len() <= 2 && digits.bytes().all(|it| it.is_ascii_digit());
        digits
            .parse::<i32>()
            .ok()
            .filter(|&it| is_plain && it <= most)
    };
    let minutes = number(minutes, 59).filter(|_| minutes.len() == 2)?;
    let seconds = number(hours, 14)? * 3600 + minutes * 60;
    Offset::from_seconds(if sign == "-" { -seconds } else { seconds }).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_read_from_a_city_a_name_or_an_offset() {
        for (name, spellings) in [
            (
                "Europe/Berlin",
                "Berlin| berlin |BERLIN.|`Europe/Berlin`|Europe / Berlin|München|Ｂｅｒｌｉｎ",
            ),
            (
                "America/New_York",
                "New York|new_york|America/New York|US/Eastern|Нью-Йорк",
            ),
            ("America/Sao_Paulo", "São Paulo|Rio de Janeiro"),
            ("America/Argentina/Buenos_Aires", "Buenos Aires"),
            ("Europe/Istanbul", "İSTANBUL|Asia/Istanbul"),
            ("Europe/Stockholm", "Stockholm"),
            ("Asia/Tokyo", "東京|Japan|JST"),
            ("Europe/Moscow", "МСК|Питер|по Москве"),
            ("Asia/Kolkata", "Calcutta|Mumbai"),
            ("UTC", "utc|GMT|Etc/UTC|UTC+0"),
            ("UTC+05:30", "UTC+5:30|gmt +0530"),
            ("UTC-03", "UTC−3|-03:00"),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(
                    Zone::read(typed).map(|it| it.to_string()),
                    Ok(name.into()),
                    "{typed}"
                );
            }
        }
    }

    #[test]
    fn a_zone_that_is_unknown_or_shared_is_refused() {
        for (cause, spellings) in [
            (
                BadZone::Unknown,
                "|Atlantis|Berl|North|Paris, Texas|UTC+15|UTC+5:3|🦊",
            ),
            (
                BadZone::Ambiguous,
                "IST|EST|PT|CEST|Etc/GMT+1|Córdoba|Valencia|East|Portland|San Juan|Brasil",
            ),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(Zone::read(typed), Err(cause), "{typed}");
            }
        }
    }

    /// A zone is stored as it is displayed.
    #[test]
    fn every_zone_is_read_back_from_its_name() {
        for (_, name) in PLACES.iter() {
            let zone = Zone::named(name).expect(name);
            assert_eq!(Zone::read(&zone.to_string()), Ok(zone));
        }
    }

    #[test]
    fn part_of_a_city_suggests_its_zones_with_the_best_known_first() {
        let names = |typed| Vec::from_iter(Zone::matching(typed, 2).iter().map(Zone::to_string));
        assert_eq!(names("ber")[0], "Europe/Berlin");
        assert_eq!(
            names("cordoba"),
            ["Europe/Madrid", "America/Argentina/Cordoba"]
        );
        assert_eq!(names(""), ["America/New_York", "America/Chicago"]);
        assert_eq!(names("Atlantis"), [""; 0]);
    }
}
