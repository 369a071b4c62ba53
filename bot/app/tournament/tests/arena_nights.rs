//! Whole arenas with real games, and seeded random arrivals, pauses, no-shows and results.
//!
//! Time jumps to the next thing that anybody does, or that the arena itself asks to be woken for.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::arena::{open_arena, user};
use super::*;
use crate::basics::Moment;
use crate::game::tests::fixture::{Fixture, caller, minutes, seconds};
use crate::game::{Action, Closure, Extent, Game, OfferKind};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A match in play, with the night's own record of it.
struct Table {
    fixture: Fixture,
    seeds: BySeat<Seed>,
    has_moved: BySeat<bool>,
    /// The winner of each finished round, or `None` for a draw.
    rounds: Vec<Option<Seat>>,
    /// When the player to move acts, unless their time runs out first.
    acts_at: Timestamp,
}

/// Plays the part of the service, and keeps its own book of points.
struct Night {
    arena: Tournament,
    rng: ChaCha8Rng,
    now: Timestamp,
    players: usize,
    tables: BTreeMap<GameId, Table>,
    book: Vec<u32>,
    /// Since when an even number of players have been free, each of those listed among them.
    waiting: BTreeMap<Seed, Timestamp>,
    no_shows: usize,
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
            book: vec![0; players],
            waiting: BTreeMap::new(),
            no_shows: 0,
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

    /// Somebody joins, pauses or leaves, whether or not they may.
    fn visit(&mut self) {
        let player = user(self.rng.random_range(0..self.players));
        _ = match self.rng.random_range(0..8) {
            0 => self.arena.leave(player),
            1 | 2 => self.arena.pause(player),
            _ => self.arena.join(player, ""),
        };
        for game in self.arena.deserted_games() {
            let table = self.tables.get_mut(&game).unwrap();
            let is_theirs = |&it: &Seat| self.arena.seed_of(player) == Some(table.seeds[it]);
            let seat = Seat::BOTH.into_iter().find(is_theirs).unwrap();
            table.fixture.game.give_up_pairing(seat, self.now);
            match table.has_moved[seat] {
                true => table.rounds.resize(2, Some(seat.other())),
                false => table.rounds.clear(),
            }
            self.report(game);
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
            self.no_shows += 1;
            self.report(id);
            return assert_eq!(self.arena.entrants[absent].status, EntrantStatus::Paused);
        }
        match self.rng.random_range(0..20) {
            _ if is_out_of_time => table.rounds.push(Some(seat.other())),
            0 => {
                fixture.allows(seat, Action::Resign(Extent::Match));
                table.rounds.resize(2, Some(seat.other()));
            }
            1..=3 => {
                fixture.allows(seat, Action::Resign(Extent::Round));
                table.has_moved[seat] = true;
                table.rounds.push(Some(seat.other()));
            }
            4 => {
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

    /// Tells the arena how the match stands. Then its next turn is planned, or it goes in the book.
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
        for (&winner, seat) in
            (table.rounds.iter()).flat_map(|it| Seat::BOTH.map(|seat| (it, seat)))
        {
            self.book[table.seeds[seat]] += winner.map_or(1, |it| 2 * u32::from(it == seat));
        }
        self.tables.remove(&id);
    }

    fn pair(&mut self) {
        let known = self.arena.pairings.len();
        self.arena.run_arena(&HashSet::new(), self.now);
        for slot in known..self.arena.pairings.len() {
            let (game, pairing) = (GameId(id(slot)), &mut self.arena.pairings[slot]);
            pairing.game = Some(game);
            let seeds = BySeat::from_fn(|seat| pairing.seed_in(seat));
            assert!(
                seeds
                    .0
                    .iter()
                    .all(|&it| self.arena.entrants[it].is_active())
            );
            let table = Table {
                fixture: self.new_game(game),
                seeds,
                has_moved: BySeat::default(),
                rounds: Vec::new(),
                acts_at: self.now,
            };
            self.tables.insert(game, table);
            self.report(game);
        }
        let playing = self.playing();
        let mut free = Vec::from_iter(self.arena.remaining().filter(|it| !playing.contains(it)));
        if self.arena.is_closing || free.len() % 2 == 1 {
            free.clear();
        }
        let since = |seed| (seed, *self.waiting.get(&seed).unwrap_or(&self.now));
        self.waiting = free.into_iter().map(since).collect();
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

    fn assert_points_equal_a_recount(&self) {
        let honours = self.arena.honours();
        for standing in &honours.standings {
            assert_eq!(standing.half_points, 2 * self.book[standing.seed]);
        }
        let most = self.book.iter().max().filter(|&&most| most > 0);
        let champions = honours.champions();
        assert_eq!(champions.is_empty(), most.is_none());
        assert!(champions.iter().all(|&it| Some(&self.book[it]) == most));
    }
}

fn play_nights(sizes: impl IntoIterator<Item = usize>, seeds: u64, length: u8) {
    let (mut matches, mut no_shows) = (0, 0);
    for players in sizes {
        for seed in 0..seeds {
            println!("{players} players, seed {seed}");
            let mut night = Night::new(seed * 1000 + players as u64, players, length);
            night.play();
            night.assert_points_equal_a_recount();
            matches += night.arena.pairings.len();
            no_shows += night.no_shows;
        }
    }
    assert!(0 < no_shows && no_shows < matches / 2);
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
