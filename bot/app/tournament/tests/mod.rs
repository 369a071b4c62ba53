//! Whole tournaments with seeded random results, and the rules that must hold all through them.

mod actions;
mod arena;
mod arena_nights;
mod honours;
mod series;
mod start_time;

use std::collections::{BTreeSet, HashMap};
use std::num::NonZeroU64;

use foxgeese_engine::RuleSet;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::basics::{ChannelId, GameId, Scope, Timestamp, TournamentId, UserId};
use crate::game::{BySeat, Pace, PairingResult, Seat, TournamentRefusal};

/// The formats that are paired by results alone. An arena is also paired by the time.
const FORMATS: &[Format] = &[Format::Knockout, Format::League, Format::Swiss];

fn id(number: usize) -> NonZeroU64 {
    NonZeroU64::new(number as u64 + 1).unwrap()
}

fn terms(format: Format) -> TournamentTerms {
    TournamentTerms {
        name: "Cup".to_owned(),
        format,
        rules: RuleSet::Classic.into(),
        pace: Pace::Rapid,
        rated: true,
        size: format.most_entrants(),
        minutes: None,
        starts_at: None,
        language: Default::default(),
    }
}

/// Plays the part of the service: it gives pairings their games, and keeps its own book of results.
#[derive(Clone)]
struct Hall {
    tournament: Tournament,
    games: usize,
    /// Half points by seed, for each game whose result stands.
    book: HashMap<GameId, Vec<(Seed, u32)>>,
    removed: BTreeSet<Seed>,
}

impl Hall {
    /// Player `n` has seed `n`.
    fn start(format: Format, players: usize) -> Self {
        let place = (Scope(id(0)), ChannelId(id(0)));
        let mut tournament = Tournament::new(
            TournamentId(id(0)),
            place,
            UserId(id(0)),
            terms(format),
            Timestamp(0),
        );
        for player in (0..players).rev() {
            tournament.join(UserId(id(player)), "").unwrap();
        }
        tournament.start(|one, other| one.cmp(&other)).unwrap();
        let mut hall = Self {
            tournament,
            games: 0,
            book: HashMap::new(),
            removed: BTreeSet::new(),
        };
        hall.give_games();
        hall
    }

    fn give_games(&mut self) {
        for pairing in &mut self.tournament.pairings {
            if pairing.is_open() && pairing.game.is_none() {
                self.games += 1;
                pairing.game = Some(GameId(id(self.games)));
            }
        }
    }

    fn open(&self) -> Vec<Pairing> {
        self.tournament.open_pairings().copied().collect()
    }

    fn finish(&mut self, pairing: Pairing, result: PairingResult) -> Option<Replay> {
        let (game, lower) = (pairing.game.unwrap(), pairing.lower.unwrap());
        let replay = self.tournament.record(game, result);
        match result {
            PairingResult::Won(Seat::First) => _ = self.book.insert(game, vec![(lower, 2)]),
            PairingResult::Won(Seat::Second) => {
                _ = self.book.insert(game, vec![(pairing.higher, 2)])
            }
            PairingResult::Drawn => {
                _ = self
                    .book
                    .insert(game, vec![(lower, 1), (pairing.higher, 1)])
            }
            _ if replay.is_some_and(|it| it != Replay::Stands) => _ = self.book.remove(&game),
            _ => {}
        }
        self.give_games();
        replay
    }

    /// Both players tap `Ready`.
    fn begin(&mut self, pairing: Pairing) {
        let mut all = self.tournament.pairings.iter_mut();
        all.find(|it| it.game == pairing.game).unwrap().has_begun = true;
    }

    fn leave(&mut self, seed: Seed) {
        self.take_out(seed, Tournament::leave);
    }

    fn remove(&mut self, seed: Seed) {
        if self.take_out(seed, Tournament::remove) {
            self.removed.insert(seed);
        }
    }

    /// Says whether it was allowed. A match that the player had begun goes to the opponent.
    fn take_out(
        &mut self,
        seed: Seed,
        how: fn(&mut Tournament, UserId) -> Result<(), TournamentRefusal>,
    ) -> bool {
        let user = self.tournament.entrants[seed].user.unwrap();
        let in_play = self
            .open()
            .into_iter()
            .find(|it| it.has(seed) && it.has_begun);
        let is_done = how(&mut self.tournament, user).is_ok();
        if let Some(pairing) = in_play {
            let winner = pairing.opponent_of(seed).unwrap();
            self.book.insert(pairing.game.unwrap(), vec![(winner, 2)]);
        }
        self.give_games();
        is_done
    }

    fn champions(&self) -> Vec<Seed> {
        self.tournament.honours().champions()
    }

    fn standing(&self, seed: Seed) -> EntrantStanding {
        let mut all = self.tournament.honours().standings.into_iter();
        all.find(|standing| standing.seed == seed).unwrap()
    }

    fn play_out(&mut self, result: impl Fn(Pairing) -> PairingResult) {
        while let Some(&pairing) = self.open().first() {
            self.finish(pairing, result(pairing));
        }
    }

    fn do_something(&mut self, rng: &mut ChaCha8Rng, mishaps: f64) {
        let pairing = *self.open().choose(rng).unwrap();
        let user = UserId(id(rng.random_range(0..=self.tournament.entrants.len())));
        let seed = rng.random_range(0..self.tournament.entrants.len());
        let played = self
            .tournament
            .pairings
            .iter()
            .filter(|it| it.game.is_some());
        let played = *Vec::from_iter(played).choose(rng).copied().unwrap();
        let [first, second] = Seat::BOTH.map(PairingResult::Won);
        let result = *[first, second, PairingResult::Drawn].choose(rng).unwrap();
        let absent = *[[true, false], [false, true], [true, true]]
            .choose(rng)
            .unwrap();
        match rng.random_bool(mishaps).then(|| rng.random_range(0..8)) {
            None => _ = self.finish(pairing, result),
            Some(0) if !pairing.has_begun => {
                _ = self.finish(pairing, PairingResult::NotReady(BySeat(absent)))
            }
            Some(0 | 4) => self.begin(pairing),
            Some(5) => {
                self.begin(pairing);
                self.leave(pairing.seed_in(*Seat::BOTH.choose(rng).unwrap()));
            }
            Some(1) => _ = self.finish(played, PairingResult::None),
            Some(2) => self.leave(seed),
            Some(3) => self.remove(seed),
            Some(_) => _ = self.tournament.join(user, ""),
        }
        self.give_games();
    }

    fn assert_nobody_plays_twice_at_once(&self) {
        let playing: Vec<Seed> = self.open().iter().flat_map(Pairing::seeds).collect();
        assert_eq!(playing.len(), BTreeSet::from_iter(&playing).len());
        assert!(
            playing
                .iter()
                .all(|&seed| self.tournament.entrants[seed].is_active())
        );
    }

    fn assert_points_equal_a_recount(&self) {
        let mut points = vec![0; self.tournament.entrants.len()];
        for &(seed, halves) in self.book.values().flatten() {
            points[seed] += halves;
        }
        for pairing in &self.tournament.pairings {
            match pairing.outcome.unwrap() {
                MatchOutcome::Bye => points[pairing.higher] += 2,
                MatchOutcome::Forfeit(Some(seed)) => points[seed] += 2,
                _ => {}
            }
        }
        for standing in self.tournament.honours().standings {
            assert_eq!(standing.half_points, points[standing.seed]);
        }
    }

    fn assert_honours_are_earned(&self) {
        let has_played = |seed: Seed| {
            let mut own = self.tournament.pairings.iter().filter(|it| it.has(seed));
            own.any(|it| it.game.is_some_and(|game| self.book.contains_key(&game)))
        };
        let honours = self.tournament.honours();
        for standing in &honours.standings {
            let deserves_a_place =
                has_played(standing.seed) && !self.removed.contains(&standing.seed);
            assert_eq!(
                standing.place().is_some(),
                deserves_a_place,
                "{:?}",
                self.tournament
            );
        }
        let medallists = Vec::from_iter(honours.medallists().map(|(_, it)| it.seed));
        assert!(honours.champions().iter().all(|it| medallists.contains(it)));
        assert!(
            medallists
                .iter()
                .all(|&it| has_played(it) && !self.removed.contains(&it))
        );
    }

    /// Each rematch and second bye of the latest Swiss stage must have been unavoidable.
    fn assert_no_needless_repeat(&self) {
        let stage = self.tournament.stages_begun() - 1;
        let (latest, earlier): (Vec<&Pairing>, Vec<_>) = self
            .tournament
            .pairings
            .iter()
            .partition(|it| it.stage == stage);
        let met: BTreeSet<_> = earlier.iter().map(|it| (it.higher, it.lower)).collect();
        if latest.iter().any(|it| met.contains(&(it.higher, it.lower))) {
            let field: BTreeSet<Seed> = latest.iter().flat_map(|it| it.seeds()).collect();
            let mut field: Vec<Option<Seed>> = field.into_iter().map(Some).collect();
            field.resize(field.len().next_multiple_of(2), None);
            assert!(!can_pair(&field, &met), "{:?}", self.tournament);
        }
    }
}

/// By trying every way. `None` is the bye, and comes last.
fn can_pair(field: &[Option<Seed>], met: &BTreeSet<(Seed, Option<Seed>)>) -> bool {
    let [Some(first), rest @ ..] = field else {
        return true;
    };
    rest.iter().any(|&other| {
        let left: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
        !met.contains(&(*first, other)) && can_pair(&left, met)
    })
}

#[test]
fn every_format_ends_with_its_rules_kept() {
    // Small fields are cheap, and are where pairings run out.
    play_every_format(2..=12, 20);
    play_every_format([16, 17, 33], 1);
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn every_format_and_size_ends_with_its_rules_kept() {
    play_every_format(2..=12, 60);
    play_every_format(13..=MAX_ENTRANTS, 1);
}

fn play_every_format(sizes: impl IntoIterator<Item = usize>, seeds: u64) {
    for players in sizes {
        for &format in FORMATS.iter().filter(|it| players <= it.most_entrants()) {
            for seed in 0..seeds {
                let mut rng = ChaCha8Rng::seed_from_u64(seed * 1000 + players as u64);
                let mishaps = *[0.0, 0.1, 0.5].choose(&mut rng).unwrap();
                play_with_checks(Hall::start(format, players), &mut rng, mishaps);
            }
        }
    }
}

fn play_with_checks(mut hall: Hall, rng: &mut ChaCha8Rng, mishaps: f64) {
    let (format, players) = (hall.tournament.terms.format, hall.tournament.entrants.len());
    let mut steps = 0;
    while hall.tournament.progress == Progress::Running {
        let stage = hall.tournament.stages_begun();
        hall.do_something(rng, mishaps);
        hall.assert_nobody_plays_twice_at_once();
        match format {
            Format::Swiss if hall.tournament.stages_begun() != stage => {
                hall.assert_no_needless_repeat()
            }
            Format::Arena | Format::Knockout | Format::League | Format::Swiss => {}
        }
        steps += 1;
        assert!(steps < 5000, "it does not end: {:?}", hall.tournament);
    }
    assert_eq!(
        (hall.tournament.progress, hall.open()),
        (Progress::Finished, Vec::new())
    );
    hall.assert_points_equal_a_recount();
    hall.assert_honours_are_earned();
    let pairs = hall
        .tournament
        .pairings
        .iter()
        .map(|it| (it.higher, it.lower));
    let (pairs, distinct) = (pairs.len(), BTreeSet::from_iter(pairs).len());
    match format {
        Format::League => assert_eq!([pairs, distinct], [players * (players - 1) / 2; 2]),
        Format::Knockout => assert!(hall.champions().len() <= 1 || !hall.removed.is_empty()),
        Format::Swiss if hall.tournament.remaining().count() >= 2 => {
            let stages = (players as f64).log2().ceil() as usize;
            assert_eq!(hall.tournament.stages_begun(), stages);
        }
        Format::Arena | Format::Swiss => {}
    }
    if let Some(&champion) = hall.champions().first() {
        hall.remove(champion);
        assert!(!hall.champions().contains(&champion));
        hall.assert_honours_are_earned();
    }
}

#[test]
fn byes_go_to_the_top_seeds_and_the_top_two_meet_in_the_final() {
    check_seeding((2..=33).chain([MAX_ENTRANTS - 1, MAX_ENTRANTS]));
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn a_knockout_of_every_size_is_seeded_so() {
    check_seeding(2..=MAX_ENTRANTS);
}

fn check_seeding(sizes: impl Iterator<Item = usize>) {
    for players in sizes {
        let mut hall = Hall::start(Format::Knockout, players);
        let byes = hall
            .tournament
            .pairings
            .iter()
            .filter(|it| it.lower.is_none());
        let byes: BTreeSet<Seed> = byes.map(|it| it.higher).collect();
        assert_eq!(byes, (0..players.next_power_of_two() - players).collect());
        hall.play_out(|_| PairingResult::Drawn);
        let last = hall.tournament.pairings.last().unwrap();
        assert_eq!((last.higher, last.lower), (0, Some(1)));
        assert_eq!(
            hall.champions(),
            [0],
            "a level match goes to the higher seed"
        );
    }
}

#[test]
fn a_swiss_pairs_equal_scores_top_half_against_bottom_and_the_bye_is_the_last_players() {
    let pairs = |hall: &Hall, stage| {
        let pairings = hall
            .tournament
            .pairings
            .iter()
            .filter(|it| it.stage == stage);
        Vec::from_iter(pairings.map(|it| (it.higher, it.lower)))
    };
    let mut hall = Hall::start(Format::Swiss, 8);
    assert_eq!(
        pairs(&hall, 0),
        [(0, Some(4)), (1, Some(5)), (2, Some(6)), (3, Some(7))]
    );
    hall.play_out(|_| PairingResult::Won(Seat::Second));
    assert_eq!(
        pairs(&hall, 1),
        [(0, Some(2)), (1, Some(3)), (4, Some(6)), (5, Some(7))]
    );
    for players in [3, 5, 7, 127] {
        assert!(pairs(&Hall::start(Format::Swiss, players), 0).contains(&(players - 1, None)));
    }
}

#[test]
fn a_latecomer_joins_a_swiss_in_its_first_half_only() {
    let mut hall = Hall::start(Format::Swiss, 4);
    hall.tournament.join(UserId(id(4)), "").unwrap();
    for pairing in hall.open() {
        hall.finish(pairing, PairingResult::Drawn);
    }
    assert!(
        hall.tournament
            .pairings
            .iter()
            .any(|it| it.stage == 1 && it.has(4))
    );
    assert_eq!(
        hall.tournament.join(UserId(id(5)), ""),
        Err(TournamentRefusal::Started)
    );
}

#[test]
fn somebody_who_dropped_out_of_a_league_may_return_once_unless_removed() {
    let (mut hall, user) = (Hall::start(Format::League, 6), UserId(id(5)));
    let forfeits = |hall: &Hall| {
        let pairings = hall.tournament.pairings.iter();
        pairings
            .filter(|it| matches!(it.outcome, Some(MatchOutcome::Forfeit(_))))
            .count()
    };
    hall.tournament.leave(user).unwrap();
    assert_eq!(forfeits(&hall), 5);
    hall.tournament.join(user, "").unwrap();
    assert_eq!(forfeits(&hall), 1, "the match that had been put to them");
    hall.tournament.leave(user).unwrap();
    assert_eq!(
        hall.tournament.join(user, ""),
        Err(TournamentRefusal::RejoinedBefore)
    );
    hall.tournament.remove(UserId(id(4))).unwrap();
    assert_eq!(
        hall.tournament.join(UserId(id(4)), ""),
        Err(TournamentRefusal::Removed)
    );
}

#[test]
fn a_result_is_played_again_unless_later_pairings_depend_on_it() {
    for format in [Format::Knockout, Format::Swiss] {
        let mut hall = Hall::start(format, 4);
        let won = PairingResult::Won(Seat::First);
        let first = hall.open()[0];
        hall.finish(first, won);
        assert_eq!(
            hall.finish(first, PairingResult::None),
            Some(Replay::PlayedAgain)
        );
        let both = hall.open();
        assert_eq!(both.len(), 2);
        both.iter()
            .for_each(|&pairing| _ = hall.finish(pairing, won));
        assert_eq!(
            hall.finish(both[0], PairingResult::None),
            Some(Replay::Stands)
        );
    }
}
