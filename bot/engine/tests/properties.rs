//! Seeded properties of the rules, the notation and typed moves.

use foxgeese_engine::{Direction, History, Move, Point, Position, RuleSet, Side};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

/// Any placement of pieces, played on for a few random moves.
fn games() -> impl Strategy<Value = History> {
    let pieces = |rule_set: RuleSet| {
        let rules = rule_set.rules();
        let count = usize::from(rules.fewest_geese) + 1..=usize::from(rules.geese) + 1;
        let points = subsequence(Point::all().collect::<Vec<_>>(), count).prop_shuffle();
        (points, select(&Side::ALL), 0..=rules.draw_limit).prop_map(move |(points, turn, count)| {
            let geese = points[1..].iter().copied().collect();
            Position::new(rule_set, points[0], geese, turn, count).unwrap()
        })
    };
    let starts = select(&RuleSet::ALL).prop_flat_map(pieces);
    (starts, prop::collection::vec(any::<Index>(), 0..4)).prop_map(|(start, picks)| {
        let mut game = History::new(start);
        for pick in picks {
            let legal = game.legal_moves();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}

/// Every step and single jump on the board, and every legal chain cut short or made longer.
fn candidates(game: &History) -> Vec<Move> {
    let mut texts = Vec::new();
    for to in Point::all() {
        for from in Point::all() {
            texts.extend([format!("{from}-{to}"), format!("{from}x{to}")]);
        }
        for legal in game.legal_moves().into_iter().filter(|play| play.is_jump()) {
            let stems = (1..=legal.hops().count()).map(|hops| legal.truncated(hops));
            texts.extend(stems.map(|stem| format!("{stem}x{to}")));
        }
    }
    texts.iter().filter_map(|text| text.parse().ok()).collect()
}

const MOVE_LIKE: &str = "([a-h][0-8]|[-x →↗×,]|up|down|left|right|to|stop){0,8}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn notation_round_trips(game in games()) {
        let position = game.position();
        prop_assert_eq!(Position::parse(position.rule_set(), &position.to_string()), Ok(position));
        for legal in game.legal_moves() {
            prop_assert_eq!(legal.to_string().parse(), Ok(legal));
            prop_assert_eq!(game.read_move(&legal.to_string(), None), Ok(legal));
        }
    }

    #[test]
    fn the_move_list_agrees_with_the_legality_check(mut game in games()) {
        let (before, legal) = (game.clone(), game.legal_moves());
        for candidate in candidates(&game).into_iter().chain(legal.clone()) {
            let played = game.play(candidate);
            prop_assert_eq!(played.is_ok(), legal.contains(&candidate), "{}", candidate);
            if played.is_ok() {
                prop_assert_eq!(game.undo(), Some(candidate));
            }
            prop_assert_eq!(&game, &before);
        }
    }

    #[test]
    fn a_half_played_chain_goes_on_by_landings_or_as_a_whole(game in games()) {
        for whole in game.legal_moves() {
            let landings: Vec<String> = whole.hops().map(|hop| hop.to.to_string()).collect();
            for done in 1..landings.len() {
                let half = Some(whole.truncated(done));
                let rest = [landings[done..].join(" "), landings[done - 1..].join("x")];
                for text in rest.into_iter().chain([whole.to_string()]) {
                    prop_assert_eq!(game.read_move(&text, half), Ok(whole), "{}", text);
                }
            }
        }
    }

    #[test]
    fn typed_text_is_refused_or_legal(
        game in games(),
        texts in prop::collection::vec(prop_oneof![MOVE_LIKE, "\\PC{0,12}", ".{190,210}"], 20),
        half in any::<Index>(),
    ) {
        let any_half = Some(*half.get(&candidates(&game)));
        let legal = game.legal_moves();
        for text in texts {
            for half in [None, any_half, legal.first().map(|play| play.truncated(1))] {
                match game.read_move(&text, half) {
                    Ok(read) => prop_assert!(legal.contains(&read), "{} from {:?}", read, text),
                    Err(refusal) => prop_assert!(refusal.to_string().len() < 120),
                }
            }
        }
    }

    #[test]
    fn text_that_parses_is_written_back_alike(
        text in prop_oneof![MOVE_LIKE, "\\PC{0,8}", "[c-e][3-5]([-x][b-f][2-6]){1,20}"],
        board in "([.GF]{3}/){2}([.G]{6,7}/){3}[.G]{3}/[.Gé]{3} [fgx] [1-9][0-9]{0,5}",
    ) {
        if let Ok(parsed) = text.parse::<Move>() {
            prop_assert_eq!(parsed.to_string(), text);
        }
        match Position::parse(RuleSet::Fifteen, &board) {
            Ok(parsed) => prop_assert_eq!(parsed.to_string(), board),
            Err(cause) => prop_assert_eq!(cause.to_string().lines().count(), 1),
        }
    }
}

#[test]
fn the_board_has_52_straight_lines_and_20_diagonals() {
    for (rule_set, lines) in RuleSet::ALL.into_iter().zip([52, 72, 72, 72]) {
        let from = |point| Direction::ALL.map(|way| rule_set.rules().line(point, way));
        assert_eq!(Point::all().flat_map(from).flatten().count(), 2 * lines);
    }
}
