//! `/foxgeese-admin export`.

use std::collections::HashMap;
use std::io::{Cursor, read_to_string};

use foxgeese_sandbox::{Fault, User};

use crate::privacy::delete_data;
use crate::support::*;

type Row = HashMap<String, String>;

async fn export(manager: &Actor, options: &str) -> Reply {
    let line = format!("/foxgeese-admin export {options}");
    manager.command(&line).await
}

fn parse(text: &str) -> Vec<Row> {
    let text = text.strip_prefix('\u{feff}').expect("a byte-order mark");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn rows(reply: &Reply) -> Vec<Row> {
    assert!(reply.is_private());
    parse(str::from_utf8(&reply.message().files[0].bytes).unwrap())
}

/// Each row's cells in these columns, joined by bars.
fn cells(rows: &[Row], columns: &str) -> Vec<String> {
    let line = |row: &Row| Vec::from_iter(columns.split(' ').map(|it| &row[it][..])).join("|");
    rows.iter().map(line).collect()
}

#[tokio::test]
async fn games_and_the_leaderboard_have_their_figures_and_names_stay_text() {
    let config = club()
        .user(User::new("=1+1"))
        .user(User::new("きつね,\"Ё\""));
    let world = World::staged_in(config).await;
    let [sum, fox] = ["=1+1", "きつね,\"Ё\""].map(|name| world.user(name, "general"));
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    for (winner, loser) in [(&sum, &fox), (ben, cleo), (ben, cleo)] {
        Game::won_by(winner, loser, "").await;
    }
    ann.command("/foxgeese-admin void game:3").await;
    delete_data(cleo).await;

    let sent = export(ann, "what:games").await;
    let games = rows(sent.says(m!(export_games, rows = 3)));
    sent.omits(m!(export_hidden_channels));
    assert_eq!(
        cells(
            &games,
            "game round geese fox winner ending counts_as move_count"
        ),
        [
            "1|1|'=1+1|きつね,\"Ё\"|geese|fox_resigned|ranked|10",
            "2|1|Ben|Anonymous|geese|fox_resigned|ranked|10",
            "3|1|Ben|Anonymous||fox_resigned|voided|10"
        ]
    );
    assert_eq!(cells(&games, "fox_id"), [&fox.mention(), "", ""]);
    assert!(games[0]["ended_utc"].starts_with("2027-01-11 12:00:"));
    assert_eq!(games[0]["moves"], TEN_PLIES);
    let pasted = format!(
        "/foxgeese analyse position:{} {TEN_PLIES}",
        games[0]["start"]
    );
    assert!(ann.command(&pasted).await.message().picture().is_some());

    let board = async || {
        let found = rows(&export(ann, "what:leaderboard").await);
        cells(&found, "place player wins losses rating")
    };
    let [first, second, last] = [
        "1|Ben|1|0|1581",
        "1|'=1+1|1|0|1581",
        "3|きつね,\"Ё\"|0|1|1419",
    ];
    assert_eq!(board().await, [first, second, last]);
    ann.command("/foxgeese-admin bar player:@Ben").await;
    assert_eq!(board().await, [second, &last.replacen('3', "2", 1)]);
}

#[tokio::test]
async fn private_games_other_servers_and_what_the_asker_cannot_see_are_left_out() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let (play, private) = (
        "play side:geese level:easy",
        "play side:geese level:easy private:true",
    );
    let games = [
        (ben.clone(), play),
        (ben.clone(), private),
        (ann.clone(), private),
        (ben.at("quiet"), play),
        (ben.at("thread"), play),
        (ben.at("elsewhere"), play),
        (ann.at("quiet"), play),
    ];
    for (player, command) in &games {
        let game = Game::alone(player, command).await;
        game.command(player, "resign").await;
    }
    let hidden = "/foxgeese tournament create name:Secret format:swiss";
    world.grant("Club", "Ben", Permissions::MANAGE_EVENTS);
    ben.at("quiet").command(hidden).await;
    let all = rows(&export(ann, "what:games").await);
    assert_eq!(cells(&all, "game"), ["1", "4", "5", "7"]);
    assert_eq!(all[0]["fox"], computer("easy").exact());

    world.set_permissions("Ann", "quiet", Permissions::empty());
    world.make_private("thread", &["Ben"]);
    // A thread cannot turn private on Discord, so the bot must forget that it was public.
    let mut world = world;
    world.restart().await;
    let sent = export(&world.ann, "what:games").await;
    let seen = rows(sent.says(m!(export_hidden_channels)));
    assert_eq!(cells(&seen, "game"), ["1", "7"]);
    let refused = export(&world.ann, "what:tournament tournament:1").await;
    assert!(refused.message().files.is_empty(), "{refused:?}");
}

#[tokio::test]
async fn no_partial_file_is_sent_while_discord_does_not_answer_about_a_channel() {
    for route in [Route::GetChannel, Route::GetMember] {
        let world = World::staged().await;
        world.make_private("thread", &["Ann", "Ben"]);
        let ben = world.ben.at("thread");
        let game = Game::alone(&ben, "hotseat").await;
        game.command(&ben, "resign").await;
        world.fail_next(route, 100, Fault::Unavailable);
        let refused = export(&world.ann, "what:games").await;
        refused.says_privately(m!(refusal_channels_unknown));
        assert!(refused.message().files.is_empty());

        world.stop_failing();
        world.pass(minutes(1)).await;
        let sent = export(&world.ann, "what:games").await;
        assert_eq!(cells(&rows(&sent), "game"), ["1"]);
    }
}

#[tokio::test]
async fn a_tournament_gives_its_standings_or_its_games_and_not_next_weeks() {
    for (format, points) in [("league", "1"), ("arena", "4")] {
        let world = World::staged().await;
        let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
        Game::won_by(ben, cleo, "").await;
        let create = format!("/foxgeese tournament create name:Cup format:{format} rules:classic");
        let card = ann.command(&create).await.message().clone();
        for player in [ben, cleo] {
            player.click(&card, label!(button_join)).await;
        }
        ann.click(&card, label!(button_start)).await;
        world.settle().await;
        let thread = world.threads("general")[0].place();
        let (ben, cleo) = (ben.at(&thread), cleo.at(&thread));
        let mut game = Game {
            number: 2,
            geese: ben.clone(),
            fox: cleo.clone(),
        };
        if game.board().button(label!(button_ready)).is_some() {
            for player in [&ben, &cleo] {
                game.click(player, label!(button_ready)).await;
            }
        }
        for moves in [GEESE_WIN, FOX_WINS] {
            world.settle().await;
            game.type_all(moves).await;
            game.swap_sides();
        }
        ann.command(&create).await;

        let table = rows(&export(ann, "what:tournament tournament:cup").await);
        assert_eq!(
            cells(&table, "place player points won drawn lost"),
            [format!("1|Ben|{points}|1|0|0"), "2|Cleo|0|0|0|1".to_owned()]
        );
        let games = rows(&export(ann, "what:games tournament:1").await);
        assert_eq!(
            cells(&games, "game round fox winner tournament"),
            ["2|1|Cleo|geese|1", "2|2|Ben|fox|1"]
        );
        let offered = ann.autocomplete("/foxgeese-admin export what:games tournament:cu");
        assert_eq!(offered.await.len(), 2);
    }
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn a_large_export_is_zipped_and_one_past_the_limit_is_refused() {
    let world = World::staged().await;
    let game = Game::alone(&world.ben, "hotseat").await;
    game.command(&world.ben, "resign").await;
    world.edit(Edit::CopyGame).await;
    let sent = export(&world.ann, "what:games").await;
    let file = &sent.says(m!(export_games, rows = 10_001)).message().files[0];
    let mut archive = zip::ZipArchive::new(Cursor::new(&file.bytes[..])).unwrap();
    let text = read_to_string(archive.by_name("foxgeese-games.csv").unwrap()).unwrap();
    let numbers = Vec::from_iter((1..=10_001).map(|game| game.to_string()));
    assert!(cells(&parse(&text), "game") == numbers);

    world.edit(Edit::RepeatRounds(3)).await;
    let refused = export(&world.ann, "what:games").await;
    refused.says_privately(m!(refusal_export_too_large, limit = 30_000));
}
