//! What an undo or an outage does to the two clocks.

use super::fixture::{Fixture, rated, seconds};
use crate::game::{Action, OfferKind, Pace, Seat};

fn undo(fixture: &mut Fixture, asker: Seat) {
    fixture.act(asker, Action::Undo).unwrap();
    let accept = Action::Accept(OfferKind::Undo);
    fixture.act(asker.other(), accept).unwrap();
}

fn clocks(fixture: &Fixture) -> [u64; 2] {
    Seat::BOTH.map(|seat| fixture.time_left(seat).as_secs())
}

#[test]
fn an_undone_move_takes_its_increment_with_it() {
    for moves in ["a3-a4", "a3-a4 d4-d5"] {
        let mut fixture = Fixture::playing(rated(Pace::Rapid));
        for _ in 0..4 {
            fixture.pass(seconds(1));
            fixture.play(moves);
            undo(&mut fixture, Seat::First);
        }
        assert_eq!(clocks(&fixture), [596, 600], "{moves}");
    }
}

#[test]
fn a_well_timed_consent_to_an_undo_does_not_win_on_time() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    fixture.play("a3-a4 d4-d5");
    fixture.pass(seconds(601));
    undo(&mut fixture, Seat::First);
    assert_eq!(clocks(&fixture), [3, 600]);
}

#[test]
fn each_clock_gets_back_only_its_own_part_of_an_outage() {
    let mut fixture = Fixture::playing(rated(Pace::Rapid));
    let start = fixture.now;
    fixture.pass(seconds(60));
    fixture.play("a3-a4");
    fixture.pass(seconds(30));
    let mut give_back = |from, until| {
        let (from, until) = (start + seconds(from), start + seconds(until));
        fixture.game.give_back(from, until);
        clocks(&fixture)
    };
    assert_eq!(give_back(10, 14), [549, 570]);
    assert_eq!(give_back(50, 70), [559, 580]);
    assert_eq!(give_back(80, 85), [559, 585]);
}
