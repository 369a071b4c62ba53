//! Discord, or Cloudflare before it, refuses a request.

use foxgeese_sandbox::Fault;

use crate::support::*;

fn refused(world: &World) -> usize {
    let requests = world.requests();
    requests.iter().filter(|it| it.status == Some(403)).count()
}

#[tokio::test]
async fn a_refused_picture_is_not_sent_again_until_the_permission_is_granted() {
    let world = World::staged().await;
    world.set_bot_permissions("general", Permissions::MEMBER - Permissions::ATTACH_FILES);
    let has_picture = async || {
        let reply = world.ann.command("/foxgeese puzzle").await;
        reply.message().picture().is_some()
    };
    for _ in 0..6 {
        assert!(!has_picture().await);
    }
    assert!(refused(&world) <= 2, "{}", refused(&world));
    world.set_bot_permissions("general", Permissions::MEMBER);
    assert!(has_picture().await);
}

#[tokio::test]
async fn where_uploads_are_limited_boards_cards_posts_and_replies_come_as_text() {
    let world = World::staged().await;
    world.limit_uploads("Club", true);
    let ann = &world.ann;
    let game = Game::between(ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.expire_tokens();
    world.pass(minutes(3)).await;
    let pinged = game.board();
    assert!(pinged.picture().is_none() && pinged.pinged == [world.ben.id()]);
    assert!(pinged.text().contains("G . . F . . ."), "{pinged:?}");

    let puzzle = ann.command("/foxgeese puzzle").await;
    assert!(puzzle.message().picture().is_none());

    let card = ann
        .command("/foxgeese tournament create name:Cup format:knockout")
        .await;
    for player in [ann, &world.ben] {
        player.click(card.message(), label!(button_join)).await;
    }
    world.pass(minutes(1)).await;
    let card = world.message(card.message().id).unwrap();
    assert!(card.picture().is_none() && card.text().contains("Ben"));

    ann.command("/foxgeese-admin settings channel:#games puzzle-hour:0")
        .await;
    world.settle().await;
    let post = world.messages("games").pop().unwrap();
    assert!(post.picture().is_none() && post.button(label!(button_try_puzzle)).is_some());

    world.limit_uploads("Club", false);
    world.pass(minutes(1)).await;
    assert!(game.tap("d4-d5").await.message().picture().is_some());
}

#[tokio::test]
async fn a_dm_channel_is_opened_once_and_later_if_discord_says_too_fast() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    world.ben.command("/foxgeese settings notify:dm").await;
    world.fail_next(Route::OpenDm, 1, Fault::DmsTooFast);
    game.tap("a3-a4").await;
    world.pass(minutes(3)).await;
    world.pass(minutes(1)).await;
    assert_eq!(world.dms("Ben").len(), 1);

    game.tap_all("d4-d5 a4-a5").await;
    world.pass(minutes(3)).await;
    assert_eq!(world.dms("Ben").len(), 2);
    assert_eq!(world.requests_to(Route::OpenDm).len(), 2);
}

#[tokio::test]
async fn a_block_by_cloudflare_is_named_and_its_ban_is_waited_out() {
    let world = World::without_bot(club()).await;
    for fault in [Fault::CloudflareBlock, Fault::CloudflareCode] {
        world.fail_all(fault);
        let mut bot = world.spawn(&mut world.command());
        bot.exit().await;
        assert!(bot.log().contains("Cloudflare"), "{}", bot.log());
        std::fs::remove_file(world.folder().join("log")).unwrap();
    }
    assert_eq!(refused(&world), 6, "three tries at each start");
    world.fail_all(Fault::CloudflareBan(minutes(60)));
    let bot = world.spawn(&mut world.command());
    bot.logs("Cloudflare").await;
    bot.logs("the start has to wait").await;
}
