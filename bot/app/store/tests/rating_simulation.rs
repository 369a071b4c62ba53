//! Fifty players of known strength, in a game where the geese win 75% of even rounds. Every fifth
//! player prefers the geese, and the others alternate. `--nocapture` shows the figures.

use std::num::NonZeroU64;

use foxgeese_engine::Side;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::basics::{Scope, Timestamp, UserId};
use crate::records::{Leaderboard, Period, Ranking, Rating, Score, Standing};
use crate::store::Store;

const PLAYERS: usize = 50;
/// Of two rounds each.
const MATCHES: usize = 1500;
const SEEDS: u64 = 20;

#[derive(Clone, Copy, Default)]
struct Player {
    standing: Standing,
    /// What one rating for both sides would be, for comparison.
    single: Rating,
}

/// From 1200 to 1800, on the scale of ratings.
fn strength(player: usize) -> f64 {
    1200.0 + 600.0 * player as f64 / (PLAYERS - 1) as f64
}

fn prefers_geese(player: usize) -> bool {
    player % 5 == 2
}

/// Those who prefer the geese agree to swap sides in the share `swapping` of their matches.
fn simulate(seed: u64, swapping: f64) -> [Player; PLAYERS] {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut players = [Player::default(); PLAYERS];
    let mut played = 0;
    while played < MATCHES {
        let [one, other] = [(); 2].map(|()| rng.random_range(0..PLAYERS));
        let insists = [one, other].map(|it| prefers_geese(it) && !rng.random_bool(swapping));
        let rounds = match insists {
            _ if one == other => continue,
            [true, true] => continue,
            [true, false] => [[one, other]; 2],
            [false, true] => [[other, one]; 2],
            [false, false] => [[one, other], [other, one]],
        };
        for [geese, fox] in rounds {
            let odds = 3.0 * 10_f64.powf((strength(geese) - strength(fox)) / 400.0);
            let (of_geese, of_fox) = match rng.random_bool(odds / (odds + 1.0)) {
                true => (Score::Win, Score::Loss),
                false => (Score::Loss, Score::Win),
            };
            (players[geese], players[fox]) = (
                after(players[geese], Side::Geese, of_geese, players[fox]),
                after(players[fox], Side::Fox, of_fox, players[geese]),
            );
        }
        played += 1;
    }
    players
}

fn after(Player { standing, single }: Player, side: Side, score: Score, other: Player) -> Player {
    let change = (standing.ratings).change(side, score, other.standing.ratings);
    Player {
        standing: Standing {
            tally: [standing.tally, score.into()].into_iter().sum(),
            ratings: standing.ratings.plus(change),
            ..standing
        },
        single: single.after(score, other.single),
    }
}

/// Each player's place on the `rating` board of a new server.
async fn places(store: &Store, server: u64, players: &[Player]) -> [u32; PLAYERS] {
    let id = |index: u64| NonZeroU64::MIN.saturating_add(index);
    let (mut db, scope) = (store.write().await.unwrap(), Scope(id(server)));
    for (user, player) in (0..).map(id).map(UserId).zip(players) {
        db.upsert_member(user, scope, "").await.unwrap();
        db.save_standing(user, scope, 0, &player.standing)
            .await
            .unwrap();
    }
    let mut places = [0; PLAYERS];
    for page in 0..PLAYERS as u32 / Leaderboard::PAGE_SIZE {
        let wanted = (Ranking::Rating, Period::All, page);
        let board = db.leaderboard(scope, None, wanted, Timestamp(0));
        for row in board.await.unwrap().rows {
            places[row.player.0.get() as usize - 1] = row.place;
        }
    }
    db.commit().await.unwrap();
    assert!(!places.contains(&0), "{places:?}");
    places
}

/// Pairs of a weaker and a stronger player, of whom the stronger alternates.
fn pairs(weaker_prefers_geese: bool) -> impl Iterator<Item = (usize, usize)> {
    (0..PLAYERS)
        .flat_map(|strong| (0..strong).map(move |weak| (weak, strong)))
        .filter(move |&(weak, strong)| {
            prefers_geese(weak) == weaker_prefers_geese && !prefers_geese(strong)
        })
}

#[tokio::test]
async fn those_who_always_choose_the_geese_outrank_no_stronger_player_who_alternates() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("games.db")).await.unwrap();
    let (mut upsets, mut with_one_rating, mut in_order) = (0, 0, 0);
    for seed in 0..SEEDS {
        let players = simulate(seed, 0.0);
        let places = places(&store, seed, &players).await;
        for (weak, strong) in pairs(true) {
            upsets += usize::from(places[weak] <= places[strong]);
            with_one_rating +=
                usize::from(players[weak].single.value > players[strong].single.value);
        }
        in_order += pairs(false)
            .filter(|&(weak, strong)| places[weak] > places[strong])
            .count();
    }
    let [mixed, alternating] = [true, false].map(|geese| pairs(geese).count() * SEEDS as usize);
    println!(
        "geese above a stronger player: {upsets} of {mixed} pairs; with one rating, {with_one_rating}"
    );
    println!("in order of strength, of those who alternate: {in_order} of {alternating} pairs");
    assert_eq!(upsets, 0);
    assert!(with_one_rating > mixed / 5);
    assert!(in_order > alternating * 85 / 100);
}

/// These players do settle, so it is the mean that has to be fair, and not the order of the board.
#[test]
fn choosing_the_geese_most_of_the_time_gains_no_points() {
    let runs = Vec::from_iter((0..SEEDS).map(|seed| simulate(seed, 0.4)));
    let advantage = |rating: fn(&Player) -> Rating| {
        let [geese, others] = [true, false].map(|geese| {
            let group = || (0..PLAYERS).filter(|&player| prefers_geese(player) == geese);
            let excess = |run: &[Player; PLAYERS]| -> f64 {
                group()
                    .map(|it| rating(&run[it]).value - strength(it))
                    .sum()
            };
            runs.iter().map(excess).sum::<f64>() / (runs.len() * group().count()) as f64
        });
        geese - others
    };
    let by_side = advantage(|player| player.standing.ratings.overall());
    let single = advantage(|player| player.single);
    println!("points gained by preferring the geese: {by_side:.0}; with one rating, {single:.0}");
    assert!(by_side.abs() < 20.0 && single > 80.0);
}
