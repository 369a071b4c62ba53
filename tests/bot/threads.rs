//! A thread for each game between people.

use std::collections::BTreeSet;

use foxgeese_sandbox::{Fault, Id};

use crate::support::*;

async fn switch_on(world: World) -> World {
    let line = "/foxgeese-admin settings threads:true";
    world.ann.command(line).await.says(m!(server_threads_work));
    world
}

async fn with_threads() -> World {
    switch_on(World::staged().await).await
}

async fn challenge(world: &World, options: &str) -> Message {
    let line = format!("/foxgeese challenge opponent:@Cleo side:geese {options}");
    let challenge = world.ben.command(&line).await.message().clone();
    world.boards_shown().await;
    challenge
}

/// Ben has the geese against Cleo. Gives the game in its thread, and the thread's id.
async fn begin(world: &World, options: &str) -> (Game, Id) {
    let challenge = challenge(world, options).await;
    world.cleo.click(&challenge, label!(button_accept)).await;
    world.settle().await;
    (in_thread(world, &challenge), challenge.id)
}

fn in_thread(world: &World, challenge: &Message) -> Game {
    let [ben, cleo] = [&world.ben, &world.cleo].map(|player| player.at_id(challenge.id));
    Game::of(challenge, &ben, &cleo)
}

/// What everybody sees in `general`.
fn in_channel(world: &World) -> Vec<Message> {
    let mut messages = world.messages("general");
    messages.retain(|message| !message.is_private());
    messages
}

#[track_caller]
fn summary(world: &World) -> Message {
    let [summary] = in_channel(world).try_into().unwrap();
    summary
}

#[track_caller]
fn assert_has_its_thread(world: &World, challenge: &Message, players: &[&Actor]) {
    let thread = world.threads("general").pop().unwrap();
    assert_eq!(thread.id, challenge.id);
    assert_eq!(
        thread.members,
        BTreeSet::from_iter(players.iter().map(|it| it.id()))
    );
    assert_eq!(in_thread(world, challenge).boards().len(), 1);
    let summary = world.message(challenge.id).unwrap();
    summary
        .says(m!(thread_in_play))
        .offers(&[label!(button_go_to_game)]);
    assert!(summary.embeds.is_empty());
    let link = &summary.buttons().next().unwrap().url;
    assert!(link.ends_with(&format!("/{}", thread.id)), "{link}");
}

#[tokio::test]
async fn a_match_and_its_rematch_share_a_thread_and_one_short_message() {
    let mut world = with_threads().await;
    let challenge = challenge(&world, "rounds:2").await;
    let accepted = world.cleo.click(&challenge, label!(button_accept)).await;
    accepted.says(m!(thread_opening));
    world.settle().await;
    assert_has_its_thread(&world, &challenge, &[&world.ben, &world.cleo]);
    assert_eq!(
        world.threads("general")[0].name,
        label!(thread_name, first = "Ben", second = "Cleo")
    );

    // A second tap on what was the challenge.
    let late = world.cleo.click(&challenge, label!(button_accept)).await;
    assert!(late.is_private(), "{late:?}");
    let mut game = in_thread(&world, &challenge);
    game.tap_all(FOX_WINS).await;
    world.settle().await;
    assert_eq!(world.requests_to(Route::EditMessage).len(), 1);
    world.restart().await;
    game.swap_sides();
    game.type_all(GEESE_WIN).await;
    world.settle().await;
    let won = m!(
        thread_result,
        game = 1,
        result = m!(match_won, winner = "Cleo")
    );
    summary(&world)
        .says(m!(thread_players, first = "Ben", second = "Cleo"))
        .says(won.clone());

    let offer = game.click(&game.fox, label!(button_rematch)).await;
    game.geese
        .click(
            offer.message(),
            label!(button_accept_offer, kind = "rematch"),
        )
        .await;
    game.geese.sees(|board| number(board) == Some(2)).await;
    world.settle().await;
    summary(&world).says(won).says(m!(thread_in_play, game = 2));

    world.ann.command("/foxgeese-admin end game:2").await;
    world.ann.command("/foxgeese-admin void game:1").await;
    world.settle().await;
    summary(&world)
        .says(m!(thread_result, game = 1, result = m!(match_void)))
        .says(m!(
            thread_result,
            game = 2,
            result = m!(result_ended_by_admin)
        ));
    assert_eq!(world.threads("general").len(), 1);
}

#[tokio::test]
async fn only_a_game_between_people_that_has_begun_gets_one() {
    let world = with_threads().await;
    for line in ["hotseat", "play side:geese level:easy", "open"] {
        Game::alone(&world.ann, line).await;
    }
    let declined = challenge(&world, "").await;
    world.cleo.click(&declined, label!(button_decline)).await;
    world.pass(Duration::from_hours(25)).await;
    assert_eq!(world.requests_to(Route::StartThread).len(), 0);
}

#[tokio::test]
async fn commands_in_the_channel_lead_to_the_thread() {
    let world = with_threads().await;
    let (game, thread) = begin(&world, "").await;
    let moved = world.ben.command("/foxgeese move move:a3-a4").await;
    moved.says_privately(m!(
        home_game_is_in,
        channel = format!("<#{thread}>"),
        acted = true
    ));
    game.board().says(m!(board_title, side = "fox"));

    world.archive(&thread.to_string());
    world
        .cleo
        .command("/foxgeese resume")
        .await
        .says_privately(m!(home_game_is_in));
    game.tap("d4-d5").await;
    summary(&world).says(m!(thread_in_play));

    let export = world.ben.command("/foxgeese privacy").await;
    let export = world.ben.click_id(export.message(), "fg1:export").await;
    let json = String::from_utf8_lossy(&export.message().files[0].bytes).into_owned();
    assert!(
        json.contains(&format!(r#""thread_id":"{thread}""#)),
        "{json}"
    );
}

#[tokio::test]
async fn where_the_bot_knows_that_it_can_make_none_it_does_not_ask() {
    let world = with_threads().await;
    let lacking = [
        ("quiet", Permissions::CREATE_PUBLIC_THREADS, "create"),
        ("games", Permissions::SEND_MESSAGES_IN_THREADS, "threads"),
    ];
    for place in ["thread", "post"] {
        let check = world.ann.at(place).command("/foxgeese-admin check").await;
        check.says(m!(server_no_threads_here));
        Game::between(&world.ben.at(place), &world.cleo.at(place), "")
            .await
            .tap("a3-a4")
            .await;
    }
    for (place, bit, permission) in lacking {
        world.set_bot_permissions(place, Permissions::MEMBER - bit);
        (world.ann.at(place).command("/foxgeese-admin check").await)
            .says(m!(server_threads_lack))
            .says(m!(admin_permission, permission = permission))
            .offers(&[label!(button_grant), label!(button_log)]);
        Game::between(&world.ben.at(place), &world.cleo.at(place), "")
            .await
            .tap("a3-a4")
            .await;
    }
    world.settle().await;
    assert_eq!(world.requests_to(Route::StartThread).len(), 0);
}

#[tokio::test]
async fn when_discord_gives_no_thread_the_challenge_becomes_the_board() {
    let world = with_threads().await;
    let refusals: [&dyn Fn(); 3] = [
        &|| world.fail_next(Route::StartThread, 3, Fault::ServerError),
        &|| world.cap_threads(0),
        &|| world.fail_next(Route::StartThread, 1, Fault::RateLimited(minutes(5))),
    ];
    for refuse in refusals {
        refuse();
        let challenge = challenge(&world, "").await;
        world.cleo.click(&challenge, label!(button_accept)).await;
        world.settle().await;
        let game = Game::of(&challenge, &world.ben, &world.cleo);
        assert_eq!(game.board().id, challenge.id);
        game.tap("a3-a4").await;
    }
    assert_eq!(
        (in_channel(&world).len(), world.threads("general").len()),
        (3, 0)
    );
}

#[tokio::test]
async fn a_thread_whose_reply_was_lost_is_used() {
    let world = with_threads().await;
    world.fail_next(Route::StartThread, 1, Fault::DoneThenBadGateway);
    let (game, _) = begin(&world, "").await;
    game.tap("a3-a4").await;
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_or_locked_goes_on_in_the_channel() {
    for close in [
        foxgeese_sandbox::Sandbox::delete_place,
        foxgeese_sandbox::Sandbox::lock,
    ] {
        let world = with_threads().await;
        let (game, thread) = begin(&world, "pace:live").await;
        game.tap_all("a3-a4 d4-d5").await;
        world.settle().await;
        close(&world, &thread.to_string());
        world.pass(minutes(9)).await;
        let [summary, board] = in_channel(&world).try_into().unwrap();
        board.says(m!(notice_warning));
        let link = &summary.buttons().next().unwrap().url;
        assert!(link.ends_with(&format!("/{}", board.channel)), "{link}");

        Game::of(&board, &world.ben, &world.cleo).tap("a4-a5").await;
        world.pass(minutes(11)).await;
        in_channel(&world)[0].says(m!(result_timed_out, loser = "Cleo"));
    }
}

#[tokio::test]
async fn a_thread_stays_open_although_its_moves_only_edit_the_board() {
    let world = with_threads().await;
    for player in [&world.ben, &world.cleo] {
        player.command("/foxgeese settings notify:off").await;
    }
    let (game, _) = begin(&world, "").await;
    // They could not reopen it.
    let only_buttons = Permissions::MEMBER - Permissions::SEND_MESSAGES_IN_THREADS;
    for name in ["Ben", "Cleo"] {
        world.set_permissions(name, "general", only_buttons);
    }
    for (hours, played) in [1, 19, 47, 47, 47].into_iter().zip(TEN_PLIES.split(' ')) {
        world.age_threads(Duration::from_hours(hours));
        world.pass(Duration::from_hours(hours)).await;
        game.tap(played).await;
        world.settle().await;
        assert_eq!(game.boards().len(), 1);
    }
}

#[tokio::test]
async fn a_deleted_summary_is_not_posted_again() {
    let world = with_threads().await;
    let (game, thread) = begin(&world, "").await;
    world.delete_message(thread);
    game.command(&game.fox, "resign")
        .await
        .says(m!(result_resigned));
    world.settle().await;
    assert!(in_channel(&world).is_empty());
}

#[tokio::test]
async fn a_rapid_clock_waits_for_the_board_in_the_thread() {
    let world = with_threads().await;
    let challenge = challenge(&world, "pace:rapid").await;
    world.fail_in("general", Fault::Unavailable);
    world.fail_next(Route::GetChannel, 3, Fault::Unavailable);
    world.cleo.click(&challenge, label!(button_accept)).await;
    world.wait_for_rows(Rows::BoardsAwaitingRetry).await;
    assert_eq!(world.count(Rows::RunningClocks).await, 0);

    world.stop_failing();
    world.pass(minutes(5)).await;
    let now = world.stage.now().duration_since(std::time::UNIX_EPOCH);
    let time = format!("<t:{}:R>", now.unwrap().as_secs() + 600);
    in_thread(&world, &challenge)
        .board()
        .says(m!(board_clocks, time = time));
    assert_eq!(world.count(Rows::RunningClocks).await, 1);
}

const STEPS: [Route; 5] = [
    Route::Callback,
    Route::StartThread,
    Route::AddThreadMember,
    Route::PostMessage,
    Route::EditMessage,
];

async fn kill_at_the_fault(world: &mut World) {
    world.wait_until(|| world.faults_left() == 0).await;
    world.kill().await;
    world.expire_nonces();
    world.start_binary().await;
    world.boards_shown().await;
}

#[tokio::test]
async fn a_board_is_recorded_before_the_next_request_is_sent() {
    let mut world = switch_on(World::real().await).await;
    // The bot cannot look for the board, so only its record prevents a second.
    let no_history = Permissions::MEMBER - Permissions::READ_MESSAGE_HISTORY;
    world.set_bot_permissions("general", no_history);
    let challenge = challenge(&world, "").await;
    world.fail_next(Route::EditMessage, 1, Fault::Hang);
    world.cleo.click(&challenge, label!(button_accept)).await;
    kill_at_the_fault(&mut world).await;
    assert_has_its_thread(&world, &challenge, &[&world.ben, &world.cleo]);
}

#[tokio::test]
async fn a_kill_before_or_after_any_step_leaves_one_thread() {
    let mut world = switch_on(World::real().await).await;
    world.violations_expected = true;
    let mut games = 0;
    for step in STEPS {
        for fault in [Fault::Hang, Fault::DoneThenHang] {
            let challenge = challenge(&world, "").await;
            world.fail_next(step, 1, fault);
            tokio::spawn(world.cleo.click(&challenge, label!(button_accept)));
            kill_at_the_fault(&mut world).await;
            games += 1;
            let found = (world.threads("general").len(), in_channel(&world).len());
            assert_eq!(found, (games, games), "{step:?}, {fault:?}");
            assert_has_its_thread(&world, &challenge, &[&world.ben, &world.cleo]);
        }
    }
}

/// As for a game that nobody's command began.
#[tokio::test]
async fn a_board_that_is_stored_as_wanting_a_thread_gets_one_unasked() {
    for fault in [Fault::Hang, Fault::DoneThenHang] {
        let mut world = World::real().await;
        let mut challenge = challenge(&world, "").await;
        world.delete_message(challenge.id);
        world.kill().await;
        world.edit(Edit::UnpostChallenge).await;
        world.fail_next(Route::PostMessage, 1, fault);
        world.start_binary().await;
        kill_at_the_fault(&mut world).await;
        challenge.id = summary(&world).id;
        assert_has_its_thread(&world, &challenge, &[&world.ben, &world.cleo]);
    }
}

#[tokio::test]
async fn a_result_stays_owed_to_a_short_message_that_has_been_edited_too_often() {
    let world = with_threads().await;
    let (game, _) = begin(&world, "").await;
    world.fail_next(Route::EditMessage, 1, Fault::TooManyEdits);
    game.command(&game.fox, "resign").await;
    world.wait_for_rows(Rows::BoardsAwaitingRetry).await;
    in_channel(&world)[0].says(m!(thread_in_play));
}
