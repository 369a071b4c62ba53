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

/// The tiebreaks by seed, in points, of a league with these results.
fn tiebreaks(players: usize, results: &[(Seed, Option<Seed>, Outcome)]) -> Vec<f64> {
    let mut tournament = Hall::start(Format::League, players).tournament;
    let pairing = |&(one, other, outcome)| Pairing {
        outcome: Some(outcome),
        ..Pairing::between(0, 0, one, other)
    };
    tournament.pairings = results.iter().map(pairing).collect();
    let mut standings = tournament.standings();
    standings.sort_by_key(|standing| standing.seed);
    let points = |standing: &Standing| f64::from(standing.quarter_tiebreak) / 4.0;
    standings.iter().map(points).collect()
}

/// The double round robin of four on the page "Sonneborn-Berger" of Sensei's Library.
#[test]
fn the_tiebreak_matches_a_published_table() {
    let beaten: [&[Seed]; 4] = [&[1, 2, 2, 3], &[0, 2, 3, 3], &[1, 3, 3], &[0]];
    let mut results = Vec::new();
    for (winner, losers) in beaten.into_iter().enumerate() {
        results.extend(
            losers
                .iter()
                .map(|&loser| (winner, Some(loser), Outcome::Won(winner))),
        );
    }
    assert_eq!(tiebreaks(4, &results), [11.0, 9.0, 6.0, 4.0]);
}

/// Maiwald at Lippstadt 2003, as worked out in the Computer Chess Club's message 311435. It gives only
/// his opponents' totals, so they get those here from byes, and from a draw with an extra player.
#[test]
fn the_tiebreak_matches_a_published_sum_with_draws() {
    let (beaten, drawn, extra) = ([10, 9, 4], [14, 12, 11, 9, 3], 9);
    let mut results = Vec::new();
    for (seed, mut total) in (1..).zip(beaten.into_iter().chain(drawn)) {
        if seed <= beaten.len() {
            results.push((0, Some(seed), Outcome::Won(0)));
        } else {
            results.extend([0, extra].map(|other| (seed, Some(other), Outcome::Drawn)));
            total -= 1;
        }
        results.extend(vec![(seed, None, Outcome::Bye); total]);
    }
    assert_eq!(tiebreaks(10, &results)[0], 47.5);
}
