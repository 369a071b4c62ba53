//! Getting and deleting one's data.

use crate::support::*;

#[tokio::test]
async fn the_export_holds_the_callers_data_and_nobody_elses() {
    let world = World::staged().await;
    world.ben.command("/foxgeese settings colour:pink").await;
    Game::won_by(&world.ann, &world.ben, "").await;
    Game::alone(&world.cleo, "hotseat").await;
    let page = world.ben.command("/foxgeese privacy").await;
    let sent = world
        .ben
        .click(
            page.says_privately("your Discord id").message(),
            "Send my data",
        )
        .await;
    let file = &sent.says_privately("all that I store").message().files[0];
    let data: serde_json::Value = serde_json::from_slice(&file.bytes).unwrap();
    assert_eq!(data["settings"][0]["user_id"], world.ben.id().to_string());
    assert_eq!(
        (&data["settings"][0]["colour"], &data["names"][0]["name"]),
        (&"pink".into(), &"Ben".into())
    );
    assert_eq!(
        (&data["rounds"][0]["moves"], &data["results"][0]["score"]),
        (&TEN_PLIES.into(), &"loss".into())
    );
    assert_eq!(data["games"].as_array().unwrap().len(), 1);
    assert!(
        !data.to_string().contains("Ann")
            && !data.to_string().contains(&world.ann.id().to_string())
    );
}

#[tokio::test]
async fn deletion_needs_confirming_and_leaves_opponents_their_results() {
    let mut world = World::staged().await;
    let finished = Game::won_by(&world.ann, &world.cleo, "").await;
    let running = Game::between(&world.ann, &world.cleo, "rounds:3").await;
    running.type_all(TEN_PLIES).await;
    let solo = Game::alone(&world.cleo.at("elsewhere"), "play side:geese level:easy").await;
    let invitation = world
        .ben
        .command("/foxgeese challenge opponent:@Cleo")
        .await;

    let asked = world
        .cleo
        .click(
            world.cleo.command("/foxgeese privacy").await.message(),
            "Delete my data",
        )
        .await;
    assert_eq!(world.count("players").await, 3);
    world
        .cleo
        .click(asked.says("cannot be undone").message(), "Confirm")
        .await
        .says_privately("has been deleted");
    world.pass(minutes(5)).await;

    running
        .board()
        .says("Ann wins: Anonymous resigned")
        .says("Ann wins the match");
    world
        .message(invitation.message().id)
        .unwrap()
        .says("Anonymous declined");
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says("Ann: 2 won")
        .omits("Cleo");
    world
        .ann
        .click(&finished, "Rematch")
        .await
        .says_privately("cannot be played again");
    solo.click(&solo.geese, "a3")
        .await
        .says_privately("no such game");
    world
        .cleo
        .command("/foxgeese stats")
        .await
        .says("has not finished a round");
    assert_eq!(world.recount().await, 2);

    world.kill().await;
    let file = std::fs::read(world.database()).unwrap();
    for trace in [&b"Cleo"[..], &world.cleo.id().get().to_be_bytes()] {
        assert!(
            !file.windows(trace.len()).any(|bytes| bytes == trace),
            "the file still holds {trace:?}"
        );
    }
}

#[tokio::test]
async fn an_export_that_cannot_be_attached_says_why() {
    let world = World::staged().await;
    world.set_bot_permissions("general", Permissions::MEMBER - Permissions::ATTACH_FILES);
    let privacy = world.ann.command("/foxgeese privacy").await;
    world
        .ann
        .click(privacy.message(), "Send my data")
        .await
        .says_privately("I lack Attach Files");
}
