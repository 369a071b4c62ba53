//! Deleting one's data lifts no limit.

use super::delete_data;
use crate::club::end_month;
use crate::puzzles::{MONDAY, solve};
use crate::support::*;

const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn a_pairs_rated_rounds_for_the_day_stay_used() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    for deleter in [ann, ben] {
        for _ in 0..5 {
            let result = Game::won_by(ann, ben, "").await;
            result.says(m!(result_rated_record));
        }
        delete_data(deleter).await;
    }
    delete_data(ann).await;
    let challenge = ben.command("/foxgeese challenge opponent:@Ann").await;
    challenge.says(m!(challenge_over_limit));
    let other = ben.command("/foxgeese challenge opponent:@Cleo").await;
    other.omits(m!(challenge_over_limit));
    world.pass(DAY / 2).await;
    let next_day = ann.command("/foxgeese challenge opponent:@Ben").await;
    next_day.omits(m!(challenge_over_limit));
}

#[tokio::test]
async fn the_pause_between_challenge_pings_goes_on_whichever_player_deletes() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let pings_after_challenge = async || {
        ann.command("/foxgeese challenge opponent:@Ben").await;
        ben.pings()
    };
    assert_eq!(pings_after_challenge().await, 1);
    for deleter in [ann, ben] {
        delete_data(deleter).await;
        assert_eq!(pings_after_challenge().await, 1);
    }
    delete_data(ann).await;
    world.pass(minutes(61)).await;
    assert_eq!(pings_after_challenge().await, 2);
}

#[tokio::test]
async fn a_daily_puzzle_stays_given_up_or_shared_until_the_day_ends() {
    let mut world = World::staged().await;
    let (ann, ben) = (world.ann.clone(), world.ben.clone());
    let puzzle = ann.command("/foxgeese puzzle").await;
    let asked = ann.click(puzzle.message(), label!(button_give_up)).await;
    ann.click(asked.message(), label!(button_confirm)).await;
    for _ in 0..2 {
        delete_data(&ann).await;
        let again = ann.command("/foxgeese puzzle").await;
        again.says(m!(puzzle_solution));
    }

    let solved = solve(&ben, MONDAY).await;
    ben.click(&solved, label!(button_share)).await;
    delete_data(&ben).await;
    solve(&ben, MONDAY).await;
    let again = ben.click(&solved, label!(button_share)).await;
    again.says_privately(m!(refusal_puzzle_shared));

    delete_data(&ann).await;
    world.kill().await;
    let (file, id) = (std::fs::read(world.database()).unwrap(), ann.id().get());
    for trace in [&id.to_be_bytes()[..], id.to_string().as_bytes()] {
        assert!(!file.windows(trace.len()).any(|bytes| bytes == trace));
    }
    world.stage.advance(DAY);
    world.start_staged().await;
    solve(&ann, MONDAY + 1).await;
}

#[tokio::test]
async fn a_friend_who_comes_back_is_no_new_opponent_for_the_months_title() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    ann.command("/foxgeese-admin settings channel:#general")
        .await;
    for wins in [2, 1, 1] {
        for _ in 0..wins {
            Game::won_by(ann, ben, "").await;
        }
        delete_data(ben).await;
    }
    Game::won_by(ann, ben, "").await;
    end_month(&world).await;
    let is_podium = |said: &Message| said.button(label!(button_last_month)).is_some();
    let podium = ann.sees(is_podium).await;
    podium.says(m!(season_figures, wins = 3, losses = 0));
}

#[tokio::test]
async fn the_throttle_is_not_reset() {
    let world = World::staged().await;
    let ann = &world.ann;
    // Deleting takes the last three of a burst of 200.
    for _ in 0..197 {
        ann.command("/foxgeese privacy").await;
    }
    delete_data(ann).await;
    let refused = ann.command("/foxgeese privacy").await;
    refused.says(m!(refusal_slow_down));
}
