//! Challenges, open ones, and the limit on open games.

use foxgeese_sandbox::User;

use crate::support::*;

#[tokio::test]
async fn a_challenge_shows_its_terms_and_only_the_right_people_answer_it() {
    let world = World::real().await;
    let sent = world.ann.command("/foxgeese challenge opponent:@Ben side:fox rules:fifteen rounds:3 pace:live rated:false").await;
    sent.says_publicly("Ann challenges Ben")
        .says("Ann plays the fox")
        .says("fifteen")
        .says("3 rounds")
        .says("10 minutes a move");
    sent.says("Rated: no").says("Expires <t:").offers(&[
        "Accept",
        "Decline",
        "Cancel",
        "How to play",
    ]);
    let challenge = sent.message();
    assert_eq!(challenge.pinged, [world.ben.id()]);

    world
        .ann
        .click(challenge, "Accept")
        .await
        .says_privately("your own challenge");
    world
        .cleo
        .click(challenge, "Accept")
        .await
        .says_privately("for somebody else");
    world
        .cleo
        .click(challenge, "Decline")
        .await
        .says_privately("for somebody else");
    world
        .ben
        .click(challenge, "Cancel")
        .await
        .says_privately("Only the challenger");
    world
        .cleo
        .click(challenge, "How to play")
        .await
        .says_privately("fifteen rules");
    world
        .ann
        .command("/foxgeese move move:c3-c4")
        .await
        .says_privately("not been accepted yet");
    world
        .ben
        .click(challenge, "Decline")
        .await
        .says_publicly("Ben declined")
        .offers(&[]);
    reason(world.ben.click(challenge, "Accept").await)
        .await
        .says_privately("was declined");
}

#[tokio::test]
async fn sides_are_random_unless_chosen() {
    let world = World::staged().await;
    let mut as_fox = 0;
    for _ in 0..12 {
        let open = world.ann.command("/foxgeese open").await;
        open.says("Anyone may accept")
            .offers(&["Accept", "Cancel", "How to play"]);
        as_fox += usize::from(
            world
                .ben
                .click(open.message(), "Accept")
                .await
                .words()
                .contains("Ann (fox)"),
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
        .says_privately("cannot challenge yourself");
    world
        .ann
        .command("/foxgeese challenge opponent:@Robo")
        .await
        .says_privately("bot account");
    world
        .ann
        .command(&format!(
            "/foxgeese challenge opponent:<@{}>",
            world.bot_id()
        ))
        .await
        .says_privately("To play me, use /foxgeese play");
    world
        .ann
        .at(DM)
        .command("/foxgeese open")
        .await
        .says_privately("Nobody else can come");
    assert_eq!(world.count("games").await, 0);
}

#[tokio::test]
async fn pestering_gives_one_pending_challenge_and_one_ping() {
    let world = World::staged().await;
    let challenge = || world.ann.command("/foxgeese challenge opponent:@Ben");
    for _ in 0..10 {
        let sent = challenge().await;
        challenge().await.says_privately("still waiting");
        world
            .ann
            .click(sent.message(), "Cancel")
            .await
            .says("Ann cancelled the challenge");
    }
    challenge().await.says_publicly("Ann challenges Ben");
    world.pass(minutes(30)).await;
    assert_eq!(
        (
            world.ben.pings(),
            world.count("games WHERE phase = 'challenge'").await
        ),
        (1, 1)
    );

    world
        .ann
        .command("/foxgeese resign")
        .await
        .says("cancelled");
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
        .says_privately("turned challenges off");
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
    now(&live).says("Expires");
    world.pass(minutes(2)).await;
    now(&live).says("has expired").offers(&[]);
    world.pass(minutes(23 * 60)).await;
    now(&relaxed).says("Expires");
    world.stage.advance(minutes(60));
    reason(world.ben.click(relaxed.message(), "Accept").await)
        .await
        .says_privately("has expired");
    now(&relaxed).says("has expired");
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
        .says_privately("25 open games")
        .says("/foxgeese resign");
    world
        .ann
        .click(invitation.message(), "Accept")
        .await
        .says_privately("25 open games");
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese games")
        .await
        .says("no open games here");

    world.boards_shown().await;
    let listed = world.ann.command("/foxgeese games").await;
    let lines: Vec<String> = listed
        .says_privately("Your open games")
        .words()
        .lines()
        .filter(|line| line.contains("[Game"))
        .map(String::from)
        .collect();
    assert_eq!(lines.len(), 26);
    assert!(
        lines[..25]
            .iter()
            .all(|line| line.contains("your turn") || line.contains("accept or decline"))
    );
    let link = format!(
        "https://discord.com/channels/{}/{}/{}",
        world.server_id("Club"),
        world.place_id("general"),
        games[24].board().id
    );
    assert!(
        lines[25].contains("their turn") && lines[25].contains(&link),
        "{}",
        lines[25]
    );

    games[0].command(&world.ann, "resign").await;
    world
        .ann
        .click(invitation.message(), "Accept")
        .await
        .says_publicly("to move");
}
