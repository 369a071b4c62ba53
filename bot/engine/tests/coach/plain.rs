//! Slow and obvious answers, which share only the move generator with the coach.

use std::collections::HashMap;

use foxgeese_engine::coach::{Calendar, Goal, Puzzle, Tactic};
use foxgeese_engine::{Bitboard, Direction, History, Move, Point, Position, RuleSet, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Win(Side),
    Goose,
    /// The fox lands on this rank, or a lower one.
    Rank(u8),
}

/// Tries every move and every reply.
pub struct Exhaustive {
    target: Target,
    /// The game so far, where repetitions count.
    line: Vec<Position>,
    known: HashMap<(Position, u8), bool>,
    /// How often a repetition has cut a line short.
    repetitions: u64,
}

impl Exhaustive {
    pub fn new(target: Target, game: &History) -> Self {
        let (line, known) = (game.positions().to_vec(), HashMap::new());
        Self {
            target,
            line,
            known,
            repetitions: 0,
        }
    }

    /// Whether the side to move in `position`, which is already in the line, needs `n` or fewer.
    fn forces(&mut self, position: Position, n: u8) -> bool {
        if n > 1
            && let Some(&known) = self.known.get(&(position, n))
        {
            return known;
        }
        let (mut forced, repetitions) = (false, self.repetitions);
        position.for_each_move(|play| forced = forced || self.works_in(position, play, n));
        // An answer that met a repetition holds only for this line.
        if n > 1 && self.repetitions == repetitions {
            self.known.insert((position, n), forced);
        }
        forced
    }

    fn works_in(&mut self, position: Position, play: Move, n: u8) -> bool {
        let is_reached = match self.target {
            Target::Win(_) => false,
            Target::Goose => play.is_jump(),
            Target::Rank(rank) => play.to().rank() <= rank,
        };
        if n == 0 || is_reached {
            return n > 0;
        }
        let after = position.after(play);
        if let Some(outcome) = after.outcome() {
            return outcome.winner().map(Target::Win) == Some(self.target);
        }
        if n == 1 || self.would_repeat(after) {
            return false;
        }
        self.line.push(after);
        let mut works = true;
        after.for_each_move(|reply| works = works && self.forces_in(after.after(reply), n - 1));
        self.line.pop();
        works
    }

    /// Whether the attacker needs `n` or fewer once the game has gone on to `next`.
    pub fn forces_in(&mut self, next: Position, n: u8) -> bool {
        if next.outcome().is_some() || self.would_repeat(next) {
            return false;
        }
        self.line.push(next);
        let forced = self.forces(next, n);
        self.line.pop();
        forced
    }

    /// Whether the side to move in the game needs `n` or fewer, beginning with `play`.
    pub fn works(&mut self, play: Move, n: u8) -> bool {
        self.works_in(*self.line.last().unwrap(), play, n)
    }

    fn would_repeat(&mut self, next: Position) -> bool {
        let same = |p: &&Position| {
            (p.fox(), p.geese(), p.turn()) == (next.fox(), next.geese(), next.turn())
        };
        let mut earlier = self
            .line
            .iter()
            .rev()
            .take(next.quiet_plies().into())
            .filter(same);
        let repeats = next.rule_set().rules().repetition_draws && earlier.nth(1).is_some();
        self.repetitions += u64::from(repeats);
        repeats
    }
}

pub fn with_turn(position: Position, turn: Side) -> Position {
    let (fox, geese, count) = (position.fox(), position.geese(), position.quiet_plies());
    Position::new(position.rule_set(), fox, geese, turn, count).unwrap()
}

/// The geese beside the fox with an empty point behind them.
pub fn hanging(position: Position) -> Bitboard {
    let (rules, geese) = (position.rule_set().rules(), position.geese());
    let exposed = |direction| {
        let goose = rules.line(position.fox(), direction)?;
        let behind = rules.line(goose, direction)?;
        (geese.contains(goose) && !geese.contains(behind)).then_some(goose)
    };
    Direction::ALL.into_iter().filter_map(exposed).collect()
}

/// The steps between two points, if every diagonal could be walked.
pub fn apart(one: Point, other: Point) -> u8 {
    (one.file().abs_diff(other.file())).max(one.rank().abs_diff(other.rank()))
}

pub fn room(position: Position) -> usize {
    let rules = position.rule_set().rules();
    let mut reached = vec![position.fox()];
    let mut done = 0;
    while let Some(&from) = reached.get(done) {
        for to in Direction::ALL
            .into_iter()
            .filter_map(|d| rules.line(from, d))
        {
            if !position.geese().contains(to) && !reached.contains(&to) {
                reached.push(to);
            }
        }
        done += 1;
    }
    done
}

/// The least room that the geese, who are to move, can leave the fox without leaving it a jump.
pub fn least_room(position: Position) -> Option<usize> {
    let mut replies = Vec::new();
    position.for_each_move(|reply| replies.push(position.after(reply)));
    let safe = replies.into_iter().filter(|&next| hanging(next).is_empty());
    safe.map(room).min()
}

/// Whether the fox's `step` wins a goose just as the tactic says.
pub fn is_tactic(game: &History, step: Move, tactic: Tactic) -> bool {
    let mut search = Exhaustive::new(Target::Goose, game);
    (step.to(), hanging(game.position().after(step))) == (tactic.to, tactic.attacked)
        && search.works(step, tactic.moves)
        && !search.works(step, tactic.moves - 1)
}

pub fn until(game: &History, plies: usize) -> History {
    let mut earlier = game.clone();
    while earlier.moves().len() > plies {
        earlier.undo();
    }
    earlier
}

pub fn after(game: &History, play: Move) -> History {
    let mut next = game.clone();
    next.play(play).unwrap();
    next
}

/// A game from a position and moves in notation.
pub fn game(rule_set: RuleSet, position: &str, moves: &str) -> History {
    let mut game = History::new(Position::parse(rule_set, position).unwrap());
    for play in moves.split_whitespace() {
        game.play(play.parse().unwrap()).unwrap();
    }
    game
}

/// The shipped traps in `moves`.
pub fn traps(moves: u8) -> impl Iterator<Item = Puzzle> {
    let puzzles = Calendar::shipped().puzzles();
    puzzles.filter(move |puzzle| puzzle.goal == Goal::TrapFox && puzzle.moves == moves)
}
