//! What is wrong with a move, shown by what a better one avoids or achieves.

use crate::coach::Tactic;
use crate::coach::facts::{after, depth_in_arm, hanging, moves_of, room, tightest};
use crate::coach::proofs::Defences;
use crate::coach::prover::{Aim, Prover};
use crate::{Bitboard, History, Move, Point, Position, Side};

/// A goose is safe if the fox cannot take one by force within this many moves.
pub(super) const GOOSE_MOVES: u8 = 4;
/// Fewer points than this make no difference to the fox's room.
const ROOM_GAP: u8 = 4;

/// How far ahead the prover looks, in the attacker's moves.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) win: u8,
    pub(super) goose: u8,
    pub(super) breakthrough: u8,
    /// For each question.
    pub(super) nodes: u64,
}

impl Reach {
    pub(super) const NEAR: Self = Self {
        win: 3,
        goose: GOOSE_MOVES,
        breakthrough: 0,
        nodes: 40_000,
    };
    /// For a move that the search rates far lower, where there must be more to find.
    pub(super) const SWING: Self = Self {
        goose: 6,
        breakthrough: 5,
        ..Self::NEAR
    };
    pub(super) const FAR: Self = Self {
        win: 5,
        nodes: 400_000,
        ..Self::NEAR
    };
    pub(super) const FARTHEST: Self = Self {
        goose: 7,
        breakthrough: 6,
        ..Self::FAR
    };
}

/// Why a move is worse than a better one. Each variant but the last is a fact about the position.
///
/// A goose *hangs* if the fox could jump it from where it stands. Where a move of the geese loses
/// one, the better move loses none by force within four moves, or within as many as that takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The goose on this point hung before the move, and still does.
    IgnoresAttack(Point),
    /// The goose that moved to this point hangs.
    StepsIntoJump(Point),
    /// The goose on this point hangs, because the move emptied the point behind it.
    Unguards(Point),
    /// The fox can now play this chain. After the better move it could take fewer geese.
    AllowsChain(Move),
    /// No goose hangs, but the fox now wins one by force, and no sooner in any other way.
    Allows(Tactic),
    /// The better move takes these geese, which are more than the fox took.
    MissesJump(Bitboard),
    /// The better move wins a goose by force. The fox's move does not within four.
    Misses(Tactic),
    /// The opponent now wins by force in `moves`.
    AllowsWin {
        /// The opponent's moves.
        moves: u8,
        /// After the better move it does not win within this many: at least `moves`.
        survives: u8,
    },
    /// The better move wins by force in `moves`. The move played does not, even in one more.
    MissesWin {
        /// The mover's moves.
        moves: u8,
    },
    /// The fox now gets through by force. After the geese's better move it does not, even with a
    /// move more.
    AllowsBreakthrough(Breakthrough),
    /// The fox's better move gets through by force. The move played does not, even with a move more.
    MissesBreakthrough(Breakthrough),
    /// The geese's `reply` leaves the fox no jump, and only `room` points to walk to. After the
    /// better move any reply that leaves no jump leaves at least twice as many.
    ShutIn {
        /// The geese's next move.
        reply: Move,
        /// The fox's own point is included.
        room: u8,
    },
    /// The geese's move leaves the fox `room` points to walk to, and the better one only `instead`.
    LeavesRoom {
        /// The fox's own point is included.
        room: u8,
        /// Likewise.
        instead: u8,
    },
    /// The fox's move ends in an arm of the cross, and the better one nearer to the middle.
    StaysInArm,
    /// Nothing above applies, but the search rates the better move higher.
    Estimate,
}

/// The fox gets down to a rank that is behind at least two geese, which may never retreat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakthrough {
    /// It counts from 0.
    pub rank: u8,
    /// The fewest moves of the fox that it takes.
    pub moves: u8,
}

impl Fault {
    /// The most instructive fault of `played` beside `better`, in the present position of `game`.
    pub(super) fn of(game: &History, played: Move, better: Move, reach: Reach) -> Self {
        let pair = Pair {
            game,
            position: game.position(),
            played,
            better,
            reach,
        };
        let ends_game = after(game, played).outcome().is_some();
        let found = match pair.position.turn {
            Side::Fox if ends_game => pair.misses_goose().or_else(|| pair.misses_win()),
            Side::Geese if ends_game => pair.misses_win(),
            Side::Fox => (pair.allows_win())
                .or_else(|| pair.misses_goose())
                .or_else(|| pair.misses_win())
                .or_else(|| pair.misses_breakthrough())
                .or_else(|| shut_in(&pair.position, played, better))
                .or_else(|| pair.stays_in_arm()),
            Side::Geese => (pair.allows_chain())
                .or_else(|| pair.loses_goose())
                .or_else(|| pair.misses_win())
                .or_else(|| pair.allows_win())
                .or_else(|| pair.allows_breakthrough())
                .or_else(|| pair.leaves_room()),
        };
        // A goose or some room is no loss to a move that wins by force.
        let found = found.and_then(|fault| match pair.wins_anyway() {
            true => pair.misses_win(),
            false => Some(fault),
        });
        found.unwrap_or(Self::Estimate)
    }

    /// Whether the fault is that the fox gets to jump.
    pub(super) fn loses_goose(self) -> bool {
        use Fault::*;
        matches!(
            self,
            IgnoresAttack(_)
                | StepsIntoJump(_)
                | Unguards(_)
                | AllowsChain(_)
                | Allows(_)
                | AllowsWin { .. }
        )
    }

    /// What the fault costs in practice, on the scale of a verdict. A verdict alone shows none of
    /// it while one side is sure to win.
    pub(super) fn weight(self) -> f32 {
        match self {
            Self::IgnoresAttack(_) | Self::StepsIntoJump(_) | Self::Unguards(_) => 0.5,
            Self::AllowsChain(chain) => 0.3 + 0.2 * chain.jumps() as f32,
            Self::MissesJump(_) => 0.5,
            Self::Allows(tactic) | Self::Misses(tactic) => 0.8 / f32::from(tactic.moves),
            Self::AllowsWin { moves, survives } => {
                let escapes = if survives >= Reach::FAR.win {
                    0.15
                } else {
                    0.0
                };
                0.12 * f32::from(survives + 1 - moves) + escapes
            }
            Self::MissesWin { moves } => 0.2 + 0.4 / f32::from(moves),
            Self::ShutIn { .. } => 0.15,
            Self::AllowsBreakthrough(_) | Self::MissesBreakthrough(_) => 0.0,
            Self::LeavesRoom { .. } | Self::StaysInArm | Self::Estimate => 0.0,
        }
    }

    /// The geese that the fault is about.
    pub fn geese(self) -> Bitboard {
        match self {
            Self::IgnoresAttack(goose) | Self::StepsIntoJump(goose) | Self::Unguards(goose) => {
                goose.into()
            }
            Self::AllowsChain(chain) => chain.captures(),
            Self::MissesJump(geese) => geese,
            Self::Allows(tactic) | Self::Misses(tactic) if tactic.moves == 2 => tactic.attacked,
            _ => Bitboard::EMPTY,
        }
    }
}

/// Two moves in one position.
struct Pair<'a> {
    game: &'a History,
    position: Position,
    played: Move,
    better: Move,
    reach: Reach,
}

impl Pair<'_> {
    fn prover(&self, aim: Aim) -> Prover {
        Prover::new(self.game, aim, self.reach.nodes)
    }

    fn wins_anyway(&self) -> bool {
        let mut prover = self.prover(Aim::Win(self.position.turn));
        (1..=Reach::FAR.win).any(|moves| prover.works(&self.position, self.played, moves))
    }

    fn allows_chain(&self) -> Option<Fault> {
        let chain = longest_jump(&self.position.after(self.played))?;
        let otherwise = longest_jump(&self.position.after(self.better)).map_or(1, Move::jumps);
        (chain.jumps() > otherwise).then_some(Fault::AllowsChain(chain))
    }

    fn loses_goose(&self) -> Option<Fault> {
        let (mut prover, next) = (self.prover(Aim::Capture), self.position.after(self.played));
        let moves = prover.distance(&next, self.reach.goose)?;
        let otherwise = self.position.after(self.better);
        if prover.forces(&otherwise, moves.max(GOOSE_MOVES)) || !prover.is_exact() {
            return None;
        }
        let Some(goose) = longest_jump(&next).and_then(|jump| jump.hops().next()?.over) else {
            let steps = moves_of(&next).into_iter();
            let tactics = steps.filter_map(|step| Tactic::of(&mut prover, &next, step, moves));
            return tactics
                .max_by_key(|it| it.attacked.len())
                .map(Fault::Allows);
        };
        Some(if goose == self.played.to() {
            Fault::StepsIntoJump(goose)
        } else if hanging(&self.position).contains(goose) {
            Fault::IgnoresAttack(goose)
        } else {
            Fault::Unguards(goose)
        })
    }

    fn misses_goose(&self) -> Option<Fault> {
        if self.played.is_jump() {
            let takes_more = self.better.jumps() > self.played.jumps();
            return takes_more.then(|| Fault::MissesJump(self.better.captures()));
        }
        let mut prover = self.prover(Aim::Capture);
        let fault = match self.better.is_jump() {
            true => Fault::MissesJump(self.better.captures()),
            false => {
                let tactic = Tactic::of(&mut prover, &self.position, self.better, self.reach.goose);
                Fault::Misses(tactic?)
            }
        };
        let wins_too = prover.works(&self.position, self.played, self.reach.goose);
        (!wins_too && prover.is_exact()).then_some(fault)
    }

    fn allows_win(&self) -> Option<Fault> {
        let mut prover = self.prover(Aim::Win(self.position.turn.other()));
        let moves = prover.distance(&self.position.after(self.played), self.reach.win)?;
        let better = Defences::of(
            &mut prover,
            &self.position,
            vec![self.better],
            self.reach.win,
        );
        let survives = better.survive;
        (survives >= moves).then_some(Fault::AllowsWin { moves, survives })
    }

    fn misses_win(&self) -> Option<Fault> {
        let mut prover = self.prover(Aim::Win(self.position.turn));
        let mut wins = |play, moves| prover.works(&self.position, play, moves);
        let moves = (1..self.reach.win).find(|&moves| wins(self.better, moves))?;
        (!wins(self.played, moves + 1) && prover.is_exact()).then_some(Fault::MissesWin { moves })
    }

    fn misses_breakthrough(&self) -> Option<Fault> {
        let works = |prover: &mut Prover, play, moves| prover.works(&self.position, play, moves);
        let found = self.breakthrough(works, self.better, self.played);
        found.map(Fault::MissesBreakthrough)
    }

    fn allows_breakthrough(&self) -> Option<Fault> {
        let works =
            |prover: &mut Prover, play, moves| prover.forces(&self.position.after(play), moves);
        let found = self.breakthrough(works, self.played, self.better);
        found.map(Fault::AllowsBreakthrough)
    }

    /// The deepest breakthrough that `works` with the move `opens`, and not with the move `shuts`.
    fn breakthrough(
        &self,
        works: impl Fn(&mut Prover, Move, u8) -> bool,
        opens: Move,
        shuts: Move,
    ) -> Option<Breakthrough> {
        let (position, most) = (self.position, self.reach.breakthrough);
        let is_behind_geese = |&rank: &u8| {
            let passed = position.geese.into_iter().filter(|it| it.rank() > rank);
            most > 0 && !position.rules().geese_retreat && passed.count() >= 2
        };
        (1..position.fox.rank())
            .filter(is_behind_geese)
            .find_map(|rank| {
                let mut prover = self.prover(Aim::Rank(rank));
                let moves = (1..=most).find(|&moves| works(&mut prover, opens, moves))?;
                let is_stopped = !works(&mut prover, shuts, most + 1) && prover.is_exact();
                is_stopped.then_some(Breakthrough { rank, moves })
            })
    }

    fn stays_in_arm(&self) -> Option<Fault> {
        let is_deeper = depth_in_arm(self.played.to()) > depth_in_arm(self.better.to());
        is_deeper.then_some(Fault::StaysInArm)
    }

    fn leaves_room(&self) -> Option<Fault> {
        let [room, instead] = [self.played, self.better].map(|it| room(&self.position.after(it)));
        (room >= instead + ROOM_GAP).then_some(Fault::LeavesRoom { room, instead })
    }
}

pub(super) fn shut_in(fox_to_move: &Position, played: Move, better: Move) -> Option<Fault> {
    let (reply, room) = tightest(&fox_to_move.after(played))?;
    let (_, instead) = tightest(&fox_to_move.after(better))?;
    (instead >= (2 * room).max(room + ROOM_GAP)).then_some(Fault::ShutIn { reply, room })
}

/// The jump that takes most geese, unless the game is over.
pub(super) fn longest_jump(fox_to_move: &Position) -> Option<Move> {
    let jumps = moves_of(fox_to_move).into_iter().filter(|it| it.is_jump());
    let longest = jumps.max_by_key(|jump| jump.jumps());
    longest.filter(|_| fox_to_move.outcome().is_none())
}
