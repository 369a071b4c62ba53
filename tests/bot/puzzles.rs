//! The daily puzzle, streaks, its leaderboard, and practice.

use foxgeese_engine::coach::{Attempt, Puzzle};
use foxgeese_engine::{History, Move, Side};

use crate::support::*;
use crate::tutorial::footer;

/// The stage opens at noon on this Monday.
const MONDAY: i64 = 20_829;
const A_DAY: Duration = Duration::from_hours(24);

fn own_moves(puzzle: Puzzle) -> Vec<Move> {
    puzzle.solution().into_iter().step_by(2).collect()
}

fn wrong_move(puzzle: Puzzle) -> Move {
    let start = History::new(puzzle.position);
    let fails = |&play: &Move| matches!(puzzle.attempt(&start, play), Attempt::Fails { .. });
    start.legal_moves().into_iter().find(fails).unwrap()
}

async fn open(player: &Actor) -> Message {
    player.command("/foxgeese puzzle").await.message().clone()
}

async fn play_all(player: &Actor, mut message: Message, moves: &[Move]) -> Message {
    for &played in moves {
        message = tap_on(player, &message, played).await;
    }
    message
}

async fn solve(player: &Actor, day: i64) -> Message {
    play_all(player, open(player).await, &own_moves(Puzzle::daily(day)))
        .await
        .says("Solved")
        .clone()
}

#[tokio::test]
async fn the_days_puzzle_is_the_same_for_all_and_is_solved_across_a_restart_and_shared() {
    let mut world = World::staged().await;
    let (ann, puzzle) = (world.ann.clone(), Puzzle::daily(MONDAY));
    let moves = own_moves(puzzle);
    let start = open(&ann).await;
    start
        .says_privately("Puzzle of Monday 11 January")
        .says(&format!("in {} moves", puzzle.moves));
    assert_eq!(
        alt_text(&start),
        alt_text(&open(&world.ben.at("elsewhere")).await)
    );

    let again = tap_on(&ann, &start, wrong_move(puzzle)).await;
    assert_eq!(alt_text(again.says("Try again")), alt_text(&start));
    let under_way = tap_on(&ann, &again, moves[0]).await;
    under_way.says("is right");
    // A second tap on the first position plays nothing, and is no wrong try.
    assert_eq!(
        alt_text(&tap_on(&ann, &again, moves[0]).await),
        alt_text(&under_way)
    );

    world.restart().await;
    assert_eq!(alt_text(&open(&ann).await), alt_text(&under_way));
    let solved = play_all(&ann, under_way, &moves[1..]).await;
    solved
        .says("Solved, after 1 wrong try")
        .says("Streak: 1 day");

    let shared = ann.click(&solved, "Share").await;
    shared
        .says_publicly("Ann solved it")
        .says("🟥🟩")
        .omits(&moves[0].to_string());
    assert!(shared.message().files.is_empty());
    world
        .cleo
        .click(shared.message(), "Try today's puzzle")
        .await
        .says_privately("You are the");
    let share = &solved.button("Share").unwrap().custom_id;
    world
        .cleo
        .click_id(shared.message(), share)
        .await
        .says_privately("no longer open");
}

#[tokio::test]
async fn a_streak_grows_by_the_day_and_ends_at_a_gap_or_on_giving_up() {
    let world = World::staged().await;
    let ann = &world.ann;
    for (day, streak) in [(0, "1 day; best: 1"), (1, "2 days; best: 2")] {
        solve(ann, MONDAY + day).await.says(streak);
        world.stage.advance(A_DAY);
    }
    world.stage.advance(A_DAY);
    solve(ann, MONDAY + 3).await.says("1 day; best: 2");

    world.stage.advance(A_DAY);
    let asked = ann.click(&open(ann).await, "Give up").await;
    let kept = ann
        .click(
            asked.says("ends your streak of 1 day").message(),
            "Keep trying",
        )
        .await;
    let asked = ann.click(kept.message(), "Give up").await;
    let solution = ann.click(asked.message(), "Confirm").await;
    let key = own_moves(Puzzle::daily(MONDAY + 4))[0];
    solution
        .says("The solution")
        .says(&key.to_string())
        .says("0 days; best: 2");
    assert!(alt_text(solution.message()).ends_with(&format!("An arrow shows {key}.")));
    tap_on(ann, kept.message(), key).await.says("The solution");
    ann.command("/foxgeese leaderboard")
        .await
        .says("Daily puzzles")
        .says("Ann: 3 solved");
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
    board(&away).await.says("Nobody is on this board");
    for player in [&world.ann, &away, &away] {
        open(player).await.says("Solved");
        board(player).await.says("Ann: 1 solved");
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
        .says("Streak: 1 day");
    world.stage.advance(minutes(60));
    play_all(&world.cleo, cleos, &moves)
        .await
        .says("does not count")
        .offers(&["Practice puzzle"]);
    board(&world.cleo)
        .await
        .says("1. Ann: 1 solved")
        .says("1. Ben: 1 solved")
        .says("Cleo is not on this board");
}

#[tokio::test]
async fn practice_goes_on_from_puzzle_to_puzzle_and_counts_for_nothing() {
    let world = World::staged().await;
    let ann = &world.ann;
    let asked = ann.click(&open(ann).await, "Give up").await;
    let given_up = ann.click(asked.message(), "Confirm").await;
    let first = ann
        .click(given_up.message(), "Practice puzzle")
        .await
        .message()
        .clone();
    ann.click(given_up.message(), "Practice puzzle")
        .await
        .says_privately("Practice puzzle 1");
    let solved = play_all(ann, first.clone(), &own_moves(Puzzle::practice(0))).await;
    solved
        .says("Solved")
        .omits("Streak")
        .offers(&["Next puzzle"]);
    let second = ann.click(&solved, "Next puzzle").await;
    ann.click(second.says("Practice puzzle 2").message(), "Give up")
        .await
        .says("The solution");
    ann.click(&first, "Give up")
        .await
        .says_privately("no longer open");
    ann.command("/foxgeese leaderboard board:puzzles")
        .await
        .says("Nobody is on this board");
}

#[tokio::test]
async fn a_day_under_way_keeps_the_puzzle_that_an_earlier_release_gave_it() {
    let world = World::staged().await;
    open(&world.ann).await;
    let earlier = Puzzle::practice(1);
    sqlx::query("UPDATE puzzle_days SET puzzle = ?")
        .bind(earlier.to_string())
        .execute(&mut world.sql().await)
        .await
        .unwrap();
    play_all(&world.ben, open(&world.ben).await, &own_moves(earlier))
        .await
        .says("Solved, with no wrong try");
}

#[tokio::test]
async fn puzzle_results_are_exported_and_deleted_with_the_rest() {
    let world = World::staged().await;
    solve(&world.ann, MONDAY).await;
    let privacy = world.ann.command("/foxgeese privacy").await;
    let export = world.ann.click(privacy.message(), "Send my data").await;
    let data: serde_json::Value = serde_json::from_slice(&export.message().files[0].bytes).unwrap();
    assert_eq!(data["puzzles"][0]["progress"], "solved");
    assert_eq!(data["puzzle_credits"][0]["day"], MONDAY);
    let asked = world.ann.click(privacy.message(), "Delete my data").await;
    world
        .ann
        .click(asked.message(), "Confirm")
        .await
        .says("deleted");
    for table in ["solvings", "puzzle_credits", "standings"] {
        assert_eq!(world.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn after_a_reset_the_day_can_count_again() {
    let world = World::staged().await;
    let ann = &world.ann;
    solve(ann, MONDAY).await;
    ann.click(
        ann.command("/foxgeese-admin reset").await.message(),
        "Confirm",
    )
    .await;
    ann.command("/foxgeese leaderboard board:puzzles")
        .await
        .says("Nobody is on this board");
    open(ann).await.says("Streak: 1 day");
    ann.command("/foxgeese leaderboard board:puzzles")
        .await
        .says("Ann: 1 solved");
}

#[tokio::test]
async fn the_daily_puzzle_is_never_given_up_unasked() {
    let world = World::staged().await;
    let ann = &world.ann;
    let start = open(ann).await;
    let posted_earlier =
        ["give-up", "ask-give-up"].map(|form| format!("fg1:coach:{form}:daily:{MONDAY}"));
    for id in [&start.button("Give up").unwrap().custom_id]
        .into_iter()
        .chain(&posted_earlier)
    {
        let asked = ann.click_id(&start, id).await;
        asked
            .says("cannot try this puzzle again")
            .offers(&["Keep trying", "Confirm"]);
        ann.click(asked.message(), "Keep trying")
            .await
            .says("You are the");
    }
    solve(ann, MONDAY).await.says("Streak: 1 day");
}

#[tokio::test]
async fn what_comes_of_each_try_stands_next_to_the_buttons() {
    let world = World::staged().await;
    let (ann, puzzle) = (&world.ann, Puzzle::daily(MONDAY));
    let (start, moves) = (open(ann).await, own_moves(puzzle));
    assert!(footer(&start).contains("in 2 moves"));
    let again = tap_on(ann, &start, wrong_move(puzzle)).await;
    assert!(footer(&again).starts_with(&format!("❌ After {}", wrong_move(puzzle))));
    let right = tap_on(ann, &again, moves[0]).await;
    assert!(footer(&right).starts_with(&format!("✅ {} is right", moves[0])));
    assert!(footer(&tap_on(ann, &right, moves[1]).await).starts_with("🎉 Solved"));
}

#[tokio::test]
async fn the_picture_has_the_puzzles_own_goal() {
    let world = World::staged().await;
    for (day, side) in [MONDAY, MONDAY + 1].map(|day| (day, Puzzle::daily(day).goal.side())) {
        let aim = if side == Side::Fox {
            "Win a goose"
        } else {
            "Trap the fox"
        };
        let goal = format!("Your goal: {aim} in {} moves.", Puzzle::daily(day).moves);
        assert!(alt_text(&open(&world.ann).await).contains(&goal));
        world.stage.advance(A_DAY);
    }
}

#[tokio::test]
async fn the_end_of_the_day_is_given_in_the_readers_time() {
    let world = World::staged().await;
    let (start, midnight) = (open(&world.ann).await, (MONDAY + 1) * 86_400);
    start.says(&format!("Ends at <t:{midnight}:t>, <t:{midnight}:R>"));
    world.stage.advance(A_DAY);
    tap_on(&world.ann, &start, wrong_move(Puzzle::daily(MONDAY)))
        .await
        .says("Its day is over")
        .omits("Ends at");
}

#[tokio::test]
async fn a_result_is_shared_once() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    let solved = solve(&ann, MONDAY).await;
    tokio::join!(ann.click(&solved, "Share"), ann.click(&solved, "Share"));
    world.restart().await;
    reason(ann.click(&solved, "Share").await)
        .await
        .says_privately("already shared");
    let messages = world.messages("general");
    let shares = messages
        .iter()
        .filter(|message| message.words().contains("Ann solved it"));
    assert_eq!(shares.count(), 1);
    assert!(open(&ann).await.button("Shared").unwrap().disabled);

    world.stage.advance(A_DAY);
    ann.click(&solve(&ann, MONDAY + 1).await, "Share")
        .await
        .says_publicly("Ann solved it");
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
            .says("Solved: 3")
            .says("Streak: 1 day now, 2 at best")
            .offers(&["Share"]);
    }
    world
        .ben
        .at("elsewhere")
        .command(&line)
        .await
        .omits("Solved");
}
