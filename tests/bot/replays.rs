//! Replays, and rounds far longer than usual.

use foxgeese_engine::{History, Move, Position, Record, RuleSet, Side};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::*;

#[tokio::test]
async fn a_replay_is_a_public_animation_with_its_record() {
    let mut world = World::real().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all(GEESE_WIN).await;
    world.restart().await;
    for replay in [
        world.ann.command("/foxgeese replay").await,
        game.click(&world.ben, label!(button_replay)).await,
    ] {
        replay
            .says_publicly(m!(replay_title))
            .lacks("d4-e4")
            .says(m!(replay_see_file))
            .says(m!(result_trapped));
        let record = Record::read(record_in(replay.message()), RuleSet::Fifteen).unwrap();
        let moves = Vec::from_iter(record.history().moves().iter().map(ToString::to_string));
        assert_eq!(
            (record.rule_set(), &*moves.join(" ")),
            (RuleSet::Classic, GEESE_WIN)
        );
        assert_eq!(record.tag("Result"), Some("1-0"));
        assert_eq!(
            record.tag("Fox"),
            Some(label!(name_hotseat, seat = "second"))
        );
        assert!(
            m!(
                alt_replay,
                position = m!(alt_won, side = "geese").after(anything())
            )
            .ends(alt_text(replay.message()))
        );
        let picture = replay.message().picture().unwrap();
        assert!(picture.name.ends_with(".gif"));
        let frames = gif::Decoder::new(&picture.bytes[..]).unwrap().into_iter();
        assert_eq!(frames.map(Result::unwrap).count(), 26);
    }
}

/// Quiet moves at random, and progress only when a draw is near.
fn long_round(plies: usize) -> History {
    let mut luck = ChaCha8Rng::seed_from_u64(1);
    let mut history = History::new(Position::start(RuleSet::Classic, Side::Geese));
    while history.moves().len() < plies {
        let (position, mut moves) = (history.position(), history.legal_moves());
        let wants_progress = position.quiet_plies() > 40;
        moves.shuffle(&mut luck);
        moves.sort_by_key(|&play| {
            (
                play.is_jump(),
                (position.after(play).quiet_plies() == 0) != wants_progress,
            )
        });
        history.play(moves[0]).unwrap();
        if history.outcome().is_some() {
            (0..30).for_each(|_| _ = history.undo());
        }
    }
    history
}

#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn a_round_of_a_thousand_moves_gets_a_replay_and_a_review() {
    let world = World::staged().await;
    let game = Game::alone(&world.ann, "hotseat").await;
    let moves: Vec<String> = long_round(1000)
        .moves()
        .iter()
        .map(ToString::to_string)
        .collect();
    world.edit(Edit::SetMoves(&moves.join(" "))).await;
    game.command(&world.ann, "resign").await;

    let replay = game.command(&world.ann, "replay").await;
    let record = record_in(replay.says(m!(replay_long_file, limit = 6000)).message());
    let listed = record
        .split_whitespace()
        .filter(|word| word.parse::<Move>().is_ok());
    assert_eq!(Vec::from_iter(listed), moves);
    assert_eq!(alt_text(replay.message()), m!(alt_replay, moves = 1000));
    let review = game.command(&world.ann, "review").await;
    world
        .ann
        .click_id(
            review.says(m!(review_of)).message(),
            "fg1:coach:review:1:0:last",
        )
        .await
        .says(m!(review_step_title, number = 1000, moves = 1000));
}

#[tokio::test]
async fn where_files_are_refused_the_moves_stand_in_for_the_record() {
    let world = World::staged().await;
    Game::won_by(&world.ann, &world.ben, "").await;
    world.set_bot_permissions("general", Permissions::MEMBER - Permissions::ATTACH_FILES);
    world.ann.command("/foxgeese replay").await.has(TEN_PLIES);
}
