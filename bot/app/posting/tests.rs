//! Whether a player had their board, and what a game's board and thread need.

use super::*;
use crate::basics::ChannelId;
use crate::game::Seat::{First, Second};
use crate::game::tests::fixture::*;
use crate::game::{Action, BySeat, Game, Pace, Reach, Terms};
use crate::settings::{Notify, Profile, Settings};

/// The game with a board of its present turn, in the channel where both players are.
fn posted(game: Game) -> GameDetails {
    let posting = Posting {
        message: "5".parse().ok(),
        shown_turn: Some(game.move_version),
        ..Posting::unsent(caller(First).place.channel, Routing::default())
    };
    let profile = Profile {
        name: String::new(),
        settings: Settings::default(),
        rounds_played: 0,
        knows_of_tutorial: false,
    };
    GameDetails {
        profiles: BySeat::from_fn(|seat| game.seats[seat].user.map(|_| profile.clone())),
        game,
        posting,
        tournament_name: None,
        pairing_winner: None,
        may_rejoin: Default::default(),
        arena_points: Default::default(),
        arena_goes_on: false,
        next_boards: Default::default(),
        records: Default::default(),
        rating_changes: Vec::new(),
        earlier_bests: Default::default(),
    }
}

fn playing(terms: Terms) -> GameDetails {
    posted(Fixture::playing(terms).game)
}

fn elsewhere() -> Option<ChannelId> {
    "9".parse().ok()
}

#[test]
fn retries_slow_down_and_end_after_about_eight_hours() {
    let mut posting = playing(unrated()).posting;
    let pauses = Vec::from_iter((1..100).map_while(|failures| {
        posting.failures = failures;
        posting.retry_delay().map(|pause| pause.as_secs())
    }));
    assert_eq!(pauses[..4], [1, 2, 4, 8]);
    assert_eq!(pauses.last(), Some(&3600));
    assert_eq!(pauses.iter().sum::<u64>() / 3600, 8);
    assert!(!posting.is_retrying());
}

#[test]
fn a_player_is_reached_unless_their_board_never_came_or_stopped_working() {
    let left = minutes(3);
    for (had_board, failures, left_at_failure, expected) in [
        (true, 0, None, Reach::Reached),
        (true, 1, None, Reach::Reached),
        (true, 1, Some(left), Reach::Interrupted(left)),
        (false, 1, None, Reach::Pending),
        (false, 0, None, Reach::Unreachable),
        (false, 20, None, Reach::Unreachable),
    ] {
        let GameDetails { game, posting, .. } = playing(rated(Pace::Live));
        let posting = Posting {
            shown_turn: posting.shown_turn.filter(|_| had_board),
            unreached: !had_board,
            failures,
            left_at_failure,
            ..posting
        };
        let reach = Reach::of(&game, &posting, Reach::Reached);
        assert_eq!(reach, expected, "{posting:?}");
    }
}

#[test]
fn a_closed_channel_excuses_a_player_who_had_no_dm_and_did_not_move_the_board_there() {
    for (notify, has_moved_board, is_excused) in [
        (Notify::Off, false, true),
        (Notify::Dm, false, false),
        (Notify::Off, true, false),
    ] {
        let mut details = playing(rated(Pace::Live));
        details.profiles[First].as_mut().unwrap().settings.notify = notify;
        if has_moved_board {
            details.game.seats[Second].last_channel = elsewhere();
        }
        let excused = details.is_excused_by_closed_channel();
        assert_eq!(excused, is_excused, "{notify:?}, {has_moved_board}");
    }
}

#[test]
fn danger_is_marked_only_against_the_computer() {
    let marked = [solo(), unrated(), hotseat()].map(|terms| playing(terms).wants_danger_marks());
    assert_eq!(marked, [true, false, false]);
}

#[test]
fn a_private_board_has_no_link() {
    for private in [true, false] {
        let link = playing(Terms { private, ..solo() }).public_link();
        assert_eq!(link.is_none(), private);
    }
}

#[test]
fn a_thread_waits_for_its_challenge_to_be_accepted() {
    for (answer, expected) in [
        (Action::Look, false),
        (Action::DeclineChallenge, false),
        (Action::AcceptChallenge, true),
    ] {
        let mut fixture = Fixture::new(unrated());
        fixture.allows(Second, answer.clone());
        let mut details = posted(fixture.game);
        details.posting.routing.thread_step = Some(ThreadStep::StartOnceAccepted);
        assert_eq!(details.awaits_thread(), expected, "{answer:?}");
    }
}

#[test]
fn a_quiet_thread_gets_a_new_board_while_a_whole_turn_fits_before_its_archival() {
    let mut details = playing(unrated());
    let summary = Summary {
        channel: details.posting.channel,
        message: "4".parse().unwrap(),
        state: None,
    };
    details.posting.routing.summary = Some(summary);
    let start = details.game.created_at;
    let [soon, last_chance] = [1, 72 - 48].map(|hours| start + minutes(hours * 60));
    assert!(!details.is_thread_near_archival(last_chance));
    details.enter_thread(summary);
    assert!(!details.is_thread_near_archival(soon));
    assert!(details.is_thread_near_archival(last_chance));
}
