//! Reviews, the course and puzzles.

use foxgeese_engine::coach::{Attempt, Puzzle};
use foxgeese_engine::{History, Move};

use crate::screens::walk::Walk;
use crate::support::{Actor, FOX_WINS, Message, minutes, step_label, taps_for};

/// The stage opens on this day.
const MONDAY: i64 = 20_829;

/// Plays a `classic` move by button. On a pad, a label ends in its point in any language.
pub async fn tap(walk: &Walk, player: &Actor, message: &Message, played: Move) -> Message {
    let mut pad = message.clone();
    if let [first, _] = &taps_for(message, played)[..] {
        pad = walk
            .press(
                player,
                message,
                &message.button(first).unwrap().custom_id[4..],
            )
            .await;
    }
    let is_meant = |label: &str| {
        (!played.is_jump() && label == step_label(played))
            || label.ends_with(&played.to().to_string())
    };
    let key = pad.buttons().find(|button| is_meant(&button.label));
    player
        .click_id(&pad, &key.unwrap().custom_id)
        .await
        .message()
        .clone()
}

pub async fn reviews(walk: &Walk) {
    let ann = &walk.ann;
    walk.run(ann, "hotseat").await;
    let result = walk.play(&[ann], FOX_WINS).await;
    walk.show_press(ann, &result, "replay").await;
    let summary = walk.show_run(ann, "review").await;
    let retries = [
        "try:0",
        "try:0:e3-e4",
        "try:0:c3-c4",
        "try:0:a3-a4",
        "try:2:c3-c4",
    ];
    let pages = [
        "show:mistake-17",
        "summary",
        "loss-0",
        "first",
        "1",
        "2",
        "last",
    ];
    for page in pages.into_iter().chain(retries) {
        let turned = ann
            .click_id(&summary, &format!("fg1:coach:review:1:0:{page}"))
            .await;
        walk.show(&format!("Page {page}"), turned.message().clone());
    }
}

pub async fn tutorial(walk: &Walk) {
    let ann = &walk.ann;
    let mut lesson = walk.show_run(ann, "tutorial").await;
    for (wrong, right, next) in [
        ("d4-c4", "d4-d5", Some("lesson:jump")),
        ("d4-d5", "d4xf4", Some("lesson:wall")),
        ("a4-a5", "e2-d2", Some("lesson:trap")),
        ("b5-a5", "d6-c6", None),
    ] {
        for played in [wrong, right] {
            lesson = walk.show(
                played,
                tap(walk, ann, &lesson, played.parse().unwrap()).await,
            );
        }
        if let Some(next) = next {
            lesson = walk.show_press(ann, &lesson, next).await;
        }
    }
    course(walk, &lesson).await;
}

/// One whole lesson, and then each kind of answer to a move.
async fn course(walk: &Walk, basics_passed: &Message) {
    let ann = &walk.ann;
    let list = walk.show_press(ann, basics_passed, "course").await;
    for (key, steps) in [
        ("backing-up", "hint d2-d3 look d4-c4 look c3-b3 b3-a3"),
        ("wall", "b3-a3"),
        ("closing-the-net", "e4-f4"),
        ("double-attack", "d6-d7 look d6-c6 look d6-d5"),
        ("out-of-the-arms", "c5-c6 look c5-d5 look c6-c7"),
    ] {
        let picked = ann.select(&list, &format!("fg1:coach:course:{key}")).await;
        let mut sheet = walk.show(key, picked.message().clone());
        for step in steps.split(' ') {
            sheet = match step {
                "hint" | "look" => walk.show_press(ann, &sheet, step).await,
                _ => walk.show(step, tap(walk, ann, &sheet, step.parse().unwrap()).await),
            };
        }
    }
    walk.show_run(ann, "tutorial").await;
    walk.show_run(ann, "stats").await;
}

pub async fn puzzles(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let puzzle = Puzzle::daily(MONDAY);
    let start = History::new(puzzle.position);
    let fails = |&played: &Move| matches!(puzzle.attempt(&start, played), Attempt::Fails { .. });
    let wrong = start.legal_moves().into_iter().find(fails).unwrap();
    let right = Vec::from_iter(puzzle.solution().into_iter().step_by(2));

    let mut sheet = walk.show_run(ann, "puzzle").await;
    for played in [wrong].iter().chain(&right) {
        sheet = walk.show(&played.to_string(), tap(walk, ann, &sheet, *played).await);
    }
    walk.show_press(ann, &sheet, "share-puzzle").await;
    walk.show_run(ann, "puzzle").await;
    walk.show_run(ann, "leaderboard board:puzzles").await;
    walk.show_run(ann, "stats").await;

    let question = walk
        .show_press(ben, &walk.run(ben, "puzzle").await, "give-up")
        .await;
    walk.show_press(ben, &question, "confirm-give-up").await;

    let mut late = walk.run(cleo, "puzzle").await;
    walk.pass(minutes(24 * 60)).await;
    for &played in &right {
        late = walk.show(
            &format!("{played}, a day late"),
            tap(walk, cleo, &late, played).await,
        );
    }
    walk.show_press(ann, &walk.run(ann, "puzzle").await, "give-up")
        .await;
}
