//! The tables on disk: one file for each layer.
//!
//! A file is the magic bytes, then for each slice in turn one byte, the plies at which it
//! settles, and its entries with the geese to move and a draw count of 0. A slice that never
//! settles is followed by its entries for a count of 1, which the fox's quiet moves lead to.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use memmap2::Mmap;

use super::entry::Packed;
use super::slice::{Layer, Slice};

const MAGIC: &[u8] = b"foxgeese tables 1\n";
const UNSETTLED: u8 = u8::MAX;

/// Why the tables cannot answer.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    /// The tables have not been solved, or not that far.
    #[error("{} is missing; `foxgeese-lab solve` writes it", .0.display())]
    Missing(PathBuf),
    /// A file is not what the solver writes.
    #[error("{} is damaged; delete it and run `foxgeese-lab solve` again", .0.display())]
    Damaged(PathBuf),
    /// The file system refused.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    /// Only `classic` is solved.
    #[error("the tables hold only the classic rules")]
    NotClassic,
}

/// A solved slice on its way to disk.
pub(super) struct Record {
    pub(super) settled: Option<u8>,
    pub(super) entries: Vec<Packed>,
}

/// Where a slice lies in its file.
#[derive(Clone, Debug)]
pub(super) struct Extent {
    pub(super) settled: Option<u8>,
    pub(super) count_0: Range<usize>,
    pub(super) count_1: Range<usize>,
}

pub(super) fn path(dir: &Path, layer: Layer) -> PathBuf {
    dir.join(format!(
        "{:02}-geese-{:02}-to-go.bin",
        layer.geese, layer.to_go
    ))
}

/// Writes under another name first, so that a file either is whole or does not exist.
pub(super) fn write(path: &Path, records: &[Record]) -> Result<(), TableError> {
    let partial = path.with_extension("partial");
    let write = || -> io::Result<()> {
        let mut file = BufWriter::new(File::create(&partial)?);
        file.write_all(MAGIC)?;
        for record in records {
            file.write_all(&[record.settled.unwrap_or(UNSETTLED)])?;
            file.write_all(record.entries.as_flattened())?;
        }
        file.flush()?;
        fs::rename(&partial, path)
    };
    write().map_err(|cause| TableError::Io(path.to_owned(), cause))
}

/// Maps a layer's file and finds its slices.
pub(super) fn read(path: &Path, slices: &[Slice]) -> Result<(Mmap, Vec<Extent>), TableError> {
    let map = File::open(path)
        .and_then(|file| map(&file))
        .map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => TableError::Missing(path.to_owned()),
            _ => TableError::Io(path.to_owned(), cause),
        })?;
    let extents = extents(&map, slices).ok_or_else(|| TableError::Damaged(path.to_owned()))?;
    Ok((map, extents))
}

/// Training makes hundreds of millions of scattered probes, too many for a system call each.
#[expect(unsafe_code)]
fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: the map is sound while the file does not change. A table appears whole by a
    // rename, and this program never opens one for writing afterwards.
    unsafe { Mmap::map(file) }
}

fn extents(bytes: &[u8], slices: &[Slice]) -> Option<Vec<Extent>> {
    let mut end = bytes.starts_with(MAGIC).then_some(MAGIC.len())?;
    let mut extents = Vec::new();
    for slice in slices {
        let settled = Some(*bytes.get(end)?).filter(|&plies| plies != UNSETTLED);
        let size = slice.len() * size_of::<Packed>();
        let count_0 = end + 1..end + 1 + size;
        let count_1 = match settled {
            Some(_) => count_0.clone(),
            None => count_0.end..count_0.end + size,
        };
        end = count_1.end;
        extents.push(Extent {
            settled,
            count_0,
            count_1,
        });
    }
    (end == bytes.len()).then_some(extents)
}
