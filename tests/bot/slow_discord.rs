//! Discord answers slowly, asks for pauses, or hangs in some channels.

use foxgeese_sandbox::{Fault, Latency, Server};

use crate::support::*;

#[tokio::test]
async fn a_match_is_played_at_a_real_round_trip_with_one_board_a_round() {
    let world = World::staged().await;
    world.set_latency(Latency::even(Duration::from_millis(150)));
    let mut game = Game::between(&world.ann, &world.ben, "rounds:2").await;
    let (opening, last) = split_last(FOX_WINS);
    game.type_all(opening).await;
    game.tap(last).await;
    game.shows(m!(board_round, round = 2, rounds = 2)).await;
    game.swap_sides();
    game.tap_all("a3-a4 d4-d5").await;
    world.settle().await;
    assert_eq!(game.boards().len(), 2);
    game.board().has("d4-d5");
    assert_eq!(
        world.requests_to(Route::GetResponse).len(),
        0,
        "a callback's reply names its message"
    );
}

#[tokio::test]
async fn a_callback_whose_reply_is_slow_gives_one_answer() {
    let world = World::staged().await;
    for millis in [1200, 2500] {
        let slow = Fault::SlowReply(Duration::from_millis(millis));
        world.fail_next(Route::Callback, 20, slow);
        let game = Game::alone(&world.ann, "hotseat").await;
        world.boards_shown().await;
        assert_eq!(game.boards().len(), 1, "{millis} ms");
        world.stop_failing();

        game.type_all(FOX_WINS).await;
        world.stage.hold_reviews(true);
        let asked = world.stage.reviews_begun();
        world.fail_next(Route::Callback, 20, slow);
        let review = tokio::spawn(world.ann.click(&game.board(), label!(button_review)));
        world.ann.sees(|message| message.thinking).await;
        world.stage.hold_reviews(false);
        review.await.unwrap().says(m!(review_title));
        assert_eq!(world.stage.reviews_begun(), asked + 1);
        world.stop_failing();
    }
}

#[tokio::test]
async fn every_route_waits_as_long_as_it_is_told() {
    let (world, wait) = (World::staged().await, Duration::from_millis(1500));
    let game = Game::between(&world.ann, &world.ben, "").await;
    world.fail_next(Route::Callback, 1, Fault::RateLimited(wait / 3));
    let routes = [
        Route::EditResponse,
        Route::PostMessage,
        Route::DeleteResponse,
    ];
    for route in routes {
        world.fail_next(route, 1, Fault::RateLimited(wait));
    }
    game.tap("a3-a4").await;
    world.pass(minutes(3)).await;
    for route in routes {
        let tries = world.requests_to(route);
        assert_eq!(tries.len(), 2, "{route:?}");
        assert!(tries[1].at - tries[0].at >= wait, "{route:?}");
    }
    assert_eq!((game.boards().len(), world.ben.pings()), (1, 2));
}

#[tokio::test]
async fn a_click_is_answered_while_a_notice_for_its_game_hangs() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("a3-a4").await;
    world.settle().await;
    world.fail_in("general", Fault::Hang);
    world.stage.advance(minutes(3));
    world
        .wait_until(|| !world.requests_to(Route::PostMessage).is_empty())
        .await;
    game.tap("d4-d5").await;
    assert!(
        world.requests_to(Route::EditResponse).is_empty(),
        "the callback itself had the board"
    );

    world.stop_failing();
    world.settle().await;
    assert_eq!(game.boards().len(), 1);
    game.board().has("d4-d5");
}

#[tokio::test]
async fn an_edit_that_lands_after_a_newer_click_is_put_right() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.tap("a3-a4").await;
    world.fail_next(Route::EditResponse, 1, Fault::Slow(Duration::from_secs(2)));
    game.click(&world.ann, label!(button_hint)).await;
    world.wait_until(|| world.faults_left() == 0).await;
    game.tap("d4-d5").await;
    world
        .wait_until(|| world.requests_to(Route::EditResponse).len() >= 2)
        .await;
    world.settle().await;
    game.board().has("d4-d5");
}

#[tokio::test]
async fn a_replaced_board_that_could_not_be_removed_is_removed_later_even_after_a_restart() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    world.settle().await;
    world.fail_next(Route::DeleteResponse, 3, Fault::Unavailable);
    game.type_move("a3-a4").await;
    world.wait_for_rows(Rows::BoardsAwaitingRetry).await;
    assert_eq!(game.boards().len(), 2);
    world.restart().await;
    world.boards_shown().await;
    assert_eq!(game.boards().len(), 1);
}

#[tokio::test]
async fn a_warning_passes_hanging_channels_and_a_backlog_of_redraws() {
    let channels: Vec<String> = (0..18).map(|number| format!("room{number}")).collect();
    let hall = channels.iter().fold(Server::new("Hall"), Server::channel);
    let mut world = World::staged_in(club().server(hall)).await;
    let (hanging, healthy) = channels.split_at(16);
    let rooms = hanging.iter().chain(healthy.iter().cycle().take(48));
    for (room, player) in rooms.zip([&world.ann, &world.ben, &world.cleo].into_iter().cycle()) {
        player.at(room).command("/foxgeese open").await;
    }
    let urgent = Game::between(&world.ann, &world.ben, "pace:live").await;
    world.pass(minutes(7)).await;
    world.kill().await;
    // The warning is due as soon as the downtime has been given back.
    world.edit(Edit::MakeWarningsDue).await;
    hanging
        .iter()
        .for_each(|room| world.fail_in(room, Fault::Hang));
    world.stage.advance(minutes(60));
    world.start_staged().await;

    urgent.shows(m!(notice_warning)).await;
    let redrawn = || {
        world
            .requests_to(Route::EditMessage)
            .iter()
            .filter(|it| it.status == Some(200))
            .count()
    };
    assert!(
        redrawn() < 24,
        "the warning came after {} redraws",
        redrawn()
    );
    world.wait_until(|| redrawn() == 48).await;
    let hung = world.requests_to(Route::EditMessage).len() - 48;
    assert!(
        hung <= 2 * hanging.len(),
        "the healthy channels waited for {hung} tries that hung"
    );
}

#[tokio::test]
async fn at_a_stop_each_review_is_finished_or_told_to_ask_again() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all(FOX_WINS).await;
    world.stage.hold_reviews(true);
    let players = [world.ann.clone(), world.ben.clone(), world.cleo.clone()];
    let asked: Vec<_> = players
        .iter()
        .cycle()
        .take(12)
        .map(|player| tokio::spawn(player.click(&game.board(), label!(button_review))))
        .collect();
    world
        .wait_until(|| {
            world
                .messages("general")
                .iter()
                .filter(|it| it.thinking)
                .count()
                == 12
        })
        .await;
    world.kill().await;
    for reply in asked {
        reply.await.unwrap().says_privately(m!(refusal_restarting));
    }
}

#[tokio::test]
async fn a_pictures_alt_text_is_on_its_embed_too() {
    let world = World::staged().await;
    let board = Game::alone(&world.ann, "hotseat").await.board();
    assert_eq!(
        board.embeds[0].image.as_ref().unwrap().description,
        alt_text(&board)
    );
}
