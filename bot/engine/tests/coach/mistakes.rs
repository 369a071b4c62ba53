use std::cmp::Ordering;
use std::collections::HashSet;
use std::mem::discriminant;

use foxgeese_engine::coach::{
    Breakthrough, Cause, Fault, Loss, Mistake, PoolPuzzle, Review, Theme, review,
};
use foxgeese_engine::{History, Move, Outcome, RuleSet, Side};

use crate::plain::{
    Exhaustive, Target, after, apart, game, hanging, is_tactic, least_room, room, until,
};

/// Whether the fault is true of the two moves.
fn holds(game: &History, played: Move, better: Move, fault: Fault) -> bool {
    let (before, mover) = (game.position(), game.position().turn());
    let (next, otherwise) = (after(game, played), after(game, better));
    let now = next.position();
    let search = |target| Exhaustive::new(target, game);
    let allows = |target, play, n| search(target).forces_in(before.after(play), n);
    let is_fox = mover == Side::Fox;
    let better_saves = |n| !is_fox && !allows(Target::Goose, better, n);
    let hangs = |goose| hanging(now).contains(goose) && better_saves(4);
    let wins_goose = || search(Target::Goose).works(played, 4);
    let (win, loss) = (Target::Win(mover), Target::Win(mover.other()));
    let is_behind_geese = |rank| {
        let passed = before
            .geese()
            .into_iter()
            .filter(|goose| goose.rank() > rank);
        passed.count() >= 2
            && rank < before.fox().rank()
            && !before.rule_set().rules().geese_retreat
    };
    match fault {
        Fault::MissesWin { moves } => {
            search(win).works(better, moves) && !search(win).works(played, moves + 1)
        }
        Fault::Estimate => true,
        _ if search(win).works(played, 2) => false,
        Fault::IgnoresAttack(goose) => hangs(goose) && hanging(before).contains(goose),
        Fault::StepsIntoJump(goose) => hangs(goose) && goose == played.to(),
        Fault::Unguards(goose) => {
            let lands_behind = |jump: &Move| {
                let first = jump.hops().next().unwrap();
                (first.over, first.to) == (Some(goose), played.from())
            };
            hangs(goose) && next.legal_moves().iter().any(lands_behind)
        }
        Fault::AllowsChain(chain) => {
            let takes_fewer = |reply: &Move| reply.captures().len() < chain.captures().len();
            next.legal_moves().contains(&chain)
                && chain.captures().len() > 1
                && otherwise.legal_moves().iter().all(takes_fewer)
        }
        Fault::Allows(tactic) => {
            (next.legal_moves().into_iter()).any(|step| is_tactic(&next, step, tactic))
                && !allows(Target::Goose, played, tactic.moves - 1)
                && better_saves(tactic.moves.max(4))
        }
        Fault::MissesJump(geese) => {
            geese == better.captures()
                && geese.len() > played.captures().len()
                && (played.is_jump() || !wins_goose())
        }
        Fault::Misses(tactic) => is_fox && is_tactic(game, better, tactic) && !wins_goose(),
        Fault::AllowsWin { moves, survives } => {
            allows(loss, played, moves)
                && !allows(loss, played, moves - 1)
                && survives >= moves
                && !allows(loss, better, survives)
        }
        Fault::AllowsBreakthrough(Breakthrough { rank, moves }) => {
            let gets_through = |play, n| allows(Target::Rank(rank), play, n);
            is_behind_geese(rank)
                && !is_fox
                && gets_through(played, moves)
                && !gets_through(better, moves + 1)
        }
        Fault::MissesBreakthrough(Breakthrough { rank, moves }) => {
            let gets_through = |play, n| search(Target::Rank(rank)).works(play, n);
            is_behind_geese(rank)
                && is_fox
                && gets_through(better, moves)
                && !gets_through(played, moves + 1)
        }
        Fault::StaysInArm => {
            let centre = "d4".parse().unwrap();
            let [deep, less] = [played, better].map(|play| apart(play.to(), centre));
            is_fox && deep > less.max(1)
        }
        Fault::ShutIn { reply, room: left } => {
            let shut = after(&next, reply).position();
            is_fox
                && next.outcome().is_none()
                && hanging(shut).is_empty()
                && room(shut) == left.into()
                && least_room(otherwise.position()) >= Some(2 * room(shut))
        }
        Fault::LeavesRoom {
            room: left,
            instead,
        } => {
            let rooms = [now, otherwise.position()].map(room);
            !is_fox && left > instead && rooms == [left, instead].map(usize::from)
        }
    }
}

/// Whether the line is legal, and ends as the fault says.
fn line_shows_it(round: &History, mistake: Mistake) -> bool {
    let line = mistake.line(round);
    let end = (line.iter()).fold(until(round, mistake.ply), |game, &play| after(&game, play));
    let takes_goose = line[line.len() - 1].is_jump();
    let is_won_by = |side| end.outcome().and_then(Outcome::winner) == Some(side);
    let reaches = |it: Breakthrough| end.position().fox().rank() <= it.rank;
    let is_missed = line[0] == mistake.better;
    let plies = |moves: u8| line.len() + usize::from(is_missed) == 2 * usize::from(moves);
    match mistake.fault {
        Fault::MissesJump(_) => line == [mistake.better],
        Fault::Misses(tactic) => is_missed && takes_goose && plies(tactic.moves),
        Fault::MissesWin { moves } => is_missed && is_won_by(mistake.side) && plies(moves),
        Fault::MissesBreakthrough(it) => is_missed && reaches(it) && plies(it.moves),
        _ if line[0] != mistake.played => false,
        Fault::AllowsBreakthrough(it) => reaches(it) && plies(it.moves),
        Fault::Allows(tactic) => takes_goose && line[1].to() == tactic.to && plies(tactic.moves),
        Fault::AllowsWin { moves, .. } => is_won_by(mistake.side.other()) && plies(moves),
        Fault::ShutIn { reply, .. } => line[1..] == [reply],
        Fault::LeavesRoom { .. } | Fault::StaysInArm | Fault::Estimate => {
            line.len() > 1 || end.outcome().is_some()
        }
        named => plies(1) && line[1].captures() & named.geese() == named.geese(),
    }
}

fn is_accounted_for(round: &History, review: &Review, Loss { ply, cause }: Loss) -> bool {
    let loses = |ply, play| {
        let game = until(round, ply);
        Exhaustive::new(Target::Goose, &game).forces_in(game.position().after(play), 4)
    };
    let all_lose = |ply| (until(round, ply).legal_moves().into_iter()).all(|play| loses(ply, play));
    let is_forced_from = |turn: usize| (turn..ply).step_by(2).all(all_lose);
    match cause {
        Cause::Mistake(at) => {
            let line = review.mistake(at).unwrap().line(round);
            line[0] == round.moves()[at]
                && line.iter().any(|play| play.is_jump())
                && is_forced_from(at + 2)
        }
        Cause::Offered(at) => {
            loses(at, round.moves()[at]) && !all_lose(at) && is_forced_from(at + 2)
        }
        Cause::Unavoidable(at) => (at < ply || ply == 0) && is_forced_from(at),
    }
}

/// Checks every mistake and every lost goose of a review.
pub fn check_mistakes(round: &History, review: &Review) {
    for &mistake in &review.mistakes {
        let (game, played) = (until(round, mistake.ply), round.moves()[mistake.ply]);
        let about = format!("{mistake:?} in {:?}", game.position());
        assert_eq!(
            (mistake.played, mistake.side),
            (played, game.position().turn())
        );
        assert_ne!(mistake.better, played, "{about}");
        assert!(
            holds(&game, played, mistake.better, mistake.fault),
            "{about}"
        );
        assert!(
            line_shows_it(round, mistake),
            "{about}: {:?}",
            mistake.line(round)
        );
    }
    let jumps = (0..round.moves().len()).filter(|&ply| round.moves()[ply].is_jump());
    assert!(jumps.eq(review.losses.iter().map(|loss| loss.ply)));
    for &loss in &review.losses {
        assert!(
            is_accounted_for(round, review, loss),
            "{loss:?} in {round:?}"
        );
    }
    for side in Side::ALL {
        let shown = review.costliest(side);
        assert!(shown.len() <= 3 && shown.iter().all(|mistake| mistake.side == side));
        let deciding = review
            .turning_point
            .and_then(|turn| review.mistake(turn.ply));
        if let Some(deciding) = deciding.filter(|mistake| mistake.side == side) {
            assert_eq!(shown[0], deciding);
        }
    }
}

/// Each example is a round, with the fault of its first move and the lesson for it.
fn examples() -> impl Iterator<Item = (&'static str, &'static str, History)> {
    include_str!("../data/mistakes.tsv").lines().map(|line| {
        let [kind, lesson, rules, position, moves] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        (kind, lesson, game(rules.parse().unwrap(), position, moves))
    })
}

#[test]
fn every_kind_of_fault_is_checked_and_every_lesson_is_linked() {
    let (mut kinds, mut lessons) = (HashSet::new(), HashSet::new());
    for (kind, lesson, round) in examples() {
        let review = review(&round);
        check_mistakes(&round, &review);
        let mistake = review.mistake(0).unwrap();
        assert!(
            format!("{:?}", mistake.fault).starts_with(kind),
            "{mistake:?}"
        );
        assert_eq!(mistake.lesson(&round).to_string(), lesson, "{mistake:?}");
        kinds.insert(discriminant(&mistake.fault));
        lessons.insert(lesson);
    }
    assert_eq!((kinds.len(), lessons.len()), (15, 12));
}

#[test]
fn a_retry_tells_the_better_move_from_the_one_played_and_says_only_what_is_true() {
    for (_, _, round) in examples() {
        let review = review(&round);
        let (start, mistake) = (until(&round, 0), review.mistake(0).unwrap());
        let retry = |tried| review.retry(&round, 0, tried);
        assert_eq!(retry(mistake.better).comparison, Ordering::Greater);
        assert_eq!(retry(mistake.played).comparison, Ordering::Equal);
        let tried = start.legal_moves()[0];
        if let Some(fault) = retry(tried).fault {
            assert!(
                holds(&start, tried, mistake.better, fault),
                "{tried}: {fault:?}"
            );
        }
    }
}

#[test]
fn a_retry_that_gives_a_goose_away_is_worse_than_a_safe_move() {
    let start = ".../.../......./...F.../GGGGGGG/GGG/GGG g 0";
    let round = game(RuleSet::Classic, start, "a3-a4");
    let retried = review(&round).retry(&round, 0, "c3-c4".parse().unwrap());
    assert_eq!(retried.comparison, Ordering::Less);
    assert_eq!(
        retried.fault,
        Some(Fault::StepsIntoJump("c4".parse().unwrap()))
    );
}

#[test]
fn every_cause_of_a_lost_goose_is_checked() {
    for line in include_str!("../data/losses.tsv").lines() {
        let [cause, position, moves] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let round = game(RuleSet::Classic, position, moves);
        let review = review(&round);
        check_mistakes(&round, &review);
        assert_eq!(format!("{:?}", review.losses[0].cause), cause);
    }
}

#[test]
fn a_sacrifice_that_wins_is_no_mistake() {
    let is_sacrifice = |it: &&PoolPuzzle| it.themes.contains(&Theme::Sacrifice);
    let sacrifices = PoolPuzzle::shipped().iter().filter(is_sacrifice);
    let short = sacrifices.filter(|it| it.puzzle.moves <= 4).take(10);
    let short = Vec::from_iter(short.map(|it| it.puzzle));
    assert_eq!(short.len(), 10);
    for puzzle in short {
        let round = after(&History::new(puzzle.position), puzzle.solution()[0]);
        let fault = review(&round).mistake(0).map(|it| it.fault);
        assert!(matches!(fault, None | Some(Fault::Estimate)), "{puzzle}");
    }
}
