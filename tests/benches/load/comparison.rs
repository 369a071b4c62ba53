//! This build beside another, in turns, so that both meet the same machine.

use std::path::Path;
use std::time::Duration;

use crate::hall::{BINARY, Hall};
use crate::times::Times;
use crate::traffic::{Cost, GAMES, at_full_pace, at_steady_pace, seat_everyone};

const TURNS: usize = 3;
const STEADY_SECONDS: usize = 10;
const FAST_MOVES: usize = 6000;

pub async fn beside(baseline: &Path) {
    let mut costs: [Vec<[Cost; 2]>; 2] = Default::default();
    for _ in 0..TURNS {
        for (binary, costs) in [baseline, Path::new(BINARY)].into_iter().zip(&mut costs) {
            println!("  {}", binary.display());
            let mut hall = Hall::new(2 * GAMES).await;
            binary.clone_into(&mut hall.binary);
            hall.start_bot().await;
            let (pairs, steady) =
                at_steady_pace(&hall, seat_everyone(&hall).await, STEADY_SECONDS).await;
            costs.push([steady, at_full_pace(&hall, pairs, FAST_MOVES).await]);
        }
    }
    let compare = |what: &str, time: fn(&[Cost; 2]) -> Duration, figure: fn(f64) -> f64| {
        let [old, new] = costs
            .each_ref()
            .map(|turns| figure(Times(turns.iter().map(time).collect()).percentile(50)));
        println!(
            "  {what}: {new:.2} against {old:.2}, or {:.0}%",
            new / old * 100.0
        );
    };
    println!("  medians of {TURNS} turns");
    compare(
        "processor ms a click, at the steady pace",
        |[steady, _]| steady.processor_a_click,
        |ms| ms,
    );
    compare(
        "processor ms a click, at full pace",
        |[_, fast]| fast.processor_a_click,
        |ms| ms,
    );
    compare(
        "most moves a second",
        |[_, fast]| fast.time_a_move,
        |ms| 1000.0 / ms,
    );
}
