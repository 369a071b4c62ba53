//! Moving on an analysis board, going back and forward, and playing on from it.

use foxgeese_engine::{Level, Move, RuleSet, Side};

use crate::coach::{Analysis, Step};
use crate::game::tests::fixture::{BEFORE_A_CHAIN, FOX_WINS, Fixture, hop, hotseat};
use crate::game::{Action, Mode, Refusal, Seat, Terms};
use crate::language::Language;

fn open(rule_set: RuleSet, moves: &str) -> Analysis {
    let game = Fixture::after(
        Terms {
            rules: rule_set.into(),
            ..hotseat()
        },
        moves,
    )
    .game;
    Analysis::new(rule_set, game.rounds[0].history.clone(), None)
}

fn written(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

#[test]
fn the_lines_own_move_keeps_its_rest_and_another_replaces_it() {
    let (record, other) = ("e3-e4 d4xf4 e2-e3", "e3-e4 d4-d5");
    let mut board = open(RuleSet::Classic, record);
    for (step, shown, line, left_record_after) in [
        (Step::GoTo(1), "e3-e4", record, None),
        (Step::Act(hop("d4xf4")), "e3-e4 d4xf4", record, None),
        (Step::GoTo(99), record, record, None),
        (Step::GoTo(1), "e3-e4", record, None),
        (Step::Act(hop("d4-d5")), other, other, Some(1)),
        (Step::GoTo(0), "", other, Some(1)),
        (Step::BackToRecord, "e3-e4", record, None),
    ] {
        board.take(&step).unwrap();
        assert_eq!(written(board.shown.history.moves()), shown, "{step:?}");
        assert_eq!(written(&board.line), line, "{step:?}");
        assert_eq!(board.left_record_after(), left_record_after, "{step:?}");
    }
}

#[test]
fn only_a_change_outdates_the_buttons() {
    for (step, expected) in [
        (Step::LOOK, (Ok(()), 0)),
        (Step::More(Level::Hard), (Ok(()), 0)),
        (Step::Act(hop("a3-a4")), (Ok(()), 1)),
        (Step::Act(hop("d4-d5")), (Err(Refusal::Outdated), 0)),
        (Step::Act(Action::StopChain), (Err(Refusal::Outdated), 0)),
    ] {
        let mut board = open(RuleSet::Classic, "");
        assert_eq!((board.take(&step), board.version), expected, "{step:?}");
    }
}

#[test]
fn a_chain_joins_the_line_only_when_it_is_whole() {
    let mut board = open(RuleSet::Seventeen, BEFORE_A_CHAIN);
    let whole = ["c5xc3", "c3xe3", "e3xg3", "g3xe5", "e5xe3"].map(hop);
    for action in [hop("c5xc3"), Action::RestartChain]
        .into_iter()
        .chain(whole)
    {
        assert_eq!(written(&board.line), BEFORE_A_CHAIN);
        board.take(&Step::Act(action)).unwrap();
    }
    assert_eq!(written(&board.line[7..]), "c5xc3xe3xg3xe5xe3");
}

#[test]
fn playing_on_is_private_and_assisted_and_needs_an_unfinished_position() {
    let play_on = |board: &Analysis| board.play_on(Side::Fox, Level::Hard, Language::ENGLISH);
    let board = open(RuleSet::Thirteen, "a3-a4");
    let next_game = play_on(&board).unwrap();
    let (terms, round) = (next_game.terms, next_game.round.unwrap());
    assert_eq!(
        (terms.mode, terms.rules.rule_set()),
        (Mode::Solo(Level::Hard), RuleSet::Thirteen)
    );
    assert_eq!(
        (terms.position, round.fox_seat),
        (Some(board.position()), Seat::First)
    );
    assert!(terms.private && round.assisted);

    let finished = open(RuleSet::Classic, FOX_WINS);
    assert_eq!(play_on(&finished).err(), Some(Refusal::Outdated));
}
