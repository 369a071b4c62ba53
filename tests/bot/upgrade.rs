//! Every release must open what earlier ones stored, and honour the buttons that they posted.
//!
//! Each folder in `tests/releases` holds a database that a release wrote, and its boards' buttons.
//! None may ever change. `RELEASE_FIXTURE=tests/releases/NAME cargo test upgrade -- --include-ignored`
//! adds one.

mod night;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use foxgeese_engine::coach::Puzzle;

use crate::support::*;

/// By what the board is, then by label: the `custom_id`.
type Buttons = BTreeMap<String, BTreeMap<String, String>>;

const MONDAY: i64 = 20_829;

/// A button keeps the name that it has in the released folders, whatever its label is now.
fn name_of(label: &str) -> String {
    let names = [
        (label!(button_accept), "Accept"),
        (label!(button_rematch), "Rematch"),
        (label!(button_review), "Review"),
        (label!(button_share), "Share"),
        (label!(button_best_move), "Best"),
        (label!(button_ready), "Ready"),
        (label!(button_standings), "Standings"),
        (label!(button_try_puzzle), "Try today's puzzle"),
        (label!(button_next_puzzle), "Next puzzle"),
        (label!(button_more), "More"),
        ("c3↑", "c3–c4"),
    ];
    let name = names.iter().find(|(now, _)| *now == label);
    match (name, point_of(label)) {
        (Some((_, name)), _) => name.to_string(),
        (None, Some(point)) => point.to_string(),
        (None, None) => label.to_owned(),
    }
}

async fn write_release(folder: &Path) {
    let world = World::staged_in(night::members()).await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    // The released folders have the buttons that pick a goose.
    ben.command("/foxgeese settings one-tap:false").await;
    let mut boards = vec![("finished", Game::won_by(ann, ben, "").await)];
    cleo.command(
        "/foxgeese settings colour:purple rules:fifteen text-board:true notify:dm challenges:false",
    )
    .await;
    ann.at("elsewhere")
        .command("/foxgeese-admin settings rules:seventeen")
        .await;

    let mut in_match = Game::between(ann, ben, "rounds:3").await;
    in_match.tap_all(split_last(FOX_WINS).0).await;
    in_match.click(ben, "e5").await;
    in_match.shows(m!(board_round, round = 2, rounds = 3)).await;
    in_match.swap_sides();
    in_match.tap_all("a3-a4 d4-d5").await;
    boards.push(("match", in_match.board()));

    let in_chain = Game::between(ben, ann, "rules:seventeen rated:false").await;
    in_chain.tap_all(BEFORE_A_CHAIN).await;
    boards.push(("chain", in_chain.click(ann, "c3").await.message().clone()));

    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    Game::alone(cleo, "play side:geese level:easy rules:classic")
        .await
        .tap_all(&geese.join(" "))
        .await;
    let solo = Game::alone(cleo, "play side:fox level:hard rules:classic").await;
    boards.push(("solo", solo.shows(m!(board_title, side = "fox")).await));
    boards.push((
        "challenge",
        ben.command("/foxgeese open side:geese rules:fifteen")
            .await
            .message()
            .clone(),
    ));

    let mut puzzle = ann.command("/foxgeese puzzle").await.message().clone();
    for played in Puzzle::daily(MONDAY).solution().into_iter().step_by(2) {
        puzzle = tap_on(ann, &puzzle, played).await;
    }
    boards.push(("puzzle", puzzle));
    boards.extend(write_club(&world).await);
    boards.extend(night::write(&world).await);

    world.boards_shown().await;
    fs::create_dir_all(folder).unwrap();
    let database = std::path::absolute(folder.join("foxgeese.db")).unwrap();
    assert!(
        foxgeese(world.folder())
            .arg("backup")
            .arg(database)
            .status()
            .await
            .unwrap()
            .success()
    );
    let ids = |board: &Message| {
        board
            .buttons()
            .filter(|it| !it.disabled)
            .map(|it| (name_of(&it.label), it.custom_id.clone()))
            .collect()
    };
    let buttons: Buttons = boards
        .iter()
        .map(|(name, board)| (name.to_string(), ids(board)))
        .collect();
    fs::write(
        folder.join("buttons.json"),
        serde_json::to_string_pretty(&buttons).unwrap() + "\n",
    )
    .unwrap();
}

async fn play_on_from(folder: &Path) {
    let buttons: Buttons =
        serde_json::from_slice(&fs::read(folder.join("buttons.json")).unwrap()).unwrap();
    let mut world = World::without_bot(night::members()).await;
    fs::copy(folder.join("foxgeese.db"), world.database()).unwrap();
    world.stage.advance(minutes(1));
    world.start_staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    // The old messages are not in this sandbox, so any public one stands in for them.
    let press = async |player: &Actor, board: &str, label: &str| {
        let stand_in = player.command("/foxgeese leaderboard").await;
        player
            .click_id(stand_in.message(), &buttons[board][label])
            .await
    };

    let (has_club, has_night) = (buttons.contains_key("card"), buttons.contains_key("arena"));
    let results = 5 + i64::from(has_night) * night::RESULTS;
    assert_eq!(world.recount().await, results);
    ann.command("/foxgeese leaderboard board:wins")
        .await
        .says(listed("Ann", tally(1, 1, 0)))
        .says(listed("Ben", tally(1, 1, 0)));
    // The first release kept one rating, which a round moved twice as far as it moves the mean of two.
    let [of_ben, of_ann] = match folder.ends_with("0.1.0") {
        true => ["Ben: 1567?", "Ann: 1433?"],
        false => ["Ben: 1533?", "Ann: 1467?"],
    };
    ann.command("/foxgeese leaderboard board:rating")
        .await
        .has(of_ben)
        .has(of_ann);
    ann.command("/foxgeese leaderboard board:computer")
        .await
        .says(listed(
            "Cleo",
            m!(leaderboard_feat, level = "easy", side = "geese"),
        ));
    ann.command("/foxgeese leaderboard board:puzzles")
        .await
        .says(listed("Ann", m!(leaderboard_solved, puzzles = 1)));
    cleo.command("/foxgeese settings")
        .await
        .says(m!(settings_colour, colour = "purple"))
        .says(m!(settings_rules, rule_set = "fifteen"));
    ann.command("/foxgeese challenge opponent:@Cleo")
        .await
        .says(m!(refusal_challenges_off));
    ann.at("elsewhere")
        .command("/foxgeese rules")
        .await
        .says(m!(rules_title, rule_set = "seventeen"));

    // Players keep the two taps that they knew.
    let settings = ben.command("/foxgeese settings").await;
    settings.says(m!(settings_one_tap, on = false));

    press(cleo, "finished", "Review")
        .await
        .says(m!(result_resigned, loser = "Ben"));
    press(ben, "finished", "Rematch")
        .await
        .says(m!(offer_rematch, asker = "Ben"));
    press(ann, "puzzle", "Share")
        .await
        .says(m!(puzzle_streak, current = 1));
    press(ann, "chain", "e3").await.has("c5xc3xe3");
    press(cleo, "solo", "d5").await.has("a b c d e f g");
    press(cleo, "challenge", "Accept")
        .await
        .says(m!(board_line_up, fox = "Cleo"))
        .says(m!(board_rules, rule_set = "fifteen"));

    let board = press(ben, "match", "a4").await;
    ben.click(
        board
            .says(m!(match_led, wins = 1, losses = 0, leader = "Ben"))
            .message(),
        "a5",
    )
    .await
    .says(goose_played("a4-a5"));
    let in_match = Game::of(board.message(), ben, ann);
    in_match.command(ann, "resign").await;
    in_match.shows(m!(match_won, winner = "Ben")).await;
    assert_eq!(world.recount().await, results + 2);
    if has_night {
        night::play_on(&world, &buttons).await;
    }
    if has_club {
        play_on_in_club(&world, &buttons).await;
    }
    if has_night {
        night::check_ending(&world).await;
    }
}

/// What the first release lacked, in a server of its own.
async fn write_club(world: &World) -> Vec<(&'static str, Message)> {
    let [ann, ben, cleo] = [&world.ann, &world.ben, &world.cleo].map(|it| it.at("elsewhere"));
    let run = async |player: &Actor, line: &str| player.command(line).await.message().clone();
    let analysis = run(
        &ann,
        "/foxgeese analyse position:c3-c4 d4-d5 rules:thirteen",
    )
    .await;
    run(&ann, "/foxgeese settings one-tap:true").await;
    let rapid = Game::between(&ann, &ben, "pace:rapid rules:classic")
        .await
        .board();
    world.set_locale("Cleo", "ja");
    let private = "/foxgeese play side:fox level:tricky rules:classic private:true";
    let private = run(&cleo, private).await;
    world.set_locale("Cleo", "en-GB");

    let card = run(&ann, "/foxgeese tournament create name:Cup format:swiss").await;
    for player in [&ann, &ben] {
        player.click(&card, label!(button_join)).await;
    }
    ann.click(&card, label!(button_start)).await;
    run(
        &ann,
        "/foxgeese-admin settings channel:#elsewhere puzzle-hour:9",
    )
    .await;
    world.settle().await;
    run(&ann, "/foxgeese-admin settings threads:true language:de").await;
    let with = |place: &str, label: &str| {
        let mut messages = world.messages(place).into_iter();
        messages.find(|it| it.button(label).is_some()).unwrap()
    };
    let thread = world.threads("elsewhere").remove(0);
    vec![
        ("analysis", analysis),
        ("rapid", rapid),
        ("private", private),
        ("card", with("elsewhere", label!(button_standings))),
        ("pairing", with(&thread.name, label!(button_ready))),
        ("daily", with("elsewhere", label!(button_try_puzzle))),
    ]
}

async fn play_on_in_club(world: &World, buttons: &Buttons) {
    let press = async |player: &Actor, board: &str, label: &str| {
        let player = player.at("elsewhere");
        let stand_in = player.command("/foxgeese leaderboard").await;
        stand_in.says(m!("de": leaderboard_page));
        player
            .click_id(stand_in.message(), &buttons[board][label])
            .await
    };
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    let analysis = press(ann, "analysis", "Best").await;
    analysis.says(m!(analysis_title, number = 3));
    let rapid = press(ann, "rapid", "c3–c4").await;
    rapid
        .says(goose_played("c3-c4"))
        .says(m!(board_clocks, side = "fox"));
    press(cleo, "private", "d5")
        .await
        .says(m!("ja": board_private));
    press(ben, "daily", "Try today's puzzle")
        .await
        .says_privately(m!(puzzle_task));
    let standings = press(ann, "card", "Standings").await;
    standings.says(m!(tournament_next_now, opponent = "Ben"));
    press(ann, "pairing", "Ready").await;
    press(ben, "pairing", "Ready")
        .await
        .says(m!(board_title, side = "geese"));

    world.settle().await;
    let is_daily_post = |it: &Message| it.holds(m!("de": daily_post_solvers));
    assert!(!world.messages("elsewhere").iter().any(is_daily_post));
    world.pass(Duration::from_hours(24)).await;
    assert!(world.messages("elsewhere").iter().any(is_daily_post));
}

#[tokio::test]
async fn every_released_database_opens_and_plays_on() {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
    let folders: Vec<_> = releases
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!folders.is_empty());
    for folder in folders {
        play_on_from(&folder).await;
    }
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn what_this_release_writes_passes_the_same_test() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("RELEASE_FIXTURE").map_or(scratch.path().to_owned(), Into::into);
    write_release(&folder).await;
    play_on_from(&folder).await;
}
