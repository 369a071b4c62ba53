use std::collections::HashSet;
use std::mem::discriminant;

use foxgeese_engine::coach::{Hint, Reason, Verdict, advise, hint};
use foxgeese_engine::{
    Direction, History, Level, Move, Outcome, Point, Position, RuleSet, Side, best_move,
};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::plain::{
    Exhaustive, Target, after, apart, game, hanging, is_tactic, least_room, room, traps, with_turn,
};

/// Whether the reason is true of the position.
fn holds(game: &History, half_played: Option<Move>, Hint { best, reason }: Hint) -> bool {
    let next = after(game, best);
    let (before, now, mover) = (game.position(), next.position(), game.position().turn());
    let mut options = game.legal_moves();
    options.retain(|whole| half_played.is_none_or(|half| whole.starts_with(half)));
    let others: Vec<Move> = options
        .iter()
        .copied()
        .filter(|&play| play != best)
        .collect();

    let (rules, centre) = (before.rule_set().rules(), Point::new(3, 3).unwrap());
    let search = |target| Exhaustive::new(target, game);
    let loses = |play, n| search(Target::Win(mover.other())).forces_in(before.after(play), n);
    let parries = |target, n| {
        let passed = with_turn(before, mover.other());
        search(target).forces_in(passed, n) && !search(target).forces_in(now, n)
    };
    let fox_moves = |position: Position| {
        let mut count = 0;
        with_turn(position, Side::Fox).for_each_move(|_| count += 1);
        count
    };
    let from_fox = |point: Point| {
        let files = f32::from(point.file()) - f32::from(before.fox().file());
        files.hypot(f32::from(point.rank()) - f32::from(before.fox().rank()))
    };
    let steps = |position: Position| {
        let mut reached = Vec::new();
        for direction in Direction::ALL {
            let to = rules.line(position.fox(), direction);
            let step =
                |to| Position::new(position.rule_set(), to, position.geese(), Side::Geese, 0);
            reached.extend(to.and_then(|to| step(to).ok()));
        }
        reached.into_iter()
    };
    let is_fox = mover == Side::Fox;
    let is_safe = !is_fox && hanging(now).is_empty();
    let could_be_safe = options
        .iter()
        .any(|&play| hanging(before.after(play)).is_empty());
    let hang = |geese, position| geese == hanging(position) && !hanging(position).is_empty();

    let claim = match reason {
        Reason::Ends(outcome) => next.outcome() == Some(outcome),
        Reason::Wins { moves } => {
            let mut search = search(Target::Win(mover));
            let sooner = options.iter().any(|&play| search.works(play, moves - 1));
            moves >= 2 && search.works(best, moves) && !sooner
        }
        Reason::OnlyMove => others.is_empty(),
        Reason::HoldsOut { moves } => {
            options.iter().all(|&play| loses(play, moves)) && !loses(best, moves - 1)
        }
        Reason::OnlyDefence { moves } => {
            !others.is_empty()
                && others.iter().all(|&play| loses(play, moves))
                && !loses(best, moves)
        }
        Reason::Takes { geese } => {
            is_fox && !geese.is_empty() && geese == before.geese() ^ now.geese()
        }
        Reason::WinsGoose(tactic) => is_fox && is_tactic(game, best, tactic),
        Reason::SlipsBehind { geese } => {
            let is_level = |goose: &Point| goose.rank() == best.from().rank();
            is_fox
                && !rules.geese_retreat
                && best.to().rank() < best.from().rank()
                && !geese.is_empty()
                && geese == before.geese().into_iter().filter(is_level).collect()
        }
        Reason::KeepsRoom { other, room } => {
            is_fox
                && others.contains(&other)
                && least_room(before.after(other)) == Some(room.into())
                && least_room(now) >= Some(2 * usize::from(room))
        }
        Reason::Pins { goose, guard } => {
            let mut moves = next.legal_moves();
            moves.retain(|play| play.from() == guard);
            let exposes = |&play: &Move| hanging(now.after(play)).contains(goose);
            is_fox
                && !hanging(now).contains(goose)
                && !moves.is_empty()
                && moves.iter().all(exposes)
        }
        Reason::LeavesArm => {
            let [from, to] = [best.from(), best.to()].map(|point| apart(point, centre));
            is_fox && from > 1 && to < from
        }
        Reason::Stalks { next, geese } => {
            let mut onward = steps(now).filter(|there| there.fox() == next);
            is_fox && next != best.from() && onward.any(|there| hang(geese, there))
        }
        Reason::BacksUp { geese } => {
            let is_loose = |goose, at| steps(at).any(|there| hanging(there).contains(goose));
            let is_backed = |goose: Point| {
                let is_beside = now.geese().contains(goose) && apart(goose, best.to()) == 1;
                is_beside && is_loose(goose, before) && !is_loose(goose, now)
            };
            is_safe && !geese.is_empty() && geese.into_iter().all(is_backed)
        }
        Reason::Waits => {
            let loses_goose = |play| search(Target::Goose).forces_in(before.after(play), 3);
            let forward = |play: &Move| play.to().rank() > play.from().rank();
            is_safe
                && best.to().rank() == best.from().rank()
                && !loses_goose(best)
                && others.iter().any(forward)
                && others.iter().copied().filter(forward).all(loses_goose)
        }
        Reason::EscapesTrap { moves } => is_fox && parries(Target::Win(Side::Geese), moves),
        Reason::Threatens { geese } => is_fox && hang(geese, now),
        Reason::Frees { from, to } => {
            is_fox && to > from && [from, to] == [before, now].map(fox_moves)
        }
        Reason::Saves { geese } => is_safe && hang(geese, before),
        Reason::CannotSave { geese } => !is_fox && hang(geese, now) && !could_be_safe,
        Reason::Offers { geese } => !is_fox && hang(geese, now) && could_be_safe,
        Reason::Guards { moves } => is_safe && moves >= 2 && parries(Target::Goose, moves),
        Reason::ShrinksRoom { from, to } => {
            is_safe && to < from && [from, to].map(usize::from) == [before, now].map(room)
        }
        Reason::Advances => {
            is_safe && best.to().rank() > best.from().rank() && now.quiet_plies() == 0
        }
        Reason::ClosesIn => is_safe && from_fox(best.to()) < from_fox(best.from()),
        Reason::Estimate => true,
    };
    claim
        && options.contains(&best)
        && matches!(reason, Reason::Ends(_)) == next.outcome().is_some()
}

fn checked(game: &History, half_played: Option<Move>) -> Hint {
    let hint = hint(game, half_played).unwrap();
    let position = game.position();
    assert!(
        holds(game, half_played, hint),
        "{hint:?} in {position:?} after {half_played:?}"
    );
    let (advice, mover) = (advise(game, half_played), position.turn());
    assert_eq!(advice.hint, Some(hint), "in {position:?}");
    let proved = match hint.reason {
        Reason::Wins { moves } => Some((mover, 2 * u16::from(moves) - 1)),
        Reason::HoldsOut { moves } => Some((mover.other(), 2 * u16::from(moves))),
        _ => None,
    };
    if let Some((winner, plies)) = proved {
        assert_eq!(advice.verdict, Verdict::Forced { winner, plies });
    }
    hint
}

/// Checks hints all through some sloppy games, and more of them near the end.
fn check_games(rule_set: RuleSet, fewest_kinds: usize) {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[rule_set as u8; 32]);
    let mut kinds = HashSet::new();
    for _ in 0..5 {
        let mut game = History::new(Position::start(rule_set, Side::Geese));
        let mut stages = Vec::new();
        while game.outcome().is_none() && stages.len() < 150 {
            stages.push(game.clone());
            let legal = game.legal_moves();
            let play = match (game.position().turn(), rng.random_range(0..20)) {
                (_, 0) => legal[rng.random_range(0..legal.len())],
                (Side::Fox, _) => best_move(&game, Level::Easy, rng.random()).unwrap(),
                (Side::Geese, _) => best_move(&game, Level::Medium, rng.random()).unwrap(),
            };
            game.play(play).unwrap();
        }
        for sample in 0..14 {
            let span = if sample < 4 {
                stages.len().min(8)
            } else {
                stages.len()
            };
            let game = &stages[stages.len() - 1 - rng.random_range(0..span)];
            kinds.insert(discriminant(&checked(game, None).reason));
            if let Some(chain) = game
                .legal_moves()
                .iter()
                .find(|play| play.hops().count() > 1)
            {
                checked(game, Some(chain.truncated(1)));
            }
        }
    }
    assert!(
        kinds.len() >= fewest_kinds,
        "only {} kinds of reason",
        kinds.len()
    );
}

#[test]
fn reasons_are_true_in_classic() {
    check_games(RuleSet::Classic, 9);
}

#[test]
fn reasons_are_true_in_thirteen() {
    check_games(RuleSet::Thirteen, 8);
}

#[test]
fn reasons_are_true_in_fifteen() {
    check_games(RuleSet::Fifteen, 8);
}

#[test]
fn reasons_are_true_in_seventeen() {
    check_games(RuleSet::Seventeen, 8);
}

#[test]
fn every_kind_of_reason_is_checked() {
    let mut kinds = HashSet::new();
    for line in include_str!("../data/hints.tsv").lines() {
        let [kind, rules, position] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let reason = checked(&game(rules.parse().unwrap(), position, ""), None).reason;
        assert!(
            format!("{reason:?}").starts_with(kind),
            "{line}: {reason:?}"
        );
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 25);
}

#[test]
fn a_trap_is_found_and_the_fox_holds_out_against_it() {
    for puzzle in (2..=5).map(|moves| traps(moves).next().unwrap()) {
        let game = History::new(puzzle.position);
        let (best, moves) = (puzzle.solution()[0], puzzle.moves);
        assert_eq!(
            checked(&game, None),
            Hint {
                best,
                reason: Reason::Wins { moves }
            }
        );
        let defence = checked(&after(&game, best), None).reason;
        assert!([Reason::HoldsOut { moves: moves - 1 }, Reason::OnlyMove].contains(&defence));
    }
}

#[test]
fn a_trap_that_the_draw_would_forestall_is_not_promised() {
    let goes_sideways = |play: Move| play.from().rank() == play.to().rank();
    let puzzle = traps(2).find(|trap| trap.solution().into_iter().step_by(2).all(goes_sideways));
    let start = puzzle.unwrap().position;
    let with_count = |count| {
        let position = Position::new(
            RuleSet::Classic,
            start.fox(),
            start.geese(),
            Side::Geese,
            count,
        );
        checked(&History::new(position.unwrap()), None).reason
    };
    assert_eq!(with_count(57), Reason::Wins { moves: 2 });
    assert_ne!(with_count(58), Reason::Wins { moves: 2 });
}

#[test]
fn a_trap_that_would_repeat_a_position_a_third_time_is_not_promised() {
    let position = "F.G/GG./..GGG../......./......./.../... f 0";
    let there_and_back = "c7-d7 d5-d4 d7-c7";
    let once = game(RuleSet::Fifteen, position, there_and_back);
    let trap = Hint {
        best: "d4-d5".parse().unwrap(),
        reason: Reason::Wins { moves: 2 },
    };
    assert_eq!(checked(&once, None), trap);
    let twice = game(
        RuleSet::Fifteen,
        position,
        &[there_and_back; 2].join(" d4-d5 "),
    );
    assert_ne!(checked(&twice, None).best, trap.best);
}

#[test]
fn a_half_played_chain_goes_on_from_where_the_fox_stands() {
    let position = ".../.../..G..../.GGF.../.G.G.../GGG/... f 0";
    for rule_set in [RuleSet::Fifteen, RuleSet::Seventeen] {
        let game = game(rule_set, position, "");
        for whole in game.legal_moves().into_iter().filter(|play| play.is_jump()) {
            checked(&game, Some(whole.truncated(1)));
        }
        assert_eq!(hint(&game, Some("d4xf4".parse().unwrap())), None);
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    let over = game(
        RuleSet::Classic,
        "FGG/G../GGGGGGG/......./......./.../... f 0",
        "",
    );
    assert_eq!(over.outcome(), Some(Outcome::FoxTrapped));
    assert_eq!(hint(&over, None), None);
    assert_eq!(advise(&over, None).verdict.winner(), Some(Side::Geese));
}
