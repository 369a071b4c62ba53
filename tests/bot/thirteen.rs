//! `thirteen`: the rules of `fifteen` from the start of `classic`, under a name of its own.

use foxgeese_engine::{History, Level, Position, RuleSet, Side, best_move};

use crate::support::*;

fn named() -> Wording {
    m!(board_rules, rule_set = "thirteen")
}

/// Geese that step into every capture they can find, against the hard fox.
fn round_that_the_fox_wins() -> History {
    let mut history = History::new(Position::start(RuleSet::Thirteen, Side::Geese));
    while history.outcome().is_none() {
        let position = history.position();
        let loses = |&step: &_| {
            let replies = History::new(position.after(step)).legal_moves();
            replies.iter().map(|reply| reply.captures().len()).max()
        };
        let chosen = match position.turn() {
            Side::Geese => history.legal_moves().into_iter().max_by_key(loses),
            Side::Fox => best_move(&history, Level::Hard, 1),
        };
        history.play(chosen.unwrap()).unwrap();
    }
    history
}

#[tokio::test]
async fn every_way_to_start_gives_thirteen_geese_the_first_move() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let open = ann.command("/foxgeese open rules:thirteen").await;
    open.says(m!(challenge_rules, rule_set = "thirteen"));
    let accepted = ben.click(open.message(), label!(button_accept)).await;
    let mut boards = vec![accepted.message().clone()];
    boards.push(Game::between(ann, ben, "rules:thirteen").await.board());
    let solo = Game::alone(ann, "play side:geese level:easy rules:thirteen").await;
    boards.push(solo.board());
    ann.command("/foxgeese settings rules:thirteen").await;
    boards.push(Game::alone(ann, "hotseat").await.board());
    ann.command("/foxgeese-admin settings rules:thirteen").await;
    boards.push(Game::alone(ben, "hotseat").await.board());

    let start = pieces_in_words(Position::start(RuleSet::Classic, Side::Geese));
    for board in boards {
        board
            .says(named())
            .says(m!(board_title, side = "geese"))
            .says(m!(board_aims, geese = 10))
            .omits(m!(board_dice));
        assert!(alt_text(&board).starts_with(&start), "{board:?}");
    }
}

#[tokio::test]
async fn geese_retreat_and_are_counted_from_thirteen() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese settings text-board:true")
        .await;
    let game = Game::alone(&world.ann, "hotseat rules:thirteen").await;
    game.tap_all("b3-b4 d4-d5 b4-b3 d5-d4 e3-e4").await;
    game.board().says(m!(board_needs, geese = 10));
    game.tap("d4xf4")
        .await
        .says(m!(board_needs_more, geese = 9));
    game.menu(&world.ann, label!(button_how_to_play))
        .await
        .says(m!(rules_title, rule_set = "thirteen"))
        .says(m!(rules_aim, geese = 13, needed = 10))
        .says(m!(rules_first_move, dice = false));
}

#[tokio::test]
async fn a_round_is_hinted_scored_reviewed_replayed_and_retried_as_thirteen() {
    let mut world = World::staged().await;
    let (ann, history) = (world.ann.clone(), round_that_the_fox_wins());
    let game = Game::between(&ann, &world.ben, "rules:thirteen rated:false").await;
    let moves = Vec::from_iter(history.moves().iter().map(ToString::to_string));
    game.type_all(&moves[..moves.len() - 1].join(" ")).await;
    let hint = game.command(&world.ben, "hint").await;
    hint.says_privately(m!(hint_takes_enough));
    game.type_all(&moves[moves.len() - 1]).await;
    world.boards_shown().await;
    world.restart().await;

    let taken = 13 - history.position().geese().len();
    let verdict = m!(result_geese_taken, winner = "Ben", geese = taken);
    game.board().says(verdict.clone());
    game.command(&ann, "replay")
        .await
        .says(verdict.clone())
        .says(named());
    let review = game.command(&ann, "review").await;
    review.says(verdict).says(m!(review_mistake_heading));
    ann.command("/foxgeese settings text-board:true").await;
    let retry = ann.click(review.message(), label!(button_retry)).await;
    retry.says_privately(named());
    assert_eq!(world.recount().await, 2);
}

#[tokio::test]
async fn stats_keep_it_apart_from_fifteen() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "rules:thirteen").await;
    Game::won_by(&world.ben, &world.ann, "").await;
    let stats = world.ann.command("/foxgeese stats").await;
    stats
        .says(m!(stats_rule_set, rule_set = "thirteen", tally = won(1)))
        .omits(m!(stats_rule_set, rule_set = "fifteen"));
}

#[tokio::test]
async fn the_rules_claim_a_forced_win_only_where_it_is_proved() {
    let world = World::staged().await;
    let pages = RuleSet::ALL.into_iter().zip([true, false, false, true]);
    for (rule_set, proved) in pages {
        let line = format!("/foxgeese rules rules:{rule_set}");
        let page = world.ann.command(&line).await;
        assert_eq!(page.holds(m!(rules_forced_win)), proved, "{rule_set}");
    }
}
