//! A player's finished games.

use foxgeese_sandbox::Row;

use crate::support::*;

/// The numbers of the games on a page, from the top.
fn listed(page: &Message) -> Vec<u64> {
    let name = m!(game_name, game = wanted());
    let lines = page.embeds[0].description.lines();
    lines
        .filter_map(|line| name.read(line)?.parse().ok())
        .collect()
}

/// Picks the first entry of the menu in that row.
async fn pick(player: &Actor, page: &Message, row: usize) -> Reply {
    let Row::Select(menu) = &page.rows[row] else {
        panic!("no menu in {page:?}");
    };
    player
        .select_id(page, &menu.custom_id, &menu.options[0].value)
        .await
}

#[tokio::test]
async fn the_pages_go_from_the_newest_round_and_their_controls_outlive_a_restart() {
    let mut world = World::staged().await;
    let slow = Game::between(&world.ann, &world.ben, "").await;
    for _ in 0..9 {
        let game = Game::alone(&world.ann, "play side:geese level:easy").await;
        game.type_all("a3-a4").await;
        game.command(&world.ann, "resign").await;
    }
    slow.type_all("a3-a4").await;
    world.stage.advance(minutes(5));
    slow.command(&world.ben, "resign").await;
    let ended = world
        .stage
        .now()
        .duration_since(std::time::UNIX_EPOCH)
        .unwrap();

    let first = world.cleo.command("/foxgeese history player:@Ann").await;
    first
        .says_privately(m!(history_result, score = "win", side = "geese"))
        .says(m!(history_against, opponent = "Ben"))
        .says(m!(history_result, score = "loss"))
        .says(m!(
            history_against,
            opponent = m!(name_computer, level = "easy")
        ))
        .has(&format!("<t:{}:d>", ended.as_secs()))
        .offers(&[label!(button_next_page)]);
    assert_eq!(listed(first.message()), [1, 10, 9, 8, 7, 6, 5, 4]);
    let bens = world.ben.command("/foxgeese history").await;
    bens.says(m!(history_result, score = "loss", side = "fox"))
        .says(m!(history_against, opponent = "Ann"));

    world.restart().await;
    let second = world
        .cleo
        .click(first.message(), label!(button_next_page))
        .await;
    assert!(second.is_update());
    second.has("Ann").offers(&[label!(button_previous_page)]);
    assert_eq!(listed(second.message()), [3, 2]);
    let review = pick(&world.cleo, second.message(), 0).await;
    review.says_privately(m!(review_of));
    let replay = pick(&world.cleo, second.message(), 1).await;
    replay.says_publicly(m!(replay_of, game = 3));

    let beyond = format!("fg1:history:{}:{}", world.ann.id(), u32::MAX);
    let last = world.cleo.click_id(second.message(), &beyond).await;
    assert_eq!(listed(last.message()), [3, 2]);
}

#[tokio::test]
async fn only_results_that_stand_here_are_listed() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    Game::won_by(&ann.at("elsewhere"), &ben.at("elsewhere"), "").await;
    let voided = number(&Game::won_by(ann, ben, "").await).unwrap();
    ann.command(&format!("/foxgeese-admin void game:{voided}"))
        .await;
    let unplayed = Game::between(ann, ben, "").await;
    let none = m!(history_none, player = "Ann");
    ann.command("/foxgeese history").await.says_privately(none);

    unplayed.command(ann, "draw").await;
    unplayed
        .click(ben, label!(button_accept_offer, kind = "draw"))
        .await;
    let page = ann.command("/foxgeese history").await;
    page.says(m!(history_result, score = "draw"))
        .says(m!(history_against, opponent = "Ben"));
    assert_eq!(listed(page.message()), [unplayed.number]);
    assert!(
        page.message().rows.is_empty(),
        "a round with no move cannot be opened"
    );

    let privacy = ben.command("/foxgeese privacy").await;
    let question = ben
        .click(privacy.message(), label!(button_delete_data))
        .await;
    ben.click_id(question.message(), "fg1:delete").await;
    let page = ann.command("/foxgeese history").await;
    page.lacks("Ben").says(m!(name_anonymous));
}

#[tokio::test]
async fn a_round_that_was_played_on_keeps_its_number() {
    let world = World::staged().await;
    let (opening, last) = split_last(GEESE_WIN);
    let game = Game::alone(&world.ann, &format!("hotseat rounds:2 position:{opening}")).await;
    game.type_move(last).await;
    game.command(&world.ann, "undo").await;
    game.command(&world.ann, &format!("move move:{last}")).await;
    let page = world.ann.command("/foxgeese history").await;
    page.says(m!(history_hotseat, score = "win"))
        .says(m!(history_round, game = 1, round = 1))
        .omits(m!(history_round, round = 2));
    pick(&world.ann, page.message(), 1)
        .await
        .says(m!(result_trapped));
}

#[tokio::test]
async fn outside_a_server_a_history_is_its_players_alone() {
    let world = World::staged().await;
    let ann = world.ann.at("friends");
    let others = ann.command("/foxgeese history player:@Ben").await;
    others.says_privately(m!(refusal_private_game));
    ann.command("/foxgeese history")
        .await
        .says(m!(history_none));
}

#[tokio::test]
async fn rounds_with_help_or_from_a_set_position_are_marked() {
    let world = World::staged().await;
    let ann = &world.ann;
    for (options, before_resigning) in [
        ("", "resume"),
        ("", "hint"),
        ("position:a3-a4 d4-d5", "resume"),
    ] {
        let game = Game::alone(ann, &format!("play side:geese level:easy {options}")).await;
        game.type_all("g3-g4").await;
        game.command(ann, before_resigning).await;
        game.command(ann, "resign").await;
    }
    let page = ann.command("/foxgeese history").await;
    let (words, lost) = (page.words(), m!(history_result, score = "loss"));
    let marks = [m!(board_set_position), m!(history_assisted)];
    let marked = |line: &str| marks.each_ref().map(|mark| mark.is_in(line));
    let lines = words.lines().filter(|line| lost.is_in(line)).take(3);
    assert_eq!(
        Vec::from_iter(lines.map(marked)),
        [[true, false], [false, true], [false, false]]
    );
}
