//! Threads, forum posts, DMs, and places that the bot is not a member of.

use crate::support::*;

#[tokio::test]
async fn threads_and_forum_posts_work_and_count_for_their_server() {
    let world = World::staged().await;
    for place in ["thread", "post"] {
        let game = Game::between(&world.ann.at(place), &world.ben.at(place), "").await;
        game.tap_all(TEN_PLIES).await;
        world.pass(minutes(3)).await;
        assert_eq!(game.board().pinged, [world.ann.id()]);
        game.command(&game.fox, "resign").await;
    }
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", won(2)));
}

#[tokio::test]
async fn servers_and_dms_never_see_each_others_games() {
    let world = World::staged().await;
    let (at_home, abroad) = (world.ann.at(DM), world.ann.at("elsewhere"));
    let private = Game::alone(&at_home, "play side:geese level:easy").await;
    private.tap("a3-a4").await;
    private.shows(fox_played(anything())).await;
    let public = Game::alone(&world.ann, "hotseat").await;
    private
        .command(&world.ann, "resume")
        .await
        .says_privately(m!(refusal_no_such_game));
    public
        .command(&abroad, "resume")
        .await
        .says_privately(m!(refusal_no_such_game));
    public
        .command(&at_home, "resign")
        .await
        .says_privately(m!(refusal_no_such_game));
    abroad
        .command(&format!("/foxgeese-admin end game:{}", public.number))
        .await
        .says_privately(m!(refusal_no_such_game));
    assert_eq!(abroad.autocomplete("/foxgeese resume game:").await, []);
    at_home
        .command("/foxgeese games")
        .await
        .has("/channels/@me/")
        .omits(m!(games_hotseat));
}

#[tokio::test]
async fn as_a_user_installed_app_the_opponent_does_everything_by_button() {
    for place in ["lounge", "friends"] {
        let mut world = World::staged().await;
        let (ann, ben) = (world.ann.at(place), world.ben.at(place));
        assert_eq!(
            (ann.offered_commands(), ben.offered_commands()),
            (vec!["foxgeese".to_owned()], vec![])
        );
        let mut game = Game::between(&ann, &ben, "rounds:3 pace:live").await;
        game.board()
            .says(m!(board_no_deadlines))
            .omits(m!(board_deadline));
        game.tap_all("a3-a4 d4-d5").await;
        world.restart().await;
        world.pass(minutes(9999)).await;

        game.click(&ben, label!(button_undo)).await;
        game.click(&ann, label!(button_accept_offer, kind = "undo"))
            .await
            .says(m!(board_title, side = "fox"));
        game.menu(&ben, label!(button_offer_draw)).await;
        game.shows(m!(offer_draw, asker = "Ben")).await;
        game.click(&ann, label!(button_accept_offer, kind = "draw"))
            .await;
        game.shows(m!(board_round, round = 2, rounds = 3)).await;
        game.swap_sides();
        game.tap("a3-a4").await;
        ben.click(
            game.menu(&ben, label!(button_resign)).await.message(),
            label!(button_resign_match),
        )
        .await;
        game.shows(m!(match_won, winner = "Ann")).await;
        game.click(&ben, label!(button_rematch)).await;
        game.click(&ann, label!(button_accept_offer, kind = "rematch"))
            .await;
        ben.sees(|message| number(message) == Some(2)).await;

        assert_eq!((ann.pings(), ben.pings()), (0, 1));
        let by_channel = [Route::PostMessage, Route::EditMessage, Route::DeleteMessage];
        assert!(
            !world
                .requests()
                .iter()
                .any(|request| by_channel.contains(&request.route))
        );
    }
}

#[tokio::test]
async fn an_old_board_that_cannot_be_removed_catches_up_and_plays_nothing() {
    let world = World::staged().await;
    let ann = world.ann.at("lounge");
    let game = Game::alone(&ann, "hotseat").await;
    let old = game.tap("a3-a4").await.message().clone();
    world.expire_tokens();
    game.command(&ann, "resume").await;
    world.wait_for_rows(Rows::ReplacedBoards).await;
    assert_eq!(game.boards().len(), 2);

    let caught_up = ann.click(&old, "d5").await;
    caught_up
        .says(m!(board_title, side = "fox"))
        .next()
        .await
        .says_privately(m!(refusal_outdated));
    world.wait_until(|| game.boards().len() == 1).await;
    assert_eq!(
        game.board().id,
        old.id,
        "the clicked board is the live one again"
    );
    game.tap("d4-d5").await.says(fox_played("d4-d5"));
}

#[tokio::test]
async fn a_slow_computer_reaches_a_user_installed_board_through_the_token() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann.at("friends"), "play side:geese level:hard").await;
    world.stage.hold_computer(true);
    game.tap("a3-a4").await.says(m!(prompt_thinking));
    world.stage.hold_computer(false);
    game.shows(fox_played(anything())).await;
}

#[tokio::test]
async fn a_challenge_that_nobody_would_see_is_refused() {
    let world = World::staged().await;
    world.set_permissions(
        "Ann",
        "lounge",
        Permissions::MEMBER - Permissions::USE_EXTERNAL_APPS,
    );
    let ann = world.ann.at("lounge");
    ann.command("/foxgeese challenge opponent:@Ben")
        .await
        .says_privately(m!(refusal_unseen_challenge));
    ann.command("/foxgeese open")
        .await
        .says_privately(m!(refusal_unseen_challenge));
    Game::alone(&ann, "hotseat")
        .await
        .tap("a3-a4")
        .await
        .says_privately(goose_played(anything()));

    world.set_permissions("Ann", "lounge", Permissions::MEMBER);
    world.set_permissions(
        "Ben",
        "lounge",
        Permissions::MEMBER - Permissions::USE_EXTERNAL_APPS,
    );
    let challenge = ann.command("/foxgeese open").await;
    let accept = async |player: &Actor| {
        player
            .at("lounge")
            .click(challenge.message(), label!(button_accept))
            .await
    };
    accept(&world.ben)
        .await
        .says_privately(m!(refusal_unseen_challenge));
    accept(&world.cleo).await.says_publicly(m!(board_title));
}

#[tokio::test]
async fn a_rematch_that_nobody_would_see_is_neither_offered_nor_accepted() {
    let world = World::staged().await;
    let (ann, ben) = (world.ann.at("lounge"), world.ben.at("lounge"));
    let game = Game::between(&ann, &ben, "").await;
    game.tap("a3-a4").await;
    let asked = game.menu(&ben, label!(button_resign)).await;
    ben.click(asked.message(), label!(button_confirm)).await;
    let unseen = Permissions::MEMBER - Permissions::USE_EXTERNAL_APPS;
    world.set_permissions("Ben", "lounge", unseen);
    let rematch = label!(button_rematch);
    world.boards_shown().await;
    game.click(&ben, rematch)
        .await
        .says_privately(m!(refusal_unseen_challenge));
    let offered = game.click(&ann, rematch).await;
    let mut buttons = offered.message().buttons();
    let accept = buttons
        .find(|it| it.custom_id.ends_with("accept:rematch"))
        .unwrap();
    game.click(&ben, &accept.label)
        .await
        .says_privately(m!(refusal_unseen_challenge));
}

#[tokio::test]
async fn without_the_bot_the_waiting_player_can_end_a_game_after_a_week() {
    let mut world = World::staged().await;
    let (ann, ben) = (world.ann.at("friends"), world.ben.at("friends"));
    let game = Game::between(&ann, &ben, "").await;
    world.pass(minutes(30 * 24 * 60)).await;
    game.tap_all(TEN_PLIES).await;
    let can_end = async |player: &Actor| {
        game.click(player, label!(button_more))
            .await
            .message()
            .button(label!(button_abandon))
            .is_some()
    };
    world.pass(minutes(7 * 24 * 60 - 1)).await;
    game.click(&ben, label!(button_more))
        .await
        .says(m!(menu_may_end_later, time = anything().after("<t:")));
    assert!(!can_end(&ben).await);

    world.restart().await;
    world.pass(minutes(1)).await;
    assert!(!can_end(&ann).await, "it is Ann who is to move");
    ben.click(
        game.menu(&ben, label!(button_abandon)).await.message(),
        label!(button_confirm),
    )
    .await;
    game.shows(m!(result_opponent_left, player = "Ann")).await;
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn a_move_that_comes_at_last_keeps_the_game_going() {
    let world = World::staged().await;
    let (ann, ben) = (world.ann.at("friends"), world.ben.at("friends"));
    let game = Game::between(&ann, &ben, "").await;
    world.pass(minutes(8 * 24 * 60)).await;
    let asked = game.menu(&ben, label!(button_abandon)).await;
    game.tap("a3-a4").await;
    ben.click(asked.message(), label!(button_confirm))
        .await
        .says_privately(m!(refusal_cannot_abandon));
}

#[tokio::test]
async fn a_reply_that_nobody_else_would_see_is_in_the_players_language() {
    let world = World::staged().await;
    let hidden = Permissions::MEMBER - Permissions::USE_EXTERNAL_APPS;
    world.set_permissions("Ann", "lounge", hidden);
    world.set_locale("Ann", "de");
    let shown = world
        .ann
        .at("lounge")
        .command("/foxgeese leaderboard")
        .await;
    shown.says_privately(m!("de": leaderboard_empty));
}
