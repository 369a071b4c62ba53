//! Where a pairing's board goes, and what happens when Discord will not have it.

use foxgeese_sandbox::Fault;

use super::*;

/// Ann and Ben have had one ping each, from the message that waits for them. Gives that.
#[track_caller]
fn assert_pinged_once(world: &World) -> Message {
    let ready = only(waiting(world));
    assert_eq!(sorted(&ready.pinged), ids(world, ["Ann", "Ben"]));
    assert_eq!([world.ann.pings(), world.ben.pings()], [1, 1]);
    ready
}

fn deny(world: &World, permission: Permissions) {
    world.set_bot_permissions("general", Permissions::MEMBER - permission);
}

#[tokio::test]
async fn a_pairing_has_a_thread_with_one_ping_although_the_server_has_threads_off() {
    let world = staged().await;
    start(&world, "format:knockout", 2).await;
    world.pass(minutes(4)).await;
    let thread = only(world.threads("general"));
    assert_eq!(assert_pinged_once(&world).channel, thread.id);
    assert_eq!(Vec::from_iter(thread.members), ids(&world, ["Ann", "Ben"]));
}

#[tokio::test]
async fn without_the_permission_no_thread_is_tried() {
    let world = staged().await;
    deny(&world, Permissions::CREATE_PUBLIC_THREADS);
    let card = start(&world, "format:knockout", 2).await;
    assert_eq!(assert_pinged_once(&world).channel, card.channel);
    assert_eq!(world.requests_to(Route::PostMessage).len(), 1);
}

#[tokio::test]
async fn where_discord_gives_no_thread_the_ping_comes_in_the_channel() {
    let world = staged().await;
    world.cap_threads(0);
    let card = start(&world, "format:knockout", 2).await;
    let ready = assert_pinged_once(&world);
    assert_eq!(public(&world), [current(&world, &card), ready]);
}

#[tokio::test]
async fn a_board_that_its_thread_refuses_goes_to_the_cards_channel() {
    let world = staged().await;
    create(&world, "format:knockout starts:2m", 2).await;
    deny(&world, Permissions::SEND_MESSAGES_IN_THREADS);
    world.pass(minutes(3)).await;
    let ready = assert_pinged_once(&world);
    assert_eq!(ready.channel, world.place_id("general"));
    beats(&world, "Ann", "Ben").await;
    only(announcements(&world));
}

#[tokio::test]
async fn the_time_to_get_ready_begins_when_the_message_is_up() {
    let mut world = staged().await;
    create(&world, "format:knockout starts:2m", 2).await;
    world.fail_in("general", Fault::RateLimited(minutes(2)));
    world.pass(minutes(3)).await;
    assert_eq!(world.count(Rows::GamesWithoutDeadline).await, 1);
    assert_eq!(waiting(&world), []);
    world.stop_failing();
    world.kill().await;
    world.stage.advance(minutes(20));
    world.start_staged().await;
    world.settle().await;
    world.pass(minutes(4)).await;
    let ready = assert_pinged_once(&world);
    world.pass(minutes(2)).await;
    current(&world, &ready).says(m!(pairing_neither_ready));
}

#[tokio::test]
async fn nobody_forfeits_whose_thread_was_deleted() {
    let world = staged().await;
    let card = start(&world, "format:knockout", 2).await;
    world.delete_place(&only(world.threads("general")).place());
    world.pass(GRACE).await;
    let ready = only(waiting(&world));
    assert_eq!(ready.channel, only(world.threads("general")).id);
    beats(&world, "Ann", "Ben").await;
    current(&world, &card).says(m!(tournament_won, names = "Ann"));
}

#[tokio::test]
async fn one_whose_channel_is_deleted_does_not_wait_for_ever() {
    let world = staged().await;
    start(&world, "format:knockout", 2).await;
    world.delete_place("general");
    for time in [GRACE, minutes(2), Duration::from_hours(24)] {
        world.pass(time).await;
    }
    only(world.dms("Ann")).says(m!(tournament_cancelled, why = "cannot_post"));
}

#[tokio::test]
async fn a_deleted_card_comes_back_when_it_is_looked_for_or_changes() {
    let world = staged().await;
    let card = create(&world, "format:knockout", 3).await;
    world.settle().await;
    world.delete_message(card.id);
    run(&world.ben, "show").await;
    world.settle().await;
    let card = only(public(&world));
    world.ann.click(&card, label!(button_start)).await;
    world.settle().await;
    world.delete_message(card.id);
    beats(&world, "Ben", "Cleo").await;
    let mut cards = public(&world);
    cards.retain(|it| it.holds(m!(tournament_stage_state, stage = 2)));
    assert_eq!(only(cards).channel, card.channel);
}

#[tokio::test]
async fn boards_that_are_refused_are_tried_again_and_a_day_of_that_cancels_it() {
    let to_post = Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS;
    let mut world = staged().await;
    create(&world, "format:knockout starts:2m", 3).await;
    deny(&world, to_post);
    world.pass(minutes(3)).await;
    world.pass(minutes(2)).await;
    assert_eq!(waiting(&world), []);

    // A day in which the bot did not try is no day of failing.
    world.kill().await;
    world.stage.advance(Duration::from_hours(25));
    deny(&world, Permissions::empty());
    world.start_staged().await;
    world.pass(minutes(2)).await;
    let game = begin(&world, "Cleo", "Ben").await;
    deny(&world, to_post);
    resign(&world, &game, &game.fox, label!(button_resign_match)).await;
    world.pass(minutes(2)).await;
    world.pass(Duration::from_hours(23)).await;
    assert_eq!(world.dms("Ann"), []);
    world.pass(Duration::from_hours(1)).await;
    only(world.dms("Ann")).says(m!(tournament_cancelled, why = "cannot_post"));
    assert_eq!(world.count(Rows::OpenSeats).await, 0);
}

#[tokio::test]
async fn show_in_a_loop_edits_the_card_only_a_few_times() {
    for denied in [Permissions::empty(), Permissions::VIEW_CHANNEL] {
        let world = staged().await;
        create(&world, "format:knockout", 0).await;
        deny(&world, denied);
        for _ in 0..12 {
            run(&world.ben, "show").await;
            world.settle().await;
        }
        let edits = world.requests_to(Route::EditMessage).len();
        assert!((1..=5).contains(&edits), "{edits} edits");
    }
}

#[tokio::test]
async fn joining_and_leaving_in_a_loop_is_told_to_slow_down() {
    let world = staged().await;
    let card = create(&world, "format:knockout", 0).await;
    for _ in 0..20 {
        join(&world, "Ben", &card).await;
        world.ben.click(&card, label!(button_leave)).await;
    }
    let refused = join(&world, "Ben", &card).await;
    refused.says_privately(m!(refusal_slow_down));
    join(&world, "Cleo", &card)
        .await
        .says(m!(tournament_joined));
}
