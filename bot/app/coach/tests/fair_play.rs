//! The positions on which a player gets no help.

use foxgeese_engine::coach::Puzzle;
use foxgeese_engine::{Point, Position, RuleSet};

use crate::coach::{ProtectedPositions, PuzzleId, PuzzleSession};
use crate::game::Terms;
use crate::game::tests::fixture::{Fixture, unrated};

/// For each position of a round, from its start, whether it is refused in that disguise.
fn refused(terms: Terms, moves: &str, disguise: fn(Position) -> Position) -> Vec<bool> {
    let round = &Fixture::after(terms, moves).game.rounds[0];
    let (guarded, positions) = (
        ProtectedPositions::in_round(round),
        round.history.positions(),
    );
    Vec::from_iter(
        positions
            .iter()
            .map(|&it| guarded.has_any_of(&[disguise(it)])),
    )
}

fn mirrored(it: Position) -> Position {
    let fox = Point::new(6 - it.fox().file(), it.fox().rank()).unwrap();
    Position::new(it.rule_set(), fox, it.geese().mirrored(), it.turn(), 0).unwrap()
}

#[test]
fn a_rounds_last_three_positions_are_refused_in_any_disguise() {
    let disguises: [fn(Position) -> Position; 4] = [
        |it| it,
        mirrored,
        |it| Position::new(it.rule_set(), it.fox(), it.geese(), it.turn(), 17).unwrap(),
        |it| Position::new(RuleSet::Seventeen, it.fox(), it.geese(), it.turn(), 0).unwrap(),
    ];
    for disguise in disguises {
        assert_eq!(refused(unrated(), "a3-a4", disguise), [false, true]);
        assert_eq!(
            refused(unrated(), "a3-a4 d4-d5 a4-a5 d5-d6 g3-g4", disguise),
            [false, false, false, true, true, true]
        );
    }
}

#[test]
fn a_turned_board_is_refused_where_geese_move_any_way() {
    let upside_down = "GGG/GGG/.GGGGGG/G..F.../......./.../... f 0";
    let upside_down = Position::parse(RuleSet::Thirteen, upside_down).unwrap();
    for (rule_set, is_refused) in [(RuleSet::Classic, false), (RuleSet::Thirteen, true)] {
        let game = Fixture::after(
            Terms {
                rules: rule_set.into(),
                ..unrated()
            },
            "a3-a4",
        )
        .game;
        let guarded = ProtectedPositions::in_round(&game.rounds[0]);
        assert_eq!(guarded.has_any_of(&[upside_down]), is_refused);
    }
}

#[test]
fn a_position_that_the_player_set_is_not_refused() {
    let game = Fixture::after(unrated(), "a3-a4 d4-d5").game;
    let position = Some(game.rounds[0].history.position());
    assert_eq!(
        refused(
            Terms {
                position,
                ..unrated()
            },
            "a4-a5",
            |it| it
        ),
        [false, true]
    );
}

#[test]
fn a_puzzle_is_refused_as_far_as_the_player_has_come() {
    let mut session = PuzzleSession::new(PuzzleId::Training(0), Puzzle::daily(20_829));
    let (start, first) = (session.puzzle.position, session.puzzle.solution()[0]);
    let refused = |session: &PuzzleSession| {
        let guarded = ProtectedPositions::in_puzzle(&session.history);
        [start, mirrored(start), start.after(first)].map(|it| guarded.has_any_of(&[it]))
    };
    assert_eq!(refused(&session), [true, true, false]);
    session.history.play(first).unwrap();
    assert_eq!(refused(&session), [true, true, true]);
}
