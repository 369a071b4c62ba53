//! Interactions in forms that Discord sends and a strict reader would drop.

use serde_json::Value;

use crate::support::*;

#[tokio::test]
async fn missing_and_null_fields_that_we_do_not_need_are_no_obstacle() {
    let world = World::without_bot(club()).await;
    let bot = world.spawn(world.command().env("RUST_LOG", "foxgeese=debug"));
    world.wait_for_bot().await;
    world.rewrite_interactions(|event| {
        if let Some(subcommand) = event
            .pointer_mut("/data/options/0")
            .and_then(Value::as_object_mut)
        {
            subcommand.remove("options");
        }
        event["member"]["user"]["avatar_decoration_data"] =
            json!({ "asset": "a_1", "sku_id": null });
        event["entitlements"] = Value::Null;
        event.as_object_mut().unwrap().remove("locale");
    });
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    bot.logs("serenity's model refused an interaction").await;
}

#[tokio::test]
async fn one_that_cannot_be_read_gets_an_apology_and_its_cause_is_logged() {
    let world = World::without_bot(club()).await;
    let bot = world.spawn(&mut world.command());
    world.wait_for_bot().await;
    world.rewrite_interactions(|event| event["member"]["user"]["id"] = json!([]));
    world
        .ann
        .command("/foxgeese help")
        .await
        .says_privately(m!(refusal_apology));
    bot.logs("member.user.id").await;
    assert!(!bot.log().contains("interaction-token"));
}

#[tokio::test]
async fn any_interaction_refreshes_a_stored_name_and_stores_no_new_one() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    let watched = Game::alone(&world.ben, "hotseat").await;
    world.rewrite_interactions(|event| event["member"]["nick"] = json!("Annie"));
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .has("1. Annie");
    world.cleo.command("/foxgeese help").await;
    assert_eq!(world.count(Rows::Members).await, 2);

    world.rewrite_interactions(|event| event["member"]["nick"] = json!("Anna"));
    watched.click(&world.ann, "a3").await;
    assert_eq!(world.count(Rows::MembersNamed("Anna")).await, 1);
}
