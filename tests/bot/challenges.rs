//! Challenges, open ones, and the limit on open games.

use foxgeese_sandbox::User;

use crate::support::*;

#[tokio::test]
async fn a_challenge_shows_its_terms_and_only_the_right_people_answer_it() {
    let world = World::real().await;
    let sent = world.ann.command("/foxgeese challenge opponent:@Ben side:fox rules:fifteen rounds:3 pace:live rated:false").await;
    sent.says_publicly(m!(challenge_to_guest, host = "Ann", guest = "Ben"))
        .says(m!(challenge_sides, host = "Ann", side = "fox"))
        .says(m!(challenge_rules, rule_set = "fifteen"))
        .says(m!(challenge_length, rounds = 3))
        .says(m!(challenge_pace, minutes = 10, pace = "live"));
    sent.says(m!(challenge_rated, rated = false))
        .says(m!(challenge_expires, time = anything().after("<t:")))
        .offers(&[
            label!(button_accept),
            label!(button_decline),
            label!(button_cancel),
            label!(button_how_to_play),
        ]);
    let challenge = sent.message();
    assert_eq!(challenge.pinged, [world.ben.id()]);

    world
        .ann
        .click(challenge, label!(button_accept))
        .await
        .says_privately(m!(refusal_own_challenge));
    world
        .cleo
        .click(challenge, label!(button_accept))
        .await
        .says_privately(m!(refusal_not_your_challenge));
    world
        .cleo
        .click(challenge, label!(button_decline))
        .await
        .says_privately(m!(refusal_not_your_challenge));
    world
        .ben
        .click(challenge, label!(button_cancel))
        .await
        .says_privately(m!(refusal_not_the_challenger));
    world
        .cleo
        .click(challenge, label!(button_how_to_play))
        .await
        .says_privately(m!(rules_title, rule_set = "fifteen"));
    world
        .ann
        .command("/foxgeese move move:c3-c4")
        .await
        .says_privately(m!(refusal_not_begun));
    world
        .ben
        .click(challenge, label!(button_decline))
        .await
        .says_publicly(m!(challenge_declined, guest = "Ben"))
        .offers(&[]);
    reason(world.ben.click(challenge, label!(button_accept)).await)
        .await
        .says_privately(m!(refusal_game_over, closure = "declined"));
}

#[tokio::test]
async fn sides_are_random_unless_chosen() {
    let world = World::staged().await;
    let mut as_fox = 0;
    for _ in 0..12 {
        let open = world.ann.command("/foxgeese open").await;
        open.says(m!(challenge_to_anyone)).offers(&[
            label!(button_accept),
            label!(button_cancel),
            label!(button_how_to_play),
        ]);
        as_fox += usize::from(
            world
                .ben
                .click(open.message(), label!(button_accept))
                .await
                .holds(m!(board_line_up, fox = "Ann")),
        );
    }
    assert!((2..=10).contains(&as_fox), "{as_fox}");
}

#[tokio::test]
async fn oneself_and_bots_cannot_be_challenged() {
    let world = World::real().await;
    world
        .ann
        .command("/foxgeese challenge opponent:@Ann")
        .await
        .says_privately(m!(refusal_challenged_self));
    world
        .ann
        .command("/foxgeese challenge opponent:@Robo")
        .await
        .says_privately(m!(refusal_challenged_bot));
    world
        .ann
        .command(&format!(
            "/foxgeese challenge opponent:<@{}>",
            world.bot_id()
        ))
        .await
        .says_privately(m!(refusal_challenged_this_bot));
    world
        .ann
        .at(DM)
        .command("/foxgeese open")
        .await
        .says_privately(m!(refusal_nobody_here));
    assert_eq!(world.count(Rows::Games).await, 0);
}

#[tokio::test]
async fn pestering_gives_one_pending_challenge_and_one_ping() {
    let world = World::staged().await;
    let challenge = || world.ann.command("/foxgeese challenge opponent:@Ben");
    for _ in 0..10 {
        let sent = challenge().await;
        challenge()
            .await
            .says_privately(m!(refusal_already_challenged));
        world
            .ann
            .click(sent.message(), label!(button_cancel))
            .await
            .says(m!(challenge_cancelled, host = "Ann"));
    }
    challenge()
        .await
        .says_publicly(m!(challenge_to_guest, host = "Ann", guest = "Ben"));
    world.pass(minutes(30)).await;
    let pending = count_exported(&world.ann, "games", json!({"phase": "challenge"})).await;
    assert_eq!((world.ben.pings(), pending), (1, 1));

    world
        .ann
        .command("/foxgeese resign")
        .await
        .says(m!(challenge_cancelled));
    world.pass(minutes(61)).await;
    assert_eq!(
        challenge().await.message().pinged,
        [world.ben.id()],
        "after an hour it is a new matter"
    );
}

#[tokio::test]
async fn somebody_who_turned_challenges_off_can_still_start_games() {
    let world = World::real().await;
    world
        .ben
        .command("/foxgeese settings challenges:false")
        .await;
    world
        .ann
        .command("/foxgeese challenge opponent:@Ben")
        .await
        .says_privately(m!(refusal_challenges_off));
    assert_eq!(world.ben.pings(), 0);
    Game::between(&world.ben, &world.ann, "")
        .await
        .tap("a3-a4")
        .await;
}

#[tokio::test]
async fn challenges_expire_by_their_pace() {
    let world = World::staged().await;
    let relaxed = world.ann.command("/foxgeese challenge opponent:@Ben").await;
    let live = world.ann.command("/foxgeese open pace:live").await;
    let now = |sent: &Reply| world.message(sent.message().id).unwrap();
    world.pass(minutes(9)).await;
    now(&live).says(m!(challenge_expires));
    world.pass(minutes(2)).await;
    now(&live).says(m!(challenge_expired)).offers(&[]);
    world.pass(minutes(23 * 60)).await;
    now(&relaxed).says(m!(challenge_expires));
    world.pass(minutes(60)).await;
    reason(
        world
            .ben
            .click(relaxed.message(), label!(button_accept))
            .await,
    )
    .await
    .says_privately(m!(refusal_game_over, closure = "expired"));
    now(&relaxed).says(m!(challenge_expired));
}

#[tokio::test]
async fn a_player_may_have_25_open_games_and_games_lists_them_all() {
    let long_name = "_".repeat(32);
    let world = World::staged_in(club().user(User::new(&long_name))).await;
    let rival = world.user(&long_name, "general");
    let invitation = world
        .cleo
        .command("/foxgeese challenge opponent:@Ann")
        .await;
    let mut games = Vec::new();
    for _ in 0..25 {
        games.push(Game::between(&world.ann, &rival, "").await);
    }
    games[24].tap("a3-a4").await;
    world
        .ann
        .command("/foxgeese hotseat")
        .await
        .says_privately(m!(refusal_too_many_games, limit = 25))
        .has("/foxgeese resign");
    world
        .ann
        .click(invitation.message(), label!(button_accept))
        .await
        .says_privately(m!(refusal_too_many_games, limit = 25));
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese games")
        .await
        .says(m!(games_none));

    world.boards_shown().await;
    let listed = world.ann.command("/foxgeese games").await;
    let lines: Vec<String> = listed
        .says_privately(m!(games_title))
        .words()
        .lines()
        .filter(|line| m!(game_name).after("[").is_in(line))
        .map(String::from)
        .collect();
    assert_eq!(lines.len(), 26);
    assert!(lines[..25].iter().all(|line| {
        m!(games_your_turn)
            .or(m!(games_answer_challenge))
            .is_in(line)
    }));
    let link = format!(
        "https://discord.com/channels/{}/{}/{}",
        world.server_id("Club"),
        world.place_id("general"),
        games[24].board().id
    );
    assert!(
        m!(games_their_turn).is_in(&lines[25]) && lines[25].contains(&link),
        "{}",
        lines[25]
    );

    games[0].command(&world.ann, "resign").await;
    world
        .ann
        .click(invitation.message(), label!(button_accept))
        .await
        .says_publicly(m!(board_title));
}
