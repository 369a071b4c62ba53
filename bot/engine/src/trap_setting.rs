//! The hard fox in `classic`, which sets traps.
//!
//! The fox starts lost and is seldom better than drawn, so most of its moves are equal in
//! theory. It tells them apart by imagining short-sighted geese, and where their replies lead.
//!
//! Its safe way to draw is to slip behind the flock, where nothing can be won. So against geese
//! who keep losing birds it stays to hunt, even where perfect geese would trap it.

use crate::chance::jitter;
use crate::eval::{CERTAIN, Learned};
use crate::network::Network;
use crate::search::score::plies_to_end;
use crate::search::{Choice, Horizon, Search, Settings};
use crate::searches::{NOISE, PROGRESS, search_baseline};
use crate::{History, Move, RuleSet};

/// The node budgets of the imagined geese.
const IMAGINED_GEESE: [u64; 3] = [500, 1_000, 2_000];
/// The node budget for judging where one of their replies leads.
const SEQUEL_NODES: u64 = 1_500;
/// No imagined gain is larger than this, so none is worth a position that is won in theory.
const MOST_IMAGINED: i32 = CERTAIN * 5 / 4;
/// Geese are careless while they have lost more than one bird in this many plies.
const PLIES_A_GOOSE: usize = 40;

/// How the fox rates its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Geese {
    /// No trap is worth a draw or a win that the fox already holds.
    Careful,
    /// A good trap is worth risking the draw.
    Careless,
}

impl Geese {
    fn judged_by(history: &History) -> Self {
        let lost = history.start().geese.len() - history.position().geese.len();
        if lost * PLIES_A_GOOSE > history.moves().len() {
            Self::Careless
        } else {
            Self::Careful
        }
    }

    /// The weights, in thirds, of their best reply and of their likely ones.
    const fn weights(self) -> (i32, i32) {
        match self {
            Self::Careful => (2, 1),
            Self::Careless => (1, 2),
        }
    }

    fn search(self, game: &History, nodes: u64, seed: u64) -> Search<Learned<'static>> {
        let theory = Learned::new(Network::embedded(RuleSet::Classic));
        let evaluator = match self {
            Self::Careful => theory.with_baseline(PROGRESS),
            Self::Careless => theory.fearless().with_baseline(16),
        };
        Search::new(
            game,
            evaluator,
            Settings::full(nodes, Horizon::AnyMove),
            seed,
        )
    }

    /// The fox's mean score after the replies of the imagined geese, who are to move.
    fn likely_score(self, game: &mut History, seed: u64) -> i32 {
        let scores = IMAGINED_GEESE.map(|nodes| {
            let reply = search_baseline(game, nodes, seed ^ nodes)?;
            game.play(reply.play).ok()?;
            let sequel = self.search(game, SEQUEL_NODES, seed).run();
            game.undo();
            sequel.map(|choice| choice.score.clamp(-MOST_IMAGINED, MOST_IMAGINED))
        });
        // A game that ends this soon is drawn, or else the main search would have proved it.
        scores.into_iter().flatten().sum::<i32>() / IMAGINED_GEESE.len() as i32
    }
}

/// The fox's move. Its main search takes `nodes`, and imagining the replies about as many again.
pub(crate) fn fox_move(history: &History, nodes: u64, seed: u64) -> Option<Move> {
    let geese = Geese::judged_by(history);
    let (best_weight, likely_weight) = geese.weights();
    let mut game = history.clone();
    let merit = |&Choice { play, score }: &Choice| {
        // A proved result counts by its distance alone.
        if plies_to_end(score).is_some() || game.play(play).is_err() {
            return (best_weight + likely_weight) * score;
        }
        let likely = geese.likely_score(&mut game, seed);
        let whim = jitter(game.position().key() ^ seed, NOISE);
        game.undo();
        best_weight * score + likely_weight * likely + whim
    };
    let scored = geese.search(history, nodes, seed).score_all();
    scored.into_iter().max_by_key(merit).map(|best| best.play)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Side};

    #[test]
    fn a_lost_goose_counts_against_the_geese_for_a_while() {
        let mut game = History::new(Position::start(RuleSet::Classic, Side::Geese));
        let mut play = |moves: &str| {
            for text in moves.split(' ') {
                game.play(text.parse().unwrap()).unwrap();
            }
            Geese::judged_by(&game)
        };
        assert_eq!(play("c3-c4"), Geese::Careful);
        assert_eq!(play("d4xb4 g3-g4"), Geese::Careless);
        let shuffle = "b4-b5 g4-f4 b5-b4 f4-g4";
        for _ in 0..(PLIES_A_GOOSE - 4) / 4 {
            assert_eq!(play(shuffle), Geese::Careless);
        }
        assert_eq!(play(shuffle), Geese::Careful);
    }
}
