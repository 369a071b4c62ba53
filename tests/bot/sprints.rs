//! `sprint`: `classic` from a book of late positions.

use std::collections::HashSet;

use foxgeese_engine::{History, Level, Position, Record, RuleSet, Side, best_move, sprint_starts};

use crate::support::*;

fn named() -> Wording {
    m!(rule_set_name, rule_set = "sprint")
}

/// The start that a picture shows.
#[track_caller]
fn start_of(board: &Message) -> Position {
    let is_shown = |start: &&Position| alt_text(board).starts_with(&pieces_in_words(**start));
    let start = sprint_starts().iter().find(is_shown);
    *start.unwrap_or_else(|| panic!("no start of the book in {board:?}"))
}

/// Types both sides' first moves, and gives the round so far.
async fn open(game: &Game) -> History {
    let mut history = History::new(start_of(&game.board()));
    for player in [&game.geese, &game.fox] {
        let chosen = best_move(&history, Level::Medium, 1).unwrap();
        history.play(chosen).unwrap();
        game.command(player, &format!("move move:{chosen}")).await;
    }
    history
}

pub async fn resign_round(game: &Game, player: &Actor) {
    let asked = game.command(player, "resign").await;
    if asked.is_private() {
        let mut buttons = asked.message().buttons();
        let round = buttons.find(|it| it.custom_id.ends_with(":resign:round"));
        (player.click_id(asked.message(), &round.unwrap().custom_id)).await;
    }
}

#[tokio::test]
async fn it_is_a_choice_wherever_rules_are_chosen() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let open = ann.command("/foxgeese open rules:sprint pace:rapid").await;
    open.says(m!(challenge_rules, rule_set = "sprint")).says(m!(
        challenge_pace,
        pace = "rapid",
        minutes = 3,
        seconds = 5
    ));
    let accepted = ben.click(open.message(), label!(button_accept)).await;
    let mut boards = vec![accepted.message().clone()];
    let solo = Game::alone(ann, "play side:geese level:easy rules:sprint").await;
    boards.push(solo.board());
    ann.command("/foxgeese settings rules:sprint").await;
    boards.push(Game::alone(ann, "hotseat").await.board());
    ann.command("/foxgeese-admin settings rules:sprint").await;
    boards.push(Game::alone(ben, "hotseat").await.board());
    for board in boards {
        start_of(board.says(named()));
    }
    start_of(&Analysis::open(&world.cleo, "rules:sprint").await.message);
    let rules = ben.command("/foxgeese rules").await;
    rules.says(m!(rules_sprint_aim)).omits(m!(rules_forced_win));

    let set = Game::alone(ann, "hotseat rules:sprint position:a3-a4").await;
    (set.board()).says(m!(rule_set_name, rule_set = "classic"));
}

#[tokio::test]
async fn between_people_it_is_a_pair_unless_they_say_otherwise() {
    let world = World::staged().await;
    let (ann, pair) = (&world.ann, m!(challenge_length, rounds = 2));
    let challenge = format!("challenge opponent:{} rules:sprint", world.ben.mention());
    ann.command("/foxgeese settings rules:sprint").await;
    for (line, is_pair) in [
        (&*challenge, true),
        ("open", true),
        ("open rounds:1", false),
        ("open rules:classic", false),
        ("open position:a3-a4", false),
    ] {
        let posted = ann.command(&format!("/foxgeese {line}")).await;
        assert!(!posted.is_private(), "{line}");
        assert_eq!(posted.holds(pair.clone()), is_pair, "{line}");
    }
    for line in ["hotseat", "play side:geese level:easy"] {
        Game::alone(ann, line).await.board().omits(m!(board_round));
    }
}

#[tokio::test]
async fn nobody_meets_a_start_again_soon_though_chance_repeats_itself() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let mut met = HashSet::new();
    for player in [ann, &ann.at("elsewhere"), ann] {
        world.stage.rewind_chance();
        let alone = Game::alone(player, "hotseat rules:sprint").await;
        assert!(met.insert(start_of(&alone.board())));
    }
    let game = Game::between(ben, ann, "rules:sprint rounds:4").await;
    for (loser, is_new) in [(ann, true), (ben, false), (ann, true), (ben, false)] {
        world.settle().await;
        assert_eq!(met.insert(start_of(&game.board())), is_new);
        world.stage.rewind_chance();
        resign_round(&game, loser).await;
    }
    world.settle().await;
    game.click(ann, label!(button_rematch)).await;
    world.stage.rewind_chance();
    (game.click(ben, label!(button_accept_offer, kind = "rematch"))).await;
    let rematch = world.stored_rounds().await.pop().unwrap();
    assert!(rematch.game > game.number && met.insert(rematch.history.start()));

    world.stage.rewind_chance();
    let newcomer = Game::alone(&world.cleo, "hotseat rules:sprint").await;
    assert!(met.contains(&start_of(&newcomer.board())));
}

#[tokio::test]
async fn the_coach_waits_until_a_rated_pair_is_over() {
    let mut world = World::staged().await;
    let (ann, ben, cleo) = (world.ann.clone(), world.ben.clone(), world.cleo.clone());
    let mut game = Game::between(&ann, &ben, "rules:sprint rounds:2").await;
    let analyse = |position: Position| format!("/foxgeese analyse position:{position}");
    let in_play = m!(refusal_in_rated_round, game = game.number);
    let start = start_of(&game.board());
    ann.command(&analyse(start)).await.says(in_play.clone());
    let first = open(&game).await;
    resign_round(&game, &ben).await;
    world.boards_shown().await;
    world.restart().await;

    assert_eq!(start_of(&game.board()), start);
    for &position in first.positions() {
        ben.command(&analyse(position)).await.says(in_play.clone());
    }
    let retry = format!("fg1:coach:retry:{}:0:0", game.number);
    for player in [&ann, &cleo] {
        for command in ["review", "analyse"] {
            let refused = game.command(player, command).await;
            refused.says_privately(m!(refusal_pair_not_over));
        }
        let refused = player.click_id(&game.board(), &retry).await;
        refused.says_privately(m!(refusal_pair_not_over));
    }
    game.swap_sides();
    open(&game).await;
    resign_round(&game, &ben).await;

    let round = format!("game:{}.1", game.number);
    let replay = ann.command(&format!("/foxgeese replay {round}")).await;
    let record = Record::read(record_in(replay.says(named()).message()), RuleSet::Fifteen);
    assert_eq!(record.unwrap().history(), &first);
    let review = ann.command(&format!("/foxgeese review {round}")).await;
    review.says(m!(review_title));
    let retried = ann.click_id(review.message(), &retry).await;
    assert_eq!(start_of(retried.says_privately(named()).message()), start);
    let stats = ann.command("/foxgeese stats").await;
    stats.says(m!(stats_rating));
    assert_eq!(world.recount().await, 4);
}

#[tokio::test]
async fn a_win_against_the_computer_climbs_its_own_ladder_and_no_leaderboard() {
    let world = World::staged().await;
    let ann = &world.ann;
    let game = Game::alone(ann, "play side:geese level:easy rules:sprint").await;
    let rounds = (0..).map(|seed| {
        let mut history = History::new(start_of(&game.board()));
        let level = |side| [Level::Beginner, Level::Tricky][usize::from(side == Side::Geese)];
        while let Some(chosen) = best_move(&history, level(history.position().turn()), seed) {
            history.play(chosen).unwrap();
        }
        history
    });
    let is_won = |it: &History| it.outcome().unwrap().winner() == Some(Side::Geese);
    let round = rounds.take(20).find(is_won).unwrap();
    let moves = Vec::from_iter(round.moves().iter().map(ToString::to_string)).join(" ");
    let (geese, fox) = by_side(&moves);
    world.stage.script(&fox);
    for played in geese {
        game.command(ann, &format!("move move:{played}")).await;
        world.settle().await;
    }

    (ann.command("/foxgeese stats").await)
        .says(m!(stats_sprint_ladder_title, beaten = 1, levels = 7))
        .says(m!(stats_rule_set, rule_set = "sprint", tally = won(1)))
        .omits(m!(stats_ladder_title));
    let board = ann.command("/foxgeese leaderboard board:computer").await;
    board.says(m!(leaderboard_empty));
    ann.command("/foxgeese history").await.says(named());
    assert_eq!(world.recount().await, 1);
}

#[tokio::test]
async fn a_hint_and_an_undo_work_from_the_start() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat rules:sprint").await;
    let start = open(&game).await.start();
    for _ in 0..2 {
        game.command(&world.ann, "undo").await;
    }
    assert_eq!(start_of(&game.board()), start);
    let hint = game.command(&world.ann, "hint").await;
    assert_eq!(start_of(hint.message()), start);
    assert!(m!(alt_arrow).is_in(alt_text(hint.message())));
}

#[tokio::test]
async fn nor_is_another_game_with_the_same_start_reviewed_meanwhile() {
    let world = World::staged().await;
    let other = Game::alone(&world.cleo, "hotseat rules:sprint").await;
    let start = start_of(&other.board());
    open(&other).await;
    resign_round(&other, &world.cleo).await;
    let game = Game::between(&world.ann, &world.ben, "rules:sprint").await;
    world.edit(Edit::SetStart(game.number, start)).await;
    let refused = other.command(&world.ann, "review").await;
    refused.says_privately(m!(refusal_in_rated_round, game = game.number));
    let allowed = other.command(&world.cleo, "review").await;
    allowed.says(m!(review_title));
}
