//! An arena's rules, one at a time. Player `n` has seed `n`.

use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::basics::RulesChoice;
use crate::game::ArenaScore;

pub(super) fn user(number: usize) -> UserId {
    UserId(id(number))
}

/// An arena that is open, with so many entrants.
pub(super) fn open_arena(minutes: u8, starts_at: Option<Timestamp>, players: usize) -> Tournament {
    let terms = TournamentTerms {
        rules: RulesChoice::Sprint,
        minutes: Some(minutes),
        starts_at,
        ..terms(Format::Arena)
    };
    let place = (Scope(id(0)), ChannelId(id(0)));
    let mut arena = Tournament::new(TournamentId(id(0)), place, user(0), terms, Timestamp(0));
    for player in 0..players {
        arena.join(user(player), "").unwrap();
    }
    arena
}

fn second(count: i64) -> Timestamp {
    Timestamp(count * 1000)
}

/// It lasts 15 minutes from second 0.
fn started(players: usize) -> Tournament {
    let mut arena = open_arena(15, Some(second(0)), players);
    arena.start(|one, other| one.cmp(&other)).unwrap();
    run(&mut arena, 0);
    arena
}

fn run(arena: &mut Tournament, at: i64) {
    arena.run_arena(&HashSet::new(), second(at));
    for pairing in &mut arena.pairings {
        pairing.game = Some(GameId(id(pairing.slot)));
    }
}

/// Ends the player's match with these points for them and for their opponent.
fn finish(arena: &mut Tournament, seed: Seed, [own, other]: [u32; 2], at: i64) {
    let pairing = *arena.open_pairing_of(seed).unwrap();
    let score = ArenaScore {
        points: BySeat::from_fn(|it| {
            if pairing.seed_in(it) == seed {
                own
            } else {
                other
            }
        }),
        is_over: true,
        absent: None,
        at_stake: BySeat([4 - own - other; 2]),
    };
    arena.score(pairing.game.unwrap(), score);
    run(arena, at);
}

fn opponent(arena: &Tournament, seed: Seed) -> Option<Seed> {
    arena.open_pairing_of(seed)?.opponent_of(seed)
}

#[test]
fn two_who_have_just_met_wait_for_others_and_are_paired_by_score() {
    let mut arena = started(4);
    finish(&mut arena, 0, [4, 0], 100);
    assert_eq!(opponent(&arena, 0), None);
    finish(&mut arena, 3, [3, 1], 110);
    assert_eq!([0, 1].map(|it| opponent(&arena, it)), [Some(3), Some(2)]);
}

#[test]
fn they_meet_again_after_twenty_seconds_or_at_once_if_nobody_else_can_come() {
    let mut arena = started(4);
    finish(&mut arena, 0, [4, 0], 100);
    run(&mut arena, 119);
    assert_eq!(opponent(&arena, 0), None);
    run(&mut arena, 120);
    assert_eq!(opponent(&arena, 0), Some(1));

    for player in [2, 3] {
        arena.pause(user(player)).unwrap();
    }
    finish(&mut arena, 0, [4, 0], 200);
    assert_eq!(opponent(&arena, 0), Some(1));
}

#[test]
fn whoever_has_waited_longest_goes_first() {
    let mut arena = started(3);
    finish(&mut arena, 0, [4, 0], 100);
    assert_eq!([2, 0].map(|it| opponent(&arena, it)), [Some(1), None]);
    finish(&mut arena, 2, [3, 1], 200);
    assert_eq!([0, 1].map(|it| opponent(&arena, it)), [Some(2), None]);
}

#[test]
fn somebody_in_another_game_is_passed_over_and_keeps_their_place_in_the_queue() {
    let mut arena = started(1);
    let busy = HashSet::from([user(0)]);
    arena.join(user(1), "").unwrap();
    arena.run_arena(&busy, second(10));
    assert!(arena.pairings.is_empty());
    assert_eq!(arena.next_timer_at(second(10)), Some(second(13)));
    arena.join(user(2), "").unwrap();
    run(&mut arena, 12);
    assert_eq!(opponent(&arena, 0), Some(1));
}

#[test]
fn a_player_may_pause_or_leave_and_come_back_any_number_of_times() {
    let mut arena = started(1);
    for stop in [Tournament::pause, Tournament::leave].repeat(3) {
        stop(&mut arena, user(0)).unwrap();
        arena.join(user(0), "").unwrap();
    }
    assert_eq!(arena.pause(user(1)), Err(TournamentRefusal::NothingToPause));
    arena.remove(user(0)).unwrap();
    assert_eq!(arena.pause(user(0)), Err(TournamentRefusal::Removed));
    assert_eq!(arena.join(user(0), ""), Err(TournamentRefusal::Removed));
}

#[test]
fn the_129th_is_refused() {
    let mut arena = started(MAX_ENTRANTS);
    assert_eq!(arena.open_pairings().count(), 64);
    let late = arena.join(user(MAX_ENTRANTS), "");
    assert_eq!(late, Err(TournamentRefusal::Full));
}

#[test]
fn no_match_begins_in_the_last_three_minutes_and_one_in_play_counts_after_the_end() {
    let mut arena = started(5);
    finish(&mut arena, 0, [3, 1], 12 * 60);
    assert_eq!(arena.open_pairings().count(), 1);
    let late = arena.join(user(5), "");
    assert_eq!(late, Err(TournamentRefusal::NothingRemains));
    run(&mut arena, 20 * 60);
    assert_eq!(arena.progress, Progress::Running);
    finish(&mut arena, 3, [4, 0], 21 * 60);
    assert_eq!(arena.honours().champions(), [3]);
}

#[test]
fn a_removal_costs_the_opponent_nothing() {
    let mut arena = started(2);
    arena.remove(user(0)).unwrap();
    assert_eq!(arena.deserted_games().len(), 1);
    finish(&mut arena, 0, [0, 0], 10);
    assert_eq!(arena.half_points(), [0, 8]);
}

#[test]
fn a_medal_needs_a_point() {
    let mut arena = started(6);
    for winner in [0, 2, 4] {
        let points = if winner == 0 { [3, 1] } else { [4, 0] };
        finish(&mut arena, winner, points, 12 * 60);
    }
    let medallists =
        |arena: &Tournament| Vec::from_iter(arena.honours().medallists().map(|(_, it)| it.seed));
    for winner in [2, 4] {
        arena.remove(user(winner)).unwrap();
    }
    assert_eq!(medallists(&arena), [0, 1]);
    for scorer in [0, 1] {
        arena.remove(user(scorer)).unwrap();
    }
    assert!(medallists(&arena).is_empty());
}

#[test]
fn a_timed_arena_waits_for_players_until_its_time_is_up() {
    let mut arena = started(1);
    run(&mut arena, 11 * 60);
    assert_eq!(arena.progress, Progress::Running);
    run(&mut arena, 12 * 60);
    assert_eq!(arena.progress, Progress::Cancelled(Cancellation::TooFew));
}

#[test]
fn a_late_start_keeps_the_end_and_an_early_one_keeps_the_length() {
    for (start, end) in [(100, 1000), (700, 1500)] {
        let mut arena = open_arena(15, Some(second(600)), 2);
        arena.start(|one, other| one.cmp(&other)).unwrap();
        run(&mut arena, start);
        assert_eq!(arena.ends_at, Some(second(end)));
    }
}

#[test]
fn one_whose_time_has_gone_by_is_called_off() {
    let starts_at = second(600);
    let arena = open_arena(15, Some(starts_at), 2);
    assert!(
        arena
            .clone()
            .run_timers(starts_at + Duration::from_mins(11))
    );
    let mut missed = arena;
    assert!(!missed.run_timers(starts_at + Duration::from_mins(12)));
    assert_eq!(missed.progress, Progress::Cancelled(Cancellation::Missed));
}

#[test]
fn whoever_calls_a_match_off_does_not_get_the_same_opponent_at_once() {
    let mut arena = started(4);
    finish(&mut arena, 0, [0, 0], 10);
    assert_eq!(opponent(&arena, 0), None);
}
