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

#[tokio::test]
async fn an_entrant_who_has_deleted_their_data_can_still_be_removed() {
    let world = staged().await;
    let card = start(&world, "format:swiss", 6).await;
    delete_data(&person(&world, "Dan")).await;
    confirm(&world.ann, "remove player:@Dan").await;
    let standings = run(&world.ann, "show").await;
    standings.says(m!(tournament_row_removed)).lacks("Dan");
    join(&world, "Dan", &card).await.says(m!(refusal_removed));
}

#[tokio::test]
async fn a_title_won_in_a_hidden_channel_is_named_only_to_those_who_can_see_it() {
    let world = staged().await;
    start(&world, "format:knockout", 2).await;
    beats(&world, "Ann", "Ben").await;
    let everyone = world.role_id("Club", "@everyone");
    let (none, view) = (Permissions::empty(), Permissions::VIEW_CHANNEL);
    world.set_role_permissions(everyone, "general", none, view);
    world.set_bot_permissions("general", Permissions::MEMBER);
    world.stage.advance(minutes(1));

    let (ann, cleo) = (world.ann.at("quiet"), world.cleo.at("quiet"));
    let others = cleo.command("/foxgeese stats player:@Ann").await;
    others
        .says(m!(stats_tournament_count, count = 1))
        .lacks("Cup");
    let own = ann.command("/foxgeese stats").await;
    own.has("Cup");
    let shared = ann.click(own.message(), label!(button_share)).await;
    shared
        .says(m!(stats_tournament_count, count = 1))
        .lacks("Cup");
}
