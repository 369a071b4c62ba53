//! The board message and its buttons; `move`, `resume`, `games`, `help` and `rules`.

use crate::support::*;

#[tokio::test]
async fn the_first_board_tells_a_newcomer_what_to_do() {
    let world = World::staged().await;
    let board = Game::between(&world.ann, &world.ben, "").await.board();
    board
        .says("Geese to move")
        .says("Ann, pick a goose with the buttons below.")
        .says("Time runs out <t:")
        .says("Ben (fox)")
        .says("The fox wins by jumping 5 geese")
        .says("Game 1 · classic rules · round 1 of 1 · rated")
        .offers(&["a3", "b3", "c3", "e3", "f3", "g3", "More"]);
    assert_eq!(board.picture().unwrap().dimensions, Some((600, 600)));
    assert_eq!(
        alt_text(&board),
        "Fox on d4. Geese on a3, b3, c3, d3, e3, f3, g3, c2, d2, e2, c1, d1, e1. Geese to move."
    );
}

#[tokio::test]
async fn a_goose_takes_two_taps_and_the_fox_one() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let plain = game.board();
    let picked = game.click(&world.ann, "e3").await;
    picked.offers(&["e4", "Back", "Hint", "More"]);
    assert!(
        picked.message().picture().unwrap().bytes != plain.picture().unwrap().bytes,
        "the picture marks the goose"
    );
    game.click(&world.ann, "Back").await.offers(&plain.labels());
    game.tap("e3-e4")
        .await
        .offers(&["d5", "c4", "Jump f4", "Hint", "Undo", "More"]);

    let pad = game.board();
    for row in &pad.rows[..3] {
        assert_eq!(row.buttons().len(), 3);
        assert!(
            row.buttons().iter().all(|key| key.emoji.is_some()
                && key.label.trim_start_matches("Jump ").chars().count() == 2)
        );
    }
    let (jump, step) = (pad.button("Jump f4").unwrap(), pad.button("d5").unwrap());
    assert_eq!(
        (jump.emoji(), jump.style),
        (Some("➡️"), ButtonStyle::Danger)
    );
    assert_eq!(
        (step.emoji(), step.style),
        (Some("⬆️"), ButtonStyle::Primary)
    );
    game.tap("d4xf4")
        .await
        .says("fox d4xf4, taking the goose on e4")
        .says("The fox needs 4 more geese");
    game.tap_all("a3-a4 f4-f5").await;
    assert_eq!(
        game.board().labels()[..3],
        ["a4", "b3", "c3"],
        "top rank first, then left to right"
    );
}

#[tokio::test]
async fn fifteen_shows_both_dice_and_lets_a_chain_stop_or_restart() {
    let world = World::staged().await;
    let mut starts = std::collections::HashMap::new();
    while starts.len() < 2 {
        let game = Game::alone(&world.ann, "hotseat rules:fifteen").await;
        let words = game.board().words();
        let dice: Vec<u32> = words
            .lines()
            .find(|line| line.contains("rolled"))
            .unwrap()
            .chars()
            .filter_map(|c| c.to_digit(10))
            .collect();
        let fox_begins = game.turn() == Some(foxgeese_engine::Side::Fox);
        assert!(
            dice.len() == 2 && dice[0] != dice[1] && (dice[0] > dice[1]) == fox_begins,
            "{words}"
        );
        starts.insert(fox_begins, game);
    }
    let game = &starts[&false];
    game.type_all("g4-f4 d4-c5 f4-e4 c5-d6 g3-f4 d6-d7 c3-c4 d7-d6 e4-e5 d6-e6 a3-b4")
        .await;
    let before = alt_text(&game.board()).to_owned();
    let jumped = game.click(&world.ann, "e4").await;
    jumped.offers(&["Stop", "Jump g4", "Restart jump", "Hint", "More"]);
    assert!(
        alt_text(jumped.message()).starts_with("Fox on e4.")
            && !alt_text(jumped.message()).contains("e5")
    );
    assert_eq!(
        alt_text(game.click(&world.ann, "Restart jump").await.message()),
        before
    );
    game.click(&world.ann, "e4").await;
    game.click(&world.ann, "Stop")
        .await
        .says("Geese to move")
        .says("fox e6xe4");
}

#[tokio::test]
async fn seventeen_forces_the_whole_chain() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rules:seventeen").await;
    game.type_all(BEFORE_A_CHAIN).await;
    game.board().says("you must jump");
    game.type_move("c5-c6")
        .await
        .says_privately("A capture is compulsory");
    game.type_move("c5xc3")
        .await
        .says_privately("The chain must go on");
    let offered = world.ann.autocomplete("/foxgeese move move:").await;
    let lengths: Vec<usize> = offered.iter().map(|choice| choice.text().len()).collect();
    assert!(
        lengths.is_sorted_by(|one, next| one >= next) && offered[0].name.contains("takes"),
        "{offered:?}"
    );
    assert!(
        game.click(&world.ann, "c3")
            .await
            .message()
            .button("Stop")
            .is_none()
    );
}

#[tokio::test]
async fn typed_moves_are_suggested_and_refused_with_their_cause() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    for (typed, cause) in [
        ("c3-b4", "no diagonals"),
        ("c3-c5", "A goose moves one point"),
        ("d3-d4", "occupied"),
        ("d4-d5", "That is the fox"),
        ("z9", "z9 is not a point"),
        ("@everyone `hello`", "not a move I can read"),
    ] {
        game.type_move(typed)
            .await
            .says_privately(cause)
            .omits("everyone");
    }
    let overlong = format!("/foxgeese move move:{}", "c3 ".repeat(900));
    world
        .ann
        .force_command(&overlong)
        .await
        .says_privately("at most 200 characters");
    world
        .ann
        .force_command("/foxgeese hotseat rounds:11")
        .await
        .says_privately("rounds");
    world
        .ann
        .command("/foxgeese resume game:soon")
        .await
        .says_privately("cannot use that value for game");
    assert_eq!(world.ben.autocomplete("/foxgeese move move:").await, []);
    let suggested = async |player: &Actor, typed: &str| -> Vec<String> {
        player
            .autocomplete(&format!("/foxgeese move move:{typed}"))
            .await
            .iter()
            .map(|choice| choice.text())
            .collect()
    };
    assert_eq!(suggested(&world.ann, "E3").await, ["e3-e4"]);
    game.type_move("E3 up").await.says_publicly("goose e3-e4");
    assert_eq!(suggested(&world.ben, "").await, ["d4xf4", "d4-c4", "d4-d5"]);
    game.type_move("d4xf4 · takes 1 goose")
        .await
        .says_publicly("fox d4xf4");
}

#[tokio::test]
async fn the_draw_count_shows_when_it_is_near_and_ends_the_round() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all("a3-a4 d4-d5 g3-g4").await;
    for lap in 0..15 {
        match lap {
            9 => _ = game.board().omits("Draw after"),
            10 => _ = game.board().says("Draw after 20 more moves"),
            _ => {}
        }
        game.type_all("d5-d6 a4-b4 d6-d5 b4-a4").await;
    }
    game.board()
        .says("It is a draw: 60 moves (30 each) passed")
        .says("geese won 0, fox won 0, 1 drawn");
}

#[tokio::test]
async fn a_quick_computer_answers_in_the_same_update_and_a_slow_one_later() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:medium").await;
    world.stage.script(&["d4-d5", "d5-d6"]);
    game.tap("a3-a4")
        .await
        .says("Geese to move")
        .says("Last move: fox d4-d5");

    world.stage.hold_computer(true);
    game.tap("a4-a5")
        .await
        .says("The computer is thinking")
        .offers(&["Refresh", "Undo", "More"]);
    game.click(&world.ann, "Refresh")
        .await
        .says("The computer is thinking");
    world
        .ann
        .command("/foxgeese move move:b3-b4")
        .await
        .says_privately("the computer is thinking");
    world.stage.hold_computer(false);
    game.shows("Last move: fox d5-d6").await;
}

#[tokio::test]
async fn more_answers_privately_and_its_clicks_post_the_board_afresh() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let first = game.board();
    game.click(&world.ben, "More")
        .await
        .says_privately("game 1")
        .offers(&["How to play", "Bring board down", "Offer draw", "Resign"]);
    game.click(&world.cleo, "More")
        .await
        .says_privately("watching")
        .offers(&["How to play"]);
    game.menu(&world.ben, "Bring board down").await;
    world.wait_until(|| world.message(first.id).is_none()).await;
    game.board().says_publicly("Geese to move");

    let confirm = game.menu(&world.ben, "Resign").await;
    game.tap("a3-a4").await;
    world
        .ben
        .click(confirm.message(), "Confirm")
        .await
        .says_privately("You resigned");
    game.shows("Ann wins: Ben resigned")
        .await
        .says_publicly("The geese win");

    let solo = Game::alone(&world.ann, "play side:geese level:easy").await;
    let asked = solo.menu(&world.ann, "Abandon").await;
    world
        .ann
        .click(asked.says("no result").message(), "Confirm")
        .await;
    solo.shows("abandoned")
        .await
        .says("Ann against easy: 0 won, 0 lost, 0 drawn");
}

#[tokio::test]
async fn a_command_means_the_latest_game_here_else_the_only_one_else_it_asks() {
    let world = World::staged().await;
    let (in_games, in_quiet) = (world.ann.at("games"), world.ann.at("quiet"));
    world
        .ann
        .command("/foxgeese resume")
        .await
        .says_privately("no game in play");
    let first = Game::alone(&world.ann, "hotseat").await;
    in_games
        .command("/foxgeese resume")
        .await
        .says_publicly("Game 1");
    world.wait_until(|| first.boards().is_empty()).await;

    let second = Game::alone(&in_games, "hotseat").await;
    in_games
        .command("/foxgeese move move:a3-a4")
        .await
        .says("Game 2");
    in_quiet
        .command("/foxgeese resume")
        .await
        .says_privately("Which game?");
    let choices = in_quiet.autocomplete("/foxgeese resume game:").await;
    assert_eq!(
        choices
            .iter()
            .map(|choice| choice.text())
            .collect::<Vec<_>>(),
        ["2", "1"]
    );
    in_quiet
        .command(&format!("/foxgeese resume game:{}", choices[1].name))
        .await
        .says("Game 1");
    second
        .command(&world.ben, "resume")
        .await
        .says_privately("not playing in this game");
}

#[tokio::test]
async fn help_starts_a_game_and_rules_explain_each_set() {
    let world = World::staged().await;
    let help = world.ben.command("/foxgeese help").await;
    world
        .ben
        .click(
            help.says_privately("New here?").message(),
            "Play as the fox",
        )
        .await
        .says_publicly("Ben (fox)")
        .says("Easy computer");

    let rules = world.ben.click(help.message(), "How to play").await;
    rules
        .says_privately("classic rules")
        .says("taking 5 geese")
        .says("60 moves (30 each)")
        .says("as a wall")
        .says("Queen Victoria");
    assert!(alt_text(rules.message()).starts_with("Fox on d4."));
    world
        .ben
        .select(rules.message(), "fg1:other-rules:seventeen")
        .await
        .says("If it can jump it must")
        .says("taking 14 geese");
    world
        .ben
        .command("/foxgeese rules rules:fifteen")
        .await
        .says_privately("rolls a die")
        .says("In our reading")
        .omits("plies");
}
