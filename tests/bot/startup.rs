//! Starting and stopping the real binary: settings, the database file, signals.

use std::fs;

use sqlx::Connection;

use crate::support::*;

/// Runs the bot to its refusal, and gives the last line of its output.
async fn refusal(world: &World, settings: &[(&str, &str)]) -> String {
    let mut bot = world.spawn(world.command().envs(settings.iter().copied()));
    assert_eq!(bot.exit().await.code(), Some(1), "{}", bot.log());
    bot.log().lines().last().unwrap().to_owned()
}

#[tokio::test]
async fn a_bad_setting_is_named_and_never_repeated() {
    let mut world = World::without_bot(club()).await;
    world.violations_expected = true;
    for (name, value) in [
        ("DISCORD_TOKEN", ""),
        ("DISCORD_TOKEN", "secret-but-wrong"),
        ("DISCORD_TOKEN", "secret é"),
        ("DISCORD_GUILD_ID", "secret"),
        ("DISCORD_GUILD_ID", "0"),
        ("DISCORD_GUILD_ID", "12345"),
        ("DISCORD_API_BASE", "secret:8080"),
        ("DISCORD_API_BASE", "http://127.0.0.1:1"),
        ("DATABASE_URL", "postgres://me:secret@localhost/games"),
        ("DATABASE_URL", "sqlite::memory:"),
        ("DATABASE_URL", "sqlite://no/such/folder.db"),
        ("FOXGEESE_HTTP_ADDR", "secret"),
        (
            "FOXGEESE_HTTP_ADDR",
            world.api_base().trim_start_matches("http://"),
        ),
        ("RUST_LOG", "foxgeese=loud"),
        ("RUST_LOG", "warning"),
        ("RUST_LOG", "info."),
    ] {
        let said = refusal(&world, &[(name, value)]).await;
        assert!(
            said.contains(name) && !said.contains("secret"),
            "{name}={value}: {said}"
        );
    }
}

#[tokio::test]
async fn a_slip_that_would_open_another_database_is_named_with_its_line() {
    let world = World::without_bot(club()).await;
    for (name, value) in [
        ("database_url", "sqlite://secret.db"),
        ("Database_Url", "secret.db"),
        ("DATABASE_URL", "“secret.db”"),
        ("DATABASE_URL", "sqlite://‘secret.db’"),
        ("DATABASE_URL", "secret.db\""),
        ("DATABASE_URL", "secret.db\u{200b}"),
    ] {
        fs::write(
            world.folder().join(".env"),
            format!("# Mine\n{name}={value}\n"),
        )
        .unwrap();
        let in_file = refusal(&world, &[]).await;
        fs::remove_file(world.folder().join(".env")).unwrap();
        let in_environment = refusal(&world, &[(name, value)]).await;
        for (said, place) in [
            (in_file, "line 2 of .env"),
            (in_environment, "the environment"),
        ] {
            assert!(
                said.contains(place) && said.contains("DATABASE_URL") && !said.contains("secret"),
                "{name}={value}: {said}"
            );
        }
    }
    for file in [
        &b"DATABASE_URL=foxgeese.db\ndatabase_url=games.db"[..],
        b"\nDATABSE_URL=games.db",
        b"\nDATABASE_URL=caf\xE9.db",
    ] {
        fs::write(world.folder().join(".env"), file).unwrap();
        assert!(refusal(&world, &[]).await.contains("line 2 of .env"));
    }
    assert_eq!(
        world.folder().read_dir().unwrap().count(),
        2,
        "only .env and the log"
    );
}

#[tokio::test]
async fn a_missing_folder_is_named_with_the_remedy() {
    let world = World::without_bot(club()).await;
    fs::create_dir(world.folder().join("data")).unwrap();
    for (url, words) in [
        (
            "sqlite://~/fox.db",
            "no folder ~; only a shell expands ~ and $, so write the path in full",
        ),
        ("sqlite://$HOME/fox.db", "no folder $HOME; only a shell"),
        ("sqlite://data/old/fox.db", "no folder data/old; create it"),
        ("sqlite://data", "data is a folder; name a file in it"),
    ] {
        let said = refusal(&world, &[("DATABASE_URL", url)]).await;
        assert!(said.contains(words), "{said}");
    }
}

#[tokio::test]
async fn an_untidy_env_file_works_and_the_log_has_the_invite_link_but_no_token() {
    let world = World::without_bot(club()).await;
    let settings = format!(
        "\u{feff}export DISCORD_TOKEN = Bot {}\r\nDATABASE_URL = \"sqlite://my games.db\"\r\nDISCORD_GUILD_ID=\r\nRUST_LOG='trace'\r\n",
        world.token()
    );
    fs::write(world.folder().join(".env"), settings).unwrap();
    let bot = world.spawn(world.command().env_remove("DISCORD_TOKEN"));
    world.wait_for_bot().await;
    Game::alone(&world.ann, "hotseat").await.tap("a3-a4").await;
    assert!(world.folder().join("my games.db").is_file());
    let invite = format!(
        "authorize?client_id={}&scope=bot+applications.commands&permissions=309237763072",
        world.bot_id()
    );
    assert!(
        bot.log().contains(&invite)
            && !bot.log().to_lowercase().contains("token")
            && !bot.log().contains(world.token()),
        "{}",
        bot.log()
    );
}

#[tokio::test]
async fn commands_can_be_registered_in_one_server_only() {
    let world = World::without_bot(club()).await;
    let _bot = world.spawn(
        world
            .command()
            .env("DISCORD_GUILD_ID", world.server_id("Club").to_string()),
    );
    world.wait_for_bot().await;
    world
        .ann
        .command("/foxgeese help")
        .await
        .says(m!(help_intro));
    assert!(
        world.ann.at("elsewhere").offered_commands().is_empty()
            && world.ann.at(DM).offered_commands().is_empty()
    );
}

#[tokio::test]
async fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    let mut world = World::real().await;
    Game::alone(&world.ann, "hotseat").await;
    assert!(
        refusal(&world, &[])
            .await
            .contains("another foxgeese is using it")
    );
    world.kill().await;
    let mut sql = world.sql().await;
    assert_eq!(
        sqlx::query_scalar::<_, String>("PRAGMA journal_mode")
            .fetch_one(&mut sql)
            .await
            .unwrap(),
        "wal"
    );
    sql.close().await.unwrap();
    let good = fs::read(world.database()).unwrap();

    let assert_refused = async |cause: &str| {
        let before = fs::read(world.database()).unwrap();
        let said = refusal(&world, &[]).await;
        assert!(
            said.contains(cause) && said.contains("foxgeese.db"),
            "{said}"
        );
        assert!(
            fs::read(world.database()).unwrap() == before,
            "the file was changed"
        );
    };
    for (start, damage, cause) in [
        (
            &good[..],
            "INSERT INTO _sqlx_migrations VALUES (999, '', 0, 1, x'00', 0)",
            "newer release",
        ),
        (
            &good[..],
            "UPDATE _sqlx_migrations SET checksum = x'00'",
            "schema is not one",
        ),
        (&good[..], "DROP TABLE scores", "schema is not one"),
        (
            &good[..],
            "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = 'CREATE rubbish' WHERE name = 'games'",
            "malformed",
        ),
        (
            &[][..],
            "CREATE TABLE recipes (name)",
            "another program's tables",
        ),
    ] {
        fs::write(world.database(), start).unwrap();
        let mut sql = world.sql().await;
        sqlx::raw_sql(damage).execute(&mut sql).await.unwrap();
        sql.close().await.unwrap();
        assert_refused(cause).await;
    }
    fs::write(
        world.database(),
        [b"not SQLite at all", &good[17..]].concat(),
    )
    .unwrap();
    assert_refused("not a database").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_lets_work_in_hand_finish_and_exits_cleanly() {
    for signal in ["TERM", "INT"] {
        let world = World::without_bot(club()).await;
        let mut bot = world.spawn(&mut world.command());
        world.wait_for_bot().await;
        let game = Game::alone(&world.ann, "hotseat").await;
        game.tap("a3-a4").await;
        world.fail_next(
            Route::Callback,
            1,
            foxgeese_sandbox::Fault::Slow(Duration::from_millis(700)),
        );
        let click = tokio::spawn(world.ann.click(&game.board(), "d5"));
        world
            .wait_for_rows(Rows::RoundsWithMoves("a3-a4 d4-d5"))
            .await;
        bot.signal(signal).await;
        assert_eq!(bot.exit().await.code(), Some(0));
        click.await.unwrap().says(fox_played("d4-d5"));
        assert_eq!(
            world.count(Rows::PendingBoards).await,
            0,
            "the showing was recorded"
        );
    }
}
