//! The puzzle trainer, and progress in stats.

use foxgeese_engine::coach::{PoolPuzzle, Puzzle, Theme};

use crate::puzzles::{self, MONDAY, own_moves, play_all, wrong_move};
use crate::support::*;

/// The fox ignores a goose that it could take, and resigns.
pub const MISSED_JUMP: &str = "e3-e4 d4-d5";

async fn open(player: &Actor) -> Message {
    press(player, &puzzles::open(player).await, label!(button_trainer)).await
}

async fn press(player: &Actor, message: &Message, label: &str) -> Message {
    player.click(message, label).await.message().clone()
}

async fn solve(world: &World, player: &Actor, message: Message) -> Message {
    let moves = own_moves(world.training_puzzle(player.id()).await);
    let solved = play_all(player, message, &moves).await;
    solved.says(m!(puzzle_solved)).clone()
}

/// Gives up, and goes on.
async fn skip(player: &Actor, message: &Message) -> Message {
    let solution = press(player, message, label!(button_give_up)).await;
    press(player, &solution, label!(button_next_puzzle)).await
}

async fn entry(world: &World, player: &Actor) -> &'static PoolPuzzle {
    let puzzle = world.training_puzzle(player.id()).await;
    PoolPuzzle::shipped()
        .iter()
        .find(|it| it.puzzle == puzzle)
        .unwrap()
}

async fn rating(player: &Actor) -> f64 {
    exported(player).await["puzzle_rating"][0]["rating"]
        .as_f64()
        .unwrap()
}

#[tokio::test]
async fn only_the_first_try_is_rated_and_one_tap_brings_the_next_puzzle() {
    let mut world = World::staged().await;
    let ann = &world.ann.clone();
    let first = open(ann).await;
    first
        .says_privately(m!(trainer_rating, rating = "1500?"))
        .omits(m!(trainer_about_finished));
    let solved = solve(&world, ann, first.clone()).await;
    let won = rating(ann).await;
    assert!(won > 1500.0);
    solved
        .says(m!(trainer_rating, rating = format!("{won:.0}?")))
        .says(m!(
            trainer_about_finished,
            difficulty = entry(&world, ann).await.difficulty
        ))
        .omits(m!(puzzle_streak));

    let second = ann.click(&solved, label!(button_next_puzzle)).await;
    assert!(second.is_update());
    let second = second.message();
    assert_ne!(alt_text(second), alt_text(&first));
    // Neither a double tap nor a restart skips a puzzle.
    world.restart().await;
    let again = press(ann, &solved, label!(button_next_puzzle)).await;
    assert_eq!(alt_text(&again), alt_text(second));

    let wrong = wrong_move(world.training_puzzle(ann.id()).await);
    let tried = tap_on(ann, second, wrong).await;
    let lost = rating(ann).await;
    assert!(lost < won);
    tried.says(m!(trainer_rating, rating = format!("{lost:.0}?")));
    solve(&world, ann, tap_on(ann, &tried, wrong).await).await;
    assert_eq!(rating(ann).await, lost);

    (ann.click(&first, label!(button_give_up)).await).says_privately(m!(refusal_puzzle_gone));
    (ann.command("/foxgeese leaderboard board:puzzles").await).says(m!(leaderboard_empty));
}

#[tokio::test]
async fn the_puzzles_button_opens_the_daily_puzzle_until_that_is_finished() {
    let world = World::staged().await;
    let (ann, help) = (&world.ann, world.ann.command("/foxgeese help").await);
    let puzzles = || ann.click_id(help.message(), "fg1:coach:puzzles");
    puzzles().await.says_privately(m!(puzzle_title_daily));
    puzzles::solve(ann, MONDAY).await;
    puzzles().await.says_privately(m!(trainer_about_rated));
}

#[tokio::test]
async fn a_picked_theme_lasts_until_another_is_picked() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut puzzle = open(ann).await;
    for theme in [Theme::BackingUp, Theme::OutOfTheArms] {
        let solved = solve(&world, ann, puzzle).await;
        let picked = ann
            .select(&solved, &format!("fg1:coach:next-puzzle:{theme}"))
            .await;
        assert!(entry(&world, ann).await.themes.contains(&theme));
        puzzle = skip(ann, picked.message()).await;
        puzzle.says(m!(theme_name, theme = theme.as_str()));
        assert!(entry(&world, ann).await.themes.contains(&theme));
    }
    let solved = solve(&world, ann, puzzle).await;
    (ann.select(&solved, label!(trainer_any_theme)).await).omits(m!(theme_name));
}

#[tokio::test]
async fn a_puzzle_that_is_left_for_another_theme_is_kept_from_the_coach_and_comes_back() {
    let world = World::staged().await;
    let ann = &world.ann;
    let shown = open(ann).await;
    let left = entry(&world, ann).await;
    ann.click_id(&shown, "fg1:coach:practice:forced-step").await;
    let themed = entry(&world, ann).await;
    assert_ne!(themed, left);
    let analyse = format!("/foxgeese analyse position:{}", left.puzzle.position);
    ann.command(&analyse)
        .await
        .says(m!(refusal_in_rated_puzzle));
    open(ann).await;
    assert_eq!(entry(&world, ann).await, themed);

    let back = ann.click_id(&shown, "fg1:coach:next-puzzle").await;
    assert_eq!(
        (entry(&world, ann).await, rating(ann).await),
        (left, 1500.0)
    );
    // A wrong move is rated at once, so that puzzle is done with.
    tap_on(ann, back.message(), wrong_move(left.puzzle)).await;
    ann.click_id(&shown, "fg1:coach:practice:forced-step").await;
    assert_eq!(entry(&world, ann).await, themed);
    assert!(rating(ann).await < 1500.0);
}

#[tokio::test]
async fn a_theme_with_no_easy_puzzle_says_so_can_be_left_and_is_not_the_weakest() {
    let world = World::staged().await;
    let ann = &world.ann;
    let daily = puzzles::open(ann).await;
    let hard = ann.click_id(&daily, "fg1:coach:practice:sacrifice").await;
    let hard = skip(ann, hard.says(m!(trainer_too_hard)).message()).await;
    let before = rating(ann).await;
    (ann.command("/foxgeese stats").await).omits(m!(progress_weakest, theme = "sacrifice"));
    let easier = press(ann, &hard, label!(trainer_any_theme)).await;
    assert!(easier.button(label!(trainer_any_theme)).is_none());
    assert!(f64::from(entry(&world, ann).await.difficulty) < before);
    assert_eq!(rating(ann).await, before);
}

#[tokio::test]
async fn a_level_that_is_used_up_goes_round_unrated() {
    let world = World::staged().await;
    let ann = &world.ann;
    puzzles::open(ann).await;
    world.edit(Edit::UseUpPool).await;
    let repeat = open(ann).await;
    let first = entry(&world, ann).await;
    let next = skip(ann, repeat.says(m!(trainer_about_repeat))).await;
    assert_ne!(entry(&world, ann).await, first);
    solve(&world, ann, next).await.omits(m!(trainer_rating));
    assert_eq!(rating(ann).await, 1500.0);
}

#[tokio::test]
async fn practice_from_an_earlier_release_is_finished_unrated_and_leads_to_the_trainer() {
    let world = World::staged().await;
    let (ann, daily) = (&world.ann, puzzles::open(&world.ann).await);
    world
        .edit(Edit::BeginPractice(Puzzle::daily(MONDAY + 1)))
        .await;
    let look = ann
        .click_id(&daily, "fg1:coach:puzzle:practice:41:0:look")
        .await;
    let resumed = ann.click_id(&daily, "fg1:coach:practice").await;
    assert_eq!(alt_text(look.message()), alt_text(resumed.message()));
    let solved = solve(&world, ann, resumed.message().clone()).await;
    solved
        .says(m!(puzzle_about_practice))
        .omits(m!(trainer_rating));
    (press(ann, &solved, label!(button_next_puzzle)).await)
        .says(m!(trainer_rating, rating = "1500?"));
}

/// Ben's blunder, in a game that is over.
async fn blunder(world: &World) -> Game {
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.type_all(MISSED_JUMP).await;
    game.command(&world.ben, "resign").await;
    game
}

#[tokio::test]
async fn a_blunder_comes_back_unrated_until_it_is_solved() {
    let mut world = World::staged().await;
    let (ben, game) = (&world.ben.clone(), blunder(&world).await.number);
    let is_own =
        |puzzle: &Message| puzzle.holds(m!(trainer_about_blunder, game = game, played = "d4-d5"));
    let mut puzzle = open(ben).await;
    world.wait_for_rows(Rows::Blunders).await;
    for is_due in [true, false, false, true] {
        puzzle = skip(ben, &puzzle).await;
        assert_eq!(is_own(&puzzle), is_due);
    }
    let before = rating(ben).await;
    let solved = tap_on(ben, &puzzle, "d4xf4".parse().unwrap()).await;
    assert_eq!(rating(ben).await, before);

    // The game is searched again after a restart.
    world.restart().await;
    puzzle = press(
        ben,
        solved.says(m!(puzzle_solved)),
        label!(button_next_puzzle),
    )
    .await;
    for _ in 0..3 {
        puzzle = skip(ben, &puzzle).await;
        assert!(!is_own(&puzzle));
    }
}

#[tokio::test]
async fn a_blunder_waits_while_its_match_or_its_position_is_in_play() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    blunder(&world).await;
    let unfinished = Game::between(ben, ann, "rounds:3").await;
    unfinished.type_all(FOX_WINS).await;
    let same_position = Game::between(&world.cleo, ben, "").await;
    same_position.type_all("e3-e4").await;

    let mut puzzle = open(ben).await;
    world.wait_for_rows(Rows::Blunders).await;
    puzzle = skip(ben, &puzzle).await;
    puzzle.omits(m!(trainer_about_blunder));
    same_position.command(ben, "resign").await;
    for _ in 0..3 {
        puzzle = skip(ben, &puzzle).await;
    }
    puzzle.says(m!(trainer_about_blunder, game = 1));
    assert_eq!(world.count(Rows::Blunders).await, 1);
}

#[tokio::test]
async fn stats_have_the_rating_and_the_weakest_theme_which_only_their_player_can_train() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let line = format!("/foxgeese stats player:{}", ann.mention());
    let puzzle = open(ann).await;
    ann.command(&line).await.says(m!(stats_none));
    let theme = entry(&world, ann).await.themes[0];
    skip(ann, &puzzle).await;
    let stats = ann.command(&line).await;
    stats
        .says(m!(
            trainer_rating,
            rating = format!("{:.0}?", rating(ann).await)
        ))
        .says(m!(
            progress_weakest,
            theme = theme.as_str(),
            solved = 0,
            tried = 1
        ));
    (ann.click(
        stats.message(),
        label!(button_train_theme, theme = theme.as_str()),
    )
    .await)
        .says_privately(m!(theme_name, theme = theme.as_str()));
    assert!(entry(&world, ann).await.themes.contains(&theme));

    ben.command(&line).await.omits(m!(progress_title));
    puzzles::solve(ann, MONDAY).await;
    (ben.command(&line).await.says(m!(progress_weakest))).offers(&[label!(button_share)]);
}

#[tokio::test]
async fn all_of_it_is_exported_and_deleted_with_the_rest() {
    let world = World::staged().await;
    let ben = &world.ben;
    blunder(&world).await;
    solve(&world, ben, open(ben).await).await;
    world.wait_for_rows(Rows::Blunders).await;
    let data = exported(ben).await;
    let gain = data["trainer_puzzles"][0]["rating_gain"].as_f64().unwrap();
    assert!(gain > 0.0 && (rating(ben).await - 1500.0 - gain).abs() < 1e-6);
    assert_eq!(data["blunders"][0]["played"], "d4-d5");

    let privacy = ben.command("/foxgeese privacy").await;
    let asked = press(ben, privacy.message(), label!(button_delete_data)).await;
    press(ben, &asked, label!(button_confirm)).await;
    let left = exported(ben).await;
    for section in ["puzzle_rating", "trainer_puzzles", "blunders"] {
        assert_eq!(left[section], json!([]), "{section}");
    }
}
