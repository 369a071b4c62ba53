//! What is different about a tournament's game.

use super::*;

#[tokio::test]
async fn no_clock_runs_until_both_are_ready_and_nobody_else_can_be() {
    let world = staged().await;
    start(&world, "format:knockout", 2).await;
    let (game, ready) = pairing(&world, "Ben", "Ann");
    let stranger = world.cleo.at_id(ready.channel);
    let refused = stranger.click(&ready, label!(button_ready)).await;
    refused.says_privately(m!(refusal_not_your_game));
    let first = game.click(&game.fox, label!(button_ready)).await;
    first.says(m!(pairing_prompt_one, player = "Ann"));
    let twice = game.click(&game.fox, label!(button_ready)).await;
    twice.says_privately(m!(refusal_already_ready));
    world.pass(minutes(4)).await;
    let board = game.click(&game.geese, label!(button_ready)).await;
    board.says(m!(board_title, side = "geese")).has("10:00");
    let late = game.geese.click(&ready, label!(button_ready)).await;
    reason(late).await.says(m!(refusal_outdated));
}

#[tokio::test]
async fn a_relaxed_match_waits_two_days() {
    let world = staged().await;
    let card = start(&world, "format:league pace:relaxed", 2).await;
    world.pass(Duration::from_hours(47)).await;
    let (_, ready) = pairing(&world, "Ben", "Ann");
    world.pass(Duration::from_hours(2)).await;
    current(&world, &ready).says(m!(pairing_neither_ready));
    current(&world, &card).says(m!(tournament_won, count = 0));
    assert_eq!(world.recount().await, 0);
}

#[tokio::test]
async fn the_second_round_says_what_to_beat_and_the_better_fox_wins() {
    let world = staged().await;
    let card = start(&world, "format:knockout", 2).await;
    let mut game = begin(&world, "Ben", "Ann").await;
    game.tap_all("e3-e4 d4xf4").await;
    resign(&world, &game, &game.fox, label!(button_confirm)).await;
    let target = m!(pairing_beat_loss, fox = "Ann", geese = 1, moves = 1);
    game.board().says(target);
    game.swap_sides();
    game.tap_all("a3-a4 d4-d5 a4-a5 d5-d6").await;
    let asked = game.menu(&game.fox, label!(button_resign)).await;
    asked.says(m!(confirm_match_lost, winner = "Ben"));
    game.fox
        .click(asked.message(), label!(button_confirm))
        .await;
    world.settle().await;

    let settled = m!(pairing_better_fox, winner = "Ben");
    game.board().says(settled);
    current(&world, &card).says(m!(tournament_won, names = "Ben"));
    let standings = game.click(&game.fox, label!(button_standings)).await;
    standings.says_privately(m!(tournament_row_knockout, place = 1, player = "Ben"));
}

#[tokio::test]
async fn a_fox_whose_opponent_resigns_counts_as_having_taken_all_that_it_needed() {
    let world = staged().await;
    start(&world, "format:league", 2).await;
    let mut game = begin(&world, "Ben", "Ann").await;
    game.tap_all("e3-e4 d4xf4 a3-a4 f4-e4").await;
    resign(&world, &game, &game.geese, label!(button_confirm)).await;
    game.swap_sides();
    game.tap_all("a3-a4 d4-d5").await;
    resign(&world, &game, &game.geese, label!(button_confirm)).await;
    game.board().says(m!(pairing_better_fox, winner = "Ann"));
}

#[tokio::test]
async fn running_out_of_time_loses_only_the_round_and_a_level_knockout_goes_to_the_higher_seed() {
    let world = staged().await;
    let card = start(&world, "format:knockout", 2).await;
    let game = begin(&world, "Ben", "Ann").await;
    world.pass(minutes(11)).await;
    game.board().says(m!(pairing_beat_win_unmoved, fox = "Ann"));
    world.pass(minutes(11)).await;
    game.board().says(m!(pairing_higher_seed, winner = "Ann"));
    current(&world, &card).says(m!(tournament_won, names = "Ann"));
}

#[tokio::test]
async fn a_level_league_match_is_only_a_draw() {
    let world = staged().await;
    start(&world, "format:league", 2).await;
    let game = begin(&world, "Ben", "Ann").await;
    for _ in 0..2 {
        world.pass(minutes(11)).await;
    }
    game.board().says(m!(pairing_drawn));
}

#[tokio::test]
async fn a_missed_match_says_what_is_so_and_what_to_do() {
    let world = staged().await;
    start(&world, "format:league", 4).await;
    begin(&world, "Cleo", "Ben").await;
    let missed = no_show(&world, pairing(&world, "Dan", "Ann"), "Ann").await;
    missed.says(m!(pairing_not_ready, player = "Dan"));
    missed.says(m!(pairing_won_by_forfeit, winner = "Ann"));
    missed.says(m!(pairing_may_rejoin, player = "Dan"));
}

#[tokio::test]
async fn there_is_no_undo_and_no_advice_rated_or_not() {
    for rated in [true, false] {
        let world = staged().await;
        start(&world, &format!("format:league rated:{rated}"), 2).await;
        let game = begin(&world, "Ben", "Ann").await;
        let moves = "a3-a4 d4-d5 a4-a5";
        game.tap_all(moves).await;
        for button in [label!(button_hint), label!(button_undo)] {
            assert!(game.board().button(button).is_none());
        }
        let undo = game.command(&game.geese, "undo").await;
        undo.says_privately(m!(refusal_no_undo_in_tournament));
        for line in [
            "hint game:1".to_owned(),
            format!("analyse position:{moves}"),
            format!("play side:geese level:hard position:{moves}"),
        ] {
            let refused = game.fox.command(&format!("/foxgeese {line}")).await;
            refused.says_privately(m!(refusal_no_advice_in_tournament));
        }
    }
}

#[tokio::test]
async fn neither_closed_challenges_nor_25_games_block_a_pairing_and_it_blocks_no_challenge() {
    let world = staged().await;
    world
        .ann
        .command("/foxgeese settings challenges:false")
        .await;
    let busy = world.ann.at("games");
    for _ in 0..25 {
        Game::alone(&busy, "open").await;
    }
    let refused = busy.command("/foxgeese open").await;
    refused.says_privately(m!(refusal_too_many_games));
    start(&world, "format:knockout", 4).await;
    begin(&world, "Dan", "Ann").await;
    pairing(&world, "Cleo", "Ben");
    Game::between(&world.cleo, &world.ben, "").await;
}

#[tokio::test]
async fn commands_and_lists_call_it_a_match_and_lead_to_its_thread() {
    let world = staged().await;
    start(&world, "format:knockout", 2).await;
    let (ann, ben) = (&world.ann, &world.ben);
    let (game, ready) = pairing(&world, "Ben", "Ann");
    game.click(&game.fox, label!(button_ready)).await;
    Game::alone(&ann.at("games"), "open").await;
    for (player, state) in [(ann, m!(games_get_ready)), (ben, m!(games_not_ready))] {
        let list = player.command("/foxgeese games").await;
        list.says(m!(games_pairing)).says(state);
    }
    for line in ["resign", "draw", "move move:a3-a4"] {
        let refused = game.geese.command(&format!("/foxgeese {line}")).await;
        refused.says_privately(m!(refusal_ready_or_leave));
    }
    let resumed = ben.command("/foxgeese resume").await;
    resumed.says_privately(m!(home_game_is_in, game = 1));
    let suggested = only(ben.autocomplete("/foxgeese resume game:").await);
    assert!(m!(suggestion_pairing).ends(&suggested.name));

    game.click(&game.geese, label!(button_ready)).await;
    let list = world.cleo.command("/foxgeese games whose:server").await;
    list.says(m!(watching_pairing, first = "Ben", second = "Ann"));
    let moved = game.command(ann, "move move:a3-a4").await;
    moved.says_privately(m!(home_game_is_in, acted = true));
    world.settle().await;
    let board = game.board();
    board.says(m!(board_title, side = "fox"));
    assert_eq!(board.channel, ready.channel);
    let menu = game.click(&game.fox, label!(button_more)).await;
    assert!(menu.message().button(label!(button_bring_down)).is_none());
}
