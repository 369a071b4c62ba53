//! Whole arenas with real games, and seeded random arrivals, pauses, no-shows, removals, voids and results.
//!
//! Time jumps to the next thing that anybody does, or that the arena itself asks to be woken for.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use rand::seq::IteratorRandom;

use super::arena::{open_arena, user};
use super::*;
use crate::basics::Moment;
use crate::game::tests::fixture::{Fixture, caller, minutes, seconds};
use crate::game::{Action, Closure, Extent, Game, OfferKind};
use crate::tournament::arena::TIME_FOR_A_MATCH;

const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A match in play, with the night's own record of it.
struct Table {
    fixture: Fixture,
    seeds: BySeat<Seed>,
    has_moved: BySeat<bool>,
    /// The winner of each finished round, or `None` for a draw.
    rounds: Vec<Option<Seat>>,
    /// So many of those rounds give no points.
    voided: usize,
    /// When the player to move acts, unless their time runs out first.
    acts_at: Timestamp,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mishaps {
    no_shows: usize,
    removals_in_play: usize,
    voids: usize,
}

/// Plays the part of the service, and keeps its own book of points.
struct Night {
    arena: Tournament,
    rng: ChaCha8Rng,
    now: Timestamp,
    players: usize,
    tables: BTreeMap<GameId, Table>,
    finished: BTreeMap<GameId, Table>,
    removed: BTreeSet<Seed>,
    last_opponents: BTreeMap<Seed, Seed>,
    /// Since when each of these has been free.
    free: BTreeMap<Seed, Timestamp>,
    /// Since when an even number of players have been free, each of those listed among them.
    waiting: BTreeMap<Seed, Timestamp>,
    mishaps: Mishaps,
}

impl Night {
    fn new(seed: u64, players: usize, length: u8) -> Self {
        let (mut rng, now) = (ChaCha8Rng::seed_from_u64(seed), Timestamp(0));
        let mut arena = open_arena(length, Some(now), rng.random_range(0..=players));
        arena.start(|one, other| one.cmp(&other)).unwrap();
        Self {
            arena,
            rng,
            now,
            players,
            tables: BTreeMap::new(),
            finished: BTreeMap::new(),
            removed: BTreeSet::new(),
            last_opponents: BTreeMap::new(),
            free: BTreeMap::new(),
            waiting: BTreeMap::new(),
            mishaps: Mishaps::default(),
        }
    }

    fn play(&mut self) {
        let mut visit_at = self.now;
        let last_call = self.now + self.arena.terms.arena_length() - TIME_FOR_A_MATCH;
        self.pair();
        while let Some(timer_at) = self.arena.next_timer_at(self.now) {
            let turn = self.tables.iter().map(|(&id, it)| (it.acts_at, id)).min();
            self.now = turn
                .map_or(timer_at, |(at, _)| at.min(timer_at))
                .min(visit_at);
            assert!(self.now < last_call + minutes(60), "it does not end");
            self.assert_nobody_has_waited_long();
            if self.now == visit_at {
                self.visit();
                let gap = self.rng.random_range(1..600_000 / self.players as u64);
                visit_at = self.now + Duration::from_millis(gap);
            } else if let Some((_, game)) = turn.filter(|&(at, _)| at == self.now) {
                self.take_turn(game);
            }
            let matches = self.arena.pairings.len();
            self.pair();
            assert!(self.now < last_call || self.arena.pairings.len() == matches);
            self.assert_nobody_is_in_two_matches();
        }
        assert!(self.now >= last_call && self.tables.is_empty());
    }

    /// Somebody joins, pauses, leaves or is put out, whether or not that is allowed. Or a match is voided.
    fn visit(&mut self) {
        let player = user(self.rng.random_range(0..self.players));
        let seed = self.arena.seed_of(player);
        let action = self.rng.random_range(0..80);
        let done = match action {
            0 => self.arena.remove(player),
            // This is what a bar does.
            1 => self.arena.remove_seed(seed),
            2..6 => return self.void(),
            6..15 => self.arena.leave(player),
            15..33 => self.arena.pause(player),
            _ => self.arena.join(player, ""),
        };
        let is_removal = action < 2 && done.is_ok();
        self.removed.extend(seed.filter(|_| is_removal));
        for game in self.arena.deserted_games() {
            let table = self.tables.get_mut(&game).unwrap();
            let is_theirs = |&it: &Seat| seed == Some(table.seeds[it]);
            let seat = Seat::BOTH.into_iter().find(is_theirs).unwrap();
            match is_removal {
                true => table.fixture.game.stop(Closure::CalledOff, self.now),
                false => table.fixture.game.give_up_pairing(seat, self.now),
            }
            if table.has_moved[seat] {
                table.rounds.resize(2, Some(seat.other()));
            } else if !is_removal {
                table.rounds.clear();
            }
            self.mishaps.removals_in_play += usize::from(is_removal);
            self.report(game);
        }
    }

    fn void(&mut self) {
        let all = self.tables.iter_mut().chain(&mut self.finished);
        if let Some((&id, table)) = all.choose(&mut self.rng)
            && table.fixture.game.void()
        {
            table.voided = table.rounds.len();
            self.mishaps.voids += 1;
            (self.arena).score(id, table.fixture.game.arena_score().unwrap());
        }
    }

    fn take_turn(&mut self, id: GameId) {
        let table = self.tables.get_mut(&id).unwrap();
        let fixture = &mut table.fixture;
        let seat = fixture.game.seat_to_move().unwrap();
        let is_out_of_time = fixture.game.time_runs_out() == Some(self.now);
        fixture.pass(self.now.since(fixture.now));
        if is_out_of_time && !table.has_moved[seat] {
            table.rounds.clear();
            let absent = table.seeds[seat];
            self.mishaps.no_shows += 1;
            self.report(id);
            return assert_eq!(self.arena.entrants[absent].status, EntrantStatus::Paused);
        }
        match self.rng.random_range(0..20) {
            _ if is_out_of_time => table.rounds.push(Some(seat.other())),
            0..=3 if !table.has_moved[seat] => {
                let refusal = TournamentRefusal::MoveFirst.into();
                fixture.refuses(seat, Action::Resign(Extent::Match), refusal);
            }
            0 => {
                fixture.allows(seat, Action::Resign(Extent::Match));
                table.rounds.resize(2, Some(seat.other()));
            }
            1..=3 => {
                fixture.allows(seat, Action::Resign(Extent::Round));
                table.rounds.push(Some(seat.other()));
            }
            4 if table.has_moved.0 == [true; 2] => {
                fixture.allows(seat, Action::OfferDraw);
                fixture.allows(seat.other(), Action::Accept(OfferKind::Draw));
                table.rounds.push(None);
            }
            5 if self.rng.random_bool(0.2) => fixture.game.stop(Closure::EndedByAdmin, self.now),
            _ => {
                let index = fixture.game.round_index();
                let legal = fixture.game.rounds[index].history.legal_moves();
                fixture.play(&legal.choose(&mut self.rng).unwrap().to_string());
                table.has_moved[seat] = true;
                let round = &fixture.game.rounds[index];
                let outcome = round.history.outcome();
                (table.rounds).extend(outcome.map(|it| it.winner().map(|it| round.seat_of(it))));
            }
        }
        self.report(id);
    }

    /// Tells the arena how the match stands. Then its next turn is planned, or it is finished.
    fn report(&mut self, id: GameId) {
        let table = self.tables.get_mut(&id).unwrap();
        let game = &mut table.fixture.game;
        self.arena.score(id, game.arena_score().unwrap());
        game.start_clock(game.display_version, self.now);
        if let Some(deadline) = game.time_runs_out() {
            let is_absent = self.rng.random_bool(0.05);
            let thinking = seconds(if is_absent {
                600
            } else {
                self.rng.random_range(1..45)
            });
            table.acts_at = deadline.min(self.now + thinking);
            return;
        }
        self.finished.extend(self.tables.remove_entry(&id));
    }

    /// Each seed's points from finished matches.
    fn book(&self) -> Vec<u32> {
        let mut book = vec![0; self.players];
        for table in self.finished.values() {
            for winner in table.rounds.iter().skip(table.voided) {
                for seat in Seat::BOTH {
                    book[table.seeds[seat]] += winner.map_or(1, |it| 2 * u32::from(it == seat));
                }
            }
        }
        book
    }

    fn pair(&mut self) {
        let known = self.arena.pairings.len();
        self.free = self.free_since(&self.free);
        self.arena.run_arena(&HashSet::new(), self.now);
        for slot in known..self.arena.pairings.len() {
            let (game, pairing) = (GameId(id(slot)), &mut self.arena.pairings[slot]);
            pairing.game = Some(game);
            let seeds = BySeat::from_fn(|seat| pairing.seed_in(seat));
            assert!(
                seeds
                    .0
                    .iter()
                    .all(|it| self.free.contains_key(it) && !self.removed.contains(it))
            );
            let table = Table {
                fixture: self.new_game(game),
                seeds,
                has_moved: BySeat::default(),
                rounds: Vec::new(),
                voided: 0,
                acts_at: self.now,
            };
            self.tables.insert(game, table);
            self.report(game);
        }
        self.assert_opponents_are_well_chosen(known);
        for pairing in &self.arena.pairings[known..] {
            let met = |seed| (seed, pairing.opponent_of(seed).unwrap());
            self.last_opponents.extend(pairing.seeds().map(met));
        }
        self.free = self.free_since(&self.free);
        self.waiting = self.free_since(&self.waiting);
        if self.arena.is_closing || self.waiting.len() % 2 == 1 {
            self.waiting.clear();
        }
    }

    /// Those who are free, each with their time in `earlier`, or else the present.
    fn free_since(&self, earlier: &BTreeMap<Seed, Timestamp>) -> BTreeMap<Seed, Timestamp> {
        let playing = self.playing();
        let free = self.arena.remaining().filter(|it| !playing.contains(it));
        let since = |seed| (seed, *earlier.get(&seed).unwrap_or(&self.now));
        free.map(since).collect()
    }

    fn new_game(&mut self, id: GameId) -> Fixture {
        let (now, seed) = (self.now, self.rng.random());
        let place = caller(Seat::First).place;
        let users = BySeat::from_fn(|seat| Some(caller(seat).user));
        let terms = self.arena.terms.of_pairing(self.arena.id);
        let mut game = Game::new(id, place, terms, users, now);
        game.call_players(Moment { now, seed });
        Fixture { game, now }
    }

    fn playing(&self) -> Vec<Seed> {
        self.tables.values().flat_map(|it| it.seeds.0).collect()
    }

    fn assert_nobody_is_in_two_matches(&self) {
        let playing = self.playing();
        assert_eq!(playing.len(), BTreeSet::from_iter(&playing).len());
        assert_eq!(self.arena.open_pairings().count(), self.tables.len());
    }

    fn assert_nobody_has_waited_long(&self) {
        for (seed, &since) in &self.waiting {
            assert!(self.now.since(since) <= LONGEST_WAIT, "{seed} still waits");
        }
    }

    /// Compares the pairings after the `known` ones with each player who is left waiting.
    fn assert_opponents_are_well_chosen(&self, known: usize) {
        for pairing in &self.arena.pairings[known..] {
            let turn = |seed: &Seed| (self.free[seed], *seed);
            let chooser = pairing.seeds().min_by_key(turn).unwrap();
            for left in self.free_since(&self.free).into_keys() {
                let book = self.book();
                let met = |one, other| self.last_opponents.get(&one) == Some(&other);
                let distance = |other: Seed| {
                    let have_met = met(chooser, other) || met(other, chooser);
                    (have_met, book[chooser].abs_diff(book[other]))
                };
                assert!(turn(&chooser) < turn(&left), "{left} has waited longer");
                let chosen = distance(pairing.opponent_of(chooser).unwrap());
                assert!(chosen <= distance(left), "{left} is a better opponent");
            }
        }
    }

    fn assert_honours_follow_a_recount(&self) {
        let (honours, mut book) = (self.arena.honours(), self.book());
        for standing in &honours.standings {
            assert_eq!(standing.half_points, 2 * book[standing.seed]);
        }
        self.removed.iter().for_each(|&seed| book[seed] = 0);
        assert!(honours.medallists().all(|(_, it)| book[it.seed] > 0));
        let most = book.iter().max().filter(|&&most| most > 0);
        let champions = honours.champions();
        assert_eq!(champions.is_empty(), most.is_none());
        assert!(champions.iter().all(|&it| Some(&book[it]) == most));
    }
}

fn play_nights(sizes: impl IntoIterator<Item = usize>, seeds: u64, length: u8) {
    let (mut matches, mut mishaps) = (0, Mishaps::default());
    for players in sizes {
        for seed in 0..seeds {
            println!("{players} players, seed {seed}");
            let mut night = Night::new(seed * 1000 + players as u64, players, length);
            night.mishaps = mishaps;
            night.play();
            night.assert_honours_follow_a_recount();
            matches += night.arena.pairings.len();
            mishaps = night.mishaps;
        }
    }
    for count in [mishaps.no_shows, mishaps.removals_in_play, mishaps.voids] {
        assert!(0 < count && count < matches / 2, "{mishaps:?}");
    }
}

#[test]
fn every_night_ends_with_its_rules_kept() {
    play_nights(2..=9, 12, 45);
    play_nights([33, MAX_ENTRANTS], 1, 15);
}

#[test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
fn nights_of_every_size_and_length_end_with_their_rules_kept() {
    play_nights(2..=12, 100, 45);
    play_nights((13..MAX_ENTRANTS).step_by(5), 1, 15);
    play_nights([MAX_ENTRANTS], 1, *ARENA_MINUTES.end());
}
