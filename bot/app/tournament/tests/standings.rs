//! Points, tiebreaks and places.

use super::*;

#[test]
fn byes_and_forfeits_add_nothing_to_the_tiebreak_and_equal_players_share_a_place() {
    let mut hall = Hall::start(Format::League, 3);
    hall.tournament.leave(UserId(id(2))).unwrap();
    hall.give_games();
    hall.play_out(|_| PairingResult::Drawn);
    let rows = hall.tournament.standings().into_iter();
    let rows: Vec<_> = rows
        .map(|it| (it.place, it.half_points, it.quarter_tiebreak))
        .collect();
    assert_eq!(rows, [(1, 3, 3), (1, 3, 3), (3, 0, 0)]);
    assert_eq!(hall.tournament.winners(), [0, 1]);
}

#[test]
fn nobody_wins_if_nobody_comes() {
    for &format in Format::ALL {
        let mut hall = Hall::start(format, 2);
        hall.play_out(|_| PairingResult::NotReady(BySeat([true; 2])));
        assert_eq!(hall.tournament.progress, Progress::Finished);
        assert_eq!(hall.tournament.winners(), [] as [Seed; 0]);
    }
}
