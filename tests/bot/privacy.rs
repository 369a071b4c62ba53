//! Getting and deleting one's data, and who else can see it.

#[cfg(unix)]
mod files;
pub mod hidden_channels;
mod limits;

use crate::support::*;

pub async fn delete_data(player: &Actor) {
    let page = player.command("/foxgeese privacy").await;
    let asked = player.click(page.message(), label!(button_delete_data));
    let asked = asked.await;
    let deleted = player.click(asked.message(), label!(button_confirm)).await;
    deleted.says(m!(privacy_deleted));
}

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
            page.says_privately(m!(privacy_stored)).message(),
            label!(button_send_data),
        )
        .await;
    let file = &sent.says_privately(m!(privacy_export)).message().files[0];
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
            label!(button_delete_data),
        )
        .await;
    assert_eq!(world.count(Rows::Players).await, 3);
    world
        .cleo
        .click(
            asked.says(m!(privacy_confirm)).message(),
            label!(button_confirm),
        )
        .await
        .says_privately(m!(privacy_deleted));
    world.pass(minutes(5)).await;

    running
        .board()
        .says(m!(
            result_resigned,
            winner = "Ann",
            loser = m!(name_anonymous)
        ))
        .says(m!(match_won, winner = "Ann"));
    world
        .message(invitation.message().id)
        .unwrap()
        .says(m!(challenge_declined, guest = m!(name_anonymous)));
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Ann", won(2)))
        .lacks("Cleo");
    world
        .ann
        .click(&finished, label!(button_rematch))
        .await
        .says_privately(m!(refusal_no_rematch));
    solo.click(&solo.geese, "a3")
        .await
        .says_privately(m!(refusal_no_such_game));
    world
        .cleo
        .command("/foxgeese stats")
        .await
        .says(m!(stats_none));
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
        .click(privacy.message(), label!(button_send_data))
        .await
        .says_privately(m!(admin_cannot_attach));
}

#[tokio::test]
async fn a_large_export_arrives_compressed_and_taps_meanwhile_start_no_other() {
    let world = World::real().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    world.edit(Edit::CopyGame).await;
    let page = world.ann.command("/foxgeese privacy").await;
    let taps: Vec<_> = (0..30)
        .map(|_| tokio::spawn(world.ann.click(page.message(), label!(button_send_data))))
        .collect();
    Game::alone(&world.cleo, "hotseat").await.tap("a3-a4").await;
    for tap in taps {
        tap.await.unwrap();
    }

    let sent = world
        .ann
        .sees(|said| !said.files.is_empty() && said.is_private())
        .await;
    let count = |wording: Wording| {
        let messages = world.ann.messages();
        messages
            .iter()
            .filter(|said| said.holds(wording.clone()))
            .count()
    };
    let told_to_wait = || count(m!(refusal_export_under_way));
    world
        .wait_until(|| told_to_wait() + count(m!(privacy_export)) == 30)
        .await;
    assert!(told_to_wait() > 0);
    assert_eq!(sent.files[0].name, "foxgeese-data.zip");
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&sent.files[0].bytes)).unwrap();
    let json = std::io::read_to_string(archive.by_name("foxgeese-data.json").unwrap()).unwrap();
    assert!(sent.files[0].bytes.len() < json.len() / 2);
    let data: serde_json::Value = serde_json::from_str(&json).unwrap();
    for part in ["games", "rounds"] {
        assert_eq!(data[part].as_array().unwrap().len(), 10_001);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn deleted_data_that_a_reader_holds_in_the_files_is_logged_and_cleared_when_it_leaves() {
    use sqlx::Connection;

    use crate::database_files::eventually;

    for restarts in [false, true] {
        let mut world = World::real().await;
        let log = |world: &World| std::fs::read_to_string(world.folder().join("log")).unwrap();
        // Through another program, since closing a file would drop this one's locks on it.
        let holds_name = async |world: &World| {
            let mut grep = tokio::process::Command::new("grep");
            grep.args(["-q", "Cleo", "foxgeese.db", "foxgeese.db-wal"])
                .current_dir(world.folder());
            grep.status().await.unwrap().success()
        };
        Game::won_by(&world.ann, &world.cleo, "").await;
        let mut sql = world.sql().await;
        let mut reader = sql.begin().await.unwrap();
        sqlx::query("SELECT * FROM members")
            .execute(&mut *reader)
            .await
            .unwrap();

        let cleo = &world.cleo;
        let page = cleo.command("/foxgeese privacy").await;
        let asked = cleo.click(page.message(), label!(button_delete_data)).await;
        cleo.click(asked.message(), label!(button_confirm)).await;
        cleo.sees(|said| said.holds(m!(privacy_deleted))).await;
        let warnings = |world: &World| log(world).matches("deleted data is still").count();
        assert_eq!(warnings(&world), 1);
        if restarts {
            world.restart().await;
            eventually(|| warnings(&world) == 2).await;
        }
        Game::alone(&world.ben, "hotseat").await.tap("a3-a4").await;
        assert!(holds_name(&world).await);

        reader.rollback().await.unwrap();
        eventually(|| log(&world).contains("is now cleared")).await;
        assert!(!holds_name(&world).await);
    }
}

#[tokio::test]
async fn deletion_closes_an_open_challenge_and_a_rematch_offer() {
    let world = World::staged().await;
    let finished = Game::between(&world.ben, &world.cleo, "").await;
    finished.command(&world.ben, "resign").await;
    finished.click(&world.cleo, label!(button_rematch)).await;
    let open = world.cleo.command("/foxgeese open").await;
    world.settle().await;

    let page = world.cleo.command("/foxgeese privacy").await;
    let asked = world
        .cleo
        .click(page.message(), label!(button_delete_data))
        .await;
    world
        .cleo
        .click(asked.message(), label!(button_confirm))
        .await;
    world.pass(minutes(5)).await;
    world
        .message(open.message().id)
        .unwrap()
        .says(m!(challenge_closed_title))
        .lacks("Cleo")
        .offers(&[]);
    finished
        .board()
        .omits(m!(offer_rematch).or(m!(notice_rematch)))
        .offers(&[]);
    assert_eq!(world.ben.pings(), 0);
}
