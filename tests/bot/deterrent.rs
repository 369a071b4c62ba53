//! No help with a player's own rated round or open puzzle, and none with a solo round unasked.

use foxgeese_engine::coach::Puzzle;
use foxgeese_engine::{Position, RuleSet};

use crate::support::*;

/// The stage opens at noon on this day.
const MONDAY: i64 = 20_829;

/// With every rank read from right to left.
fn mirrored(position: Position) -> String {
    let (fox, geese) = (position.fox(), position.geese().mirrored());
    let fox = foxgeese_engine::Point::new(6 - fox.file(), fox.rank()).unwrap();
    let mirrored = Position::new(position.rule_set(), fox, geese, position.turn(), 0);
    mirrored.unwrap().to_string()
}

async fn analyse(player: &Actor, text: impl std::fmt::Display) -> Reply {
    let line = format!("/foxgeese analyse position:{text}");
    player.command(&line).await
}

fn rated(game: &Game) -> Wording {
    m!(refusal_in_rated_round, game = game.number)
}

fn asks_about(game: &Game) -> Wording {
    m!(analysis_would_assist, game = game.number)
}

#[tokio::test]
async fn a_rated_rounds_last_three_positions_are_refused_in_any_disguise_and_any_server() {
    let world = World::staged().await;
    let (away, game) = (
        world.ann.at("elsewhere"),
        Game::between(&world.ann, &world.ben, "").await,
    );
    let moves = "a3-a4 d4-d5 a4-a5 d5-d6 g3-g4";
    let history = after_moves(RuleSet::Classic, moves);
    let opens = m!(analysis_verdict);
    game.type_all("a3-a4").await;
    analyse(&away, history.start()).await.says(opens.clone());
    game.type_all(moves.split_once(' ').unwrap().1).await;

    let (older, latest) = history.positions().split_at(3);
    for position in [latest[0].to_string(), mirrored(latest[2])] {
        analyse(&away, position).await.says_privately(rated(&game));
    }
    let passing_through = analyse(&world.ben, format!("{moves} d6-d7 g4-g5")).await;
    passing_through.says_privately(rated(&game));
    assert_eq!(world.count(Rows::Analyses).await, 1);

    analyse(&away, older[2]).await.says(opens.clone());
    analyse(&world.cleo, moves).await.says(opens.clone());
    game.command(&world.ben, "resign").await;
    analyse(&away, moves).await.says(opens.clone());
    let unrated = Game::between(&world.ann, &world.ben, "rated:false").await;
    unrated.type_all(moves).await;
    analyse(&away, moves).await.says(opens);
}

#[tokio::test]
async fn the_days_puzzle_is_refused_until_it_is_finished_or_no_longer_counts() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    let (puzzle, refused) = (Puzzle::daily(MONDAY), m!(refusal_in_open_puzzle));
    let (start, solution) = (puzzle.position, puzzle.solution());
    for text in [
        start.to_string(),
        mirrored(start),
        format!("{start} {}", solution[0]),
    ] {
        analyse(ann, text).await.says_privately(refused.clone());
    }
    let sheet = ann.command("/foxgeese puzzle").await;
    let under_way = tap_on(ann, sheet.message(), solution[0]).await;
    let reached = start.after(solution[0]).after(solution[1]);
    analyse(ann, reached).await.says_privately(refused.clone());
    tap_on(ann, &under_way, solution[2])
        .await
        .says(m!(puzzle_solved));
    analyse(ann, start).await.says(m!(analysis_verdict));

    let sheet = ben.command("/foxgeese puzzle").await;
    let question = ben.click(sheet.message(), label!(button_give_up)).await;
    ben.click(question.message(), label!(button_confirm)).await;
    analyse(ben, start).await.says(m!(analysis_verdict));

    cleo.command("/foxgeese puzzle").await;
    world.pass(minutes(12 * 60 + 59)).await;
    analyse(cleo, start).await.says_privately(refused);
    world.pass(minutes(1)).await;
    analyse(cleo, start).await.says(m!(analysis_verdict));
}

#[tokio::test]
async fn an_earlier_board_can_neither_reach_a_rated_position_nor_move_on_from_it() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut there = Analysis::open(ann, "").await;
    there.play("a3-a4 d4-d5").await;
    let mut panel = Analysis::open(ann, "").await;
    panel.play("a3-a4").await.press(label!(button_more)).await;
    let mut beyond = Analysis::open(ann, "").await;
    beyond.play("a3-a4 d4-d5 g3-g4").await;

    let game = Game::between(&ann.at("elsewhere"), &world.ben.at("elsewhere"), "").await;
    game.type_all("a3-a4 d4-d5").await;
    let mut mirrored = Analysis::open(ann, "").await;
    mirrored.press("g3").await;
    for (board, tap) in [
        (&there, label!(button_best_move)),
        (&there, label!(button_more)),
        (&panel, label!(button_play_as, side = "fox")),
        (&beyond, label!(button_previous_move)),
        (&mirrored, "g4"),
    ] {
        board.try_press(tap).await.says_privately(rated(&game));
    }
    assert_eq!(world.count(Rows::Games).await, 1);
    for player in [&game.geese, &game.fox] {
        let whole = game.command(player, "analyse").await;
        whole.says_privately(rated(&game));
    }
    Analysis::open(&world.cleo, "").await.play("a3-a4").await;

    game.command(&game.fox, "resign").await;
    // The refused taps changed nothing.
    mirrored.press("g4").await.stands_at(classic_after("g3-g4"));
}

#[tokio::test]
async fn a_solo_round_is_assisted_only_once_its_player_agrees() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    let game = Game::alone(&ann, "play side:geese level:easy").await;
    game.type_all(&geese[..2].join(" ")).await;

    let question = game.command(&ann, "analyse").await;
    assert!(
        question
            .says_privately(asks_about(&game))
            .message()
            .files
            .is_empty()
    );
    let declined = ann.click(question.message(), label!(button_cancel)).await;
    declined.says(m!(menu_dismissed));
    assert_eq!(
        count_exported(&world.ann, "rounds", json!({"assisted": 1})).await,
        0
    );

    let question = game.command(&ann, "analyse").await;
    world.restart().await;
    let agreed = ann.click(question.message(), label!(button_confirm)).await;
    let mut board = Analysis::of(&ann, &agreed);
    board.stands_at(classic_after("a3-a4 d4-e4 b3-b4 e4-e5"));
    game.shows(m!(board_assisted)).await;
    board.press(label!(button_previous_move)).await;

    game.type_all(&geese[2..].join(" ")).await;
    game.board().says(wins("Ann"));
    let ranking = ann.command("/foxgeese leaderboard board:computer").await;
    ranking.says(m!(leaderboard_empty));
}

#[tokio::test]
async fn a_tap_that_reaches_solo_rounds_asks_about_each_and_is_then_played() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut games = Vec::new();
    for place in ["general", "elsewhere"] {
        let game = Game::alone(&ann.at(place), "play side:geese level:easy").await;
        game.type_all("a3-a4").await;
        games.push(game);
    }
    let mut board = Analysis::open(ann, "").await;
    let mut reply = board.press("a3").await.try_press("a4").await;
    for game in games.iter().rev() {
        game.board().omits(m!(board_assisted));
        reply.says_privately(asks_about(game));
        reply = ann.click(reply.message(), label!(button_confirm)).await;
        game.shows(m!(board_assisted)).await;
    }
    Analysis::of(ann, &reply).stands_at(classic_after("a3-a4"));
}

#[tokio::test]
async fn a_late_answer_leaves_the_next_round_alone() {
    let world = World::staged().await;
    let ann = &world.ann;
    let game = Game::alone(ann, "play side:geese level:easy rounds:3").await;
    game.type_all("a3-a4").await;
    let question = game.command(ann, "analyse").await;
    let resigning = game.command(ann, "resign").await;
    ann.click(resigning.message(), label!(button_confirm)).await;
    game.shows(m!(board_round, round = 2)).await;
    let agreed = ann.click(question.message(), label!(button_confirm)).await;
    agreed.says_privately(m!(analysis_verdict).or(asks_about(&game)));
    assert_eq!(
        count_exported(&world.ann, "rounds", json!({"assisted": 1})).await,
        0
    );
}

/// Each way to start a game from a position.
const STARTS: [&str; 4] = [
    "play side:fox level:tough",
    "challenge opponent:@Cleo side:fox pace:live",
    "open",
    "hotseat",
];

#[tokio::test]
async fn no_game_starts_from_a_rated_round_or_the_open_puzzle() {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, Game::between(&world.ann, &world.ben, "").await);
    game.type_all("a3-a4 d4-d5").await;
    let puzzle = Puzzle::daily(MONDAY).position;
    for start in STARTS {
        for (text, refusal) in [
            (mirrored(classic_after("a3-a4 d4-d5")), rated(&game)),
            ("a3-a4 d4-d5 a4-a5".to_owned(), rated(&game)),
            (puzzle.to_string(), m!(refusal_in_open_puzzle)),
        ] {
            let reply = ann.command(&format!("/foxgeese {start} position:{text}"));
            reason(reply.await).await.says_privately(refusal);
        }
    }
    assert_eq!(world.count(Rows::Games).await, 1);
    assert_eq!(world.count(Rows::Players).await, 2);
    Game::alone(ann, &format!("hotseat position:{}", classic_after(""))).await;
}

#[tokio::test]
async fn a_game_from_a_solo_rounds_position_starts_as_asked_once_its_player_agrees() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    let (moves, rules) = ("a3-a4 d4-d5", "rules:thirteen rounds:3");
    let position = after_moves(RuleSet::Thirteen, moves).position();
    let terms = [
        m!(board_line_up, fox = "Ann", geese = computer("tough")),
        "Cleo".into(),
        "Ann".into(),
        m!(board_hotseat),
    ];
    for (start, shows) in STARTS.into_iter().zip(terms) {
        world.stage.script(&["d4-d5"]);
        let solo = Game::alone(&ann, "play side:geese level:easy").await;
        solo.type_all("a3-a4").await;
        let games = world.count(Rows::Games).await;
        let line = format!("/foxgeese {start} {rules} position:{moves}");
        // Where the bot is absent, only the click itself can bring the board.
        let there = ann.at(if start == "hotseat" {
            "lounge"
        } else {
            "general"
        });
        let question = reason(there.command(&line).await).await;
        question.says_privately(asks_about(&solo));
        assert_eq!(world.count(Rows::Games).await, games);

        world.restart().await;
        let agreed = there
            .click(question.message(), label!(button_confirm))
            .await;
        agreed.says(m!(analysis_agreed)).offers(&[]);
        let is_begun =
            |board: &Message| board.id > agreed.message().id && board.holds(shows.clone());
        assert!(!there.sees(is_begun).await.is_private());
        solo.shows(m!(board_assisted)).await;
        let asked_for = json!({"game": games + 1, "position": position.to_string(), "rules": "thirteen", "rounds": 3, "rated": 0});
        assert_eq!(count_exported(&ann, "games", asked_for).await, 1, "{start}");
    }
    assert_eq!(
        count_exported(&ann, "games", json!({"pace": "live"})).await,
        1
    );
    let is_challenge =
        |message: &Message| message.holds(m!(challenge_sides, host = "Ann", side = "fox"));
    ann.sees(is_challenge).await.has("Cleo");
}

#[tokio::test]
async fn the_best_line_stops_short_of_a_players_own_round() {
    let world = World::staged().await;
    let mut history = after_moves(RuleSet::Classic, "a3-a4");
    let advice = foxgeese_engine::coach::advise(&history, None);
    history.play(advice.hint.unwrap().best).unwrap();
    for _ in 0..2 {
        history.play(history.legal_moves()[0]).unwrap();
    }
    let moves: Vec<String> = history.moves().iter().map(ToString::to_string).collect();
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.type_all(&moves.join(" ")).await;
    analyse(&world.cleo, "a3-a4").await.says(m!(analysis_best));
    let own = analyse(&world.ann, "a3-a4").await;
    own.says(m!(analysis_best_alone)).omits(m!(analysis_best));
}

#[tokio::test]
async fn a_puzzle_of_the_trainer_is_refused_until_its_rated_try_is_over() {
    let world = World::staged().await;
    let ann = &world.ann;
    let daily = ann.command("/foxgeese puzzle").await;
    let sheet = ann.click(daily.message(), label!(button_trainer)).await;
    let start = world.training_puzzle(ann.id()).await.position;
    (analyse(ann, mirrored(start)).await).says_privately(m!(refusal_in_rated_puzzle));
    ann.click(sheet.message(), label!(button_give_up)).await;
    analyse(ann, start).await.says(m!(analysis_verdict));
}

#[tokio::test]
async fn a_hot_seat_copy_of_a_rated_round_gets_no_hint_and_no_review() {
    let world = World::staged().await;
    let (ann, moves) = (&world.ann, "a3-a4 d4-d5");
    let game = Game::between(ann, &world.ben, "").await;
    game.type_all(moves).await;
    let copy = Game::alone(ann, "hotseat").await;
    copy.type_all(moves).await;
    (copy.click(ann, label!(button_hint)).await).says_privately(rated(&game));
    copy.type_all("g3-g4").await;
    (copy.click(ann, label!(button_hint)).await).says(m!(hint_play));

    copy.command(ann, "resign").await;
    copy.command(ann, "review")
        .await
        .says_privately(rated(&game));
    game.command(ann, "resign").await;
    copy.command(ann, "review").await.says(m!(review_of));
}
