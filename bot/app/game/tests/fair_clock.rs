//! A clock runs only against someone who could have played.

use super::fixture::*;
use crate::game::Reach::{Interrupted, Pending, Reached, Relocated, Unreachable};
use crate::game::Seat::{First, Second};
use crate::game::{Closure, Deadline, Pace, Phase};

#[test]
fn a_deadline_costs_the_game_only_if_the_player_could_have_moved() {
    for (reach, phase, left) in [
        (Reached, Phase::Over(Closure::Forfeited), None),
        (Unreachable, Phase::Over(Closure::Unplayable), None),
        (Pending, Phase::Playing, Some(600)),
        (Relocated, Phase::Playing, Some(600)),
        (Interrupted(seconds(90)), Phase::Playing, Some(90)),
        (Interrupted(seconds(0)), Phase::Playing, Some(5)),
    ] {
        let Fixture { mut game, now } = Fixture::after(rated(Pace::Live), TEN_PLIES);
        let now = now + minutes(10);
        game.resolve_deadline(reach, now);
        assert_eq!(game.phase, phase, "{reach:?}");
        assert_eq!(game.time_left(now), left.map(seconds), "{reach:?}");
    }
}

#[test]
fn a_challenge_expires_even_if_it_reached_nobody() {
    for reach in [Pending, Relocated, Unreachable] {
        let Fixture { mut game, now } = Fixture::new(rated(Pace::Live));
        game.resolve_deadline(reach, now + minutes(10));
        assert_eq!(game.phase, Phase::Over(Closure::Expired), "{reach:?}");
    }
}

#[test]
fn restoring_time_takes_none_away_and_moves_the_warning_too() {
    let Fixture { mut game, now } = Fixture::playing(rated(Pace::Live));
    for (left, end) in [(2, 10), (9, 14)] {
        game.restore_time(minutes(left), now + minutes(5));
        let (at, warning_at) = (now + minutes(end), Some(now + minutes(end - 2)));
        assert_eq!(game.deadline, Some(Deadline { at, warning_at }));
    }
}

#[test]
fn a_board_that_is_a_minute_late_restarts_the_turn() {
    for (delay, left) in [(59, 541), (60, 600)] {
        let Fixture { mut game, now } = Fixture::playing(rated(Pace::Live));
        let now = now + seconds(delay);
        game.restart_late_clock(now);
        assert_eq!(game.time_left(now), Some(seconds(left)));
    }
}

#[test]
fn a_rapid_clock_loses_nothing_while_it_waits_for_its_board() {
    let mut fixture = Fixture::after(rated(Pace::Rapid), "a3-a4");
    let (reply, moment) = ("d4-d5".parse().unwrap(), fixture.moment());
    fixture.game.play(Second, reply, moment).unwrap();
    fixture.pass(minutes(30));
    let Fixture { mut game, now } = fixture;
    game.start_clock(game.display_version, now);
    assert_eq!(game.time_left(now), Some(seconds(605)));
}

#[test]
fn a_game_has_a_deadline_only_while_the_bot_is_in_its_server() {
    for pace in [Pace::Live, Pace::Rapid] {
        let Fixture { mut game, now } = Fixture::playing(rated(pace));
        let mut player = caller(First);
        for is_present in [false, true] {
            player.place.bot_present = is_present;
            game.mark_present(&player, now);
            assert_eq!(game.deadline.is_some(), is_present, "{pace:?}");
        }
    }
}
