//! Looks values up in the solved tables.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Neg, Range};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foxgeese_engine::{Move, Position, RuleSet, Side};
use memmap2::Mmap;

use super::backup::{Problem, fox_ply};
use super::entry::{Entry, Packed};
use super::exits::{best_advances, best_captures};
use super::file::{self, Extent, TableError};
use super::slice::{Layer, Slice};

pub(super) const DRAW_LIMIT: u8 = RuleSet::Classic.rules().draw_limit as u8;

/// The result of perfect play, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    /// It loses.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// It wins.
    Win,
}

impl Value {
    /// What a game that `winner` wins is to `side`.
    pub fn of(winner: Option<Side>, side: Side) -> Self {
        match winner {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

struct LayerFile {
    layer: Layer,
    slices: Vec<Slice>,
    opened: OnceLock<(Mmap, Vec<Extent>)>,
}

/// The solved tables in one folder. Files are opened as they are needed.
pub struct Tables {
    dir: PathBuf,
    files: Vec<LayerFile>,
    /// By slice id: its file, and its place there.
    places: Vec<(u16, u16)>,
}

/// A slice in an open file.
struct Stored<'a> {
    bytes: &'a [u8],
    extent: &'a Extent,
}

impl Stored<'_> {
    fn entries(&self, range: &Range<usize>) -> &[Packed] {
        self.bytes[range.clone()].as_chunks().0
    }

    fn unpack(&self, range: &Range<usize>, flocks: &[u64]) -> Vec<Entry> {
        let pairs = self.entries(range).iter().zip(flocks);
        pairs
            .map(|(&packed, &flock)| Entry::unpack(packed, flock))
            .collect()
    }
}

impl Tables {
    /// The tables in `dir`.
    pub fn at(dir: &Path) -> Self {
        let rules = RuleSet::Classic.rules();
        let mut layers: BTreeMap<Layer, Vec<Slice>> = BTreeMap::new();
        for slice in Slice::all() {
            if (rules.fewest_geese..=rules.geese).contains(&slice.layer().geese) {
                layers.entry(slice.layer()).or_default().push(slice);
            }
        }
        let mut places = vec![(0, 0); Slice::IDS];
        let mut files = Vec::new();
        for (file, (layer, slices)) in (0..).zip(layers) {
            for (place, slice) in (0..).zip(&slices) {
                places[slice.id()] = (file, place);
            }
            let opened = OnceLock::new();
            files.push(LayerFile {
                layer,
                slices,
                opened,
            });
        }
        let dir = dir.to_owned();
        Self { dir, files, places }
    }

    /// The exact value for the side to move, draw count included.
    ///
    /// With few plies left this may have to back the slice up again, which takes up to seconds.
    pub fn value(&self, position: &Position) -> Result<Value, TableError> {
        self.value_with(position, &mut None)
    }

    /// Each legal move, with its exact value for the side that plays it.
    pub fn move_values(&self, position: &Position) -> Result<Vec<(Move, Value)>, TableError> {
        let mut moves = Vec::new();
        if position.outcome().is_none() {
            position.for_each_move(|play| moves.push(play));
        }
        let mut backup = None;
        let valued = |play| Ok((play, -self.value_with(&position.after(play), &mut backup)?));
        moves.into_iter().map(valued).collect()
    }

    /// `backup` keeps this slice's values for this count, which a position's children share.
    fn value_with(
        &self,
        position: &Position,
        backup: &mut Option<Vec<Entry>>,
    ) -> Result<Value, TableError> {
        if position.rule_set() != RuleSet::Classic {
            return Err(TableError::NotClassic);
        }
        if let Some(outcome) = position.outcome() {
            return Ok(Value::of(outcome.winner(), position.turn()));
        }
        if position.turn() == Side::Fox {
            let mut best = Ok(Value::Loss);
            position.for_each_move(|play| {
                if let Ok(so_far) = best {
                    let reply = self.value_with(&position.after(play), backup);
                    best = reply.map(|value| so_far.max(-value));
                }
            });
            return best;
        }

        let (flock, fox) = (position.geese().bits(), position.fox());
        let slice = Slice::of(flock);
        let (stored, index) = (self.stored(slice)?, slice.index(flock));
        let count = position.quiet_plies() as u8;
        let range = match count {
            0 => &stored.extent.count_0,
            _ => &stored.extent.count_1,
        };
        let mut winner = Entry::unpack(stored.entries(range)[index], flock).winner(fox);
        // Fewer plies can only turn a win into a draw.
        let plies = DRAW_LIMIT - count;
        if winner.is_some() && plies < stored.extent.settled.unwrap_or(DRAW_LIMIT - 1) {
            let entries = match backup {
                Some(entries) => entries,
                None => backup.insert(self.back_up(slice, plies)?),
            };
            winner = entries[index].winner(fox);
        }
        Ok(Value::of(winner, Side::Geese))
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = (Layer, &[Slice])> {
        self.files.iter().map(|file| (file.layer, &file.slices[..]))
    }

    /// A whole slice with the geese to move and a draw count of 0.
    pub(super) fn geese_to_move(&self, slice: Slice) -> Result<Vec<Entry>, TableError> {
        let stored = self.stored(slice)?;
        Ok(stored.unpack(&stored.extent.count_0, &slice.flocks()))
    }

    /// A whole slice with the fox to move and a draw count of 0.
    pub(super) fn fox_to_move(&self, slice: Slice) -> Result<Vec<Entry>, TableError> {
        let (stored, flocks) = (self.stored(slice)?, slice.flocks());
        let mut entries = stored.unpack(&stored.extent.count_1, &flocks);
        let captures = best_captures(slice, &flocks, |next| self.geese_to_move(next))?;
        for ((entry, flock), capture) in entries.iter_mut().zip(flocks).zip(captures) {
            *entry = fox_ply(flock, *entry, capture);
        }
        Ok(entries)
    }

    fn back_up(&self, slice: Slice, plies: u8) -> Result<Vec<Entry>, TableError> {
        let flocks = &slice.flocks();
        let problem = Problem {
            slice,
            flocks,
            advances: &best_advances(slice, flocks, |next| self.fox_to_move(next))?,
            captures: &best_captures(slice, flocks, |next| self.geese_to_move(next))?,
        };
        Ok(problem.solve(plies).geese_to_move)
    }

    fn stored(&self, slice: Slice) -> Result<Stored<'_>, TableError> {
        let (file, place) = self.places[slice.id()];
        let file = &self.files[usize::from(file)];
        let (bytes, extents) = match file.opened.get() {
            Some(opened) => opened,
            None => {
                let opened = file::read(&file::path(&self.dir, file.layer), &file.slices)?;
                file.opened.get_or_init(|| opened)
            }
        };
        let extent = &extents[usize::from(place)];
        Ok(Stored { bytes, extent })
    }
}
