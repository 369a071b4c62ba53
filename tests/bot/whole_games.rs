//! Whole games with the real binary, by button and by command, killed in the middle.

use foxgeese_engine::{History, Level, Move, Position, RuleSet, Side, best_move};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::*;

#[derive(Clone, Copy)]
enum By {
    Button,
    Command,
}

impl By {
    async fn play(self, game: &Game, chosen: Move) {
        match self {
            Self::Button => _ = game.tap(&chosen.to_string()).await,
            Self::Command => game.type_all(&chosen.to_string()).await,
        }
    }
}

/// Careless geese, and a fox that takes what it can once the round is long enough to be rated.
fn casual_move(history: &History, luck: &mut ChaCha8Rng) -> Move {
    let mut moves = history.legal_moves();
    let taken = moves.iter().map(|open| open.captures().len());
    let wanted = if history.moves().len() < 10 {
        taken.min()
    } else {
        taken.max()
    };
    moves.retain(|open| Some(open.captures().len()) == wanted);
    *moves.choose(luck).unwrap()
}

#[track_caller]
fn assert_shows(game: &Game, history: &History) {
    let position = history.position();
    let expected = format!("{} ", pieces_in_words(position));
    assert!(
        alt_text(&game.board()).starts_with(&expected),
        "{position} is not {:?}",
        game.board()
    );
    assert_eq!(
        game.turn(),
        history.outcome().is_none().then_some(position.turn())
    );
}

fn record(history: &History, side: Side) -> Wording {
    match history.outcome().unwrap().winner() {
        Some(winner) if winner == side => tally(1, 0, 0),
        Some(_) => tally(0, 1, 0),
        None => tally(0, 0, 1),
    }
}

async fn two_people(rule_set: RuleSet, by: By) {
    let mut world = World::real().await;
    let game = Game::between(&world.ann, &world.ben, &format!("rules:{rule_set}")).await;
    let mut history = History::new(Position::start(rule_set, game.turn().unwrap()));
    let mut luck = ChaCha8Rng::seed_from_u64(5);
    while history.outcome().is_none() {
        if history.moves().len() == 7 {
            world.boards_shown().await;
            world.restart().await;
        }
        let chosen = casual_move(&history, &mut luck);
        by.play(&game, chosen).await;
        history.play(chosen).unwrap();
        assert_shows(&game, &history);
    }
    world.boards_shown().await;
    assert_eq!(game.boards().len(), 1, "old boards are removed");
    world.restart().await;
    let (geese, fox) = (
        listed("Ann", record(&history, Side::Geese)),
        listed("Ben", record(&history, Side::Fox)),
    );
    game.board()
        .says(geese.clone())
        .says(fox.clone())
        .says(m!(board_line_up, geese = "Ann"))
        .says(m!(board_line_up, fox = "Ben"));
    world
        .cleo
        .command("/foxgeese leaderboard board:wins")
        .await
        .says_publicly(geese)
        .says(fox);
    assert_eq!(world.recount().await, 2);
}

async fn against_the_computer(side: Side, by: By) {
    let mut world = World::real().await;
    let game = Game::alone(&world.ann, &format!("play side:{side} level:easy")).await;
    let mut history = History::new(Position::start(RuleSet::Classic, Side::Geese));
    let mut killed = false;
    while history.outcome().is_none() {
        if history.position().turn() != side {
            let board = world
                .ann
                .sees(|board| {
                    !board.is_private()
                        && board.id >= game.board().id
                        && board.button(label!(button_refresh)).is_none()
                })
                .await;
            let (last_move, words) = (
                fox_played(wanted()).or(goose_played(wanted())),
                board.words(),
            );
            let reply = last_move.read(&words).unwrap().parse();
            history.play(reply.unwrap()).unwrap();
            assert_shows(&game, &history);
            continue;
        }
        if history.moves().len() >= 6 && !std::mem::replace(&mut killed, true) {
            world.boards_shown().await;
            world.restart().await;
        }
        let chosen = best_move(&history, Level::Hard, 1).unwrap();
        by.play(&game, chosen).await;
        history.play(chosen).unwrap();
    }
    assert_shows(&game, &history);
    let tally = record(&history, side);
    game.board().says(m!(
        result_solo_record,
        player = "Ann",
        level = "easy",
        tally = tally.clone()
    ));
    world
        .ann
        .command("/foxgeese stats")
        .await
        .says_privately(m!(stats_level, level = "easy", tally = tally));
    let won = history.outcome().unwrap().winner() == Some(side);
    let entry = if won {
        listed(
            "Ann",
            m!(leaderboard_feat, level = "easy", side = side, times = 1),
        )
    } else {
        m!(leaderboard_empty)
    };
    world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await
        .says(entry);
    assert_eq!(world.recount().await, 1);
}

macro_rules! games {
    ($($name:ident: $game:expr;)*) => {$(
        #[tokio::test]
        async fn $name() {
            $game.await;
        }
    )*};
}

games! {
    classic_by_button: two_people(RuleSet::Classic, By::Button);
    classic_by_command: two_people(RuleSet::Classic, By::Command);
    thirteen_by_button: two_people(RuleSet::Thirteen, By::Button);
    fifteen_by_button: two_people(RuleSet::Fifteen, By::Button);
    fifteen_by_command: two_people(RuleSet::Fifteen, By::Command);
    seventeen_by_button: two_people(RuleSet::Seventeen, By::Button);
    seventeen_by_command: two_people(RuleSet::Seventeen, By::Command);
    fox_against_the_computer_by_button: against_the_computer(Side::Fox, By::Button);
    fox_against_the_computer_by_command: against_the_computer(Side::Fox, By::Command);
    geese_against_the_computer_by_button: against_the_computer(Side::Geese, By::Button);
    geese_against_the_computer_by_command: against_the_computer(Side::Geese, By::Command);
}

#[tokio::test]
async fn the_computer_varies_its_play() {
    let world = World::real().await;
    for level in Level::ALL {
        let mut lines = std::collections::HashSet::new();
        // Even one choice between two moves is missed only once in half a million runs.
        for _ in 0..20 {
            let game = Game::alone(&world.ann, &format!("play side:fox level:{level}")).await;
            lines.insert(alt_text(&game.shows(m!(board_title, side = "fox")).await).to_owned());
            let asked = game.menu(&world.ann, label!(button_abandon)).await;
            world
                .ann
                .click(asked.message(), label!(button_confirm))
                .await;
            if lines.len() > 1 {
                break;
            }
        }
        assert!(lines.len() > 1, "{level} always opens alike");
    }
}
