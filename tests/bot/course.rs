//! The course after the basics: its words, its buttons, and the progress that it keeps.

use std::collections::BTreeSet;

use foxgeese::basics::Key;
use foxgeese::coach::{CourseProgress, Exercise};
use foxgeese::language::Language;
use foxgeese_engine::Move;
use foxgeese_engine::coach::Lesson;
use regex::Regex;

use crate::privacy::delete_data;
use crate::puzzles::{own_moves, play_all};
use crate::support::*;
use crate::tutorial::footer;

async fn press(player: &Actor, message: &Message, label: &str) -> Message {
    player.click(message, label).await.message().clone()
}

/// The list of lessons, by way of a newcomer's first screen.
async fn lessons(player: &Actor) -> Message {
    let basics = player.command("/foxgeese tutorial").await;
    press(player, basics.message(), label!(button_lessons)).await
}

async fn pick(player: &Actor, list: &Message, key: &str) -> Message {
    let picked = player.select(list, &format!("fg1:coach:course:{key}"));
    picked.await.message().clone()
}

pub fn exercises(lesson: &'static Lesson) -> impl Iterator<Item = Exercise> {
    let first = CourseProgress::default().resume(lesson);
    std::iter::successors(Some(first), |it| it.next())
}

/// Solves each position of the lesson, whose first is on `sheet`.
async fn take(player: &Actor, mut sheet: Message, lesson: &'static Lesson) -> Message {
    for exercise in exercises(lesson) {
        sheet.says_privately(m!(course_task, exercise = exercise.key()));
        assert!(alt_text(&sheet).starts_with(&pieces_in_words(exercise.puzzle().position)));
        sheet = play_all(player, sheet, &own_moves(exercise.puzzle())).await;
        assert!(m!(course_why, exercise = exercise.key()).is_in(footer(&sheet)));
        if exercise.next().is_some() {
            sheet = press(player, &sheet, label!(button_next_lesson)).await;
        }
    }
    sheet
}

/// A missing variant panics here, where the bot would show another position's words.
#[test]
fn every_lesson_has_a_name_and_every_position_words_that_name_the_same_points_in_each_language() {
    let point = Regex::new("[a-g][1-7]").unwrap();
    for lesson in Lesson::all() {
        for language in Language::ALL {
            let given = [("theme", lesson.key.into())];
            let name = Wording::in_language(language.key(), "theme_name", &given);
            assert!(!name.exact().is_empty());
        }
        for exercise in exercises(lesson) {
            for id in ["course_task", "course_why"] {
                let points = |language: &Language| {
                    let given = [("exercise", exercise.key().into())];
                    let text = Wording::in_language(language.key(), id, &given).exact();
                    BTreeSet::from_iter(point.find_iter(text).map(|it| it.as_str()))
                };
                for language in Language::ALL {
                    let (english, key) = (points(&Language::ENGLISH), exercise.key());
                    assert_eq!(points(language), english, "{language:?}, {id}, {key}");
                }
            }
        }
    }
}

#[tokio::test]
async fn the_green_button_leads_through_every_lesson_and_then_to_the_trainer() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut sheet = lessons(ann).await;
    for (done, lesson) in (1..).zip(Lesson::all()) {
        sheet = press(ann, &sheet, label!(button_next_theme, theme = lesson.key)).await;
        sheet = take(ann, sheet, lesson).await;
        sheet.says(m!(course_tally, done = done, lessons = Lesson::all().len()));
        world.stage.advance(minutes(1));
    }
    let trainer = ann.click(&sheet, label!(button_trainer)).await;
    trainer.says_privately(m!(trainer_title));
}

#[tokio::test]
async fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let world = World::staged().await;
    let ann = &world.ann;
    let list = lessons(ann).await;
    for (key, moves, why) in [
        (
            "backing-up",
            "b3-a3",
            m!(tutorial_hangs, at = "d4", to = "d3"),
        ),
        ("wall", "b3-a3", m!(tactic_double_attack, to = "d4")),
        (
            "closing-the-net",
            "e4-f4",
            m!(course_leaves_room, reply = "c7-d7"),
        ),
        ("closing-the-net", "e6-e7 e4-f4", m!(tutorial_escapes)),
        ("sacrifice", "d5-c5", m!(puzzle_refuted, reply = "c7xe7")),
        ("double-attack", "d6-d7", m!(course_no_attack)),
        ("double-attack", "d6-d5 d5-d6", m!(tutorial_only_a_step)),
        ("double-attack", "d6-c6", m!(course_parried, at = "c5")),
        (
            "out-of-the-arms",
            "c5-c6",
            m!(course_trapped, moves = 1, reply = "b5-c5"),
        ),
    ] {
        let moves = Vec::from_iter(moves.split(' ').map(|it| it.parse::<Move>().unwrap()));
        let (&wrong, right) = moves.split_last().unwrap();
        let asked = play_all(ann, pick(ann, &list, key).await, right).await;
        let refuted = tap_on(ann, &asked, wrong).await;
        assert!(why.is_in(footer(&refuted)), "{refuted:?}");
        assert_ne!(alt_text(&refuted), alt_text(&asked));
        let again = press(ann, &refuted, label!(button_retry)).await;
        assert_eq!(alt_text(&again), alt_text(&asked));
        world.stage.advance(minutes(1));
    }
    assert_eq!(exported(ann).await["lessons"], json!([]));
}

#[tokio::test]
async fn a_lesson_and_its_buttons_outlast_a_restart() {
    let mut world = World::real().await;
    let (ann, lesson) = (world.ann.clone(), Lesson::named("closing-the-net").unwrap());
    let moves = own_moves(lesson.puzzles[0]);
    let sheet = pick(&ann, &lessons(&ann).await, lesson.key).await;
    let half_played = tap_on(&ann, &sheet, moves[0]).await;
    world.restart().await;
    let hinted = press(&ann, &half_played, label!(button_hint)).await;
    hinted.says(m!(hint_play, best = moves[1]));
    play_all(&ann, hinted, &moves[1..]).await;

    let list = ann.command("/foxgeese tutorial").await;
    let resume = label!(button_next_theme, theme = lesson.key);
    (ann.click(list.message(), resume).await).says(m!(course_position, number = 2));
}

#[tokio::test]
async fn the_basics_open_for_a_newcomer_and_lead_to_the_lessons() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let first = ann.command("/foxgeese tutorial").await;
    tap_on(ann, first.message(), "d4-d5".parse().unwrap()).await;
    let second = ann.command("/foxgeese tutorial").await;
    second.says(m!(tutorial_title, lesson = "jump"));
    let last = ann.click_id(second.message(), "fg1:coach:lesson:trap:look");
    let passed = tap_on(ann, last.await.message(), "d6-c6".parse().unwrap()).await;
    let list = press(ann, &passed, label!(course_title)).await;
    list.says(m!(course_tally, done = 0));
    assert_eq!(ann.command("/foxgeese tutorial").await.text(), list.text());

    for _ in 0..3 {
        Game::won_by(ben, &world.cleo, "").await;
    }
    let list = ben.command("/foxgeese tutorial").await;
    let rules = ben.select(list.message(), "fg1:coach:lesson:step:look");
    rules.await.says(m!(tutorial_title, lesson = "step"));
}

#[tokio::test]
async fn a_mistake_opens_its_lesson_beside_the_review() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.type_all(FOX_WINS).await;
    let review = game.click(&world.ann, label!(button_review)).await;
    let backing_up = label!(theme_name, theme = "backing-up");
    let lesson = world.ann.click(review.message(), backing_up).await;
    lesson.says_privately(m!(course_task, exercise = "backing-up-1"));
    assert!(!lesson.is_update());
}

#[tokio::test]
async fn a_lesson_counts_once_in_stats_and_is_exported_and_deleted() {
    let world = World::staged().await;
    let (ann, lesson) = (&world.ann, &Lesson::all()[0]);
    let list = lessons(ann).await;
    take(ann, pick(ann, &list, lesson.key).await, lesson).await;
    let again = pick(ann, &list, lesson.key).await;
    play_all(ann, again, &own_moves(lesson.puzzles[0])).await;
    (ann.command("/foxgeese stats").await).says(m!(course_tally, done = 1));
    assert_eq!(
        exported(ann).await["lessons"],
        json!([{ "lesson": lesson.key, "solved": lesson.puzzles.len() }])
    );

    delete_data(ann).await;
    assert_eq!(exported(ann).await["lessons"], json!([]));
    ann.command("/foxgeese stats").await.says(m!(stats_none));
}
