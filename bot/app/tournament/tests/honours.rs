//! Points, tiebreaks, places, medals and titles.

use super::*;

#[test]
fn equal_players_share_a_place_and_the_title() {
    let mut hall = Hall::start(Format::League, 3);
    hall.tournament.leave(UserId(id(2))).unwrap();
    hall.give_games();
    hall.play_out(|_| PairingResult::Drawn);
    let rows = hall.tournament.honours().standings.into_iter();
    let rows: Vec<_> = rows
        .map(|it| (it.place(), it.half_points, it.tiebreak_in_quarters))
        .collect();
    assert_eq!(rows, [(Some(1), 3, 3), (Some(1), 3, 3), (None, 0, 0)]);
    assert_eq!(hall.champions(), [0, 1]);
}

#[test]
fn nobody_wins_a_medal_if_nobody_comes() {
    for &format in FORMATS {
        for players in 2..=9 {
            let mut hall = Hall::start(format, players);
            hall.play_out(|_| PairingResult::NotReady(BySeat([true; 2])));
            assert_eq!(hall.tournament.progress, Progress::Finished);
            assert_eq!(hall.tournament.honours().medallists().count(), 0);
        }
    }
}

const HIGHER_WINS: PairingResult = PairingResult::Won(Seat::Second);

#[test]
fn a_match_that_was_begun_counts_as_played_when_a_player_leaves_or_is_removed() {
    for &format in FORMATS {
        for take_out in [Hall::leave, Hall::remove] {
            let mut hall = Hall::start(format, 2);
            hall.begin(hall.open()[0]);
            take_out(&mut hall, 0);
            assert_eq!(
                hall.tournament.pairings[0].outcome,
                Some(MatchOutcome::Won(1))
            );
            assert_eq!(hall.champions(), [1]);
        }
    }
}

/// At a random point of a tournament with mishaps, a match is lost in each of the ways that there are.
#[test]
fn a_losers_way_of_giving_up_never_changes_the_winners_place() {
    let mut compared = 0;
    for (&format, seed) in FORMATS
        .iter()
        .flat_map(|it| (0..300).map(move |seed| (it, seed)))
    {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut hall = Hall::start(format, rng.random_range(2..=8));
        while let Some(&pairing) = hall.open().choose(&mut rng) {
            let seat = *Seat::BOTH.choose(&mut rng).unwrap();
            let (loser, winner) = (pairing.seed_in(seat), pairing.seed_in(seat.other()));
            // A Swiss pairs a player who resigns into the next stage, which changes who meets whom.
            let pairs_anew = match format {
                Format::Swiss => {
                    hall.open().len() == 1
                        && hall.tournament.stages_begun() < hall.tournament.stages
                }
                Format::Arena | Format::Knockout | Format::League => false,
            };
            if !pairs_anew && rng.random_bool(0.3) {
                let place_after = |give_up: &dyn Fn(&mut Hall)| {
                    let mut hall = hall.clone();
                    give_up(&mut hall);
                    hall.leave(loser);
                    hall.play_out(|_| HIGHER_WINS);
                    hall.standing(winner).rank
                };
                let resigned =
                    place_after(&|it| _ = it.finish(pairing, PairingResult::Won(seat.other())));
                assert_eq!(
                    place_after(&|it| it.begin(pairing)),
                    resigned,
                    "{:?}",
                    hall.tournament
                );
                // Staying away also leaves the match unplayed, which matters to a player who has no other.
                if !pairing.has_begun && pairing.seeds().all(|it| hall.tournament.has_played(it)) {
                    let absent = PairingResult::NotReady(BySeat::from_fn(|it| it == seat));
                    assert_eq!(place_after(&|it| _ = it.finish(pairing, absent)), resigned);
                    assert_eq!(place_after(&|_| ()), resigned);
                }
                compared += 1;
            }
            hall.do_something(&mut rng, 0.2);
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn dodging_a_player_who_has_had_no_match_wins_no_title() {
    let mut hall = Hall::start(Format::Knockout, 3);
    hall.finish(hall.open()[0], HIGHER_WINS);
    hall.leave(1);
    let ranks = [0, 1, 2].map(|seed| hall.standing(seed).rank);
    assert_eq!(ranks, [Rank::NoMatchPlayed, Rank::Place(2), Rank::Place(3)]);
    assert!(hall.champions().is_empty());
}

#[test]
fn a_removed_leader_has_no_place_and_the_others_move_up() {
    let mut hall = Hall::start(Format::League, 3);
    while hall.tournament.pairings.len() < 3 {
        hall.finish(hall.open()[0], HIGHER_WINS);
    }
    hall.remove(0);
    let ranks = [0, 1, 2].map(|seed| hall.standing(seed).rank);
    assert_eq!(ranks, [Rank::Removed, Rank::Place(1), Rank::Place(2)]);
}

#[test]
fn a_removal_after_the_end_takes_the_title_back_and_is_announced_if_the_medals_change() {
    for &format in FORMATS {
        let mut hall = Hall::start(format, 8);
        hall.play_out(|_| HIGHER_WINS);
        let result = hall.tournament.announcement().unwrap();
        hall.tournament.note_announced(&result, None);
        hall.remove(7);
        assert_eq!(
            (hall.champions(), hall.tournament.announcement()),
            (vec![0], None)
        );
        hall.remove(0);
        assert!(hall.champions().contains(&1) && !hall.champions().contains(&0));
        // Deleting one's data gives no honour back.
        (hall.tournament.entrants[0].user, hall.tournament.barred) = (None, Vec::new());
        assert_eq!(hall.standing(0).rank, Rank::Removed);
        hall.tournament.note_announced(&result, None);
        assert_eq!(
            hall.tournament.announcement(),
            Some(Announcement::Result { removed: 2 })
        );
    }
}

#[test]
fn a_latecomer_to_a_swiss_is_given_an_opponent() {
    let no_show = PairingResult::NotReady(BySeat([true, false]));
    for players in 3..=16 {
        for (latecomers, result) in (1..=3).flat_map(|it| [(it, HIGHER_WINS), (it, no_show)]) {
            let mut hall = Hall::start(Format::Swiss, players);
            for late in players..players + latecomers {
                hall.tournament.join(UserId(id(late)), "").unwrap();
            }
            hall.play_out(|it| if it.stage == 0 { result } else { HIGHER_WINS });
            for late in players..players + latecomers {
                assert!(hall.tournament.has_played(late), "{:?}", hall.tournament);
            }
        }
    }
}

#[test]
fn a_voided_match_is_said_to_be_forfeited_if_a_player_has_gone() {
    for &format in FORMATS {
        for (leavers, said) in [(1, Replay::Forfeited), (2, Replay::ForfeitedByBoth)] {
            let mut hall = Hall::start(format, 8);
            let first = hall.open()[0];
            hall.finish(first, HIGHER_WINS);
            first
                .seeds()
                .take(leavers)
                .for_each(|seed| hall.leave(seed));
            assert_eq!(hall.finish(first, PairingResult::None), Some(said));
            let now = hall.tournament.pairing_at(first.stage, first.slot).unwrap();
            assert_eq!(
                now.outcome,
                Some(MatchOutcome::Forfeit(first.lower.filter(|_| leavers == 1)))
            );
        }
    }
}

/// The tiebreaks by seed, in points, of a league with these results.
fn tiebreaks(players: usize, results: &[(Seed, Option<Seed>, MatchOutcome)]) -> Vec<f64> {
    let mut tournament = Hall::start(Format::League, players).tournament;
    let pairing = |&(one, other, outcome)| Pairing {
        outcome: Some(outcome),
        ..Pairing::between(0, 0, one, other)
    };
    tournament.pairings = results.iter().map(pairing).collect();
    let mut standings = tournament.honours().standings;
    standings.sort_by_key(|standing| standing.seed);
    let points = |standing: &EntrantStanding| f64::from(standing.tiebreak_in_quarters) / 4.0;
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
                .map(|&loser| (winner, Some(loser), MatchOutcome::Won(winner))),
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
            results.push((0, Some(seed), MatchOutcome::Won(0)));
        } else {
            results.extend([0, extra].map(|other| (seed, Some(other), MatchOutcome::Drawn)));
            total -= 1;
        }
        results.extend(vec![(seed, None, MatchOutcome::Bye); total]);
    }
    assert_eq!(tiebreaks(10, &results)[0], 47.5);
}
