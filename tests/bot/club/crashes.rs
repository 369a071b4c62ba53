//! `kill -9` at each request of a post and of a move of the role: before Discord carries it out, and after.

use foxgeese_sandbox::Fault::{self, DoneThenHang, Hang};

use super::*;

const POSTING: [(Route, Fault); 4] = [
    (Route::PostMessage, Hang),
    (Route::ListMessages, Hang),
    (Route::PostMessage, DoneThenHang),
    (Route::ListMessages, DoneThenHang),
];

/// The bot is then down for an hour.
async fn crash_at(world: &World, step: (Route, Fault)) {
    world.crash_at(step).await;
    world.edit(Edit::AgeUnfinishedPosts).await;
}

/// The second run is as after a kill just before the work was marked as done.
async fn finish(world: &mut World, work: &str) {
    let server = world.server_id("Club");
    for _ in 0..2 {
        world.edit(Edit::MakeDue { server, work }).await;
        world.start_binary().await;
        world.wait_for_no_rows(Rows::OverdueServerWork).await;
        world.kill().await;
    }
}

/// The bot is down, and Ben won the month that it has yet to close. The binary's clock cannot be moved, so the round is.
async fn after_a_month(settings: &str) -> World {
    avoid_midnight().await;
    let mut world = World::real().await;
    add_champion_role(&world);
    Game::won_by(&world.ben, &world.ann, "").await;
    set_and_vouch(&world, settings).await;
    world.boards_shown().await;
    world.kill().await;
    let month = Month::of(std::time::SystemTime::now().into()).previous();
    world.edit(Edit::MoveResultsTo(month)).await;
    world
}

#[tokio::test]
async fn the_daily_post_is_made_once() {
    avoid_midnight().await;
    let mut world = World::real().await;
    set(&world, "channel:#games").await;
    world.kill().await;
    let server = world.server_id("Club");
    let work = "daily_post";
    world.edit(Edit::PostPuzzleAtMidnight).await;
    world.edit(Edit::MakeDue { server, work }).await;
    for step in POSTING {
        crash_at(&world, step).await;
    }
    finish(&mut world, work).await;
    let post = only(daily_posts(&world, "games"));
    assert_eq!(world.count(Rows::ClubPost(post.id)).await, 1);
}

#[tokio::test]
async fn the_podium_is_posted_once() {
    let mut world = after_a_month("channel:#games").await;
    for step in POSTING {
        crash_at(&world, step).await;
    }
    // It is no longer on the first page of the history.
    let talk = format!(
        "{}/api/v10/channels/{}/messages",
        world.api_base(),
        world.place_id("games")
    );
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for _ in 0..120 {
        let post = client
            .post(&talk)
            .header("authorization", format!("Bot {}", world.token()));
        let post = post
            .header("content-type", "application/json")
            .body(r#"{"content":"Well played"}"#);
        post.send().await.unwrap().error_for_status().unwrap();
    }
    finish(&mut world, "podium").await;
    only(podiums(&world, "games")).says(m!(season_champion, player = "Ben"));
    assert_eq!(world.count(Rows::PodiumPlaces).await, 1);
}

#[tokio::test]
async fn the_role_ends_with_the_champion_alone_and_is_never_held_unrecorded() {
    let mut world = after_a_month("champion-role:@Champion").await;
    world.give_role("Club", "Ann", "Champion");
    let (server, role) = (world.server_id("Club"), world.role_id("Club", "Champion"));
    let user = world.ann.id();
    world
        .edit(Edit::RecordRoleHolder { server, role, user })
        .await;
    for (step, holder) in [
        ((Route::TakeRole, Hang), Some("Ann")),
        ((Route::TakeRole, DoneThenHang), None),
        ((Route::GetMember, Hang), None),
        ((Route::GiveRole, Hang), None),
        ((Route::GiveRole, DoneThenHang), Some("Ben")),
    ] {
        crash_at(&world, step).await;
        assert_eq!(world.holders("Club", "Champion"), holder.as_slice());
        if let Some(name) = holder {
            let recorded = Rows::RoleHolder(world.user_id(name));
            assert_eq!(world.count(recorded).await, 1);
        }
    }
    finish(&mut world, "champion_role").await;
    assert_eq!(world.holders("Club", "Champion"), ["Ben"]);
    assert_eq!(world.count(Rows::GivenRoles).await, 1);
}
