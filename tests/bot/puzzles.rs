//! The daily puzzle, streaks, and its leaderboard.

use foxgeese_engine::coach::{Attempt, Puzzle};
use foxgeese_engine::{History, Move, Side};

use crate::support::*;

/// The stage opens at noon on this Monday.
pub const MONDAY: i64 = 20_829;
const A_DAY: Duration = Duration::from_hours(24);

pub fn own_moves(puzzle: Puzzle) -> Vec<Move> {
    puzzle.solution().into_iter().step_by(2).collect()
}

pub fn wrong_move(puzzle: Puzzle) -> Move {
    let start = History::new(puzzle.position);
    let fails = |&play: &Move| matches!(puzzle.attempt(&start, play), Attempt::Fails { .. });
    start.legal_moves().into_iter().find(fails).unwrap()
}

pub async fn open(player: &Actor) -> Message {
    player.command("/foxgeese puzzle").await.message().clone()
}

pub async fn play_all(player: &Actor, mut message: Message, moves: &[Move]) -> Message {
    for &played in moves {
        message = tap_on(player, &message, played).await;
    }
    message
}

pub async fn solve(player: &Actor, day: i64) -> Message {
    finish(player, open(player).await, day).await
}

pub async fn finish(player: &Actor, opened: Message, day: i64) -> Message {
    play_all(player, opened, &own_moves(Puzzle::daily(day)))
        .await
        .says(m!(puzzle_solved))
        .clone()
}

#[tokio::test]
async fn the_days_puzzle_is_the_same_for_all_and_is_solved_across_a_restart_and_shared() {
    let mut world = World::staged().await;
    let (ann, puzzle) = (world.ann.clone(), Puzzle::daily(MONDAY));
    let moves = own_moves(puzzle);
    let start = open(&ann).await;
    start
        .says_privately(m!(puzzle_title_daily, day = 11, weekday = 1, month = 1))
        .says(m!(puzzle_task, moves = puzzle.moves));
    assert_eq!(
        alt_text(&start),
        alt_text(&open(&world.ben.at("elsewhere")).await)
    );

    let again = tap_on(&ann, &start, wrong_move(puzzle)).await;
    assert_eq!(
        alt_text(again.says(m!(puzzle_refuted).or(m!(puzzle_missed)))),
        alt_text(&start)
    );
    let under_way = tap_on(&ann, &again, moves[0]).await;
    under_way.says(m!(puzzle_right));
    // A second tap on the first position plays nothing, and is no wrong try.
    assert_eq!(
        alt_text(&tap_on(&ann, &again, moves[0]).await),
        alt_text(&under_way)
    );

    world.restart().await;
    assert_eq!(alt_text(&open(&ann).await), alt_text(&under_way));
    let solved = play_all(&ann, under_way, &moves[1..]).await;
    solved
        .says(m!(puzzle_solved, tries = 1))
        .says(m!(puzzle_streak, current = 1));

    let shared = ann.click(&solved, label!(button_share)).await;
    shared
        .says_publicly(m!(puzzle_shared, solver = "Ann"))
        .has("🟥🟩")
        .lacks(&moves[0].to_string());
    assert!(shared.message().files.is_empty());
    world
        .cleo
        .click(shared.message(), label!(button_try_puzzle))
        .await
        .says_privately(m!(puzzle_task));
    let share = &solved.button(label!(button_share)).unwrap().custom_id;
    world
        .cleo
        .click_id(shared.message(), share)
        .await
        .says_privately(m!(refusal_puzzle_gone));
}

#[tokio::test]
async fn a_streak_grows_by_the_day_and_ends_at_a_gap_or_on_giving_up() {
    let world = World::staged().await;
    let ann = &world.ann;
    for days in [1, 2] {
        solve(ann, MONDAY + days - 1)
            .await
            .says(m!(puzzle_streak, current = days, best = days));
        world.stage.advance(A_DAY);
    }
    world.stage.advance(A_DAY);
    solve(ann, MONDAY + 3)
        .await
        .says(m!(puzzle_streak, current = 1, best = 2));

    world.stage.advance(A_DAY);
    let asked = ann.click(&open(ann).await, label!(button_give_up)).await;
    let kept = ann
        .click(
            asked.says(m!(puzzle_give_up_streak, days = 1)).message(),
            label!(button_keep_trying),
        )
        .await;
    let asked = ann.click(kept.message(), label!(button_give_up)).await;
    let solution = ann.click(asked.message(), label!(button_confirm)).await;
    let key = own_moves(Puzzle::daily(MONDAY + 4))[0];
    solution
        .says(m!(puzzle_solution))
        .has(&key.to_string())
        .says(m!(puzzle_streak, current = 0, best = 2));
    assert!(m!(alt_arrow, arrow = key).ends(alt_text(solution.message())));
    tap_on(ann, kept.message(), key)
        .await
        .says(m!(puzzle_solution));
    ann.command("/foxgeese leaderboard")
        .await
        .says(m!(leaderboard_title, ranking = "puzzles"))
        .says(listed("Ann", m!(leaderboard_solved, puzzles = 3)));
}

#[tokio::test]
async fn a_day_counts_once_in_each_server_and_only_if_solved_in_time() {
    let world = World::staged().await;
    let board = async |player: &Actor| {
        player
            .command("/foxgeese leaderboard board:puzzles period:month")
            .await
    };
    let away = world.ann.at("elsewhere");
    solve(&world.ann, MONDAY).await;
    board(&away).await.says(m!(leaderboard_empty));
    for player in [&world.ann, &away, &away] {
        open(player).await.says(m!(puzzle_solved));
        board(player)
            .await
            .says(listed("Ann", m!(leaderboard_solved, puzzles = 1)));
    }
    let result = Game::won_by(&world.ann, &world.ben, "").await;
    world
        .ann
        .command(&format!(
            "/foxgeese-admin void game:{}",
            number(&result).unwrap()
        ))
        .await;

    let (bens, cleos, moves) = (
        open(&world.ben).await,
        open(&world.cleo).await,
        own_moves(Puzzle::daily(MONDAY)),
    );
    world.stage.advance(minutes(12 * 60 + 5));
    play_all(&world.ben, bens, &moves)
        .await
        .says(m!(puzzle_streak, current = 1));
    world.stage.advance(minutes(60));
    play_all(&world.cleo, cleos, &moves)
        .await
        .says(m!(puzzle_solved_late))
        .offers(&[label!(button_trainer)]);
    board(&world.cleo)
        .await
        .says(listed("1. Ann", m!(leaderboard_solved, puzzles = 1)))
        .says(listed("1. Ben", m!(leaderboard_solved, puzzles = 1)))
        .says(m!(leaderboard_absent, player = "Cleo"));
}

#[tokio::test]
async fn a_day_under_way_keeps_the_puzzle_that_an_earlier_release_gave_it() {
    let world = World::staged().await;
    open(&world.ann).await;
    let earlier = Puzzle::daily(MONDAY + 1);
    sqlx::query("UPDATE puzzle_days SET puzzle = ?")
        .bind(earlier.to_string())
        .execute(&mut world.sql().await)
        .await
        .unwrap();
    play_all(&world.ben, open(&world.ben).await, &own_moves(earlier))
        .await
        .says(m!(puzzle_solved, tries = 0));
}

#[tokio::test]
async fn puzzle_results_are_exported_and_deleted_with_the_rest() {
    let world = World::staged().await;
    solve(&world.ann, MONDAY).await;
    let privacy = world.ann.command("/foxgeese privacy").await;
    let export = world
        .ann
        .click(privacy.message(), label!(button_send_data))
        .await;
    let data: serde_json::Value = serde_json::from_slice(&export.message().files[0].bytes).unwrap();
    assert_eq!(data["puzzles"][0]["progress"], "solved");
    assert_eq!(data["puzzle_credits"][0]["day"], MONDAY);
    let asked = world
        .ann
        .click(privacy.message(), label!(button_delete_data))
        .await;
    world
        .ann
        .click(asked.message(), label!(button_confirm))
        .await
        .says(m!(privacy_deleted));
    let left = exported(&world.ann).await;
    assert_eq!([&left["puzzles"], &left["puzzle_credits"]], [&json!([]); 2]);
    assert_eq!(world.count(Rows::Standings).await, 0);
}

#[tokio::test]
async fn after_a_reset_the_day_can_count_again() {
    let world = World::staged().await;
    let ann = &world.ann;
    solve(ann, MONDAY).await;
    ann.click(
        ann.command("/foxgeese-admin reset").await.message(),
        label!(button_confirm),
    )
    .await;
    ann.command("/foxgeese leaderboard board:puzzles")
        .await
        .says(m!(leaderboard_empty));
    open(ann).await.says(m!(puzzle_streak, current = 1));
    ann.command("/foxgeese leaderboard board:puzzles")
        .await
        .says(listed("Ann", m!(leaderboard_solved, puzzles = 1)));
}

#[tokio::test]
async fn the_daily_puzzle_is_never_given_up_unasked() {
    let world = World::staged().await;
    let ann = &world.ann;
    let start = open(ann).await;
    let posted_earlier =
        ["give-up", "ask-give-up"].map(|form| format!("fg1:coach:{form}:daily:{MONDAY}"));
    for id in [&start.button(label!(button_give_up)).unwrap().custom_id]
        .into_iter()
        .chain(&posted_earlier)
    {
        let asked = ann.click_id(&start, id).await;
        asked
            .says(m!(puzzle_give_up))
            .offers(&[label!(button_keep_trying), label!(button_confirm)]);
        ann.click(asked.message(), label!(button_keep_trying))
            .await
            .says(m!(puzzle_task));
    }
    solve(ann, MONDAY)
        .await
        .says(m!(puzzle_streak, current = 1));
}

#[tokio::test]
async fn the_picture_has_the_puzzles_own_goal() {
    let world = World::staged().await;
    for (day, side) in [MONDAY, MONDAY + 1].map(|day| (day, Puzzle::daily(day).goal.side())) {
        let moves = Puzzle::daily(day).moves;
        let goal = match side {
            Side::Fox => m!(picture_goal_win_goose, moves = moves),
            Side::Geese => m!(picture_goal_trap_fox, moves = moves),
        };
        let goal = m!(alt_goal, goal = goal);
        assert!(goal.is_in(alt_text(&open(&world.ann).await)));
        world.stage.advance(A_DAY);
    }
}

#[tokio::test]
async fn the_end_of_the_day_is_given_in_the_readers_time() {
    let world = World::staged().await;
    let (start, midnight) = (open(&world.ann).await, (MONDAY + 1) * 86_400);
    start.says(m!(
        puzzle_ends,
        clock = format!("<t:{midnight}:t>"),
        time = format!("<t:{midnight}:R>")
    ));
    world.stage.advance(A_DAY);
    tap_on(&world.ann, &start, wrong_move(Puzzle::daily(MONDAY)))
        .await
        .says(m!(puzzle_day_over))
        .omits(m!(puzzle_ends));
}

#[tokio::test]
async fn a_result_is_shared_once() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    let solved = solve(&ann, MONDAY).await;
    tokio::join!(
        ann.click(&solved, label!(button_share)),
        ann.click(&solved, label!(button_share))
    );
    world.restart().await;
    reason(ann.click(&solved, label!(button_share)).await)
        .await
        .says_privately(m!(refusal_puzzle_shared));
    let messages = world.messages("general");
    let shares = messages
        .iter()
        .filter(|message| message.holds(m!(puzzle_shared, solver = "Ann")));
    assert_eq!(shares.count(), 1);
    assert!(
        open(&ann)
            .await
            .button(label!(button_shared))
            .unwrap()
            .disabled
    );

    world.stage.advance(A_DAY);
    ann.click(&solve(&ann, MONDAY + 1).await, label!(button_share))
        .await
        .says_publicly(m!(puzzle_shared, solver = "Ann"));
}

#[tokio::test]
async fn stats_have_the_solves_and_the_streak() {
    let world = World::staged().await;
    for day in [0, 1, 3] {
        solve(&world.ann, MONDAY + day).await;
        world.stage.advance(A_DAY * (1 + u32::from(day == 1)));
    }
    let line = format!("/foxgeese stats player:{}", world.ann.mention());
    for viewer in [&world.ann, &world.ben] {
        viewer
            .command(&line)
            .await
            .says(m!(stats_puzzles, solved = 3))
            .says(m!(stats_puzzles, current = 1, best = 2))
            .offers(&[label!(button_share)]);
    }
    world
        .ben
        .at("elsewhere")
        .command(&line)
        .await
        .omits(m!(stats_puzzles).or(m!(stats_puzzles_title)));
}

#[tokio::test]
async fn an_earlier_puzzle_is_shared_without_a_streak() {
    let world = World::staged().await;
    let solved = solve(&world.ann, MONDAY).await;
    world.stage.advance(A_DAY * 2);
    let shared = world.ann.click(&solved, label!(button_share)).await;
    shared
        .says_publicly(m!(puzzle_shared))
        .omits(m!(puzzle_streak));
}
