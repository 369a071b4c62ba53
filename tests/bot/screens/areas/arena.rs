//! An arena, from its card to its podium.

use std::time::Duration;

use foxgeese_sandbox::{Actor, Message};

use crate::screens::walk::{LONG_NAMES, Walk, button_id};
use crate::support::minutes;

/// The newest public message with such a button, in any thread.
fn newest_with(walk: &Walk, parts: &str) -> Message {
    let threads = walk.threads("general").into_iter();
    let all = threads.flat_map(|thread| walk.ann.at_id(thread.id).messages());
    let found = all.filter(|it| !it.is_private() && button_id(it, parts).is_some());
    found.max_by_key(|message| message.id).unwrap()
}

fn board(walk: &Walk, game: u64) -> Message {
    newest_with(walk, &format!("more:{game}"))
}

async fn run_at(walk: &Walk, board: &Message, player: &Actor, line: &str) {
    walk.run(&player.at_id(board.channel), line).await;
}

pub async fn arena(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let far = &walk.user(LONG_NAMES[0], "general");
    let again = |heading, it: &Message| walk.show(heading, walk.message(it.id).unwrap());
    let create = "tournament create name:Friday Cup format:arena rules:classic starts:30m";
    let card = walk.show_run(ann, create).await;
    walk.show_press(ben, &card, "join").await;
    walk.press(far, &card, "join").await;
    walk.run(ben, "settings notify:dm").await;
    let question = walk.show_press(ann, &card, "start").await;
    walk.press(ann, &question, "start-this").await;
    walk.show("DM: paired", walk.dms("Ben").pop().unwrap());
    let begun = walk.show("A match begins", board(walk, 1));
    walk.show_run(&ben.at_id(begun.channel), "resign").await;
    walk.show_press(&ben.at_id(begun.channel), &begun, "more")
        .await;
    walk.pass(Duration::from_secs(31)).await;
    let missed = walk.show("Half of the minute has gone", board(walk, 1));
    walk.pass(Duration::from_secs(30)).await;
    again("No first move", &missed);
    walk.show("DM: paused", walk.dms("Ben").pop().unwrap());
    walk.show_run(ann, "/foxgeese-admin end game:1").await;
    walk.show_press(ben, &card, "show").await;

    walk.press(cleo, &card, "join").await;
    let first = board(walk, 2);
    run_at(walk, &first, far, "move move:a3-a4").await;
    run_at(walk, &first, cleo, "move move:d4-d5").await;
    walk.show_press(cleo, &card, "pause").await;
    walk.show_run(cleo, "tournament leave").await;
    walk.show_press(far, &card, "show").await;
    let mut shown = board(walk, 2);
    let there = cleo.at_id(shown.channel);
    for parts in ["more", "ask-resign", "resign:match"] {
        shown = walk.press(&there, &shown, parts).await;
    }
    walk.show("A match has ended", newest_with(walk, "pause"));
    walk.pass(minutes(1)).await;
    again("The live card", &card);
    walk.show_press(far, &card, "show").await;

    walk.pass(minutes(39)).await;
    walk.press(ben, &card, "join").await;
    let last = board(walk, 3);
    run_at(walk, &last, ben, "move move:a3-a4").await;
    run_at(walk, &last, far, "move move:d4-d5").await;
    walk.pass(minutes(2)).await;
    again("The last three minutes", &card);
    walk.show_run(ann, "/foxgeese-admin end game:3").await;
    walk.show_board("The podium");
    again("The finished card", &card);
}
