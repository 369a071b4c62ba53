//! A tournament of sprints.

use foxgeese_engine::sprint_starts;

use super::*;

#[tokio::test]
async fn a_match_is_a_pair_of_sprints_with_three_minutes_each() {
    let world = staged().await;
    let card = start(&world, "format:knockout rules:sprint", 2).await;
    card.says(m!(challenge_pace, pace = "rapid", minutes = 3));
    begin(&world, "Ben", "Ann").await;
    world.pass(Duration::from_secs(181)).await;
    let [first, second] = &world.stored_rounds().await[..] else {
        panic!("the second round has not begun");
    };
    assert_eq!(first.ending.as_deref(), Some("geese_timed_out"));
    assert_eq!(first.history.start(), second.history.start());
    assert!(sprint_starts().contains(&first.history.start()));
}
