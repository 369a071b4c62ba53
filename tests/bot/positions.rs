//! Games that start from the `position` option.

use foxgeese_engine::{Point, Position, Record, RuleSet, Side};
use foxgeese_sandbox::User;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::*;

fn after(moves: &str, rule_set: RuleSet) -> Position {
    Record::read(moves, rule_set).unwrap().history().position()
}

#[track_caller]
fn assert_shows(board: &Message, position: Position) {
    let to_move = label!(alt_to_move, side = position.turn());
    let expected = format!("{} {to_move}", pieces_in_words(position));
    assert!(alt_text(board).starts_with(&expected), "{board:?}");
}

#[tokio::test]
async fn a_challenge_shows_its_position_and_every_round_and_rematch_starts_there() {
    let mut world = World::real().await;
    let (opening, last) = split_last(GEESE_WIN);
    let start = after(opening, RuleSet::Classic);
    let line = format!("/foxgeese challenge opponent:@Ben side:geese rounds:2 position:{start}");
    let challenge = world.ann.command(&line).await;
    challenge
        .says_publicly(m!(challenge_position, side = "geese"))
        .says(m!(challenge_rated, rated = false));
    assert_shows(challenge.message(), start);

    world.restart().await;
    let board = world
        .ben
        .click(challenge.message(), label!(button_accept))
        .await;
    assert_shows(board.says(m!(board_from_position)).message(), start);
    let mut game = Game::of(board.message(), &world.ann, &world.ben);
    let undo = game.command(&world.ben, "undo").await;
    undo.says_privately(m!(refusal_nothing_to_undo));
    game.type_move(last)
        .await
        .says(m!(result_trapped, winner = "Ann"));
    assert_shows(
        &game.shows(m!(board_round, round = 2, rounds = 2)).await,
        start,
    );
    game.swap_sides();
    game.type_move(last).await.says(m!(match_drawn));

    game.click(&world.ann, label!(button_rematch)).await;
    game.click(&world.ben, label!(button_accept_offer, kind = "rematch"))
        .await;
    let rematch = world
        .ann
        .sees(|board| number(board) == Some(game.number + 1))
        .await;
    assert_shows(rematch.says(m!(board_rated, rated = false)), start);
    assert_eq!(world.recount().await, 4);
    for player in [&world.ann, &world.ben] {
        let unrated = json!({"ranked": 0, "rating_gain": null});
        assert_eq!(count_exported(player, "results", unrated).await, 2);
    }
}

#[tokio::test]
async fn a_win_against_the_computer_is_on_no_leaderboard_and_can_be_looked_back_at() {
    let world = World::staged().await;
    let (opening, last) = split_last(FOX_WINS);
    let start = after(opening, RuleSet::Classic);
    let game = Game::alone(
        &world.ann,
        &format!("play side:fox level:hard position:{opening}"),
    )
    .await;
    let won = game.type_move(last).await;
    won.says(m!(result_geese_taken, geese = 1))
        .says(m!(board_from_position));
    for board in ["wins", "rating", "computer", "survival"] {
        let line = format!("/foxgeese leaderboard board:{board}");
        world.ann.command(&line).await.says(m!(leaderboard_empty));
    }
    assert_eq!(world.recount().await, 1);
    assert_eq!(exported(&world.ann).await["results"][0]["ranked"], 0);
    let stats = world.ann.command("/foxgeese stats").await;
    stats.says(m!(stats_assisted, tally = self::won(1)));

    game.command(&world.ann, "review").await.says(m!(review_of));
    let replay = game.command(&world.ann, "replay").await;
    let record = Record::read(record_in(replay.message()), RuleSet::Fifteen).unwrap();
    assert_eq!(
        (record.history().start(), record.history().moves().len()),
        (start, 1)
    );
    game.click(&world.ann, label!(button_play_again)).await;
    assert_shows(
        &world.ann.sees(|board| number(board) == Some(2)).await,
        start,
    );
}

#[tokio::test]
async fn the_computer_opens_if_the_position_says_so_and_no_dice_are_rolled() {
    let world = World::staged().await;
    world.stage.script(&["d4-d5"]);
    let start = Position::start(RuleSet::Fifteen, Side::Fox);
    let line = format!("play side:geese level:easy rules:fifteen position:{start}");
    let board = Game::alone(&world.ann, &line).await.board();
    assert_shows(
        board.omits(m!(board_dice)),
        after("d4-d5", RuleSet::Fifteen),
    );
}

#[tokio::test]
async fn a_replays_record_is_played_on_under_its_own_rules_whatever_the_players_are_called() {
    let name = r#"”] [Rules "x"] · 狐 {\"#;
    let world = World::staged_in(club().user(User::new(name))).await;
    let odd = world.user(name, "general");
    let game = Game::between(&odd, &world.ben, "rules:seventeen").await;
    game.type_all(BEFORE_A_CHAIN).await;
    game.command(&world.ben, "resign").await;
    let replay = game.command(&world.ben, "replay").await;
    let pasted = record_in(replay.message()).replace('\n', " ");
    assert_eq!(
        Record::read(&pasted, RuleSet::Classic)
            .unwrap()
            .tag("Geese"),
        Some(name)
    );

    world.ann.command("/foxgeese settings rules:fifteen").await;
    let board = world
        .ann
        .command(&format!("/foxgeese hotseat position:{pasted}"))
        .await;
    board.says(m!(board_rules, rule_set = "seventeen"));
    assert_shows(board.message(), after(BEFORE_A_CHAIN, RuleSet::Seventeen));
    let line = format!("/foxgeese hotseat rules:classic position:{pasted}");
    let clash = m!(
        refusal_setup_other_rules,
        recorded = "seventeen",
        asked = "classic"
    );
    world.ann.command(&line).await.says_privately(clash);
    // Bare moves follow the player's setting.
    let board = world.ann.command("/foxgeese hotseat position:D4–E5").await;
    assert_shows(board.message(), after("d4-e5", RuleSet::Fifteen));
}

#[tokio::test]
async fn a_bad_position_is_refused_with_its_cause_and_starts_nothing() {
    let world = World::staged().await;
    let start = Position::start(RuleSet::Classic, Side::Geese).to_string();
    let crowded = Position::start(RuleSet::Seventeen, Side::Geese).to_string();
    let trapped = after(GEESE_WIN, RuleSet::Classic).to_string();
    for (text, cause) in [
        (
            "a3-a4 d4-d5 a4-a3",
            m!(refusal_setup_illegal, number = 3, written = "a4-a3"),
        ),
        ("a3-a4 d4-d5 a4-a3", m!(illegal_backward)),
        (
            "a3-a4 d4-d5 a4-a3",
            m!(refusal_setup_fits, rule_set = "thirteen"),
        ),
        (
            "a3-a4 everyone",
            m!(refusal_setup_not_a_move, number = 2, written = "everyone"),
        ),
        ("🦊", m!(refusal_setup_empty)),
        (
            "a3-a4 @everyone",
            m!(refusal_setup_punctuation, symbol = "@"),
        ),
        ("a3-a4 (d4-d5", m!(refusal_setup_open_bracket, symbol = "(")),
        ("a3-a4 ; good d4-d5", m!(refusal_setup_open_comment)),
        ("[Fox \"Ann", m!(refusal_setup_open_tag, tag = "Fox")),
        (
            "[Fox \"\"] [Fox \"\"]",
            m!(refusal_setup_repeated_tag, tag = "Fox"),
        ),
        ("[Rules \"chess\"]", m!(refusal_setup_unknown_rules)),
        (&start[4..], m!(refusal_setup_ranks, found = 6)),
        (
            &start[1..],
            m!(refusal_setup_width, rank = 7, expected = 3, found = 2),
        ),
        (
            &start.replace('F', "W"),
            m!(refusal_setup_piece, found = "W"),
        ),
        (&start.replace('F', "."), m!(refusal_setup_foxes, found = 0)),
        (&start.replace(" g", ""), m!(refusal_setup_turn)),
        (
            &start.replace('0', "999"),
            m!(refusal_setup_count, limit = 60),
        ),
        (&crowded, m!(refusal_setup_geese, limit = 13, found = 17)),
        (&trapped, m!(refusal_setup_over, rule_set = "classic")),
        (GEESE_WIN, m!(refusal_setup_played_out, number = 25)),
        (
            &format!("{GEESE_WIN} f4-g4"),
            m!(refusal_setup_after_the_end),
        ),
        ("a3-a4 rated:true", m!(refusal_setup_rated)),
        (&"c".repeat(6001), m!(refusal_setup_too_long, limit = 6000)),
    ] {
        let line = format!("/foxgeese open position:{text}");
        world.ann.force_command(&line).await.says_privately(cause);
    }
    assert_eq!(world.count(Rows::Games).await, 0);
}

#[tokio::test]
async fn a_position_is_in_the_export_and_goes_with_the_players_data() {
    let world = World::staged().await;
    world.ann.command("/foxgeese open position:a3-a4").await;
    let privacy = world.ann.command("/foxgeese privacy").await;
    let export = world
        .ann
        .click(privacy.message(), label!(button_send_data))
        .await;
    let data: serde_json::Value = serde_json::from_slice(&export.message().files[0].bytes).unwrap();
    assert_eq!(
        data["games"][0]["position"],
        after("a3-a4", RuleSet::Classic).to_string()
    );

    world.ann.command("/foxgeese resign").await;
    world.boards_shown().await;
    let question = world
        .ann
        .click(privacy.message(), label!(button_delete_data))
        .await;
    world.ann.click_id(question.message(), "fg1:delete").await;
    assert_eq!(world.count(Rows::Games).await, 0);
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn the_computer_and_the_coach_cope_with_positions_that_no_game_reaches() {
    let world = World::real().await;
    let (mut luck, mut points) = (ChaCha8Rng::seed_from_u64(1), Vec::from_iter(Point::all()));
    for rule_set in RuleSet::ALL {
        points.shuffle(&mut luck);
        let geese = points[1..=usize::from(rule_set.rules().geese)]
            .iter()
            .copied()
            .collect();
        let start = Position::new(rule_set, points[0], geese, Side::Geese, 50).unwrap();
        let line = format!("play side:fox level:hard rules:{rule_set} position:{start}");
        let game = Game::alone(&world.ann, &line).await;
        game.type_all("").await;
        if game.turn().is_some() {
            game.command(&world.ann, "hint")
                .await
                .says_privately(m!(hint_title));
            game.command(&world.ann, "resign").await;
        }
        game.command(&world.ann, "review").await.says(m!(review_of));
        let replay = game.command(&world.ann, "replay").await;
        let record = Record::read(record_in(replay.message()), RuleSet::Classic).unwrap();
        assert_eq!(
            (record.rule_set(), record.history().start()),
            (rule_set, start)
        );
    }
    assert_eq!(world.recount().await, 4);
}
