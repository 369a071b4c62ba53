//! A command that names no game never picks one by a guess.

use crate::support::*;

/// Ann has the geese in both, against Ben and against Cleo.
async fn two_games(world: &World) -> (Game, Game) {
    let older = Game::between(&world.ann, &world.ben, "").await;
    (older, Game::between(&world.ann, &world.cleo, "").await)
}

async fn suggested(world: &World, typed: &str) -> Vec<String> {
    let line = format!("/foxgeese move move:{typed}");
    let choices = world.ann.autocomplete(&line).await;
    choices.into_iter().map(|choice| choice.name).collect()
}

#[tokio::test]
async fn a_command_goes_to_the_only_game_that_can_take_it() {
    let world = World::staged().await;
    let (_, newer) = two_games(&world).await;
    newer.type_move("a3-a4").await;
    let played = world.ann.command("/foxgeese move move:c3-c4").await;
    played.says_publicly(m!(game_name, game = 1));

    let refused = world.ann.command("/foxgeese move move:e3-e4").await;
    refused
        .says_privately(m!(refusal_not_your_turn, side = "geese"))
        .says(m!(game_name, game = 1))
        .says(m!(game_name, game = 2));

    newer.command(&world.ann, "draw").await;
    let offered = world.ann.command("/foxgeese draw").await;
    offered.says_publicly(m!(game_name, game = 1));
}

#[tokio::test]
async fn a_move_that_fits_two_games_asks_and_the_tap_plays_it() {
    let world = World::staged().await;
    let (older, newer) = two_games(&world).await;
    let asked = world.ann.command("/foxgeese move move:c3, up").await;
    asked.says_privately(m!(confirm_against, opponent = "Ben", rated = true));
    world.ann.click(asked.message(), "Game 1 · Ben").await;
    older.shows(m!(board_title, side = "fox")).await;
    newer.board().says(m!(board_title, side = "geese"));
}

#[tokio::test]
async fn a_tap_plays_nothing_in_a_game_that_has_moved_on() {
    let world = World::staged().await;
    let (older, _) = two_games(&world).await;
    let asked = world.ann.command("/foxgeese move move:c3-c4").await;
    older.type_all("a3-a4 d4-d5").await;
    let tapped = world.ann.click(asked.message(), "Game 1 · Ben").await;
    tapped
        .says_privately(m!(refusal_outdated))
        .says(m!(game_name, game = 1));
    older.board().says(m!(board_title, side = "geese"));
}

#[tokio::test]
async fn draw_undo_and_resign_ask_and_the_tap_does_it() {
    let world = World::staged().await;
    let (older, newer) = two_games(&world).await;
    older.type_move("a3-a4").await;
    newer.type_move("a3-a4").await;
    let choose = async |command: &str, game: &str| {
        let asked = world.ann.command(&format!("/foxgeese {command}")).await;
        asked.says_privately(m!(game_name, game = 1));
        world.ann.click(asked.message(), game).await;
        world.settle().await;
    };
    choose("undo", "Game 1 · Ben").await;
    let accept = |kind| label!(button_accept_offer, kind = kind);
    older.click(&world.ben, accept("undo")).await;
    choose("draw", "Game 2 · Cleo").await;
    choose("resign", "Game 1 · Ben").await;
    older.shows(m!(result_resigned, loser = "Ann")).await;
    let agreed = newer.click(&world.cleo, accept("draw")).await;
    agreed.says(m!(result_draw_agreed));
}

#[tokio::test]
async fn a_hint_assists_only_the_game_that_is_chosen() {
    let world = World::staged().await;
    let older = Game::alone(&world.ann, "play side:geese level:easy").await;
    let newer = Game::alone(&world.ann, "play side:geese level:medium").await;
    let asked = world.ann.command("/foxgeese hint").await;
    let easy = format!("Game 1 · {}", label!(name_computer, level = "easy"));
    world.ann.click(asked.message(), &easy).await;
    older.shows(m!(board_assisted)).await;
    newer.board().omits(m!(board_assisted));
}

#[tokio::test]
async fn undo_asks_between_a_lost_game_and_one_in_play() {
    let world = World::staged().await;
    let hotseat = Game::alone(&world.ann, "hotseat").await;
    hotseat.type_move("a3-a4").await;
    world.pass(minutes(1)).await;
    let lost = Game::alone(&world.ann, "play side:geese level:easy").await;
    lost.type_move("a3-a4").await;
    lost.command(&world.ann, "resign").await;
    let asked = world.ann.command("/foxgeese undo").await;
    asked.says_privately(m!(confirm_hotseat));
    let easy = format!("Game 2 · {}", label!(name_computer, level = "easy"));
    world.ann.click(asked.message(), &easy).await;
    world.ann.sees(|board| number(board) == Some(3)).await;
}

#[tokio::test]
async fn a_suggested_move_names_the_games_that_it_fits() {
    let world = World::staged().await;
    let (_, newer) = two_games(&world).await;
    newer.type_move("a3-a4").await;
    assert_eq!(suggested(&world, "в3").await, ["b3-b4 · Game 1"]);
    newer.type_move("d4-d5").await;
    assert_eq!(suggested(&world, "ｃ３").await, ["c3-c4 · Game 1, Game 2"]);
    assert_eq!(suggested(&world, "a4-a5").await, ["a4-a5 · Game 2"]);
    assert_eq!(suggested(&world, "назад").await, [""; 0]);
}

#[tokio::test]
async fn the_game_option_is_read_whole_or_refused() {
    let world = World::staged().await;
    two_games(&world).await;
    let run = async |line: &str| world.ann.command(&format!("/foxgeese {line}")).await;
    for typed in ["Player 2", "-1", "not 1"] {
        let refused = run(&format!("resign game:{typed}")).await;
        refused.says_privately(m!(refusal_bad_option, option = "game"));
    }
    run("resign game:1.2").await.has("whole game");
    for typed in ["１", "＃１", "GAME 1", "対局1", "1 · Ann vs Ben"] {
        let shown = run(&format!("resume game:{typed}")).await;
        shown.says(m!(game_name, game = 1));
    }
}

#[tokio::test]
async fn games_are_suggested_by_a_folded_name() {
    let world = World::staged_in(club().user(foxgeese_sandbox::User::new("İpek"))).await;
    Game::between(&world.ann, &world.user("İpek", "general"), "").await;
    for command in ["/foxgeese resign", "/foxgeese-admin end"] {
        let line = format!("{command} game:ｉｐｅｋ");
        assert_eq!(world.ann.autocomplete(&line).await.len(), 1, "{command}");
    }
}

#[tokio::test]
async fn a_replay_that_could_mean_two_rounds_asks_with_buttons() {
    let world = World::staged().await;
    let (older, newer) = two_games(&world).await;
    for game in [older, newer] {
        game.type_move("a3-a4").await;
        game.command(&world.ann, "resign").await;
    }
    let ann = world.ann.at("games");
    let asked = ann.command("/foxgeese replay").await;
    let chosen = ann.click(asked.message(), "1 · Ann vs Ben · classic").await;
    assert!(record_in(chosen.message()).contains("Ben"));
}

#[tokio::test]
async fn a_start_time_is_not_cut_short_at_a_dot() {
    let world = World::staged().await;
    let line = "/foxgeese tournament create name:Cup format:swiss starts:2h · 30m";
    let refused = world.ann.command(line).await;
    refused.says_privately(m!(refusal_start_time, cause = "unreadable"));
}
