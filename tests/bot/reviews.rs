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
    let opening = game.click(&world.cleo, label!(button_review)).await;
    let summary = world.cleo.click(opening.message(), label!(button_summary));
    let summary = summary.await.message().clone();
    summary
        .says_privately(deciding_move())
        .says(m!(review_decided, side = "geese").or(m!(review_likely_decided, side = "geese")))
        .omits(m!(review_accuracy_title));
    assert!(deciding_move().begins(footer(&summary)));
    assert!(m!(alt_mistake).is_in(alt_text(&summary)));
    assert_eq!(summary.picture().unwrap().dimensions, Some((600, 750)));
    assert!(m!(alt_graph, moves = 18).is_in(alt_text(&summary)));

    world.restart().await;
    let cleo = &world.cleo;
    cleo.click(&summary, label!(button_next_move))
        .await
        .says(m!(review_step_title, number = 17))
        .says(m!(fault_ignores_attack, played = "d1-e1", at = "e4"));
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
    first.says(m!(fault_steps_into_jump, played = "e3-e4"));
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
    end.says(m!(review_played, side = "fox", played = "e3xe5"));
    last_chance.says(m!(standing_forced, moves = 1, winner = "fox"));
    assert_eq!(
        cleo.click(last_chance.message(), label!(button_summary))
            .await
            .text(),
        summary.text()
    );
}

/// The pages that `label` leads through, beginning with `first`.
async fn pages(player: &Actor, first: &Message, label: &str) -> Vec<Message> {
    let mut pages = vec![first.clone()];
    while let Some(page) = pages.last().filter(|page| page.labels().contains(&label)) {
        let next = player.click(page, label).await.message().clone();
        pages.push(next);
    }
    pages
}

#[tokio::test]
async fn a_review_opens_on_the_askers_own_three_costliest_mistakes_and_shows_why() {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, lost_round(&world, "").await);
    let opening = game.click(ann, label!(button_review)).await;
    opening
        .says_privately(m!(
            review_mistake_heading,
            rank = 1,
            count = 3,
            number = 17,
            decides = "yes"
        ))
        .says(m!(fault_ignores_attack, played = "d1-e1", at = "e4"));
    assert!(m!(alt_mistake, played = "d1-e1").is_in(alt_text(opening.message())));

    let shown = ann.click(opening.message(), label!(button_show)).await;
    shown.says(m!(review_line)).has("d1-e1").has("e3xe5");
    assert!(m!(alt_line).begins(alt_text(shown.message())));
    assert!(m!(alt_won, side = "fox").is_in(alt_text(shown.message())));
    let mistakes = pages(ann, shown.message(), label!(button_next_mistake)).await;
    assert_eq!(mistakes.len(), 3);
    for later in &mistakes[1..] {
        assert!(m!(alt_to_move, side = "geese").is_in(alt_text(later)));
    }

    let winners = game.click(&world.ben, label!(button_review)).await;
    winners.omits(m!(fault_ignores_attack));
}

#[tokio::test]
async fn every_lost_goose_has_a_page_with_its_cause() {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, lost_round(&world, "").await);
    let mut page = game.click(ann, label!(button_review)).await;
    for label in [label!(button_summary), label!(button_lost_geese)] {
        page = ann.click(page.message(), label).await;
    }
    let losses = pages(ann, page.message(), label!(button_next_move)).await;
    assert_eq!(losses.len(), 5);
    for (page, number) in losses.iter().zip([2, 6, 8, 12, 18]) {
        page.says(m!(review_loss_heading, count = 5, number = number));
        assert_eq!(footer(page).lines().count(), 2, "{page:?}");
    }
    losses[0].says(m!(fault_steps_into_jump, played = "e3-e4"));
}

/// Presses the button of a retry whose id ends in the move.
async fn try_move(player: &Actor, retry: &Message, tried: &str) -> Reply {
    let mut ids = retry.buttons().map(|button| &button.custom_id);
    let id = ids.find(|id| id.ends_with(&format!(":{tried}"))).unwrap();
    player.click_id(retry, id).await
}

#[tokio::test]
async fn retry_begins_before_the_mistake_and_judges_the_new_move() {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, lost_round(&world, "").await);
    let mut page = game.click(ann, label!(button_review)).await;
    // The last of these pages shows the jump that punished the first move.
    for label in [
        label!(button_summary),
        label!(button_first_move),
        label!(button_next_move),
        label!(button_next_move),
    ] {
        page = ann.click(page.message(), label).await;
    }
    for (tried, answer) in [
        ("e3-e4", m!(retry_same)),
        (
            "c3-c4",
            m!(retry_no_better)
                .then(" ")
                .then(m!(fault_steps_into_jump, played = "c3-c4")),
        ),
        ("a3-a4", m!(retry_better, tried = "a3-a4", played = "e3-e4")),
    ] {
        world.stage.advance(Duration::from_secs(5));
        let retry = ann.click(page.message(), label!(button_retry)).await;
        retry.says(m!(retry_task, played = "e3-e4"));
        assert!(alt_text(retry.message()).starts_with(&pieces_in_words(classic_after(""))));
        page = try_move(ann, retry.message(), tried).await;
        assert!(page.says(answer).is_update());
    }
    assert_eq!(count_exported(ann, "games", json!({})).await, 1);

    world.stage.script(&["d4-d5"]);
    let board = ann.click(page.message(), label!(button_play_on)).await;
    board
        .says_privately(m!(board_line_up, geese = "Ann", fox = computer("medium")))
        .says(m!(board_assisted));
    assert!(alt_text(board.message()).starts_with(&pieces_in_words(classic_after("a3-a4 d4-d5"))));
}

#[tokio::test]
async fn a_retry_can_play_a_chain() {
    let world = World::staged().await;
    let (ann, game) = (
        &world.ann,
        Game::alone(
            &world.ann,
            "hotseat rules:thirteen position:.../.../......./..GF.../..G..../G.G/GGG f 0",
        )
        .await,
    );
    game.type_all("d4-e4").await;
    game.command(ann, "resign").await;
    let opening = game.click(ann, label!(button_review)).await;
    let retry = ann
        .click_id(opening.message(), "fg1:coach:review:1:0:try:0")
        .await;
    let midway = try_move(ann, retry.message(), "chain:d4xb4").await;
    ann.click(midway.message(), label!(button_stop))
        .await
        .says(m!(fault_misses_jump, better = "d4xb4xd2"));
}

#[tokio::test]
async fn playing_on_from_reviews_keeps_one_game_open_and_ends_no_other() {
    let world = World::staged().await;
    let (ben, game) = (&world.ben, lost_round(&world, "").await);
    ben.command("/foxgeese play side:geese level:easy private:true")
        .await;
    let page = game.click(ben, label!(button_review)).await;
    // This is the `Retry` of an earlier release. From the end, a player goes back to their own last turn.
    let play_on = || ben.click_id(page.message(), "fg1:coach:retry:1:0:18");
    play_on().await;
    let board = play_on().await;
    assert_eq!(
        count_exported(ben, "games", json!({ "phase": "playing" })).await,
        2
    );
    assert_eq!(
        count_exported(ben, "games", json!({ "phase": "abandoned", "retry": 1 })).await,
        1
    );

    Game::of(
        board.says(m!(board_line_up, fox = "Ben")).message(),
        ben,
        ben,
    )
    .tap("e3xe5")
    .await
    .says(m!(result_title_won, side = "fox"));
    ben.command("/foxgeese leaderboard board:computer")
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
            .says_privately(m!(review_of))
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
            .click(&summary, label!(button_summary))
            .await;
    }
    assert_eq!(
        world.stage.reviews_begun(),
        10,
        "turning a page needs no new review"
    );
}

/// Plays `opening` and then so many `plies` round `circle`, and gives the words of all those pages but the last.
async fn review_of_circles(opening: &str, circle: &str, plies: usize) -> Vec<String> {
    let world = World::staged().await;
    let (ann, game) = (&world.ann, Game::alone(&world.ann, "hotseat").await);
    game.type_all(opening).await;
    for played in circle.split(' ').cycle().take(plies) {
        game.type_all(played).await;
    }
    game.command(ann, "resign").await;
    let opening = game.click(ann, label!(button_review)).await;
    let mut page = ann
        .click_id(opening.message(), "fg1:coach:review:1:0:last")
        .await;
    let mut footers = Vec::new();
    for _ in 1..plies {
        // Taps are throttled.
        world.stage.advance(Duration::from_secs(1));
        page = ann
            .click(page.message(), label!(button_previous_move))
            .await;
        let lines = page.text();
        let lines = lines
            .lines()
            .filter(|line| !m!(review_step_title).is_in(line));
        footers.insert(0, Vec::from_iter(lines).join("\n"));
    }
    footers
}

#[tokio::test]
async fn a_position_that_comes_round_again_is_judged_the_same() {
    let opening = "a3-a4 d4-e4 b3-b4 e4-d4 c3-c4 d4-d5 g3-g4 d5-c5 d3-c3 c5-b5 c3-b3 b5-a5 c2-c3 a5xa3 \
        c4-c5 a3-a4 c3-c4 a4-a3 d2-d3";
    let pages = review_of_circles(opening, "a3-a4 c5-d5 a4-a3 d5-c5", 8).await;
    // A mistake is explained once, and its twin points to it.
    let is_twin = |page: &str| m!(review_same_mistake).is_in(page);
    for (first, again) in pages.iter().zip(&pages[4..]) {
        assert!(
            first == again || is_twin(first) || is_twin(again),
            "{pages:#?}"
        );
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
    // The first time round, a mistake is explained at length.
    for (page, first) in pages[4..].iter().zip(pages[4..8].iter().cycle()) {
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

    let opening = game.click(ann, label!(button_review)).await;
    let mistakes = pages(ann, opening.message(), label!(button_next_mistake)).await;
    let hurried = m!(
        fault_allows_win,
        side = "fox",
        played = "g5-g4",
        moves = 5,
        better = "g5-f5"
    );
    let page = mistakes
        .iter()
        .find(|page| page.holds(hurried.clone()))
        .unwrap();
    let retry = ann.click(page, label!(button_retry)).await;
    assert!(alt_text(&before_move_18).starts_with(alt_text(retry.message())));
    let better = try_move(ann, retry.message(), "g5-f5").await;
    let board = ann
        .click(
            better.says(m!(retry_better)).message(),
            label!(button_play_on),
        )
        .await;
    board.says(computer("hard"));
    let summary = ann
        .click_id(better.message(), "fg1:coach:review:1:0:summary")
        .await;
    summary
        .omits(m!(review_accuracy, side = "fox"))
        .says(m!(review_accuracy, side = "geese"));
}
