//! Creating a tournament, joining it, and its start.

use super::*;

const CREATE: &str = "create name:Cup format:swiss";

#[tokio::test]
async fn creating_takes_a_manager_unless_everyone_may_and_running_it_takes_its_creator_or_one() {
    let world = staged().await;
    let (ben, cleo, dan) = (&world.ben, &world.cleo, &person(&world, "Dan"));
    let refused = run(ben, CREATE).await;
    refused.says_privately(m!(refusal_not_organiser));
    world.grant("Club", "Cleo", Permissions::MANAGE_EVENTS);
    run(cleo, CREATE).await.says_publicly(m!(tournament_match));
    let allow = "/foxgeese-admin settings organisers:everyone";
    world.ann.command(allow).await;
    let card = run(ben, CREATE).await.message().clone();

    for name in ["Dan", "Eve", "Finn"] {
        join(&world, name, &card).await;
    }
    for (player, line) in [
        (dan, "start tournament:2"),
        (dan, "cancel tournament:2"),
        (dan, "remove player:@Eve tournament:2"),
        (ben, "cancel tournament:1"),
    ] {
        let refused = run(player, line).await;
        refused.says_privately(m!(refusal_not_your_tournament));
    }
    let started = run(ben, "start tournament:2").await;
    started.says_privately(m!(tournament_started));
    let removed = confirm(cleo, "remove player:@Eve tournament:2").await;
    removed.says_privately(m!(tournament_removed));
    let elsewhere = run(&world.ann.at("elsewhere"), "cancel tournament:2").await;
    elsewhere.says_privately(m!(refusal_no_such_tournament));
}

#[tokio::test]
async fn a_server_has_five_at_most_and_a_command_asks_which() {
    let world = staged().await;
    for _ in 0..5 {
        create(&world, "format:league", 0).await;
    }
    let refused = run(&world.ann, CREATE).await;
    refused.says_privately(m!(refusal_too_many_tournaments));
    let elsewhere = run(&world.ann.at("elsewhere"), CREATE).await;
    elsewhere.says_publicly(m!(tournament_match));
    let asked = run(&world.ann, "cancel").await;
    let asked = asked.says(m!(tournament_which_to_cancel)).message();
    let cancelled = world.ann.click(asked, asked.labels()[0]).await;
    cancelled.says(m!(tournament_you_cancelled));
    create(&world, "format:league", 0).await;
}

#[tokio::test]
async fn it_needs_the_bot_and_a_channel_that_the_bot_can_post_in() {
    let world = staged().await;
    for place in ["lounge", "friends", DM] {
        let refused = run(&world.ann.at(place), CREATE).await;
        refused.says_privately(m!(refusal_tournament_needs_bot));
    }
    world.set_bot_permissions("quiet", Permissions::VIEW_CHANNEL);
    let refused = run(&world.ann.at("quiet"), CREATE).await;
    refused.says_privately(m!(refusal_tournament_needs_permissions));
    assert_eq!(world.count(Rows::Tournaments).await, 0);
}

#[tokio::test]
async fn the_card_follows_who_joins_and_leaves_up_to_its_size() {
    let world = staged().await;
    let card = create(&world, "format:knockout size:2", 1).await;
    let early = world.ann.click(&card, label!(button_start)).await;
    early.says_privately(m!(refusal_too_few_entrants));
    let again = join(&world, "Ann", &card).await;
    again.says_privately(m!(refusal_already_joined));
    let offer = join(&world, "Ben", &card).await.next().await;
    offer.offers(&[label!(button_tutorial)]);
    let full = join(&world, "Cleo", &card).await;
    full.says_privately(m!(refusal_tournament_full));
    world.ann.click(&card, label!(button_leave)).await;
    join(&world, "Cleo", &card).await;
    world.settle().await;
    current(&world, &card).says(m!(tournament_entrants, count = 2, names = "Ben, Cleo"));
}

#[tokio::test]
async fn a_timed_start_follows_one_reminder_for_each_entrant_however_many() {
    let names = Vec::from_iter((0..70).map(|number| format!("Member{number}")));
    let config = names.iter().map(User::new).fold(club(), Config::user);
    let mut world = World::staged_in(config).await;
    let card = create(&world, "format:knockout starts:30m", 0).await;
    for name in &names {
        join(&world, name, &card).await;
    }
    world.pass(minutes(24)).await;
    assert_eq!(announcements(&world), []);
    world.pass(minutes(2)).await;
    world.restart().await;
    world.pass(minutes(2)).await;
    assert_eq!((announcements(&world).len(), waiting(&world).len()), (2, 0));
    assert!(names.iter().all(|name| person(&world, name).pings() == 1));
    world.pass(minutes(3)).await;
    // Six matches leave 64, of whom 52 have an opponent already.
    assert_eq!(waiting(&world).len(), 6 + 26);
}

#[tokio::test]
async fn one_that_nobody_starts_expires_and_one_with_too_few_is_called_off() {
    let world = staged().await;
    let unstarted = create(&world, "format:swiss", 2).await;
    let lonely = create(&world, "format:swiss starts:2m", 0).await;
    join(&world, "Ben", &lonely).await;
    world.pass(minutes(3)).await;
    let too_few = m!(tournament_cancelled, why = "too_few");
    current(&world, &lonely).says(too_few.clone()).offers(&[]);
    let told = only(announcements(&world));
    assert_eq!(
        sorted(&told.says(too_few).pinged),
        ids(&world, ["Ann", "Ben"])
    );

    world.pass(Duration::from_hours(14 * 24 - 1)).await;
    current(&world, &unstarted).says(m!(tournament_prompt_join));
    world.pass(Duration::from_hours(1)).await;
    current(&world, &unstarted).says(m!(tournament_cancelled, why = "expired"));
    let told = only(announcements(&world).split_off(1));
    assert_eq!(sorted(&told.pinged), ids(&world, ["Ann", "Ben"]));
    let late = join(&world, "Cleo", &unstarted).await;
    late.says_privately(m!(refusal_tournament_over));
}

#[tokio::test]
async fn a_name_stays_text_wherever_it_is_shown() {
    let world = staged().await;
    let ben = world.ben.mention();
    let name = format!("@everyone {ben} [x](https://a.b) ||`**");
    let line = format!("create format:knockout starts:30m name:{name}\u{202e}");
    let card = run(&world.ann, &line).await.message().clone();
    join(&world, "Ann", &card).await;
    let mut shown = vec![join(&world, "Cleo", &card).await.message().clone()];
    world.pass(minutes(26)).await;
    world.pass(minutes(5)).await;
    shown.extend(waiting(&world));
    beats(&world, "Ann", "Cleo").await;
    for line in ["tournament list", "tournament show", "stats"] {
        let reply = world.ann.command(&format!("/foxgeese {line}")).await;
        shown.push(reply.message().clone());
    }
    shown.extend(public(&world));
    // The boards of a match in play do not name its tournament.
    shown.retain(|it| !it.holds(m!(board_line_up)));
    // Discord shows a thread's name as plain text.
    let table = only(shown.extract_if(.., |it| it.announces_thread).collect());
    assert!(table.content.contains(&format!("{name} #")), "{table:?}");
    for message in shown {
        let text = message.text();
        assert!(text.contains("everyone"), "{text}");
        for markup in [&ben, "[x](", "||", "\u{202e}"] {
            let is_live = |(at, _)| !text[..at].ends_with('\\');
            assert!(
                !text.match_indices(markup).any(is_live),
                "{markup} in {text}"
            );
        }
    }
    assert_eq!(world.ben.pings(), 0);

    let blank = run(&world.ann, "create format:swiss name:\u{200b}").await;
    blank.says_privately(m!(refusal_tournament_name));
}
