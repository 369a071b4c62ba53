//! What cannot be undone is asked about first, by button or by command alike.

use super::*;

#[tokio::test]
async fn starting_before_the_set_time_asks_first() {
    let world = staged().await;
    let card = create(&world, "format:knockout starts:7d", 2).await;
    let refused = world.ben.click(&card, label!(button_start)).await;
    refused.says_privately(m!(refusal_not_your_tournament));
    let tapped = world.ann.click(&card, label!(button_start)).await;
    for asked in [&tapped, &run(&world.ann, "start").await] {
        asked.says_privately(m!(tournament_ask_to_start));
    }
    world.settle().await;
    assert_eq!(waiting(&world), []);
    let started = world.ann.click(tapped.message(), label!(button_confirm));
    started.await.says(m!(tournament_started));
    world.settle().await;
    pairing(&world, "Ben", "Ann");
}

#[tokio::test]
async fn leaving_cancelling_and_removing_ask_first_also_after_the_question_which() {
    let world = staged().await;
    start(&world, "format:knockout", 2).await;
    create(&world, "format:swiss", 0).await;
    for (line, question) in [
        ("leave", m!(tournament_ask_to_leave)),
        ("cancel", m!(tournament_ask_to_cancel, id = 1)),
        ("remove player:@Ben", m!(tournament_ask_to_remove, id = 1)),
    ] {
        let named = run(&world.ann, &format!("{line} tournament:1")).await;
        named.says_privately(question.clone());
        let which = run(&world.ann, line).await;
        let chosen = world
            .ann
            .click(which.message(), which.message().labels()[1]);
        chosen.await.says(question);
    }
    world.settle().await;
    pairing(&world, "Ben", "Ann");
}

#[tokio::test]
async fn leaving_after_being_knocked_out_warns_of_nothing() {
    let world = staged().await;
    let card = start(&world, "format:knockout", 3).await;
    beats(&world, "Ben", "Cleo").await;
    let left = world.cleo.click(&card, label!(button_leave)).await;
    left.says_privately(m!(tournament_left));
}

#[tokio::test]
async fn a_name_is_suggested_whatever_its_case_and_accents() {
    let world = staged().await;
    run(&world.ann, "create format:swiss name:İzmir Kupası").await;
    let typed = "/foxgeese tournament show tournament:izmir";
    assert_eq!(world.ben.autocomplete(typed).await.len(), 1);
}
