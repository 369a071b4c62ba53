//! The board message and its buttons; `move`, `resume`, `games`, `help` and `rules`.

mod danger;

use crate::support::*;

#[tokio::test]
async fn the_first_board_tells_a_newcomer_what_to_do() {
    let world = World::staged().await;
    let board = Game::between(&world.ann, &world.ben, "").await.board();
    board
        .says(m!(board_title, side = "geese"))
        .says(m!(prompt_pick_move, player = "Ann", named = true))
        .says(m!(board_deadline, time = anything().after("<t:")))
        .says(m!(board_line_up, fox = "Ben"))
        .says(m!(board_aims, geese = 5))
        .says(
            m!(game_name, game = 1)
                .then(" · ")
                .then(m!(board_rated, rated = true)),
        )
        .says(m!(board_rules, rule_set = "classic"))
        .offers(&[
            "a3↑",
            "b3↑",
            "c3↑",
            "e3↑",
            "f3↑",
            "g3↑",
            label!(button_tutorial),
            label!(button_more),
        ]);
    assert_eq!(board.picture().unwrap().dimensions, Some((600, 600)));
    assert_eq!(
        alt_text(&board),
        m!(alt_fox, at = "d4")
            .then(" ")
            .then(m!(
                alt_geese,
                points = "a3, b3, c3, d3, e3, f3, g3, c2, d2, e2, c1, d1, e1"
            ))
            .then(" ")
            .then(m!(alt_to_move, side = "geese"))
    );
}

#[tokio::test]
async fn after_three_rounds_a_board_leaves_the_rest_to_its_picture_unless_it_is_in_text() {
    let world = World::staged().await;
    let ann = &world.ann;
    for _ in 0..3 {
        let game = Game::alone(ann, "play side:geese level:easy").await;
        game.board().says(m!(prompt_pick_move)).says(m!(board_aims));
        game.type_all("a3-a4").await;
        game.command(ann, "resign").await.says(m!(result_resigned));
    }
    world.stage.script(&["d4xf4", "f4-f5"]);
    let game = Game::alone(ann, "play side:geese level:easy").await;
    game.board().omits(m!(board_aims));
    let reply = game.tap("e3-e4").await;
    let card = &reply.says(fox_played("d4xf4")).message().embeds[0];
    assert_eq!(&card.description.replace("**", "")[..], m!(board_line_up));
    assert_eq!(news(reply.message()), [m!(prompt_turn, player = "Ann")]);
    reply.says(m!(board_level, number = 2));

    ann.command("/foxgeese settings text-board:true").await;
    let reply = game.tap("a3-a4").await;
    let text = &reply.message().embeds[0].description;
    let needs = m!(board_needs_more, geese = 4);
    assert!(
        needs.is_in(text) && fox_played("f4-f5").is_in(text),
        "{text}"
    );
}

#[tokio::test]
async fn with_one_tap_off_a_goose_takes_two_taps_and_the_fox_one() {
    let world = World::staged().await;
    world.ann.command("/foxgeese settings one-tap:false").await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let plain = game.board();
    let picked = game.click(&world.ann, "e3").await;
    picked.offers(&[
        "e4",
        label!(button_back),
        label!(button_hint),
        label!(button_tutorial),
        label!(button_more),
    ]);
    assert!(
        picked.message().picture().unwrap().bytes != plain.picture().unwrap().bytes,
        "the picture marks the goose"
    );
    game.click(&world.ann, label!(button_back))
        .await
        .offers(&plain.labels());
    game.tap("e3-e4").await.offers(&[
        "d5",
        "c4",
        label!(button_jump, to = "f4"),
        label!(button_hint),
        label!(button_undo),
        label!(button_more),
    ]);

    let pad = game.board();
    let is_even = |key: &foxgeese_sandbox::Button| {
        key.emoji.is_some() && (key.label.chars().count() == 2 || point_of(&key.label).is_some())
    };
    for row in &pad.rows[..3] {
        assert_eq!(row.buttons().len(), 3);
        assert!(row.buttons().iter().all(is_even));
    }
    let (jump, step) = (
        pad.button(label!(button_jump, to = "f4")).unwrap(),
        pad.button("d5").unwrap(),
    );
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
        .says(m!(board_last_jump, played = "d4xf4", at = "e4"));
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
        let dice = [
            m!(board_dice, fox = wanted()),
            m!(board_dice, geese = wanted()),
        ]
        .map(|die| die.read(&words).unwrap().parse::<u8>().unwrap());
        let fox_begins = game.turn() == Some(foxgeese_engine::Side::Fox);
        assert!(
            dice[0] != dice[1] && (dice[0] > dice[1]) == fox_begins,
            "{words}"
        );
        starts.insert(fox_begins, game);
    }
    let game = &starts[&false];
    game.type_all("g4-f4 d4-c5 f4-e4 c5-d6 g3-f4 d6-d7 c3-c4 d7-d6 e4-e5 d6-e6 a3-b4")
        .await;
    let before = alt_text(&game.board()).to_owned();
    let jumped = game.click(&world.ann, "e4").await;
    jumped.offers(&[
        label!(button_stop),
        label!(button_jump, to = "g4"),
        label!(button_hint),
        label!(button_restart_jump),
        label!(button_more),
    ]);
    assert!(
        m!(alt_fox, at = "e4").begins(alt_text(jumped.message()))
            && !alt_text(jumped.message()).contains("e5")
    );
    assert_eq!(
        alt_text(
            game.click(&world.ann, label!(button_restart_jump))
                .await
                .message()
        ),
        before
    );
    game.click(&world.ann, "e4").await;
    game.click(&world.ann, label!(button_stop))
        .await
        .says(m!(board_title, side = "geese"))
        .says(fox_played("e6xe4"));
}

#[tokio::test]
async fn seventeen_forces_the_whole_chain() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rules:seventeen").await;
    game.type_all(BEFORE_A_CHAIN).await;
    game.board().says(m!(prompt_must_jump, named = true));
    game.type_move("c5-c6")
        .await
        .says_privately(m!(illegal_must_capture));
    game.type_move("c5xc3")
        .await
        .says_privately(m!(illegal_must_continue));
    let offered = world.ann.autocomplete("/foxgeese move move:").await;
    let lengths: Vec<usize> = offered.iter().map(|choice| choice.text().len()).collect();
    assert!(
        lengths.is_sorted_by(|one, next| one >= next)
            && m!(suggestion_takes).is_in(&offered[0].name),
        "{offered:?}"
    );
    assert!(
        game.click(&world.ann, "c3")
            .await
            .message()
            .button(label!(button_stop))
            .is_none()
    );
}

#[tokio::test]
async fn typed_moves_are_suggested_and_refused_with_their_cause() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    for (typed, cause) in [
        ("c3-b4", m!(illegal_no_diagonals)),
        ("c3-c5", m!(illegal_goose_too_far)),
        ("d3-d4", m!(illegal_occupied, at = "d4")),
        ("d4-d5", m!(illegal_that_is_the_fox, at = "d4")),
        ("z9", m!(illegal_not_a_point, at = "z9")),
        ("@everyone `hello`", m!(illegal_not_a_move)),
    ] {
        game.type_move(typed)
            .await
            .says_privately(cause)
            .lacks("everyone");
    }
    let overlong = format!("/foxgeese move move:{}", "c3 ".repeat(900));
    world
        .ann
        .force_command(&overlong)
        .await
        .says_privately(m!(illegal_too_long, limit = 200));
    world
        .ann
        .force_command("/foxgeese hotseat rounds:11")
        .await
        .says_privately(m!(refusal_bad_option, option = "rounds"));
    world
        .ann
        .command("/foxgeese resume game:soon")
        .await
        .says_privately(m!(refusal_bad_option, option = "game"));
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
    game.type_move("E3 up")
        .await
        .says_publicly(goose_played("e3-e4"));
    assert_eq!(suggested(&world.ben, "").await, ["d4xf4", "d4-c4", "d4-d5"]);
    game.type_move(&format!("d4xf4 · {}", label!(suggestion_takes, geese = 1)))
        .await
        .says_publicly(fox_played("d4xf4"));
}

#[tokio::test]
async fn the_draw_count_shows_when_it_is_near_and_ends_the_round() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all("a3-a4 d4-d5 g3-g4").await;
    for lap in 0..15 {
        match lap {
            9 => _ = game.board().omits(m!(board_draw_near)),
            10 => _ = game.board().says(m!(board_draw_near, moves = 20)),
            _ => {}
        }
        game.type_all("d5-d6 a4-b4 d6-d5 b4-a4").await;
    }
    game.board()
        .says(m!(result_move_limit, moves = 60, each = 30))
        .says(m!(result_hotseat_record, geese = 0, fox = 0, draws = 1));
}

#[tokio::test]
async fn a_quick_computer_answers_in_the_same_update_and_a_slow_one_later() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "play side:geese level:medium").await;
    world.stage.script(&["d4-d5", "d5-d6"]);
    game.tap("a3-a4")
        .await
        .says(m!(board_title, side = "geese"))
        .says(fox_played("d4-d5"));

    world.stage.hold_computer(true);
    game.tap("a4-a5").await.says(m!(prompt_thinking)).offers(&[
        label!(button_refresh),
        label!(button_undo),
        label!(button_more),
    ]);
    game.click(&world.ann, label!(button_refresh))
        .await
        .says(m!(prompt_thinking));
    world
        .ann
        .command("/foxgeese move move:b3-b4")
        .await
        .says_privately(m!(refusal_computer_thinking));
    world.stage.hold_computer(false);
    game.shows(fox_played("d5-d6")).await;
}

#[tokio::test]
async fn more_answers_privately_and_its_clicks_post_the_board_afresh() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    let first = game.board();
    game.click(&world.ben, label!(button_more))
        .await
        .says_privately(m!(menu_more, game = 1))
        .offers(&[
            label!(button_how_to_play),
            label!(button_bring_down),
            label!(button_one_tap, on = false),
            label!(button_offer_draw),
            label!(button_resign),
        ]);
    game.click(&world.cleo, label!(button_more))
        .await
        .says_privately(m!(menu_watching))
        .offers(&[label!(button_how_to_play)]);
    game.menu(&world.ben, label!(button_bring_down)).await;
    world.wait_until(|| world.message(first.id).is_none()).await;
    game.board().says_publicly(m!(board_title, side = "geese"));

    let confirm = game.menu(&world.ben, label!(button_resign)).await;
    game.tap("a3-a4").await;
    world
        .ben
        .click(confirm.message(), label!(button_confirm))
        .await
        .says_privately(m!(menu_resigned));
    game.shows(m!(result_resigned, winner = "Ann", loser = "Ben"))
        .await
        .says_publicly(m!(result_title_won, side = "geese"));

    let solo = Game::alone(&world.ann, "play side:geese level:easy").await;
    let asked = solo.menu(&world.ann, label!(button_abandon)).await;
    world
        .ann
        .click(
            asked.says(m!(confirm_abandon)).message(),
            label!(button_confirm),
        )
        .await;
    solo.shows(m!(result_abandoned)).await.says(m!(
        result_solo_record,
        player = "Ann",
        level = "easy",
        tally = tally(0, 0, 0)
    ));
}

#[tokio::test]
async fn a_command_means_the_game_here_else_the_only_one_else_it_asks() {
    let world = World::staged().await;
    let (in_games, in_quiet) = (world.ann.at("games"), world.ann.at("quiet"));
    world
        .ann
        .command("/foxgeese resume")
        .await
        .says_privately(m!(refusal_no_open_game));
    let first = Game::alone(&world.ann, "hotseat").await;
    in_games
        .command("/foxgeese resume")
        .await
        .says_publicly(m!(game_name, game = 1));
    world.wait_until(|| first.boards().is_empty()).await;

    let second = Game::alone(&in_games, "hotseat").await;
    in_games
        .command("/foxgeese move move:a3-a4")
        .await
        .says_privately(m!(which_game_move));
    in_quiet
        .command("/foxgeese resume")
        .await
        .says_privately(m!(which_game_look));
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
        .says(m!(game_name, game = 1));
    second
        .command(&world.ben, "resume")
        .await
        .says_privately(m!(refusal_not_your_game));
}

#[tokio::test]
async fn rules_explain_each_set() {
    let world = World::staged().await;
    let rules = world.ben.command("/foxgeese rules").await;
    rules
        .says_privately(m!(rules_title, rule_set = "classic"))
        .says(m!(rules_aim, needed = 5))
        .says(m!(rules_draws, moves = 60, each = 30))
        .says(m!(rules_advice))
        .says(m!(rules_history));
    assert!(m!(alt_fox, at = "d4").begins(alt_text(rules.message())));
    world
        .ben
        .select(rules.message(), "fg1:other-rules:seventeen")
        .await
        .says(m!(rules_must_chain))
        .says(m!(rules_aim, needed = 14));
    world
        .ben
        .command("/foxgeese rules rules:fifteen")
        .await
        .says_privately(m!(rules_first_move, dice = true))
        .says(m!(rules_our_reading))
        .lacks("plies");
}
