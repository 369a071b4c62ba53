//! This build beside another, in short turns, so that both meet the same machine.

use std::mem::take;
use std::path::Path;
use std::time::Duration;

use crate::hall::{BINARY, Hall};
use crate::traffic::{Cost, GAMES, at_full_pace, at_steady_pace, seat_everyone};

const TURNS: usize = 11;
const STEADY_SECONDS: usize = 5;
const FAST_MOVES: usize = 2000;

pub async fn beside(baseline: &Path) {
    let mut builds = Vec::new();
    for binary in [baseline, Path::new(BINARY)] {
        let mut hall = Hall::new(2 * GAMES).await;
        binary.clone_into(&mut hall.binary);
        hall.start_bot().await;
        let pairs = seat_everyone(&hall).await;
        builds.push((hall, pairs));
    }
    let (mut steady, mut fast): ([Vec<Cost>; 2], [Vec<Cost>; 2]) = Default::default();
    for _ in 0..TURNS {
        for ((hall, pairs), costs) in builds.iter_mut().zip(&mut steady) {
            println!("  {}", hall.binary.display());
            let (played, cost) = at_steady_pace(hall, take(pairs), STEADY_SECONDS).await;
            *pairs = played;
            costs.push(cost);
        }
        for ((hall, pairs), costs) in builds.iter_mut().zip(&mut fast) {
            println!("  {}", hall.binary.display());
            let (played, cost) = at_full_pace(hall, take(pairs), FAST_MOVES).await;
            *pairs = played;
            costs.push(cost);
        }
    }
    let millis = |time: Duration| time.as_secs_f64() * 1000.0;
    println!("  medians of {TURNS} turns, and the range of their ratios");
    for (pace, costs) in [("the steady", &steady), ("full", &fast)] {
        compare(
            &format!("processor ms a click, at {pace} pace"),
            costs,
            |cost| millis(cost.processor_a_click),
        );
    }
    compare("most moves a second", &fast, |cost| {
        1000.0 / millis(cost.time_a_move)
    });
}

/// A ratio is taken within each turn, since the machine's speed drifts between them.
fn compare(what: &str, costs: &[Vec<Cost>; 2], figure: impl Fn(&Cost) -> f64) {
    let [old, new]: [Vec<f64>; 2] = costs
        .each_ref()
        .map(|turns| turns.iter().map(&figure).collect());
    let percents = old
        .iter()
        .zip(&new)
        .map(|(old, new)| new / old * 100.0)
        .collect();
    let [old, new, percents] = [old, new, percents].map(|mut figures: Vec<f64>| {
        figures.sort_by(f64::total_cmp);
        figures
    });
    println!(
        "  {what}: {:.2} against {:.2}; {:.0}% ({:.0}% to {:.0}%)",
        new[TURNS / 2],
        old[TURNS / 2],
        percents[TURNS / 2],
        percents[0],
        percents[TURNS - 1]
    );
}
