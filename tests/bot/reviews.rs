//! Reviews: the summary, stepping, retrying, and who may look.

use crate::support::*;
use crate::tutorial::footer;

/// The hard computer's geese trap a fox without ever giving it a chance.
const CORNERED: &str = "a3-a4 d4-d5 e3-e4 d5-e5 e2-e3 e5-f5 d3-d4 f5-g5 c3-c4 g5-f5 c4-c5 f5-g5 e4-e5 g5-f5 \
    c5-d5 f5-g5 d2-d3 g5-g4 e5-f5 g4-f4 e3-e4 f4-g4 f3-f4 g4-g5 d5-e5 g5-g4 f5-g5";

fn deciding_move() -> Wording {
    m!(review_decided).or(m!(review_likely_decided))
}

/// Ann's geese lose to Ben's fox.
async fn lost_round(world: &World, options: &str) -> Game {
    let game = Game::between(&world.ann, &world.ben, options).await;
    game.type_all(FOX_WINS).await;
    game
}

#[tokio::test]
async fn a_review_names_the_deciding_move_and_steps_through_the_round_across_a_restart() {
    let mut world = World::real().await;
    let game = lost_round(&world, "").await;
    let summary = game
        .click(&world.cleo, label!(button_review))
        .await
        .message()
        .clone();
    summary
        .says_privately(deciding_move())
        .says(m!(review_decided, side = "geese").or(m!(review_likely_decided, side = "geese")))
        .says(m!(review_accuracy, player = "Ann", side = "geese"))
        .says(m!(review_accuracy, player = "Ben", side = "fox"))
        .says(m!(review_accuracy_title));
    assert!(deciding_move().begins(footer(&summary)));
    assert!(m!(alt_mistake).is_in(alt_text(&summary)));
    assert_eq!(summary.picture().unwrap().dimensions, Some((600, 750)));
    assert!(m!(alt_graph, moves = 18).is_in(alt_text(&summary)));

    world.restart().await;
    let cleo = &world.cleo;
    cleo.click(&summary, label!(button_next_move))
        .await
        .says(m!(review_decides));
    let start = cleo.click(&summary, label!(button_first_move)).await;
    assert!(
        start.is_update()
            && start
                .message()
                .button(label!(button_previous_move))
                .unwrap()
                .disabled
    );
    start
        .says(m!(review_step_title, number = 0))
        .says(
            m!(standing_winning)
                .or(m!(standing_better))
                .or(m!(standing_level)),
        )
        .omits(m!(standing_forced));
    let first = cleo.click(start.message(), label!(button_next_move)).await;
    first.says(m!(review_step_title, number = 1, moves = 18));
    let played = m!(review_played, side = "geese", played = "e3-e4");
    assert!(played.begins(footer(first.message())));
    let end = cleo.click(first.message(), label!(button_last_move)).await;
    assert!(
        end.says(wins("Ben"))
            .message()
            .button(label!(button_next_move))
            .unwrap()
            .disabled
    );
    let last_chance = cleo
        .click(end.message(), label!(button_previous_move))
        .await;
    last_chance.says(m!(standing_forced, moves = 1, winner = "fox"));
    assert_eq!(
        cleo.click(last_chance.message(), label!(button_summary))
            .await
            .text(),
        summary.text()
    );
}

#[tokio::test]
async fn retry_starts_a_private_assisted_game_from_the_position_shown() {
    let world = World::staged().await;
    lost_round(&world, "").await;
    let summary = world
        .ann
        .command("/foxgeese review")
        .await
        .message()
        .clone();
    let retry = world.ann.click(&summary, label!(button_retry)).await;
    retry
        .says_privately(m!(board_line_up, geese = "Ann"))
        .says(m!(board_line_up, fox = computer("medium")))
        .says(m!(board_assisted));
    let position = String::from_iter(alt_text(retry.message()).split_inclusive('.').take(3));
    let with_arrow = m!(alt_arrow).after(format!("{position} "));
    assert!(with_arrow.begins(alt_text(&summary)), "{summary:?}");

    // From the end, a player goes back to their own last turn.
    let end = world
        .ben
        .click(
            world.ben.command("/foxgeese review").await.message(),
            label!(button_last_move),
        )
        .await;
    let retry = world.ben.click(end.message(), label!(button_retry)).await;
    Game::of(
        retry.says(m!(board_line_up, fox = "Ben")).message(),
        &world.ben,
        &world.ben,
    )
    .tap("e3xe5")
    .await
    .says(m!(result_title_won, side = "fox"));
    world
        .ben
        .command("/foxgeese leaderboard board:computer")
        .await
        .says(m!(leaderboard_empty));
    assert_eq!(world.recount().await, 3);
}

#[tokio::test]
async fn any_finished_round_of_a_match_can_be_named() {
    let world = World::staged().await;
    let ann = &world.ann;
    ann.command("/foxgeese review")
        .await
        .says_privately(m!(refusal_no_finished_round));
    let mut game = lost_round(&world, "rounds:3").await;
    ann.command("/foxgeese review")
        .await
        .says(m!(board_round, round = 1, rounds = 3));
    ann.command("/foxgeese review game:1.2")
        .await
        .says_privately(m!(refusal_round_not_over));
    game.swap_sides();
    game.type_all(GEESE_WIN).await;

    let offered = ann.autocomplete("/foxgeese review game:").await;
    assert_eq!(
        offered
            .iter()
            .map(|choice| choice.text())
            .collect::<Vec<_>>(),
        ["1.2", "1.1"]
    );
    ann.command("/foxgeese review game:1")
        .await
        .says(m!(board_round, round = 2, rounds = 3));
    ann.command("/foxgeese replay game:1.1")
        .await
        .says(m!(board_round, round = 1, rounds = 3));
    ann.command("/foxgeese review game:1.3")
        .await
        .says_privately(m!(refusal_no_such_round));
    ann.command("/foxgeese review game:1.0")
        .await
        .says_privately(m!(refusal_bad_option));
    ann.at("games")
        .command("/foxgeese review")
        .await
        .says_privately(m!(refusal_which_round));

    let unplayed = Game::alone(ann, "hotseat").await;
    unplayed
        .command(ann, "resign")
        .await
        .offers(&[label!(button_play_again)]);
    unplayed
        .command(ann, "review")
        .await
        .says_privately(m!(refusal_no_moves_played));
}

#[tokio::test]
async fn a_server_keeps_its_rounds_to_itself_and_a_chat_to_its_players() {
    let world = World::staged().await;
    let board = lost_round(&world, "").await.board();
    let away = world.ann.at("elsewhere");
    let there = away.command("/foxgeese leaderboard").await;
    let looks = [
        ("review", label!(button_review), m!(review_of, game = 2)),
        ("replay", label!(button_replay), m!(replay_of, game = 2)),
    ];
    for (command, look, _) in &looks {
        away.command(&format!("/foxgeese {command} game:1"))
            .await
            .says_privately(m!(refusal_no_such_game));
        let id = &board.button(look).unwrap().custom_id;
        away.click_id(there.message(), id)
            .await
            .says_privately(m!(refusal_no_such_game));
    }

    let [ann, ben, cleo] = [&world.ann, &world.ben, &world.cleo].map(|player| player.at("friends"));
    let game = Game::between(&ann, &ben, "").await;
    game.tap_all(FOX_WINS).await;
    for (_, look, heading) in looks {
        game.click(&cleo, look)
            .await
            .says_privately(m!(refusal_private_game));
        game.click(&ben, look).await.says(heading);
    }
}

#[tokio::test]
async fn ten_reviews_at_once_share_one_thread_and_hold_up_no_move() {
    let world = World::staged().await;
    let players = [&world.ann, &world.ben];
    let mut finished = Vec::new();
    for player in players.repeat(5) {
        let game = Game::alone(player, "hotseat").await;
        game.type_all("e3-e4 d4xf4").await;
        game.command(player, "resign").await;
        finished.push(game);
    }
    world.stage.hold_reviews(true);
    let reviews: Vec<_> = finished
        .iter()
        .map(|game| tokio::spawn(game.geese.click(&game.board(), label!(button_review))))
        .collect();
    world
        .wait_until(|| {
            world
                .messages("general")
                .iter()
                .filter(|message| message.thinking)
                .count()
                == 10
        })
        .await;

    let game = Game::alone(&world.ann, "play side:geese level:hard").await;
    game.tap("a3-a4").await;
    game.shows(fox_played(anything())).await;
    assert_eq!(world.stage.reviews_begun(), 1);

    world.stage.hold_reviews(false);
    for review in reviews {
        let summary = review
            .await
            .unwrap()
            .says_privately(m!(review_accuracy_title))
            .message()
            .clone();
        world
            .user(
                if summary.private_to == Some(world.ann.id()) {
                    "Ann"
                } else {
                    "Ben"
                },
                "general",
            )
            .click(&summary, label!(button_last_move))
            .await;
    }
    assert_eq!(
        world.stage.reviews_begun(),
        10,
        "turning a page needs no new review"
    );
}

/// Plays `opening` and then so many `plies` round `circle`, and gives the footer and the advice of all those but the last.
async fn review_of_circles(opening: &str, circle: &str, plies: usize) -> Vec<String> {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, Game::alone(&world.ann, "hotseat").await);
    game.type_all(opening).await;
    for played in circle.split(' ').cycle().take(plies) {
        game.type_all(played).await;
    }
    game.command(ann, "resign").await;
    let mut page = ann
        .click(
            game.click(ann, label!(button_review)).await.message(),
            label!(button_last_move),
        )
        .await;
    let mut footers = Vec::new();
    for _ in 1..plies {
        // Taps are throttled.
        world.stage.advance(Duration::from_secs(1));
        page = ann
            .click(page.message(), label!(button_previous_move))
            .await;
        let advice = page.message().embeds[0].description.lines().last().unwrap();
        footers.insert(0, format!("{}\n{advice}", footer(page.message())));
    }
    footers
}

#[tokio::test]
async fn a_position_that_comes_round_again_is_judged_the_same() {
    let opening = "a3-a4 d4-e4 b3-b4 e4-d4 c3-c4 d4-d5 g3-g4 d5-c5 d3-c3 c5-b5 c3-b3 b5-a5 c2-c3 a5xa3 \
        c4-c5 a3-a4 c3-c4 a4-a3 d2-d3";
    let pages = review_of_circles(opening, "a3-a4 c5-d5 a4-a3 d5-c5", 8).await;
    // Only one move can be the deciding one; its twin is a mistake too.
    let is_error = |page: &str| m!(review_decides).or(m!(review_mistake)).is_in(page);
    for (first, again) in pages.iter().zip(&pages[4..]) {
        let (first, again) = (
            first.split_once('\n').unwrap(),
            again.split_once('\n').unwrap(),
        );
        assert!(
            first.0 == again.0 || (is_error(first.0) && is_error(again.0)),
            "{pages:#?}"
        );
        assert_eq!(first.1, again.1);
    }
}

#[tokio::test]
async fn a_page_says_so_when_the_draw_count_changes_a_judgement() {
    let before_the_trap = CORNERED.rsplitn(4, ' ').last().unwrap();
    let pages = review_of_circles(
        &format!("{before_the_trap} d1-d2 g5-g4"),
        "a4-b4 g4-g5 b4-a4 g5-g4",
        59,
    )
    .await;
    let says_so = |page: &String| m!(review_same_position).is_in(page);
    for (page, first) in pages.iter().zip(pages[..4].iter().cycle()) {
        assert_eq!(page != first, says_so(page), "{pages:#?}");
    }
    assert!(pages.iter().position(says_so) > Some(20), "{pages:#?}");
}

#[tokio::test]
async fn a_fox_that_never_had_a_chance_learns_where_it_could_have_held_out_and_retries_there() {
    let world = World::staged().await;
    let (ann, (geese, fox)) = (&world.ann, by_side(CORNERED));
    world.stage.script(&geese);
    let game = Game::alone(ann, "play side:fox level:hard").await;
    game.type_all(&fox[..8].join(" ")).await;
    let before_move_18 = game.board();
    game.type_all(&fox[8..].join(" ")).await;

    let summary = game.click(ann, label!(button_review)).await;
    assert_eq!(
        footer(
            summary
                .omits(m!(review_accuracy, percent = 100, side = "fox"))
                .message()
        ),
        m!(
            review_held_out,
            side = "fox",
            number = 18,
            played = "g5-g4",
            lost_in = 5,
            better = "g5-f5",
            survives = 5
        )
    );
    ann.click(summary.message(), label!(button_next_move))
        .await
        .says(m!(review_hasty, best = "g5-f5"))
        .says(m!(standing_forced, moves = 5, winner = "geese"));
    let retry = ann.click(summary.message(), label!(button_retry)).await;
    assert_eq!(
        alt_text(retry.says(computer("hard")).message()),
        alt_text(&before_move_18)
    );
}
