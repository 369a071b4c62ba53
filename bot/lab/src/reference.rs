//! Solved `classic` positions from an independent solver. They are for measuring only.

use anyhow::{Context, bail, ensure};
use foxgeese_engine::{Move, Position, RuleSet, Side};

use crate::solver::{Tables, Value};

/// A position with its value for the side to move, and the moves that keep that value.
#[derive(Clone, Debug)]
pub struct Solved {
    pub position: Position,
    pub value: Value,
    pub keepers: Vec<Move>,
}

impl Solved {
    /// What our own tables say of a position.
    pub fn probe(tables: &Tables, position: Position) -> anyhow::Result<Self> {
        let value = tables.value(&position)?;
        let moves = tables.move_values(&position)?.into_iter();
        let keepers = moves.filter(|&(_, kept)| kept == value);
        Ok(Self {
            position,
            value,
            keepers: keepers.map(|(play, _)| play).collect(),
        })
    }

    /// Whether at least half of the moves that offer no capture throw the value away.
    pub fn is_hard(&self) -> bool {
        let (mut safe, mut losing) = (0, 0);
        self.position.for_each_move(|play| {
            let mut offers_capture = false;
            let after = self.position.after(play);
            after.for_each_move(|reply| offers_capture |= reply.is_jump());
            if !offers_capture {
                safe += 1;
                losing += u32::from(!self.keepers.contains(&play));
            }
        });
        losing > 0 && 2 * losing >= safe
    }
}

/// The 1,000 reference positions.
pub fn positions() -> anyhow::Result<Vec<Solved>> {
    let rows = include_str!("../data/solved-positions.tsv").lines().skip(1);
    rows.map(|row| parse(row).with_context(|| format!("in the reference row {row:?}")))
        .collect()
}

fn parse(row: &str) -> anyhow::Result<Solved> {
    let [position, value, keepers] = row.split('\t').collect::<Vec<_>>()[..] else {
        bail!("expected three fields");
    };
    let mut values = [Value::Loss, Value::Draw, Value::Win].into_iter();
    Ok(Solved {
        position: Position::parse(RuleSet::Classic, position)?,
        value: (values.find(|known| known.to_string() == value)).context("unknown value")?,
        keepers: keepers
            .split(' ')
            .map(str::parse)
            .collect::<Result<_, _>>()?,
    })
}

/// Checks the tables against every reference position, and against the known result: the geese
/// win from the start with any first move. Returns the number of reference positions.
pub fn check(tables: &Tables) -> anyhow::Result<usize> {
    let mut known = positions()?;
    let count = known.len();
    let position = Position::start(RuleSet::Classic, Side::Geese);
    let mut keepers = Vec::new();
    position.for_each_move(|play| keepers.push(play));
    known.push(Solved {
        position,
        value: Value::Win,
        keepers,
    });
    for expected in known {
        let found = Solved::probe(tables, expected.position)?;
        let same_moves = found.keepers.len() == expected.keepers.len()
            && (found.keepers.iter()).all(|play| expected.keepers.contains(play));
        ensure!(
            found.value == expected.value && same_moves,
            "the tables say {found:?}, but the reference says {expected:?}"
        );
    }
    Ok(count)
}
