//! Games against the computer that only their player sees.

use foxgeese_sandbox::Route;

use crate::support::*;

const PLAY: &str = "play side:geese level:easy private:true";

/// Ann's geese play `moves` by button, against a computer that follows them too.
async fn played(world: &World, options: &str, moves: &str) -> Game {
    let (geese, fox) = by_side(moves);
    world.stage.script(&fox);
    let game = Game::alone(&world.ann, &format!("{PLAY} {options}")).await;
    game.tap_all(&geese.join(" ")).await;
    game
}

async fn assert_nothing_was_public(world: &World) {
    assert_eq!(world.count(Rows::PendingBoards).await, 0);
    for place in ["general", "games"] {
        assert_eq!(world.ben.at(place).messages(), []);
    }
    for route in [Route::PostMessage, Route::EditMessage, Route::DeleteMessage] {
        assert_eq!(world.requests_to(route).len(), 0, "{route:?}");
    }
}

#[tokio::test]
async fn a_win_counts_as_usual_and_what_follows_is_private_too() {
    let world = World::staged().await;
    let ann = &world.ann;
    // A home channel does not take a private game away.
    ann.command("/foxgeese-admin settings channel:#games threads:true")
        .await;
    let won = played(&world, "", GEESE_WIN).await.board();
    won.says_privately(wins("Ann"));
    ann.click(&won, label!(button_replay))
        .await
        .says_privately(m!(replay_title));
    ann.command("/foxgeese replay")
        .await
        .says_privately(m!(replay_title));
    let again = ann.click(&won, label!(button_play_again)).await;
    again.says_privately(m!(game_name, game = 2));
    Game::of(again.message(), ann, ann)
        .command(ann, "resign")
        .await;
    let next = ann.click(&won, label!(button_next_level)).await;
    next.says_privately(computer("casual"));
    assert_nothing_was_public(&world).await;

    world
        .ben
        .command("/foxgeese leaderboard board:computer")
        .await
        .says_publicly("Ann".into());
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn a_loss_is_undone_in_private() {
    let world = World::staged().await;
    let lost = played(&world, "", FOX_WINS).await;
    lost.click(&world.ann, label!(button_undo))
        .await
        .says_privately(m!(game_name, game = 2));
    world
        .ann
        .command("/foxgeese resign")
        .await
        .says_privately(wins(computer("easy")));
    world
        .ann
        .command("/foxgeese undo")
        .await
        .says_privately(m!(game_name, game = 3));
    assert_nothing_was_public(&world).await;
}

#[tokio::test]
async fn typed_moves_hints_and_menus_leave_one_private_board() {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, Game::alone(&world.ann, PLAY).await);
    let one_board = || world.wait_until(|| game.boards().len() == 1);
    game.type_move("a3-a4")
        .await
        .says_privately(m!(board_private));
    one_board().await;

    let hint = game.command(ann, "hint").await;
    let before = game.shows(m!(board_assisted)).await;
    ann.click(hint.message(), hint.message().labels()[0]).await;
    world
        .wait_until(|| world.message(before.id).is_none())
        .await;
    assert_ne!(alt_text(&game.board()), alt_text(&before));

    let before = game.board();
    game.menu(ann, label!(button_bring_down)).await;
    world
        .wait_until(|| world.message(before.id).is_none())
        .await;
    one_board().await;
    assert_nothing_was_public(&world).await;
}

#[tokio::test]
async fn the_computers_late_reply_and_the_next_round_come_by_token() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, &format!("{PLAY} rounds:3")).await;
    world.stage.script(&["d4-d5"]);
    world.stage.hold_computer(true);
    game.tap("a3-a4").await;
    world.stage.hold_computer(false);
    game.shows(fox_played("d4-d5")).await;

    let question = game.command(&world.ann, "resign").await;
    world
        .ann
        .click(question.message(), question.message().labels()[0])
        .await;
    game.shows(m!(board_round, round = 2, rounds = 3)).await;
    game.shows(wins(computer("easy"))).await;
    world.wait_until(|| game.boards().len() == 2).await;
    assert_nothing_was_public(&world).await;
}

#[tokio::test]
async fn a_board_that_cannot_be_reached_is_not_owed_and_catches_up_on_a_click() {
    let mut world = World::staged().await;
    let game = Game::alone(&world.ann, PLAY).await;
    world.stage.script(&["d4-d5"]);
    world.stage.hold_computer(true);
    game.tap("a3-a4").await;
    world.expire_tokens();
    world.stage.hold_computer(false);
    world
        .wait_until(|| !world.requests_to(Route::EditResponse).is_empty())
        .await;
    world.restart().await;
    world.pass(minutes(60)).await;
    assert_nothing_was_public(&world).await;

    game.board().omits(fox_played("d4-d5"));
    let caught_up = game.click(&world.ann, label!(button_refresh)).await;
    assert!(caught_up.says_privately(fox_played("d4-d5")).is_update());
}

#[tokio::test]
async fn resume_brings_it_back_in_any_channel_after_a_restart() {
    let mut world = World::real().await;
    let game = Game::alone(&world.ann, PLAY).await;
    game.tap_all("a3-a4").await;
    let dismissed = game.board();
    world.delete_message(dismissed.id);
    world.restart().await;

    let ann = world.ann.at("games");
    ann.command("/foxgeese games")
        .await
        .says(m!(games_private, game = 1))
        .lacks("https://");
    let resumed = ann.command("/foxgeese resume").await;
    resumed.says_privately(m!(game_name, game = 1));
    assert_eq!(alt_text(resumed.message()), alt_text(&dismissed));
    Game::of(resumed.message(), &ann, &ann)
        .tap_all("g3-g4")
        .await;
    assert_nothing_was_public(&world).await;
}

#[tokio::test]
async fn a_slow_answer_is_deferred_in_private() {
    let world = World::staged().await;
    Game::alone(&world.ann, PLAY).await;
    // The database is busy, so the move cannot be stored before the deferral.
    let lock = world.lock_database().await;
    let moved = world.ann.command("/foxgeese move move:a3-a4");
    let placeholder = world.ann.sees(|message| message.thinking).await;
    drop(lock);
    assert!(placeholder.is_private());
    assert_eq!(
        moved.await.says_privately(m!(board_private)).message().id,
        placeholder.id
    );
}

#[tokio::test]
async fn other_people_cannot_list_it_or_look_at_it() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    let game = Game::alone(ben, PLAY).await;
    game.tap_all(&geese.join(" ")).await;
    Game::alone(ben, PLAY).await;
    let public = Game::alone(ben, "play side:geese level:easy private:false").await;
    public.type_all("a3-a4").await;
    let resigned = public.command(ben, "resign").await;

    let name = |game| m!(game_name, game = game);
    ben.command("/foxgeese history")
        .await
        .says(name(1))
        .says(name(3));
    cleo.command("/foxgeese history player:@Ben")
        .await
        .omits(name(1))
        .says(name(3));
    cleo.command("/foxgeese games whose:server")
        .await
        .says(m!(watching_none));
    assert_eq!(ann.autocomplete("/foxgeese-admin end game:").await, []);
    assert_eq!(
        ann.autocomplete("/foxgeese-admin void game:").await.len(),
        1
    );
    assert_eq!(ben.autocomplete("/foxgeese review game:").await.len(), 2);

    for command in ["review", "replay", "analyse"] {
        game.command(cleo, command)
            .await
            .says_privately(m!(refusal_played_privately));
    }
    let review = game.command(ben, "review").await;
    let (board, review) = (game.board(), review.message());
    let buttons = [&board, review].into_iter().flat_map(Message::buttons);
    let looks: Vec<_> = buttons
        .filter(|it| {
            !it.disabled
                && it.label != label!(button_play_again)
                && !it.custom_id.contains("next-level")
        })
        .collect();
    assert!(looks.len() > 3);
    for button in looks {
        cleo.click_id(resigned.message(), &button.custom_id)
            .await
            .says_privately(m!(refusal_played_privately));
    }
    cleo.command("/foxgeese resume game:2")
        .await
        .says_privately(m!(refusal_not_your_game));
}

#[tokio::test]
async fn a_game_from_a_position_stays_private_through_the_question_about_help() {
    let world = World::staged().await;
    world.stage.script(&["d4-d5", "d5-d6"]);
    Game::alone(&world.ann, PLAY)
        .await
        .tap_all("a3-a4 g3-g4")
        .await;
    let line = format!("/foxgeese {PLAY} position:a3-a4 d4-d5 g3-g4 d5-d6");
    let question = world.ann.command(&line).await;
    let agreed = world
        .ann
        .click(question.message(), label!(button_confirm))
        .await;
    agreed.next().await.says_privately(m!(game_name, game = 2));
    assert_nothing_was_public(&world).await;
}

#[tokio::test]
async fn a_next_round_whose_board_was_lost_comes_with_a_click() {
    let mut world = World::staged().await;
    let (most, last) = split_last(GEESE_WIN);
    let game = played(&world, "rounds:3", most).await;
    world.fail_next(Route::FollowUp, 3, foxgeese_sandbox::Fault::Unavailable);
    game.tap(last).await;
    world.wait_until(|| world.faults_left() == 0).await;
    world.restart().await;
    assert_eq!(game.boards().len(), 1);
    game.click(&world.ann, label!(button_next_round)).await;
    game.shows(m!(board_round, round = 2, rounds = 3)).await;
}
