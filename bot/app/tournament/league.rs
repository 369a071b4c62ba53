//! In a league everyone meets everyone, as soon as both are free.

use std::collections::HashSet;

use super::{Pairing, Seed, Tournament};

/// The pairings that can begin now, and those that somebody who has withdrawn is to forfeit.
pub fn pairings(tournament: &Tournament) -> Vec<Pairing> {
    let place = |pairing: &Pairing| (pairing.stage, pairing.slot);
    let made: HashSet<_> = tournament.pairings.iter().map(place).collect();
    let mut busy: HashSet<Seed> = tournament
        .open_pairings()
        .flat_map(Pairing::seeds)
        .collect();
    let mut new = schedule(tournament.entrants.len());
    new.retain(|pairing| {
        if made.contains(&place(pairing)) {
            return false;
        }
        if pairing
            .seeds()
            .any(|seed| !tournament.entrants[seed].is_active())
        {
            return true;
        }
        let are_free = pairing.seeds().all(|seed| !busy.contains(&seed));
        busy.extend(pairing.seeds().filter(|_| are_free));
        are_free
    });
    new
}

/// Lists all pairings by the circle method, which keeps the most players busy. The top two seeds meet last.
fn schedule(players: usize) -> Vec<Pairing> {
    let seats = players.next_multiple_of(2);
    let mut circle: Vec<Seed> = (0..seats).collect();
    let mut all = Vec::new();
    for stage in 0..seats - 1 {
        for slot in 0..seats / 2 {
            let (one, other) = (circle[slot], circle[seats - 1 - slot]);
            if one.max(other) < players {
                all.push(Pairing::between(stage, slot, one, Some(other)));
            }
        }
        circle[1..].rotate_right(1);
    }
    all
}
