//! Entrants who delete their data, and tournaments in hidden channels.

use super::*;
use crate::privacy::{delete_data, hidden_channels::hide_games};

#[tokio::test]
async fn deleting_ones_data_lifts_no_removal() {
    let world = staged().await;
    let card = create(&world, "format:swiss", 2).await;
    confirm(&world.ann, "remove player:@Ben").await;
    for _ in 0..2 {
        delete_data(&world.ben).await;
        join(&world, "Ben", &card).await.says(m!(refusal_removed));
    }
    let removals = &exported(&world.ben).await["tournaments_removed_from"];
    assert_eq!(removals, &serde_json::json!([]));
}

#[tokio::test]
async fn deleting_ones_data_gives_no_second_place_and_no_second_comeback() {
    let world = staged().await;
    let card = start(&world, "format:swiss", 6).await;
    delete_data(&person(&world, "Dan")).await;
    join(&world, "Dan", &card).await.says(m!(tournament_joined));
    let standings = run(&world.ann, "show").await;
    standings.has("Dan").omits(m!(name_anonymous));
    delete_data(&person(&world, "Dan")).await;
    let again = join(&world, "Dan", &card).await;
    again.says(m!(refusal_rejoined_before));
    run(&world.ann, "show").await.lacks("Dan");
}

#[tokio::test]
async fn one_in_a_hidden_channel_is_unknown_to_all_but_its_own_people() {
    let world = staged().await;
    let (ben, cleo) = (&world.ben, &world.cleo);
    let created = run(&world.ann.at("games"), "create name:Secret format:swiss").await;
    let joined = cleo
        .at("games")
        .click(created.message(), label!(button_join));
    joined.await.says(m!(tournament_joined));
    hide_games(&world);

    let dan = &person(&world, "Dan");
    run(dan, "list").await.lacks("Secret");
    let suggest = "/foxgeese tournament show tournament:";
    assert!(dan.autocomplete(suggest).await.is_empty());
    for line in ["show tournament:1", "show tournament:Secret"] {
        run(dan, line).await.says(m!(refusal_no_such_tournament));
    }
    for insider in [ben, cleo] {
        run(insider, "list").await.has("Secret");
        run(insider, "show tournament:1").await.has("Secret");
    }
}
