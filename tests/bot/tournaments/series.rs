//! Tournaments that repeat. The clock shows Monday 11 January 2027, 12:00 UTC.

use foxgeese_sandbox::Fault;

use super::*;

/// Ann sets up a knockout for each day at 19:00 UTC, and the first so many `PEOPLE` join the first.
async fn daily(entrants: usize) -> (World, Message) {
    let world = staged().await;
    let options = "format:knockout starts:19:00 UTC repeat:daily";
    let card = create(&world, options, entrants).await;
    world.settle().await;
    (world, card)
}

/// The cards that can still be joined.
fn open_cards(world: &World) -> Vec<Message> {
    with_wording(world, m!(tournament_prompt_join))
}

#[tokio::test]
async fn repeat_needs_a_start_and_a_zone() {
    let world = staged().await;
    let line = "create name:Cup format:swiss repeat:weekly";
    run(&world.ann, line)
        .await
        .says_privately(m!(refusal_repeat_needs_start));
    let line = format!("{line} starts:2 hours");
    run(&world.ann, &line)
        .await
        .says_privately(m!(refusal_repeat_needs_zone));
    set(&world, "timezone:Tokyo").await;
    let repeats = m!(
        series_repeats,
        repeat = "weekly",
        time = "23:00",
        zone = "Asia/Tokyo"
    );
    run(&world.ann, &line).await.says_publicly(repeats);
}

#[tokio::test]
async fn the_next_card_follows_the_result_once_discord_says_who_the_organiser_is() {
    let (world, _) = daily(2).await;
    pass_until(&world, "2027-01-11 19:00").await;
    world.fail_next(Route::GetMember, 100, Fault::ServerError);
    beats(&world, "Ann", "Ben").await;
    assert_eq!(open_cards(&world), []);
    world.stop_failing();
    world.pass(minutes(1)).await;

    let next = only(open_cards(&world));
    next.has(&shown("2027-01-12 19:00"))
        .says(m!(tournament_entrants, count = 0, names = ""));
    assert!(only(with_wording(&world, m!(tournament_result_footer))).id < next.id);
}

#[tokio::test]
async fn one_that_was_missed_while_the_bot_was_down_is_skipped() {
    let (mut world, card) = daily(2).await;
    world.kill().await;
    world.stage.advance(until(&world, "2027-01-13 19:30"));
    world.start_staged().await;
    world.settle().await;
    current(&world, &card).says(m!(tournament_cancelled, why = "missed"));
    assert_eq!(world.count(Rows::Games).await, 0);
    assert_eq!([world.ann.pings(), world.ben.pings()], [1, 1]);
    let next = only(open_cards(&world));
    next.has(&shown("2027-01-14 19:00"));

    // A restart at the wrong minute skips nothing.
    join(&world, "Ann", &next).await;
    join(&world, "Ben", &next).await;
    pass_until(&world, "2027-01-14 18:59").await;
    world.kill().await;
    world.stage.advance(minutes(3));
    world.start_staged().await;
    world.settle().await;
    assert_eq!(world.count(Rows::Games).await, 1);
}

#[tokio::test]
async fn a_tournament_that_does_not_repeat_starts_late() {
    let mut world = staged().await;
    create(&world, "format:knockout starts:30m", 2).await;
    world.kill().await;
    world.stage.advance(minutes(60));
    world.start_staged().await;
    world.settle().await;
    assert_eq!(world.count(Rows::Games).await, 1);
}

#[tokio::test]
async fn cancelling_asks_whether_it_means_this_one_or_all() {
    let (world, _) = daily(0).await;
    let cancel = async |answer| {
        let asked = run(&world.ann, "cancel").await;
        let asked = asked.says_privately(m!(series_ask_to_cancel)).message();
        let done = world.ann.click(asked, answer).await;
        world.settle().await;
        done
    };
    run(&world.ben, "cancel")
        .await
        .says_privately(m!(refusal_not_your_tournament));
    cancel(label!(button_cancel_this_one))
        .await
        .says(m!(series_goes_on));
    let next = only(open_cards(&world));
    next.has(&shown("2027-01-12 19:00"));

    cancel(label!(button_cancel_all))
        .await
        .says(m!(series_over));
    current(&world, &next).says(m!(series_over));
    pass_until(&world, "2027-01-14 19:00").await;
    assert_eq!(world.count(Rows::Tournaments).await, 2);
}

#[tokio::test]
async fn all_of_them_are_cancelled_even_if_the_next_was_posted_while_the_question_was_open() {
    let (world, _) = daily(0).await;
    pass_until(&world, "2027-01-11 18:59").await;
    let asked = run(&world.ann, "cancel").await;
    pass_until(&world, "2027-01-11 19:00").await;
    let next = only(open_cards(&world));
    let done = world.ann.click(asked.message(), label!(button_cancel_all));
    done.await.says(m!(series_over));
    world.settle().await;
    current(&world, &next).says(m!(series_over));
    assert_eq!(open_cards(&world), []);
}

#[tokio::test]
async fn it_goes_on_only_with_the_permission_to_send_that_its_channel_needs() {
    for (denied, tournaments) in [
        (Permissions::SEND_MESSAGES, 1),
        (Permissions::SEND_MESSAGES_IN_THREADS, 2),
    ] {
        let (world, _) = daily(0).await;
        world.set_bot_permissions("general", Permissions::MEMBER - denied);
        pass_until(&world, "2027-01-11 19:00").await;
        assert_eq!(world.count(Rows::Tournaments).await, tournaments);
    }
}

#[tokio::test]
async fn it_stops_and_tells_its_organiser_after_too_few_three_times_running() {
    let (world, _) = daily(1).await;
    for day in 11..=13 {
        assert_eq!((open_cards(&world).len(), world.dms("Ann").len()), (1, 0));
        pass_until(&world, &format!("2027-01-{day} 19:00")).await;
    }
    assert_eq!(open_cards(&world), []);
    only(world.dms("Ann")).says(m!(series_stopped, why = "too_few"));
    only(with_wording(&world, m!(series_over)));
}

#[tokio::test]
async fn it_stops_when_its_organiser_may_no_longer_hold_it_and_the_result_stays() {
    let (world, _) = daily(2).await;
    world.take_role("Club", "Ann", "Manager");
    pass_until(&world, "2027-01-11 19:00").await;
    beats(&world, "Ann", "Ben").await;
    only(world.dms("Ann")).says(m!(series_stopped, why = "not_allowed"));
    only(with_wording(&world, m!(tournament_result_footer)));
    assert_eq!(open_cards(&world), []);
}

#[tokio::test]
async fn it_stops_when_its_organiser_is_barred() {
    let (world, _) = daily(0).await;
    world.grant("Club", "Ben", Permissions::MANAGE_GUILD);
    world.ben.command("/foxgeese-admin bar player:@Ann").await;
    pass_until(&world, "2027-01-11 19:00").await;
    let told = world.dms("Ann").pop().unwrap();
    told.says(m!(series_stopped, why = "not_allowed"));
    assert_eq!(open_cards(&world), []);
}

#[tokio::test]
async fn it_stops_when_its_organiser_has_left_or_its_channel_is_gone() {
    let changes: [(fn(&World), _); 2] = [
        (|world| world.leave("Club", "Ann"), "not_allowed"),
        (|world| world.delete_place("general"), "no_channel"),
    ];
    for (change, why) in changes {
        let (world, _) = daily(0).await;
        set(&world, "organisers:everyone").await;
        change(&world);
        pass_until(&world, "2027-01-11 19:00").await;
        only(world.dms("Ann")).says(m!(series_stopped, why = why));
        assert_eq!(world.count(Rows::Tournaments).await, 1);
    }
}

#[tokio::test]
async fn it_is_in_its_organisers_export_and_stops_when_they_delete_their_data() {
    let (world, card) = daily(0).await;
    let ann = &world.ann;
    let fields = json!({ "repeat": "daily", "zone": "UTC" });
    assert_eq!(count_exported(ann, "tournaments_created", fields).await, 1);
    let page = ann.command("/foxgeese privacy").await;
    let asked = ann.click(page.message(), label!(button_delete_data)).await;
    ann.click(asked.message(), label!(button_confirm)).await;
    world.settle().await;
    current(&world, &card).says(m!(series_over));
    world.grant("Club", "Ben", Permissions::MANAGE_EVENTS);
    join(&world, "Ben", &card).await;
    run(&world.ben, "cancel")
        .await
        .says_privately(m!(tournament_ask_to_cancel));
    pass_until(&world, "2027-01-11 19:00").await;
    current(&world, &card).says(m!(series_over));
    assert_eq!(open_cards(&world), []);
}
