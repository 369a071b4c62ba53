//! Reviews: the summary, stepping, retrying, and who may look.

use crate::support::*;

/// Ann's geese lose to Ben's fox.
async fn lost_round(world: &World, options: &str) -> Game {
    let game = Game::between(&world.ann, &world.ben, options).await;
    game.type_all(FOX_WINS).await;
    game
}

#[tokio::test]
async fn a_review_names_the_deciding_move_and_steps_through_the_round_across_a_restart() {
    let mut world = World::real().await;
    let game = lost_round(&world, "").await;
    let summary = game.click(&world.cleo, "Review").await.message().clone();
    summary
        .says_privately("The deciding move")
        .says("by the geese")
        .says("Ann (geese): ")
        .says("Ben (fox): ")
        .says("estimate");
    assert!(alt_text(&summary).contains("a second board shows the better"));
    assert!(alt_text(&summary).contains("graph of who stood better over 18 moves"));

    world.restart().await;
    let cleo = &world.cleo;
    cleo.click(&summary, "Next").await.says("deciding move:");
    let start = cleo.click(&summary, "Start").await;
    assert!(start.is_update() && start.message().button("Previous").unwrap().disabled);
    start
        .says("The start")
        .says("(an estimate)")
        .omits("forced");
    let first = cleo.click(start.message(), "Next").await;
    first.says("Move 1 of 18").says("Played: goose e3-e4");
    let end = cleo.click(first.message(), "End").await;
    assert!(
        end.says("Ben wins")
            .message()
            .button("Next")
            .unwrap()
            .disabled
    );
    let last_chance = cleo.click(end.message(), "Previous").await;
    last_chance.says("a forced win for the fox, within 1 move");
    assert_eq!(
        cleo.click(last_chance.message(), "Summary").await.text(),
        summary.text()
    );
}

#[tokio::test]
async fn retry_starts_an_assisted_game_from_the_position_shown() {
    let world = World::staged().await;
    lost_round(&world, "").await;
    let summary = world
        .ann
        .command("/foxgeese review")
        .await
        .message()
        .clone();
    let position = |message: &Message| {
        alt_text(message)
            .split(" An arrow")
            .next()
            .unwrap()
            .to_owned()
    };
    let retry = world.ann.click(&summary, "Retry from here").await;
    retry
        .says_publicly("Ann (geese)")
        .says("Medium computer (fox)")
        .says("assisted");
    assert_eq!(position(retry.message()), position(&summary));

    // From the end, a player goes back to their own last turn.
    let end = world
        .ben
        .click(world.ben.command("/foxgeese review").await.message(), "End")
        .await;
    let retry = world.ben.click(end.message(), "Retry from here").await;
    Game::of(retry.says("Ben (fox)").message(), &world.ben, &world.ben)
        .tap("e3xe5")
        .await
        .says("The fox wins");
    world
        .ben
        .command("/foxgeese leaderboard board:computer")
        .await
        .says("Nobody is on this board");
    assert_eq!(world.recount().await, 3);
}

#[tokio::test]
async fn any_finished_round_of_a_match_can_be_named() {
    let world = World::staged().await;
    let ann = &world.ann;
    ann.command("/foxgeese review")
        .await
        .says_privately("not finished a round");
    let mut game = lost_round(&world, "rounds:3").await;
    ann.command("/foxgeese review").await.says("round 1 of 3");
    ann.command("/foxgeese review game:1.2")
        .await
        .says_privately("still being played");
    game.swap_sides();
    game.type_all(GEESE_WIN).await;

    let offered = ann.autocomplete("/foxgeese review game:").await;
    assert_eq!(
        offered
            .iter()
            .map(|choice| choice.text())
            .collect::<Vec<_>>(),
        ["1.2", "1.1"]
    );
    ann.command("/foxgeese review game:1")
        .await
        .says("round 2 of 3");
    ann.command("/foxgeese replay game:1.1")
        .await
        .says("round 1 of 3");
    ann.command("/foxgeese review game:1.3")
        .await
        .says_privately("no such round");
    ann.command("/foxgeese review game:1.0")
        .await
        .says_privately("cannot use that value");
    ann.at("games")
        .command("/foxgeese review")
        .await
        .says_privately("Which round?");

    let unplayed = Game::alone(ann, "hotseat").await;
    unplayed
        .command(ann, "resign")
        .await
        .offers(&["Play again"]);
    unplayed
        .command(ann, "review")
        .await
        .says_privately("No move was played");
}

#[tokio::test]
async fn a_server_keeps_its_rounds_to_itself_and_a_chat_to_its_players() {
    let world = World::staged().await;
    let board = lost_round(&world, "").await.board();
    let away = world.ann.at("elsewhere");
    let there = away.command("/foxgeese leaderboard").await;
    for look in ["Review", "Replay"] {
        away.command(&format!("/foxgeese {} game:1", look.to_lowercase()))
            .await
            .says_privately("no such game");
        let id = &board.button(look).unwrap().custom_id;
        away.click_id(there.message(), id)
            .await
            .says_privately("no such game");
    }

    let [ann, ben, cleo] = [&world.ann, &world.ben, &world.cleo].map(|player| player.at("friends"));
    let game = Game::between(&ann, &ben, "").await;
    game.tap_all(FOX_WINS).await;
    for look in ["Review", "Replay"] {
        game.click(&cleo, look)
            .await
            .says_privately("only a game's players");
        game.click(&ben, look)
            .await
            .says(&format!("{look} of game 2"));
    }
}

#[tokio::test]
async fn ten_reviews_at_once_share_one_thread_and_hold_up_no_move() {
    let world = World::staged().await;
    let players = [&world.ann, &world.ben];
    let mut finished = Vec::new();
    for player in players.repeat(5) {
        let game = Game::alone(player, "hotseat").await;
        game.type_all("e3-e4 d4xf4").await;
        game.command(player, "resign").await;
        finished.push(game);
    }
    world.stage.hold_reviews(true);
    let reviews: Vec<_> = finished
        .iter()
        .map(|game| tokio::spawn(game.geese.click(&game.board(), "Review")))
        .collect();
    world
        .wait_until(|| {
            world
                .messages("general")
                .iter()
                .filter(|message| message.thinking)
                .count()
                == 10
        })
        .await;

    let game = Game::alone(&world.ann, "play side:geese level:hard").await;
    game.tap("a3-a4").await;
    game.shows("Last move: fox").await;
    assert_eq!(world.stage.reviews_begun(), 1);

    world.stage.hold_reviews(false);
    for review in reviews {
        let summary = review
            .await
            .unwrap()
            .says_privately("Accuracy")
            .message()
            .clone();
        world
            .user(
                if summary.private_to == Some(world.ann.id()) {
                    "Ann"
                } else {
                    "Ben"
                },
                "general",
            )
            .click(&summary, "End")
            .await;
    }
    assert_eq!(
        world.stage.reviews_begun(),
        10,
        "turning a page needs no new review"
    );
}
