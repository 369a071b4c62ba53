//! Proves that hard geese win, by following every reply of the fox to their moves.

use std::collections::HashMap;
use std::io::Write;

use anyhow::{Context, bail, ensure};
use clap::{Args, value_parser};
use foxgeese_engine::{History, Level, Move, Position, RuleSet, Side, best_move};

#[derive(Args, Clone, Copy)]
pub struct Prove {
    /// classic, thirteen, fifteen or seventeen
    #[arg(long, default_value_t = RuleSet::Seventeen)]
    pub rules: RuleSet,
    /// Give up after this many positions with the geese to move, which take about 5 ms each
    #[arg(long, default_value_t = 2_000, value_name = "POSITIONS", value_parser = value_parser!(u32).range(1..))]
    pub budget: u32,
    /// The seed of each of hard's moves
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// The geese trap the fox, whatever it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The positions in which the geese were asked for a move.
    pub positions: u32,
    /// The most moves that the geese need.
    pub moves: u32,
}

impl Prove {
    /// Fails with the line by which the fox escapes, or when the budget is spent. Where dice decide
    /// who begins, both starts are followed.
    pub fn proof(self) -> anyhow::Result<Proof> {
        let mut prover = Prover {
            task: self,
            positions: 0,
            won: HashMap::new(),
        };
        let mut moves = 0;
        for first in [Side::Geese, Side::Fox] {
            if first == Side::Geese || self.rules.rules().dice {
                moves = moves.max(
                    prover.moves_to_win(&mut History::new(Position::start(self.rules, first)))?,
                );
            }
        }
        let positions = prover.positions;
        Ok(Proof { positions, moves })
    }

    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let rules = self.rules;
        let proof = self.proof();
        let Proof { positions, moves } = proof.with_context(|| format!("{rules} is not proved"))?;
        Ok(writeln!(
            out,
            "{rules} is a forced win: hard geese trap the fox within {moves} of their moves \
             ({positions} positions)"
        )?)
    }
}

struct Prover {
    task: Prove,
    positions: u32,
    /// The moves that the geese need from positions that are already proved.
    won: HashMap<Position, u32>,
}

impl Prover {
    fn moves_to_win(&mut self, game: &mut History) -> anyhow::Result<u32> {
        let position = game.position();
        match game.outcome() {
            Some(outcome) if outcome.winner() == Some(Side::Geese) => return Ok(0),
            Some(outcome) => {
                let line: Vec<String> = game.moves().iter().map(Move::to_string).collect();
                bail!("the fox escapes ({outcome:?}) after {}", line.join(" "));
            }
            None => {}
        }
        // Where a repetition draws, the way to a position matters, back to the last capture.
        let rules = position.rule_set().rules();
        let stands_alone = !rules.repetition_draws || position.quiet_plies() == 0;
        if let Some(&moves) = self.won.get(&position).filter(|_| stands_alone) {
            return Ok(moves);
        }
        let (plays, own_move) = match position.turn() {
            Side::Fox => (game.legal_moves(), 0),
            Side::Geese => (vec![self.hard_move(game)?], 1),
        };
        let mut most = 0;
        for play in plays {
            game.play(play)?;
            most = most.max(own_move + self.moves_to_win(game)?);
            game.undo();
        }
        self.won.insert(position, most);
        Ok(most)
    }

    fn hard_move(&mut self, game: &History) -> anyhow::Result<Move> {
        let Prove { budget, seed, .. } = self.task;
        ensure!(
            self.positions < budget,
            "the budget of {budget} positions is spent, and the fox has not escaped yet"
        );
        self.positions += 1;
        (best_move(game, Level::Hard, seed)).context("the game is over")
    }
}
