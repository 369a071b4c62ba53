//! Holding out as the fox against hard: the finished board's line, and the `survival` board.

use foxgeese_sandbox::User;
use sqlx::Connection;

use crate::support::*;

/// A round as the fox against hard, in which both sides go to and fro until the fox has made `moves`.
/// After 30 the rules call it a draw.
async fn hold_out(world: &World, player: &Actor, moves: usize, options: &str) -> Game {
    let replies = ["a4-b4", "b4-a4"].into_iter().cycle().take(moves);
    world
        .stage
        .script(&Vec::from_iter(["a3-a4"].into_iter().chain(replies)));
    let game = Game::alone(player, &format!("play side:fox level:hard {options}")).await;
    let own = Vec::from_iter(["d4-d5", "d5-d4"].into_iter().cycle().take(moves));
    game.type_all(&own.join(" ")).await;
    game
}

async fn resign_after(world: &World, player: &Actor, moves: usize) -> Message {
    let game = hold_out(world, player, moves, "").await;
    game.command(player, "resign").await.message().clone()
}

async fn board(world: &World, period: &str) -> Reply {
    let line = format!("/foxgeese leaderboard board:survival period:{period}");
    world.ann.command(&line).await
}

fn length(moves: u32) -> Wording {
    m!(holdout, finish = "lasted", moves = moves)
}

fn lasted(moves: u32) -> Wording {
    m!(result_lasted, finish = "lasted", moves = moves)
}

#[tokio::test]
async fn the_finished_board_compares_with_the_best_until_then_whenever_it_is_drawn() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    resign_after(&world, &ann, 2)
        .await
        .says(lasted(2).then(" ").then(m!(result_first_best)));
    let second = hold_out(&world, &ann, 1, "").await;
    let in_play = second.board();
    let worse = lasted(1)
        .then(" ")
        .then(m!(result_best_stands, best = length(2)));
    second.command(&ann, "resign").await.says(worse.clone());
    resign_after(&world, &ann, 2)
        .await
        .says(m!(result_best_stands, best = length(2)));
    resign_after(&world, &ann, 3)
        .await
        .says(lasted(3))
        .says(m!(result_best_beaten, best = length(2)));

    world.restart().await;
    // A button that is out of date has the board drawn again.
    let outdated = &in_play.button("d6").unwrap().custom_id;
    let redrawn = ann.click_id(&second.board(), outdated).await;
    assert!(redrawn.says(worse).is_update());
    board(&world, "all").await.says(listed("1. Ann", length(3)));
    ann.command("/foxgeese stats")
        .await
        .says(m!(stats_best_holdout, best = length(3)));
    assert_eq!(world.recount().await, 4);
}

#[tokio::test]
async fn wins_rank_first_then_draws_by_the_rules_then_length_alone() {
    let world = World::staged_in(club().user(User::new("Dev")).user(User::new("Eve"))).await;
    let [dev, eve] = ["Dev", "Eve"].map(|name| world.user(name, "general"));
    let (geese, fox) = by_side(FOX_WINS);
    world.stage.script(&geese);
    let won = Game::alone(&dev, "play side:fox level:hard").await;
    won.type_all(&fox.join(" ")).await;
    won.board()
        .says(m!(result_lasted, finish = "won", moves = 9));
    let drawn = hold_out(&world, &world.cleo, 30, "").await;
    drawn.board().says(m!(result_move_limit)).says(lasted(30));
    resign_after(&world, &world.cleo, 1).await;

    // The computer agrees to a draw when it is about to lose.
    world.stage.script(&geese);
    let agreed = Game::alone(&world.ben, "play side:fox level:hard").await;
    agreed.type_all(&fox[..8].join(" ")).await;
    agreed.command(&world.ben, "draw").await;
    agreed
        .shows(m!(result_draw_agreed))
        .await
        .says(lasted(8))
        .says(m!(result_survival_agreed));
    resign_after(&world, &world.ann, 8).await;
    resign_after(&world, &eve, 10).await;

    for period in ["all", "month"] {
        board(&world, period)
            .await
            .says(listed("1. Dev", m!(holdout, finish = "won", moves = 9)))
            .says(listed("2. Cleo", m!(holdout, finish = "drawn", moves = 30)))
            .says(listed("3. Eve", length(10)))
            .says(listed("4. Ann", length(8)))
            .says(listed("4. Ben", length(8)));
    }
    assert_eq!(world.recount().await, 6);
}

#[tokio::test]
async fn a_round_that_does_not_count_says_why() {
    let world = World::staged().await;
    let ann = &world.ann;
    let left_out = |reason| m!(result_survival_left_out, reason = reason);
    let first = resign_after(&world, ann, 1).await;
    first.omits(m!(result_survival_left_out));

    let hinted = hold_out(&world, ann, 2, "").await;
    hinted.command(ann, "hint").await;
    (hinted.command(ann, "resign").await)
        .says(lasted(2))
        .says(m!(result_best_stands, best = length(1)))
        .says(left_out("assisted"));

    // Undoing a loss leaves its score, and what follows is assisted.
    let again = Game::of(&first, ann, ann).command(ann, "undo").await;
    let again = Game::of(again.message(), ann, ann);
    again.type_all("d4-d5 d5-d6").await;
    again
        .command(ann, "resign")
        .await
        .says(lasted(2))
        .says(left_out("assisted"));

    let abandoned = hold_out(&world, ann, 3, "").await;
    let asked = abandoned.menu(ann, label!(button_abandon)).await;
    ann.click(asked.message(), label!(button_confirm)).await;
    abandoned.shows(left_out("no_result")).await.says(lasted(3));

    let from_a_position = Game::alone(ann, "play side:fox level:hard position:a3-a4 d4-d5").await;
    from_a_position.type_all("d5-d6 d6-d7").await;
    (from_a_position.command(ann, "resign").await)
        .says(lasted(2))
        .says(left_out("start"));

    for rules in ["thirteen", "fifteen", "seventeen"] {
        let game = Game::alone(ann, &format!("play side:fox level:hard rules:{rules}")).await;
        game.type_all("").await;
        let choices = ann.autocomplete("/foxgeese move move:").await;
        game.type_all(&choices[0].text()).await;
        game.command(ann, "resign").await.says(left_out("rules"));
    }
    for other in ["side:geese level:hard", "side:fox level:tough"] {
        let game = Game::alone(&world.ben, &format!("play {other}")).await;
        game.type_all("").await;
        game.command(&world.ben, "resign")
            .await
            .omits(m!(result_lasted));
    }
    board(&world, "all")
        .await
        .says(listed("1. Ann", length(1)))
        .lacks("Ben");
    assert_eq!(world.recount().await, 9);
}

#[tokio::test]
async fn the_board_follows_months_voids_and_resets() {
    let world = World::staged().await;
    let ann = &world.ann;
    resign_after(&world, ann, 3).await;
    world.pass(minutes(21 * 24 * 60)).await;
    board(&world, "month").await.says(m!(leaderboard_empty));
    resign_after(&world, ann, 2).await;
    let voided = resign_after(&world, ann, 4).await;
    board(&world, "month").await.says(listed("Ann", length(4)));

    ann.command("/foxgeese-admin void game:3").await;
    (Game::of(&voided, ann, ann).shows(m!(result_voided)).await)
        .says(m!(result_best_stands, best = length(3)))
        .says(m!(result_survival_left_out, reason = "no_result"));
    board(&world, "all").await.says(listed("Ann", length(3)));
    board(&world, "month").await.says(listed("Ann", length(2)));
    assert_eq!(world.recount().await, 2);

    let asked = ann.command("/foxgeese-admin reset").await;
    ann.click(asked.message(), label!(button_confirm)).await;
    board(&world, "all").await.says(m!(leaderboard_empty));
    resign_after(&world, ann, 1)
        .await
        .says(m!(result_best_stands, best = length(3)));
    ann.command("/foxgeese-admin void game:2").await;
    board(&world, "all").await.says(listed("Ann", length(1)));
}

#[tokio::test]
async fn a_holdout_is_exported_and_deleted_with_its_player() {
    let world = World::staged().await;
    let ben = &world.ben;
    resign_after(&world, ben, 2).await;
    assert_eq!(exported(ben).await["results"][0]["holdout_moves"], 2);
    let page = ben.command("/foxgeese privacy").await;
    let asked = ben.click(page.message(), label!(button_delete_data)).await;
    ben.click(asked.message(), label!(button_confirm)).await;
    board(&world, "all").await.says(m!(leaderboard_empty));
    resign_after(&world, ben, 1)
        .await
        .says(lasted(1).then(" ").then(m!(result_first_best)));
}

/// Ann's and Ben's rounds against the computer, in release 1's schema. The leaderboard was reset after the first.
const STORED_ROUNDS: &str = "
    CREATE TEMP TABLE stored AS
    SELECT 100 + key AS game, player, scope, value ->> 1 AS level, value ->> 2 AS rules, value ->> 3 AS side,
           value ->> 4 AS counting, value ->> 5 AS ending, unixepoch(value ->> 6) * 1000 + key AS at,
           trim(replace(format('%.*c', value ->> 7, 'm'), 'm', 'a3-a4 ')) AS moves
    FROM json_each(?) JOIN members ON name = value ->> 0;
    INSERT INTO games (id, scope, in_server, bot_present, opposition, rated, rules, rounds, side, phase, created_at)
    SELECT game, scope, 1, 1, level, 0, rules, 1, side, 'played_out', at FROM stored;
    INSERT INTO rounds (game, number, fox_seat, start, moves, assisted, ending, ended_at, counting)
    SELECT game, 0, iif(side = 'fox', 'first', 'second'), '', moves, counting = 'assisted', ending, at, counting FROM stored;
    INSERT INTO entries (id, game, round, seat, scope, player, opposition, rules, side, assisted, score, ranked, at)
    SELECT game, game, 0, 'first', scope, player, level, rules, side, counting = 'assisted', 'loss', counting = 'ranked', at FROM stored;
    INSERT INTO servers (id, reset_after) SELECT scope, game FROM stored WHERE game = 100;
    INSERT OR IGNORE INTO standings SELECT player, scope, 202612, 0, 0, 0, 1500, 350, 0.06, 0, 0, 0 FROM stored";

#[tokio::test]
async fn the_upgrade_fills_the_board_from_the_rounds_of_release_1() {
    let mut world = World::with_release_1().await;
    // The last number is of both sides' moves.
    let rounds = serde_json::json!([
        [
            "Ann",
            "hard",
            "classic",
            "fox",
            "ranked",
            "too_few_geese",
            "2026-12-01",
            50
        ],
        [
            "Ann",
            "hard",
            "classic",
            "fox",
            "ranked",
            "move_limit",
            "2026-12-31 23:59",
            61
        ],
        [
            "Ann",
            "hard",
            "classic",
            "fox",
            "ranked",
            "draw_agreed",
            "2027-01-01",
            80
        ],
        [
            "Ann",
            "hard",
            "classic",
            "fox",
            "ranked",
            "fox_trapped",
            "2027-01-02",
            25
        ],
        [
            "Ben",
            "hard",
            "classic",
            "fox",
            "ranked",
            "fox_resigned",
            "2027-01-02",
            83
        ],
        [
            "Ben",
            "hard",
            "classic",
            "fox",
            "assisted",
            "too_few_geese",
            "2027-01-03",
            90
        ],
        [
            "Ben",
            "hard",
            "fifteen",
            "fox",
            "ranked",
            "too_few_geese",
            "2027-01-03",
            90
        ],
        [
            "Ben",
            "hard",
            "classic",
            "geese",
            "ranked",
            "too_few_geese",
            "2027-01-03",
            90
        ],
        [
            "Ben",
            "medium",
            "classic",
            "fox",
            "ranked",
            "too_few_geese",
            "2027-01-03",
            90
        ],
        [
            "Cleo",
            "hard",
            "classic",
            "fox",
            "ranked",
            "geese_cannot_move",
            "2026-12-03",
            20
        ],
    ]);
    let mut sql = world.sql().await;
    sqlx::query(STORED_ROUNDS)
        .bind(rounds.to_string())
        .execute(&mut sql)
        .await
        .unwrap();
    sql.close().await.unwrap();
    world.start_staged().await;

    board(&world, "all")
        .await
        .says(listed("1. Cleo", m!(holdout, finish = "won", moves = 10)))
        .says(listed("2. Ann", m!(holdout, finish = "drawn", moves = 30)))
        .says(listed("3. Ben", length(41)));
    board(&world, "month")
        .await
        .says(listed("1. Ben", length(41)))
        .says(listed("2. Ann", length(40)))
        .lacks("Cleo");
    let won = m!(holdout, finish = "won", moves = 25);
    resign_after(&world, &world.ann, 1)
        .await
        .says(m!(result_best_stands, best = won));
}
