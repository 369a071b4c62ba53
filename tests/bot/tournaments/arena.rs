//! Arenas. With equal ratings, whoever joined later has the fox first.

use foxgeese_sandbox::Fault;

use super::*;
use crate::privacy::delete_data;

const SECOND: Duration = Duration::from_secs(1);

/// A `classic` arena of 15 minutes, which the first so many `PEOPLE` have joined and Ann has started.
pub async fn arena(world: &World, entrants: usize) -> Message {
    let card = create(world, "format:arena rules:classic minutes:15", 0).await;
    for name in &PEOPLE[..entrants] {
        enter(world, name, &card).await;
    }
    let started = world.ann.click(&card, label!(button_start)).await;
    started.says_privately(m!(tournament_started));
    world.settle().await;
    card
}

async fn enter(world: &World, name: &str, card: &Message) {
    let joined = join(world, name, card).await;
    joined.says_privately(m!(arena_joined));
    world.settle().await;
}

async fn pause(world: &World, name: &str, message: &Message) -> Reply {
    let player = person(world, name).at_id(message.channel);
    let paused = player.click(message, label!(button_pause)).await;
    world.settle().await;
    paused
}

fn in_play(world: &World) -> Vec<Message> {
    let mut boards = with_button(world, label!(button_more));
    boards.retain(|board| board.holds(m!(board_title)));
    boards
}

/// The match in play between these two, who have those sides now.
#[track_caller]
fn match_of(world: &World, geese: &str, fox: &str) -> Game {
    let mut boards = in_play(world);
    boards.retain(|board| [geese, fox].iter().all(|it| board.words().contains(it)));
    let board = only(boards);
    let [geese, fox] = [geese, fox].map(|name| person(world, name).at_id(board.channel));
    Game::of(&board, &geese, &fox)
}

async fn first_moves(world: &World, geese: &str, fox: &str) -> Game {
    let game = match_of(world, geese, fox);
    for played in ["a3-a4", "d4-d5"] {
        game.tap(played).await;
        world.settle().await;
    }
    game
}

async fn standings(world: &World) -> Reply {
    run(&world.ann, "show").await
}

#[tokio::test]
async fn it_is_45_minutes_of_rapid_sprints_unless_told_otherwise() {
    let world = staged().await;
    let card = create(&world, "format:arena", 0).await;
    card.says(m!(arena_length, minutes = 45))
        .says(m!(challenge_rules, rule_set = "sprint"))
        .says(m!(challenge_pace, pace = "rapid"))
        .says(m!(tournament_entrants, count = 0, size = 128));
    for (options, refusal) in [
        ("format:arena pace:relaxed", m!(refusal_arena_is_rapid)),
        ("format:swiss minutes:30", m!(refusal_minutes_need_arena)),
    ] {
        let refused = run(&world.ann, &format!("create name:Cup {options}")).await;
        refused.says_privately(refusal);
    }
    let refused = pause(&world, "Ben", &card).await;
    refused.says_privately(m!(refusal_nothing_to_pause));
}

#[tokio::test]
async fn a_night_runs_from_the_first_pairing_to_a_podium_and_a_title() {
    let world = staged().await;
    let card = arena(&world, 3).await;
    let first = match_of(&world, "Ann", "Ben").board();
    assert_eq!(sorted(&first.pinged), ids(&world, ["Ann", "Ben"]));
    first.says(m!(arena_first_move, player = "Ann"));
    let mut game = first_moves(&world, "Ann", "Ben").await;
    resign(&world, &game, &game.fox, label!(button_confirm)).await;
    standings(&world).await.says(row(1, "Ann", "2"));
    game.swap_sides();
    game.command(&game.fox, "draw").await;
    game.command(&game.geese, "draw").await;
    world.settle().await;
    let points = m!(
        arena_points,
        first = "Ben",
        first_points = 1,
        second_points = 3
    );
    game.board().says(points);

    // Cleo has waited, and Ben is nearer her score.
    let game = first_moves(&world, "Ben", "Cleo").await;
    world.pass(minutes(9)).await;
    game.tap("a4-a5").await;
    world.settle().await;
    world.pass(minutes(7)).await;
    current(&world, &card).says(m!(arena_closing, playing = 1));
    let late = join(&world, "Dan", &card).await;
    late.says_privately(m!(refusal_nothing_remains));
    let paused = pause(&world, "Ann", &card).await;
    paused
        .says(m!(tournament_next_none))
        .omits(m!(arena_paused));
    resign(&world, &game, &game.geese, label!(button_resign_match)).await;

    assert_eq!(in_play(&world).len(), 0);
    let podium = only(announcements(&world));
    assert_eq!(podium.pinged, ids(&world, ["Cleo"]));
    podium.says(m!(tournament_place, place = 2, player = "Ann"));
    let last = game.board();
    last.says(m!(tournament_next_none));
    assert!(last.button(label!(button_pause)).is_none());
    let card = current(&world, &card);
    card.says(m!(tournament_won, count = 1, names = "Cleo"))
        .offers(&[label!(button_standings)]);
    let stats = world.cleo.command("/foxgeese stats").await;
    stats.says(m!(stats_tournaments_won, count = 1));
}

#[tokio::test]
async fn a_no_show_is_paused_and_comes_back_from_the_board() {
    let world = staged().await;
    arena(&world, 3).await;
    let game = match_of(&world, "Ann", "Ben");
    game.tap("a3-a4").await;
    world.settle().await;
    let refused = game.command(&game.fox, "resign").await;
    refused.says_privately(m!(refusal_move_first));
    world.pass(31 * SECOND).await;
    assert_eq!(game.board().pinged, ids(&world, ["Ben"]));
    let pings = world.ben.pings();
    world.pass(30 * SECOND).await;
    // He gets a DM if the next match takes the table before the ping is sent.
    assert_eq!(world.ben.pings() - pings + world.dms("Ben").len(), 1);
    game.board().has(&format!("<@{}>", world.ben.id()));
    let at_table = world.ann.at_id(game.board().channel).messages();
    let last = at_table.iter().rfind(|it| !it.is_private());
    assert_eq!(number(last.unwrap()), Some(game.number + 1));
    game.board()
        .says(m!(arena_no_show, player = "Ben"))
        .omits(m!(arena_next_match));
    assert_eq!(world.count(Rows::RankedResults).await, 0);
    let paused = row(1, "Ben", "0").then(" · ").then(m!(arena_row_paused));
    standings(&world)
        .await
        .says(paused)
        .says(row(1, "Ann", "0"));

    let next = first_moves(&world, "Ann", "Cleo").await;
    let back = game.click(&game.fox, label!(button_join)).await;
    back.says_privately(m!(arena_joined));
    resign(&world, &next, &next.fox, label!(button_resign_match)).await;
    match_of(&world, "Ben", "Cleo");
}

#[tokio::test]
async fn a_no_show_is_pinged_even_with_notices_off_unless_no_match_remains() {
    for (joins_after, pings) in [(0, 1), (11, 0)] {
        let world = staged().await;
        world.ann.command("/foxgeese settings notify:off").await;
        let card = arena(&world, 2).await;
        pause(&world, "Ben", &card).await;
        world.pass(minutes(joins_after) + 30 * SECOND).await;
        enter(&world, "Ben", &card).await;
        let (game, before) = (match_of(&world, "Ann", "Ben"), world.ann.pings());
        world.pass(61 * SECOND).await;
        let board = game.board();
        board.says(m!(arena_no_show, player = "Ann"));
        assert_eq!(world.ann.pings() - before, pings);
        assert_eq!(board.holds(m!(arena_notice_paused)), pings == 1);
        assert_eq!(board.button(label!(button_join)).is_some(), pings == 1);
    }
}

#[tokio::test]
async fn a_pause_lets_a_begun_match_finish_and_calls_off_a_new_one() {
    let world = staged().await;
    let card = arena(&world, 2).await;
    let game = first_moves(&world, "Ann", "Ben").await;
    let paused = pause(&world, "Ben", &card).await;
    paused.says_privately(m!(arena_match_goes_on));
    resign(&world, &game, &game.geese, label!(button_resign_match)).await;
    assert_eq!(in_play(&world).len(), 0);
    let entered = json!({ "paused": 1 });
    assert_eq!(
        count_exported(&world.ben, "tournaments_entered", entered).await,
        1
    );

    enter(&world, "Ben", paused.message()).await;
    let game = match_of(&world, "Ann", "Ben");
    let paused = pause(&world, "Ben", &game.board()).await;
    paused
        .says_privately(m!(arena_paused))
        .omits(m!(arena_match_goes_on));
    game.board().says(m!(arena_no_show, player = "Ben"));
    let end = format!("/foxgeese-admin end game:{}", game.number);
    world.ann.command(&end).await.says(m!(refusal_match_over));
    let shown = standings(&world).await;
    shown.says(row(1, "Ben", "4")).says(row(2, "Ann", "0"));
}

#[tokio::test]
async fn the_standings_let_a_newcomer_or_a_paused_player_in() {
    let world = staged().await;
    let card = arena(&world, 2).await;
    pause(&world, "Ben", &card).await;
    assert!(
        standings(&world)
            .await
            .message()
            .button(label!(button_join))
            .is_none()
    );
    for name in ["Ben", "Cleo"] {
        let shown = run(&person(&world, name), "show").await;
        enter(&world, name, shown.message()).await;
    }
    match_of(&world, "Ann", "Ben");
}

#[tokio::test]
async fn the_tutorial_is_offered_only_while_no_minute_can_begin() {
    let world = staged().await;
    let card = arena(&world, 2).await;
    enter(&world, "Cleo", &card).await;
    // A player is offered it once, so this shows that the running arena did not.
    let created = run(&world.ann, "create name:Next format:arena").await;
    let joined = join(&world, "Cleo", created.message()).await;
    joined.next().await.says_privately(m!(tutorial_offer));
}

#[tokio::test]
async fn two_who_have_just_met_are_paired_again_without_a_click() {
    let world = staged().await;
    arena(&world, 4).await;
    let game = first_moves(&world, "Ann", "Ben").await;
    resign(&world, &game, &game.fox, label!(button_resign_match)).await;
    assert_eq!(in_play(&world).len(), 1);
    world.pass(21 * SECOND).await;
    assert_ne!(match_of(&world, "Ann", "Ben").number, game.number);
}

#[tokio::test]
async fn a_player_in_another_rapid_game_is_paired_once_it_is_over() {
    let world = staged().await;
    let other = Game::between(
        &world.ben.at("games"),
        &world.cleo.at("games"),
        "pace:rapid",
    )
    .await;
    arena(&world, 2).await;
    assert_eq!(in_play(&world).len(), 0);
    other.command(&other.geese, "resign").await;
    world.pass(3 * SECOND).await;
    match_of(&world, "Ann", "Ben");
}

#[tokio::test]
async fn the_live_card_is_edited_at_most_every_ten_seconds_and_catches_up() {
    let world = staged().await;
    let card = arena(&world, 2).await;
    let before = current(&world, &card).edits;
    for name in &PEOPLE[2..] {
        enter(&world, name, &card).await;
    }
    assert_eq!(
        (in_play(&world).len(), current(&world, &card).edits),
        (3, before)
    );
    world.pass(10 * SECOND).await;
    assert_eq!(current(&world, &card).edits, before + 1);
    let card = current(&world, &card);
    card.says(m!(arena_state, playing = 3)).has("Finn");
    let buttons = [
        label!(button_join),
        label!(button_pause),
        label!(button_standings),
    ];
    assert_eq!(card.labels()[..3], buttons);
}

#[tokio::test]
async fn whoever_leaves_or_deletes_their_data_gives_up_the_match_and_may_come_back() {
    let world = staged().await;
    let card = arena(&world, 4).await;
    for (geese, fox) in [("Ann", "Ben"), ("Cleo", "Dan")] {
        first_moves(&world, geese, fox).await;
    }
    confirm(&world.ben, "leave").await;
    delete_data(&person(&world, "Dan")).await;
    world.settle().await;
    match_of(&world, "Ann", "Cleo");
    let shown = standings(&world).await;
    shown.says(row(1, "Ann", "4")).says(row(1, "Cleo", "4"));
    world.pass(10 * SECOND).await;
    current(&world, &card).lacks("Dan");

    for name in ["Ben", "Dan"] {
        enter(&world, name, &card).await;
    }
    match_of(&world, "Ben", "Dan");
    standings(&world).await.omits(m!(name_anonymous));
}

#[tokio::test]
async fn a_voided_match_gives_no_points_and_a_cancellation_stops_those_in_play() {
    let world = staged().await;
    arena(&world, 2).await;
    let game = first_moves(&world, "Ann", "Ben").await;
    resign(&world, &game, &game.fox, label!(button_resign_match)).await;
    let void = format!("/foxgeese-admin void game:{}", game.number);
    world.ann.command(&void).await.says(m!(arena_not_replayed));
    standings(&world).await.says(row(1, "Ann", "0"));

    let next = match_of(&world, "Ann", "Ben");
    confirm(&world.ann, "cancel").await;
    world.settle().await;
    next.board().says(m!(result_called_off));
    assert_eq!(in_play(&world).len(), 0);
}

#[tokio::test]
async fn no_minute_runs_while_the_board_cannot_be_posted() {
    let world = staged().await;
    let card = create(&world, "format:arena rules:classic starts:1m", 0).await;
    for name in ["Ann", "Ben"] {
        enter(&world, name, &card).await;
    }
    world.fail_next(Route::PostMessage, usize::MAX, Fault::Unavailable);
    world.stage.advance(minutes(1));
    world.wait_for_rows(Rows::BoardsAwaitingRetry).await;
    world.pass(minutes(2)).await;
    assert_eq!(world.count(Rows::RunningClocks).await, 0);
    world.stop_failing();
    world.pass(minutes(1)).await;
    world.pass(59 * SECOND).await;
    let game = match_of(&world, "Ann", "Ben");
    world.pass(2 * SECOND).await;
    game.board().says(m!(arena_no_show, player = "Ann"));
}

#[tokio::test]
async fn downtime_pauses_nobody_and_does_not_move_the_end() {
    let mut world = staged().await;
    let card = arena(&world, 3).await;
    world.kill().await;
    world.stage.advance(minutes(13));
    world.start_staged().await;
    world.pass(10 * SECOND).await;
    current(&world, &card).says(m!(arena_closing, playing = 1));
    let game = first_moves(&world, "Ann", "Ben").await;
    resign(&world, &game, &game.fox, label!(button_resign_match)).await;
    assert_eq!(only(announcements(&world)).pinged, ids(&world, ["Ann"]));
}

#[tokio::test]
async fn an_arena_that_the_bot_slept_through_is_called_off() {
    let mut world = staged().await;
    let card = create(&world, "format:arena starts:2m", 0).await;
    for name in ["Ann", "Ben"] {
        enter(&world, name, &card).await;
    }
    world.kill().await;
    world.stage.advance(minutes(60));
    world.start_staged().await;
    world.settle().await;
    only(announcements(&world)).says(m!(tournament_cancelled, why = "missed"));
    assert_eq!(world.count(Rows::Games).await, 0);
}
