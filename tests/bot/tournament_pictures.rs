//! A tournament's pictures, for fields of every size and names of every kind.

use std::num::NonZeroU64;

use foxgeese::basics::{ChannelId, GameId, Key, Scope, Timestamp, TournamentId, UserId};
use foxgeese::game::{Pace, PairingResult, Seat};
use foxgeese::language::Language;
use foxgeese::tournament::{Announcement, Format, Tournament, TournamentTerms};
use foxgeese::view::tournament::{announcement::announcement, card::card};
use foxgeese::view::{Art, Message};
use foxgeese_engine::Variant;

use crate::pictures::every_language;
use crate::support::*;

const NAMES: [&str; 8] = [
    "Ann",
    "Wilhelmina Featherstonehaugh III",
    "여우",
    "Zoë 🦊",
    "Ben",
    "ثعلب",
    "Cleo",
    "Дмитрий",
];

/// After so many results, most of them won by the higher seed.
fn tournament(format: Format, players: usize, results: usize) -> Tournament {
    let id = |number: usize| NonZeroU64::MIN.saturating_add(number as u64);
    let terms = TournamentTerms {
        name: "Friday Cup".to_owned(),
        format,
        rule_set: Variant::Classic,
        pace: Pace::Rapid,
        rated: true,
        size: players,
        starts_at: None,
        language: Language::ENGLISH,
    };
    let place = (Scope(id(0)), ChannelId(id(0)));
    let mut cup = Tournament::new(
        TournamentId(id(0)),
        place,
        UserId(id(0)),
        terms,
        Timestamp(0),
    );
    for player in 0..players {
        let name = NAMES
            .get(player)
            .map_or(format!("Player {player}"), |&name| name.to_owned());
        cup.join(UserId(id(player)), &name).unwrap();
    }
    cup.start(|one, other| one.cmp(&other)).unwrap();
    for number in 0..results {
        let Some(pairing) = cup.pairings.iter_mut().find(|it| it.is_open()) else {
            break;
        };
        pairing.game = Some(GameId(id(number)));
        let result = match number % 5 {
            4 => PairingResult::Drawn,
            _ => PairingResult::Won(Seat::Second),
        };
        cup.record(GameId(id(number)), result);
    }
    cup
}

fn art(message: Message) -> Art {
    message.picture.unwrap().art
}

#[test]
fn every_caption_fits_at_every_point_of_every_format() {
    for language in every_language() {
        for &format in Format::ALL {
            for players in [2, 3, 7, 20, format.most_entrants()] {
                let [begun, midway, over] =
                    [0, players * 2 / 3, 500].map(|results| tournament(format, players, results));
                let end = announcement(language, &over, &Announcement::End);
                let cards = [&begun, &midway, &over].map(|it| card(language, it));
                for art in cards.into_iter().chain([end]).map(art) {
                    assert_eq!(art.misfits(language), []);
                }
            }
        }
    }
}

#[test]
fn a_name_that_the_font_lacks_is_a_seed_in_the_picture_and_a_name_in_the_text() {
    let message = card(Language::ENGLISH, &tournament(Format::League, 4, 0));
    let key = m!(tournament_seed_is, seed = 3, name = NAMES[2]);
    let body = message.cards[0].body.replace("**", "");
    assert!(key.is_in(&body), "{body}");
    assert!(!body.contains(NAMES[0]));
    let Art::Table(table) = art(message) else {
        panic!("a league has a table");
    };
    let names: Vec<&str> = table.rows.iter().map(|row| &row.name[..]).collect();
    assert_eq!(
        names[..3],
        [NAMES[0], NAMES[1], label!(picture_seed, seed = 3)]
    );
}
