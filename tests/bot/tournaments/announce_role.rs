//! The ping of the `announce-role`. Dan holds the role, and joins nothing unless a test says so.

use foxgeese_sandbox::Role;

use super::*;

async fn with_role() -> (World, Actor) {
    let world = staged().await;
    world.add_role("Club", Role::new("Games").mentionable().held_by("Dan"));
    set(&world, "announce-role:@Games")
        .await
        .says(m!(server_announce_works));
    let dan = person(&world, "Dan");
    (world, dan)
}

#[tokio::test]
async fn the_role_is_pinged_once_before_a_timed_start_and_can_join_from_there() {
    let (world, dan) = with_role().await;
    create(&world, "format:swiss", 0).await;
    let card = create(&world, "format:swiss starts:30m", 1).await;
    world.pass(minutes(24)).await;
    assert_eq!(dan.pings(), 0);
    world.pass(minutes(1)).await;
    world.pass(minutes(1)).await;
    let invitation = only(with_wording(&world, m!(tournament_invitation)));
    assert_eq!(invitation.pinged, [dan.id()]);

    let joined = dan.click(&invitation, label!(button_join)).await;
    joined.says_privately(m!(tournament_joined));
    world.settle().await;
    current(&world, &card).has("Dan");
    assert_eq!(dan.pings(), 1);
}

#[tokio::test]
async fn it_is_pinged_at_most_three_times_in_a_day() {
    let (world, dan) = with_role().await;
    for pings in [1, 2, 3, 3] {
        create(&world, "format:swiss starts:2m", 0).await;
        world.settle().await;
        assert_eq!(dan.pings(), pings);
        world.pass(Duration::from_hours(7)).await;
    }
    create(&world, "format:swiss starts:2m", 0).await;
    world.settle().await;
    assert_eq!(dan.pings(), 4);
}

#[tokio::test]
async fn only_a_tournament_by_a_manager_pings_it_and_a_series_follows_its_organisers_rights() {
    let (world, dan) = with_role().await;
    set(&world, "organisers:everyone timezone:UTC").await;
    run(
        &world.ben,
        "create name:Cup format:swiss starts:12:30 repeat:daily",
    )
    .await;
    world.wait_for_no_rows(Rows::UnrecordedCards).await;
    pass_until(&world, "2027-01-11 12:26").await;
    assert_eq!(dan.pings(), 0);

    world.grant("Club", "Ben", Permissions::MANAGE_EVENTS);
    pass_until(&world, "2027-01-11 12:31").await;
    pass_until(&world, "2027-01-12 12:26").await;
    assert_eq!(dan.pings(), 1);
}

#[tokio::test]
async fn it_is_not_pinged_once_the_organiser_is_no_manager_but_the_tournament_is_held() {
    let changes: [fn(&World); 2] = [
        |world| world.take_role("Club", "Ann", "Manager"),
        |world| world.leave("Club", "Ann"),
    ];
    for change in changes {
        let (world, dan) = with_role().await;
        let card = create(&world, "format:knockout starts:30m", 0).await;
        join(&world, "Ben", &card).await;
        change(&world);
        pass_until(&world, "2027-01-11 12:26").await;
        assert_eq!([dan.pings(), world.ben.pings()], [0, 1]);
        join(&world, "Dan", &card).await;
        pass_until(&world, "2027-01-11 12:30").await;
        assert_eq!(world.count(Rows::Games).await, 1);
    }
}

#[tokio::test]
async fn it_is_not_pinged_for_an_organiser_who_has_been_barred() {
    let (world, dan) = with_role().await;
    create(&world, "format:swiss starts:30m", 0).await;
    world.grant("Club", "Ben", Permissions::MANAGE_GUILD);
    world.ben.command("/foxgeese-admin bar player:@Ann").await;
    pass_until(&world, "2027-01-11 12:26").await;
    assert_eq!(dan.pings(), 0);
}

#[tokio::test]
async fn everyone_is_refused_and_check_says_when_the_ping_would_notify_nobody() {
    let (world, dan) = with_role().await;
    let check = async || world.ann.command("/foxgeese-admin check").await;
    let refused = set(&world, "announce-role:@everyone").await;
    refused.says_privately(m!(refusal_announce_everyone));

    world.edit_role("Club", "Games", |role| role.mentionable = false);
    check().await.says(m!(server_announce_works));
    world.set_bot_permissions(
        "general",
        Permissions::MEMBER - Permissions::MENTION_EVERYONE,
    );
    check().await.says(m!(server_announce_silent));
    create(&world, "format:swiss starts:2m", 0).await;
    world.settle().await;
    only(with_wording(&world, m!(tournament_invitation)));
    assert_eq!(dan.pings(), 0);

    world.delete_role("Club", "Games");
    check().await.says(m!(server_announce_deleted));
    set(&world, "clear:announce-role")
        .await
        .says(m!(server_no_announce_role));
}
