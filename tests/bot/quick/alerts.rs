//! Alerts go only to members who asked and can see the challenge, at most once a day each.

use foxgeese_sandbox::Fault;

use super::*;

const DELAY: Duration = Duration::from_secs(3);

async fn ask(member: &Actor) {
    let asked = member
        .select(&lobby(member).await, label!(lobby_start_alerts))
        .await;
    asked.says_privately(m!(quick_alerts_started));
}

fn alerts(mut messages: Vec<Message>) -> Vec<Message> {
    messages.retain(|message| message.holds(m!(quick_alert_reason)));
    messages
}

/// `host` waits until the alerts are out, and then cancels.
async fn wait_in_vain(world: &World, host: &Actor) {
    let challenge = quick_game(host).await;
    world.pass(DELAY).await;
    host.click(challenge.message(), label!(button_cancel)).await;
}

#[tokio::test]
async fn those_who_asked_are_told_once_a_day_until_they_stop() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    for member in [ann, ben, &ben.at("elsewhere")] {
        ask(member).await;
    }
    wait_in_vain(&world, ann).await;
    assert_eq!([ann, ben, cleo].map(Actor::pings), [0, 1, 0]);

    let alert = alerts(ben.messages()).remove(0);
    ben.click(&alert, label!(button_stop_alerts))
        .await
        .says_privately(m!(quick_alerts_stopped));
    ask(ben).await;
    world.pass(Duration::from_hours(23)).await;
    wait_in_vain(&world, &ann.at("elsewhere")).await;
    wait_in_vain(&world, ann).await;
    assert_eq!(ben.pings(), 1);

    world.pass(Duration::from_hours(1)).await;
    wait_in_vain(&world, ann).await;
    assert_eq!(ben.pings(), 2);

    ben.click(&alert, label!(button_stop_alerts)).await;
    world.pass(Duration::from_hours(25)).await;
    wait_in_vain(&world, ann).await;
    assert_eq!(ben.pings(), 2);
}

#[tokio::test]
async fn one_message_tells_all_and_its_button_joins_the_game() {
    let world = World::staged().await;
    let challenge = quick_game(&world.ann).await;
    for member in [&world.ben, &world.cleo] {
        member
            .click(challenge.message(), label!(button_start_alerts))
            .await;
    }
    world.pass(DELAY).await;
    let [alert] = &alerts(world.messages("general"))[..] else {
        panic!("{:?}", world.messages("general"));
    };
    assert_eq!([&world.ben, &world.cleo].map(Actor::pings), [1, 1]);
    world
        .cleo
        .click(alert, label!(button_quick_game))
        .await
        .says(m!(notice_accepted, opponent = "Cleo"));
}

#[tokio::test]
async fn nobody_is_told_of_a_challenge_that_is_taken_or_that_they_cannot_see() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    hide_games(&world);
    ask(cleo).await;
    wait_in_vain(&world, &ann.at("games")).await;
    ask(ben).await;
    world.make_private("thread", &["Ann"]);
    wait_in_vain(&world, &ann.at("thread")).await;
    quick_game(ann).await;
    quick_game(ben).await;
    world.pass(DELAY).await;
    for place in ["general", "games", "thread"] {
        assert_eq!(alerts(world.messages(place)).len(), 0);
    }
    assert_eq!(
        count_exported(
            cleo,
            "quick_game_alerts",
            json!({ "wanted": 1, "told_at": null })
        )
        .await,
        1
    );
    cleo.click_id(&lobby(cleo).await, "fg1:delete").await;
    assert_eq!(
        count_exported(cleo, "quick_game_alerts", json!({})).await,
        0
    );
}

#[tokio::test]
async fn a_member_who_prefers_dms_gets_one_or_else_the_ping() {
    let world = World::staged().await;
    for member in [&world.ben, &world.cleo] {
        member.command("/foxgeese settings notify:dm").await;
        ask(member).await;
    }
    world.close_dms("Cleo");
    wait_in_vain(&world, &world.ann).await;
    let in_channel = alerts(world.messages("general")).remove(0);
    in_channel
        .has(&world.cleo.mention())
        .lacks(&world.ben.mention());
    world
        .ben
        .click(&alerts(world.dms("Ben"))[0], label!(button_stop_alerts))
        .await;
    assert_eq!(
        count_exported(&world.ben, "quick_game_alerts", json!({ "wanted": 0 })).await,
        1
    );
}

#[tokio::test]
async fn an_alert_is_sent_once_discord_works_again() {
    for route in [Route::GetMember, Route::PostMessage] {
        let world = World::staged().await;
        ask(&world.ben).await;
        quick_game(&world.ann).await;
        world.settle().await;
        world.fail_next(route, 100, Fault::ServerError);
        world.pass(DELAY).await;
        assert_eq!(world.ben.pings(), 0);
        world.stop_failing();
        world.pass(minutes(1)).await;
        assert_eq!(world.ben.pings(), 1);
    }
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn a_kill_at_any_request_neither_loses_nor_doubles_an_alert() {
    let mut world = World::real().await;
    ask(&world.ben).await;
    // However slow the machine, this run sends no alert.
    world.fail_next(Route::GetMember, 100, Fault::Hang);
    quick_game(&world.ann).await;
    world.boards_shown().await;
    world.kill().await;
    world.stop_failing();
    for step in [
        (Route::GetMember, Fault::Hang),
        (Route::PostMessage, Fault::Hang),
        (Route::ListMessages, Fault::Hang),
        (Route::PostMessage, Fault::DoneThenHang),
        (Route::ListMessages, Fault::DoneThenHang),
    ] {
        world.crash_at(step).await;
    }
    world.start_binary().await;
    world.wait_for_no_rows(Rows::DueAlerts).await;
    assert_eq!(world.ben.pings(), 1);
}
