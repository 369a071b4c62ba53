//! Reviews: the summary, stepping, retrying, and who may look.

use crate::support::*;
use crate::tutorial::footer;

/// The hard computer's geese trap a fox without ever giving it a chance.
const CORNERED: &str = "a3-a4 d4-d5 e3-e4 d5-e5 e2-e3 e5-f5 d3-d4 f5-g5 c3-c4 g5-f5 c4-c5 f5-g5 e4-e5 g5-f5 \
    c5-d5 f5-g5 d2-d3 g5-g4 e5-f5 g4-f4 e3-e4 f4-g4 f3-f4 g4-g5 d5-e5 g5-g4 f5-g5";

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
    assert!(footer(&summary).starts_with("The deciding move"));
    assert!(alt_text(&summary).contains("which was played and has a red arrow"));
    assert_eq!(summary.picture().unwrap().dimensions, Some((600, 750)));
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
    assert!(footer(first.says("Move 1 of 18").message()).starts_with("Played: goose e3-e4"));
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

/// Plays `opening` and then so many `plies` round `circle`, and gives the footers of all those but the last.
async fn review_of_circles(opening: &str, circle: &str, plies: usize) -> Vec<String> {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, Game::alone(&world.ann, "hotseat").await);
    game.type_all(opening).await;
    for played in circle.split(' ').cycle().take(plies) {
        game.type_all(played).await;
    }
    game.command(ann, "resign").await;
    let mut page = ann
        .click(game.click(ann, "Review").await.message(), "End")
        .await;
    let mut footers = Vec::new();
    for _ in 1..plies {
        // Taps are throttled.
        world.stage.advance(Duration::from_secs(1));
        page = ann.click(page.message(), "Previous").await;
        footers.insert(0, footer(page.message()).to_owned());
    }
    footers
}

#[tokio::test]
async fn a_position_that_comes_round_again_is_judged_the_same() {
    let opening = "a3-a4 d4-e4 b3-b4 e4-d4 c3-c4 d4-d5 g3-g4 d5-c5 d3-c3 c5-b5 c3-b3 b5-a5 c2-c3 a5xa3 \
        c4-c5 a3-a4 c3-c4 a4-a3 d2-d3";
    let pages = review_of_circles(opening, "a3-a4 c5-d5 a4-a3 d5-c5", 8).await;
    // Only one move can be the deciding one; its twin is a mistake too.
    let is_error = |page: &str| page.contains("deciding move") || page.contains("a mistake");
    for (first, again) in pages.iter().zip(&pages[4..]) {
        let (first, again) = (
            first.split_once('\n').unwrap(),
            again.split_once('\n').unwrap(),
        );
        assert!(
            first.0 == again.0 || (is_error(first.0) && is_error(again.0)),
            "{pages:#?}"
        );
        assert_eq!(first.1, again.1);
    }
}

#[tokio::test]
async fn a_page_says_so_when_the_draw_count_changes_a_judgement() {
    let before_the_trap = CORNERED.rsplitn(4, ' ').last().unwrap();
    let pages = review_of_circles(
        &format!("{before_the_trap} d1-d2 g5-g4"),
        "a4-b4 g4-g5 b4-a4 g5-g4",
        59,
    )
    .await;
    let says_so = |page: &String| page.contains("a nearer draw changes the judgement");
    for (page, first) in pages.iter().zip(pages[..4].iter().cycle()) {
        assert_eq!(page != first, says_so(page), "{pages:#?}");
    }
    assert!(pages.iter().position(says_so) > Some(20), "{pages:#?}");
}

#[tokio::test]
async fn a_fox_that_never_had_a_chance_learns_where_it_could_have_held_out_and_retries_there() {
    let world = World::staged().await;
    let (ann, (geese, fox)) = (&world.ann, by_side(CORNERED));
    world.stage.script(&geese);
    let game = Game::alone(ann, "play side:fox level:hard").await;
    game.type_all(&fox[..8].join(" ")).await;
    let before_move_18 = game.board();
    game.type_all(&fox[8..].join(" ")).await;

    let summary = game.click(ann, "Review").await;
    assert_eq!(
        footer(summary.omits("(fox): 100%").message()),
        "The fox could have held out longest at move 18. g5-g4 loses by force in 5 moves; g5-f5 lasts more than 5."
    );
    ann.click(summary.message(), "Next")
        .await
        .says("g5-f5 looks likely to hold out longer")
        .says("a forced win for the geese, within 5 moves");
    let retry = ann.click(summary.message(), "Retry from here").await;
    assert_eq!(
        alt_text(retry.says("Hard computer").message()),
        alt_text(&before_move_18)
    );
}
