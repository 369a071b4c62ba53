//! A tournament's threads are tables, which hold one match after another.

use foxgeese_sandbox::Fault::{DoneThenBadGateway, DoneThenHang, Hang, ServerError};
use foxgeese_sandbox::Sandbox;

use super::*;

/// The public messages in `general`, apart from the card.
fn added(world: &World) -> Vec<Message> {
    let mut messages = world.messages("general").split_off(1);
    messages.retain(|it| !it.is_private());
    messages
}

fn last_at(world: &World, table: Id) -> Message {
    let mut messages = world.ann.at_id(table).messages().into_iter();
    messages.rfind(|it| !it.is_private()).unwrap()
}

fn links_to(message: &Message, label: &str, board: &Message) -> bool {
    let end = format!("/{}/{}", board.channel, board.id);
    message
        .button(label)
        .is_some_and(|it| it.url.ends_with(&end))
}

/// Plays a league of four. Gives the most messages that the channel had beside the card, before the podium.
async fn play_league(world: &World) -> usize {
    let mut most = 0;
    for (higher, lower) in [
        ("Ann", "Dan"),
        ("Ben", "Cleo"),
        ("Ann", "Cleo"),
        ("Ben", "Dan"),
        ("Ann", "Ben"),
        ("Cleo", "Dan"),
    ] {
        most = most.max(added(world).len());
        beats(world, higher, lower).await;
    }
    only(announcements(world));
    most
}

#[tokio::test]
async fn six_matches_two_at_a_time_add_two_messages_to_the_channel() {
    let world = staged().await;
    start(&world, "format:league", 4).await;
    assert_eq!(play_league(&world).await, 2);
    assert_eq!(world.requests_to(Route::StartThread).len(), 2);
    let mut names = Vec::from_iter(world.threads("general").into_iter().map(|it| it.name));
    names.sort();
    let name = |table| label!(table_name, table = table, name = "Cup", id = 1);
    assert_eq!(names, [name(1), name(2)]);
}

#[tokio::test]
async fn without_threads_each_match_replaces_a_finished_one_in_the_channel() {
    for denied in [
        Permissions::CREATE_PUBLIC_THREADS,
        Permissions::SEND_MESSAGES_IN_THREADS,
    ] {
        let world = staged().await;
        world.set_bot_permissions("general", Permissions::MEMBER - denied);
        start(&world, "format:league", 4).await;
        assert_eq!(play_league(&world).await, 2);
        assert_eq!(world.threads("general"), []);
    }
}

#[tokio::test]
async fn a_second_round_replaces_the_first_where_there_is_no_table() {
    let world = staged().await;
    world.cap_threads(0);
    start(&world, "format:league", 2).await;
    begin(&world, "Ben", "Ann").await;
    world.pass(minutes(11)).await;
    only(added(&world)).says(m!(board_round, round = 2));
}

#[tokio::test]
async fn at_the_limit_for_new_threads_matches_share_a_table_without_waiting() {
    let world = staged().await;
    world.limit_new_threads(1, minutes(5));
    start(&world, "format:swiss", 6).await;
    let table = only(added(&world));
    let places = Vec::from_iter(waiting(&world).iter().map(|it| it.channel));
    assert_eq!(places, [table.id; 3]);
}

#[tokio::test]
async fn each_player_has_a_link_to_the_next_board_on_the_last_and_where_they_last_tapped() {
    let world = staged().await;
    start(&world, "format:knockout", 4).await;
    let games = [
        ("Ann", beats(&world, "Ann", "Dan").await),
        ("Ben", beats(&world, "Ben", "Cleo").await),
    ];
    let (_, next) = pairing(&world, "Ben", "Ann");
    assert_eq!(sorted(&next.pinged), ids(&world, ["Ann", "Ben"]));
    assert_eq!(last_at(&world, next.channel).id, next.id);
    let mut moved = 0;
    for (winner, game) in games {
        let last = game.board();
        let label = label!(button_next_match, player = winner);
        assert!(links_to(&last, label, &next), "{last:?}");
        assert_eq!(last.buttons().filter(|it| !it.url.is_empty()).count(), 1);
        if last.channel != next.channel {
            let is_link = |it: &Message| links_to(it, label!(button_go_to_board), &next);
            assert!(game.geese.sees(is_link).await.is_private());
            moved += 1;
        }
    }
    assert_eq!(moved, 1);
}

#[tokio::test]
async fn a_finished_match_puts_nothing_on_top_of_the_next_and_calls_nobody_back() {
    let world = staged().await;
    start(&world, "format:knockout", 3).await;
    let first = begin(&world, "Cleo", "Ben").await;
    // Ben, who has only just looked, is due the result three minutes later.
    resign(&world, &first, &first.fox, label!(button_resign_match)).await;
    let (_, next) = pairing(&world, "Ben", "Ann");
    let pings = world.ben.pings();
    world.delete_message(first.board().id);
    first.command(&world.cleo, "resume").await;
    world.pass(minutes(4)).await;
    assert_eq!(last_at(&world, next.channel).id, next.id);
    assert_eq!((world.ben.pings(), world.dms("Ben")), (pings, vec![]));
}

#[tokio::test]
async fn a_command_at_a_table_means_the_players_match_in_play() {
    let world = staged().await;
    start(&world, "format:knockout", 3).await;
    let first = beats(&world, "Ben", "Cleo").await;
    let second = begin(&world, "Ben", "Ann").await;
    assert_eq!(first.board().channel, second.board().channel);
    for (player, played) in [(&second.geese, "a3-a4"), (&second.fox, "d4-d5")] {
        let reply = player
            .command(&format!("/foxgeese move move:{played}"))
            .await;
        assert_eq!(number(reply.message()), Some(second.number));
    }
    assert!(first.fox.command("/foxgeese resign").await.is_private());
    world.settle().await;
    assert_eq!(world.count(Rows::OpenSeats).await, 2);
}

#[tokio::test]
async fn an_archived_table_is_used_again_and_a_locked_or_deleted_one_is_replaced() {
    for (close, is_kept) in [
        (Sandbox::archive as fn(&Sandbox, &str), true),
        (Sandbox::lock, false),
        (Sandbox::delete_place, false),
    ] {
        let world = staged().await;
        start(&world, "format:knockout", 3).await;
        let table = only(world.threads("general"));
        close(&world, &table.place());
        confirm(&world.cleo, "leave").await;
        world.settle().await;
        let (_, next) = pairing(&world, "Ben", "Ann");
        assert_eq!(next.channel == table.id, is_kept);
        assert_eq!(only(added(&world)).id, next.channel);
        assert_eq!(sorted(&next.pinged), ids(&world, ["Ann", "Ben"]));
    }
}

#[tokio::test]
async fn a_match_whose_table_is_deleted_calls_its_players_to_another() {
    // It is the warning that finds the table gone, or else the end of Ann's time.
    for unnoticed in [minutes(5), minutes(7)] {
        let world = staged().await;
        start(&world, "format:knockout", 2).await;
        let lost = begin(&world, "Ben", "Ann").await.board();
        world.pass(minutes(4)).await;
        world.delete_place(&lost.channel.to_string());
        let pings = || [world.ann.pings(), world.ben.pings()];
        let before = pings();
        world.pass(unnoticed).await;
        assert!(pings()[0] > before[0] && pings()[1] > before[1]);
        let board = last_at(&world, only(world.threads("general")).id);
        let [ann, ben] = [&world.ann, &world.ben].map(|it| it.at_id(board.channel));
        Game::of(&board, &ann, &ben).tap("a3-a4").await;
    }
}

#[tokio::test]
async fn a_table_that_refuses_its_board_leaves_no_notice_beside_it() {
    let world = staged().await;
    create(&world, "format:league starts:2m", 4).await;
    let allowed = Permissions::MEMBER - Permissions::SEND_MESSAGES_IN_THREADS;
    world.set_bot_permissions("general", allowed);
    world.pass(minutes(3)).await;
    assert_eq!(added(&world), waiting(&world));
    assert_eq!(play_league(&world).await, 2);
}

#[tokio::test]
async fn a_relaxed_match_keeps_its_table_from_being_archived() {
    let world = staged().await;
    start(&world, "format:knockout pace:relaxed", 2).await;
    for player in [&world.ann, &world.ben] {
        player.command("/foxgeese settings notify:off").await;
    }
    let game = begin(&world, "Ben", "Ann").await;
    let before = game.board();
    world.pass(Duration::from_hours(21)).await;
    game.tap_all("a3-a4").await;
    world.settle().await;
    assert!(game.board().id > before.id);
    assert_eq!(game.board().channel, before.channel);
}

#[tokio::test]
async fn a_match_from_before_tables_keeps_its_own_thread_and_leads_to_a_table() {
    let mut world = staged().await;
    start(&world, "format:knockout", 3).await;
    world.kill().await;
    let table = only(world.threads("general"));
    world.delete_message(table.id);
    world.delete_place(&table.place());
    let as_before = "DELETE FROM tournament_tables;
        UPDATE boards SET channel = fallback, fallback = NULL, message = NULL, shown = 0, shown_version = 0,
            thread_step = 'start', due_at = 0";
    world.execute(as_before).await;
    world.start_staged().await;
    world.settle().await;
    let summary = only(added(&world));
    summary.says(m!(pairing_awaits_ready));

    let first = beats(&world, "Ben", "Cleo").await;
    assert_eq!(first.board().channel, summary.id);
    current(&world, &summary).says(m!(thread_result, game = 1));
    let (_, next) = pairing(&world, "Ben", "Ann");
    assert_eq!(only(added(&world).split_off(1)).id, next.channel);
    let label = label!(button_next_match, player = "Ben");
    assert!(links_to(&first.board(), label, &next));
}

#[tokio::test]
async fn an_arena_calls_its_players_to_the_same_table_again() {
    let world = staged().await;
    arena::arena(&world, 2).await;
    let table = only(added(&world)).id;
    let [ann, ben] = [&world.ann, &world.ben].map(|it| it.at_id(table));
    for played in 1..=3 {
        let board = last_at(&world, table);
        assert_eq!(number(&board), Some(played));
        assert_eq!(sorted(&board.pinged), ids(&world, ["Ann", "Ben"]));
        let game = Game::of(&board, &ann, &ben);
        game.tap_all("a3-a4 d4-d5").await;
        resign(&world, &game, &ben, label!(button_resign_match)).await;
    }
    assert_eq!(only(added(&world)).id, table);
}

#[tokio::test]
async fn a_thread_whose_reply_was_lost_is_found_again() {
    let world = staged().await;
    world.fail_next(Route::StartThread, 1, DoneThenBadGateway);
    start(&world, "format:knockout", 2).await;
    world.pass(minutes(1)).await;
    assert_eq!(only(waiting(&world)).channel, only(added(&world)).id);
}

#[tokio::test]
async fn a_match_is_played_although_new_threads_keep_failing() {
    let world = staged().await;
    world.fail_next(Route::StartThread, 100, ServerError);
    start(&world, "format:knockout", 2).await;
    for _ in 0..2 {
        world.pass(minutes(1)).await;
    }
    assert_eq!(waiting(&world), [only(added(&world))]);
}

#[tokio::test]
async fn a_kill_at_each_step_leaves_one_table_and_one_ping() {
    let mut world = crashes::real().await;
    create(&world, "format:knockout starts:30m", 2).await;
    world.tournaments_caught_up().await;
    world.kill().await;
    world.edit(Edit::StartTournaments).await;
    for route in [Route::StartThread, Route::PostMessage] {
        for fault in [Hang, DoneThenHang] {
            world.crash_at((route, fault)).await;
        }
    }
    world.start_binary().await;
    world.tournaments_caught_up().await;
    assert_eq!(only(waiting(&world)).channel, only(added(&world)).id);
    assert_eq!([world.ann.pings(), world.ben.pings()], [1, 1]);
}
