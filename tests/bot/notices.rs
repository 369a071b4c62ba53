//! Telling players what awaits them: once, and not while they are watching.

use crate::support::*;

#[tokio::test]
async fn active_players_get_edits_in_place_and_no_pings() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let board = game.board().id;
    for played in TEN_PLIES.split(' ') {
        world.pass(minutes(2)).await;
        game.tap(played).await;
    }
    assert_eq!(
        (game.board().id, world.ann.pings(), world.ben.pings()),
        (board, 0, 1),
        "Ben's one ping was the challenge"
    );
}

#[tokio::test]
async fn three_idle_minutes_bring_one_fresh_board_with_a_ping() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let old = game.tap("a3-a4").await.message().id;
    world.pass(minutes(2)).await;
    game.click(&world.ben, label!(button_more)).await;
    world.pass(minutes(2)).await;
    assert_eq!(world.ben.pings(), 1, "any click counts as activity");

    world.expire_tokens();
    world.pass(minutes(1)).await;
    let fresh = game.board();
    assert_eq!(
        fresh.says(m!(notice_turn, opponent = "Ann")).pinged,
        [world.ben.id()]
    );
    assert!(fresh.id != old && world.message(old).is_none() && fresh.picture().is_some());
    world.pass(minutes(600)).await;
    assert_eq!((world.ben.pings(), world.ann.pings()), (2, 0));
    game.tap("d4-d5").await.omits(m!(notice_turn));
}

#[tokio::test]
async fn somebody_who_is_away_is_told_at_once_of_each_thing() {
    let world = World::staged().await;
    let told = async |wording: Wording| {
        world.settle().await;
        let last = world
            .ann
            .messages()
            .into_iter()
            .rfind(|message| !message.pinged.is_empty())
            .unwrap();
        assert_eq!(last.pinged, [world.ann.id()]);
        assert!(wording.is_in(&last.content.replace("**", "")), "{last:?}");
    };
    let challenge = world
        .ann
        .command("/foxgeese challenge opponent:@Ben side:fox")
        .await;
    world.pass(minutes(10)).await;
    let game = Game::of(
        world
            .ben
            .click(challenge.message(), label!(button_accept))
            .await
            .message(),
        &world.ben,
        &world.ann,
    );
    told(m!(notice_accepted, opponent = "Ben")).await;
    let moved = game.type_move("a3-a4").await;
    assert_eq!(
        moved.message().pinged,
        [world.ann.id()],
        "the reply itself carries the ping"
    );
    told(m!(notice_turn)).await;
    game.command(&world.ben, "draw").await;
    told(m!(notice_draw, opponent = "Ben")).await;
    game.command(&world.ben, "resign").await;
    told(m!(result_resigned, winner = "Ann", loser = "Ben")).await;
    game.click(&world.ben, label!(button_rematch)).await;
    told(m!(notice_rematch, opponent = "Ben")).await;
    assert_eq!((world.ann.pings(), game.boards().len()), (5, 1));
}

#[tokio::test]
async fn a_notice_can_be_a_dm_with_a_link_or_nothing() {
    let mut world = World::staged().await;
    world.ann.command("/foxgeese settings notify:off").await;
    world.ben.command("/foxgeese settings notify:dm").await;
    let challenge = world
        .ann
        .command("/foxgeese challenge opponent:@Ben side:geese")
        .await;
    world.settle().await;
    let accepted = world
        .ben
        .click(challenge.message(), label!(button_accept))
        .await;
    let game = Game::of(accepted.message(), &world.ann, &world.ben);
    world.pass(minutes(5)).await;
    let board = game.tap("a3-a4").await.message().id;
    world.restart().await;
    world.pass(minutes(3)).await;
    let dms = world.dms("Ben");
    assert_eq!(dms.len(), 2);
    dms[0].says(m!(notice_challenged, opponent = "Ann"));
    dms[1]
        .says(m!(notice_turn))
        .has(&format!("/{}/{board}", world.place_id("general")));

    game.tap("d4-d5").await;
    world.pass(minutes(60)).await;
    assert_eq!(
        (game.board().id, world.ann.pings(), world.dms("Ann").len()),
        (board, 0, 0)
    );
}

#[tokio::test]
async fn a_notice_to_closed_dms_is_skipped() {
    let world = World::staged().await;
    world.ben.command("/foxgeese settings notify:dm").await;
    world.close_dms("Ben");
    world
        .ann
        .command("/foxgeese challenge opponent:@Ben")
        .await
        .says_publicly(m!(challenge_to_guest, host = "Ann", guest = "Ben"));
    world.pass(minutes(60)).await;
    world.pass(minutes(60)).await;
    assert_eq!(
        world
            .requests()
            .iter()
            .filter(|request| request.code == Some(50007))
            .count(),
        1
    );
}

#[tokio::test]
async fn a_player_who_has_moved_on_is_not_told_of_the_old_result() {
    let world = World::staged().await;
    let lose = async || {
        Game::between(&world.ann, &world.ben, "")
            .await
            .tap_all(FOX_WINS)
            .await
    };
    lose().await;
    Game::alone(&world.ann, "hotseat").await;
    world.pass(minutes(5)).await;
    assert_eq!(world.ann.pings(), 0);

    lose().await;
    let open = world.cleo.command("/foxgeese open side:geese").await;
    world.ann.click(open.message(), label!(button_accept)).await;
    world.pass(minutes(5)).await;
    assert_eq!(world.ann.pings(), 0);

    lose().await;
    Game::alone(&world.ann.at("games"), "hotseat").await;
    world.pass(minutes(5)).await;
    assert_eq!(
        world.ann.pings(),
        1,
        "from another channel she may not have seen it"
    );
}
