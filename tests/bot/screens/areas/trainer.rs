//! The puzzle trainer, and progress in stats.

use foxgeese_engine::coach::Puzzle;

use super::coach::tap;
use crate::puzzles::{MONDAY, own_moves, wrong_move};
use crate::screens::walk::Walk;
use crate::support::{Edit, Rows};
use crate::trainer::MISSED_JUMP;

pub async fn trainer(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.begin("").await;
    walk.play(&[ann, ben], MISSED_JUMP).await;
    walk.run(ben, "resign").await;
    walk.edit(Edit::BeginPractice(Puzzle::daily(MONDAY + 1)))
        .await;

    let daily = walk.run(ben, "puzzle").await;
    let mut sheet = walk.show_press(ben, &daily, "practice").await;
    walk.wait_for_rows(Rows::Blunders).await;
    for _ in 0..2 {
        sheet = walk.press(ben, &sheet, "give-up").await;
        sheet = walk.show_press(ben, &sheet, "next-puzzle").await;
    }
    sheet = walk.show_press(ben, &sheet, "give-up").await;

    for theme in ["backing-up", "out-of-the-arms"] {
        let picked = ben.select(&sheet, &format!("fg1:coach:next-puzzle:{theme}"));
        sheet = walk.show(theme, picked.await.message().clone());
        let puzzle = walk.training_puzzle(ben.id()).await;
        for played in [wrong_move(puzzle), own_moves(puzzle)[0]] {
            sheet = walk.show(&played.to_string(), tap(walk, ben, &sheet, played).await);
        }
    }
    walk.show_run(ben, "stats").await;
    let hard = ben.select(&sheet, "fg1:coach:next-puzzle:sacrifice").await;
    walk.show("sacrifice", hard.message().clone());
    walk.edit(Edit::UseUpPool).await;
    walk.show_press(ben, &sheet, "next-puzzle").await;
}
