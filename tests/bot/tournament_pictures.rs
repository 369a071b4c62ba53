//! A tournament's pictures, for fields of every size and names of every kind.

use std::collections::{HashMap, HashSet};
use std::iter::{empty, repeat};
use std::num::NonZeroU64;

use foxgeese::basics::{ChannelId, GameId, Key, Month, Scope, Timestamp, TournamentId, UserId};
use foxgeese::club::SeasonPost;
use foxgeese::game::{ArenaScore, BySeat, Pace, PairingResult, Seat};
use foxgeese::language::Language;
use foxgeese::records::{Leaderboard, Period, Ranked, Ranking};
use foxgeese::tournament::{Announcement, Format, Tournament, TournamentTerms};
use foxgeese::view::tournament::{announcement::announcement, card::card, standings::standings};
use foxgeese::view::{Art, Message};
use foxgeese_engine::RuleSet;

use crate::pictures::every_language;
use crate::support::*;

const RESULT: Announcement = Announcement::Result { removed: 0 };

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
    let name = |player: usize| match NAMES.get(player) {
        Some(&name) => name.to_owned(),
        None => format!("Player {player}"),
    };
    let result = |number: usize| match number % 5 {
        4 => PairingResult::Drawn,
        _ => PairingResult::Won(Seat::Second),
    };
    let names = Vec::from_iter((0..players).map(name));
    played(format, &names, (0..results).map(result))
}

fn played(
    format: Format,
    names: &[impl AsRef<str>],
    results: impl Iterator<Item = PairingResult>,
) -> Tournament {
    let id = |number: usize| NonZeroU64::MIN.saturating_add(number as u64);
    let terms = TournamentTerms {
        name: "Friday Cup".to_owned(),
        format,
        rules: RuleSet::Classic.into(),
        pace: Pace::Rapid,
        rated: true,
        size: names.len(),
        minutes: None,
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
    for (player, name) in names.iter().enumerate() {
        cup.join(UserId(id(player)), name.as_ref()).unwrap();
    }
    cup.start(|one, other| one.cmp(&other)).unwrap();
    if format == Format::Arena {
        return played_arena(cup, results.count());
    }
    for (number, result) in results.enumerate() {
        let Some(pairing) = cup.pairings.iter_mut().find(|it| it.is_open()) else {
            break;
        };
        pairing.game = Some(GameId(id(number)));
        cup.record(GameId(id(number)), result);
    }
    cup
}

/// A match ends every six seconds, so the arena is over before the 500th.
fn played_arena(mut arena: Tournament, results: usize) -> Tournament {
    arena.run_arena(&HashSet::new(), Timestamp(0));
    for game in (1..=results as u64).filter_map(NonZeroU64::new) {
        let Some(pairing) = arena.pairings.iter_mut().find(|it| it.is_open()) else {
            break;
        };
        pairing.game = Some(GameId(game));
        let score = ArenaScore {
            points: BySeat([1, 3]),
            is_over: true,
            ..ArenaScore::default()
        };
        arena.score(GameId(game), score);
        arena.run_arena(&HashSet::new(), Timestamp(6000 * game.get() as i64));
    }
    arena
}

fn art(message: Message) -> Art {
    message.picture.unwrap().art
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn every_caption_fits_at_every_point_of_every_format() {
    for language in every_language() {
        for &format in Format::ALL {
            for players in [2, 3, 7, 20, format.most_entrants()] {
                let [begun, midway, over] =
                    [0, players * 2 / 3, 500].map(|results| tournament(format, players, results));
                let end = announcement(language, &over, &RESULT);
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

#[test]
fn names_that_look_alike_in_a_picture_get_their_seeds() {
    let names = ["Sam 🔥", "Sam 🌊", "Ann", "Ben"];
    let message = card(
        Language::ENGLISH,
        &played(Format::Knockout, &names, empty()),
    );
    let body = message.cards[0].body.replace("**", "");
    assert!(
        m!(tournament_seed_is, seed = 2, name = names[1]).ends(&body),
        "{body}"
    );
    let Art::Bracket(bracket) = art(message) else {
        panic!("a knockout has a bracket");
    };
    let lines = bracket.stages[0].lines.iter().flatten();
    assert_eq!(
        Vec::from_iter(lines.map(|it| &it.name)),
        ["(1) Sam", "Ben", "(2) Sam", "Ann"]
    );
}

#[test]
fn everyone_on_the_podium_is_shown_or_counted() {
    // Two share third place, and then everybody shares the title.
    for (format, players) in [
        (Format::Knockout, 4),
        (Format::League, 4),
        (Format::League, 12),
    ] {
        let names = Vec::from_iter((0..players).map(|it| format!("Player {it}")));
        let over = played(format, &names, repeat(PairingResult::Drawn));
        let message = announcement(Language::ENGLISH, &over, &RESULT);
        for text in [
            &message.cards[0].body,
            &message.picture.as_ref().unwrap().alt_text,
        ] {
            let listed = text.matches(['🥇', '🥈', '🥉']).count();
            let counted = m!(tournament_and_more, more = players - listed);
            assert!(listed == players || counted.is_in(text), "{text}");
        }
        let Art::Podium(podium) = art(message) else {
            panic!("the result has a podium");
        };
        assert_eq!(
            podium.more.as_deref(),
            Some(label!(picture_and_more, more = players - 3))
        );
    }
}

#[test]
fn so_is_everyone_on_the_podium_of_a_month() {
    let row = |number: u32| Ranked {
        place: 1,
        player: number.to_string().parse().unwrap(),
        name: format!("Player {number}"),
        standing: Default::default(),
    };
    let board = Leaderboard {
        ranking: Ranking::Puzzles,
        period: Period::LastMonth,
        page: 0,
        pages: 1,
        rows: (1..=10).map(row).collect(),
        own: None,
        podium: Vec::new(),
    };
    let post = SeasonPost {
        month: Month(202612),
        places: Vec::new(),
        boards: vec![board],
    };
    let message = foxgeese::view::club::podium(Language::ENGLISH, &post);
    let alt_text = &message.picture.as_ref().unwrap().alt_text;
    for text in [&message.cards[0].body, alt_text] {
        let counted = m!(tournament_and_more, more = 2);
        assert!(text.contains("Player 8") && counted.is_in(text), "{text}");
    }
    let Art::Podium(podium) = art(message) else {
        panic!("a month has a podium");
    };
    assert_eq!(
        podium.more.as_deref(),
        Some(label!(picture_and_more, more = 7))
    );
}

#[test]
fn no_figure_in_the_standings_can_wrap_to_the_start_of_a_line() {
    for language in every_language() {
        for &format in Format::ALL {
            let found = (tournament(format, 8, 500), HashMap::new());
            let message = standings(language, &found, UserId(NonZeroU64::MAX), None);
            let rows = &message.cards[1].body;
            let words = rows.lines().flat_map(|row| row.split(' ').skip(1));
            let mut starts = words.filter_map(|word| word.trim_start_matches('(').chars().next());
            assert!(!starts.any(|it| it.is_ascii_digit()), "{rows}");
        }
    }
}

/// The compiler cannot see a Fluent message fall back on its default variant.
#[test]
fn each_format_has_words_of_its_own() {
    for id in [
        "tournament_format",
        "tournament_terms",
        "tournament_next",
        "choice_format",
    ] {
        for format in Format::ALL {
            // This fails on a key that has no variant.
            let text = Wording::of(id, &[("format", format.key().into())]);
            assert!(!text.is_in(""), "{id}");
        }
    }
}
