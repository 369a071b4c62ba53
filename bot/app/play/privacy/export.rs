//! Exporting a person's data, in bounded memory and in files within Discord's size limit.

use std::cell::Cell;
use std::io::{self, BufWriter, Cursor, Seek, SeekFrom, Write};

use anyhow::Context;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::basics::UserId;
use crate::game::Refusal;
use crate::play::{PrivacyService, Result};
use crate::records::DataFile;
use crate::store::{self, ExportCursor, Reader};
use crate::work::{Claim, Claims};

const SIZES: Sizes = Sizes {
    plain: 1 << 20,
    // Discord takes 10 MiB. The rest is for the last row, and for what the compressor still holds.
    zip: 9 << 20,
};

/// The sizes in bytes at which a file is full.
#[derive(Clone, Copy)]
struct Sizes {
    plain: usize,
    zip: usize,
}

pub struct Exports {
    users: Claims<UserId>,
    /// One export is written at a time, since each occupies a core and one of the few readers.
    writing: Semaphore,
}

impl Default for Exports {
    fn default() -> Self {
        Self {
            users: Claims::default(),
            writing: Semaphore::new(1),
        }
    }
}

/// An export in progress. Its user cannot start another until it is dropped.
pub struct Export {
    user: UserId,
    rest: Option<ExportCursor>,
    _claim: Claim<UserId>,
}

impl Export {
    pub fn has_more(&self) -> bool {
        self.rest.is_some()
    }
}

impl PrivacyService {
    pub fn begin_export(&self, user: UserId) -> Result<Export> {
        let claim = self.exports.users.claim(user);
        Ok(Export {
            user,
            rest: Some(ExportCursor::default()),
            _claim: claim.map_err(|_| Refusal::ExportUnderWay)?,
        })
    }

    pub async fn next_file(&self, export: &mut Export) -> Result<Option<DataFile>> {
        let (user, Some(start)) = (export.user, export.rest) else {
            return Ok(None);
        };
        let _writing = self.exports.writing.acquire().await;
        let (mut db, runtime) = (self.store.read().await?, Handle::current());
        let write = move || runtime.block_on(write(&mut db, user, start, SIZES));
        let written = tokio::task::spawn_blocking(write).await;
        let (file, rest) = written.context("an export panicked")??;
        export.rest = rest;
        Ok(Some(file))
    }
}

/// Writes the file that begins at `start`, and returns it with the next file's cursor.
async fn write(
    db: &mut Reader,
    user: UserId,
    start: ExportCursor,
    sizes: Sizes,
) -> store::Result<(DataFile, Option<ExportCursor>)> {
    let size = Cell::new(0);
    if start == ExportCursor::default() {
        let mut file = SizedBuffer::new(&size);
        let rest = db.export(user, start, &mut file, || size.get() >= sizes.plain);
        if rest.await?.is_none() {
            return Ok((DataFile::Json(file.content.into_inner()), None));
        }
    }
    let mut archive = ZipWriter::new(SizedBuffer::new(&size));
    let started = archive.start_file(DataFile::JSON_NAME, SimpleFileOptions::default());
    started.map_err(io::Error::from)?;
    let mut entry = BufWriter::new(&mut archive);
    let rest = db.export(user, start, &mut entry, || size.get() >= sizes.zip);
    let rest = rest.await?;
    entry.flush()?;
    drop(entry);
    let file = archive.finish().map_err(io::Error::from)?;
    Ok((DataFile::Zip(file.content.into_inner()), rest))
}

/// A file in memory, whose size can be read while an archive owns it.
struct SizedBuffer<'a> {
    content: Cursor<Vec<u8>>,
    size: &'a Cell<usize>,
}

impl<'a> SizedBuffer<'a> {
    fn new(size: &'a Cell<usize>) -> Self {
        size.set(0);
        let content = Cursor::default();
        Self { content, size }
    }
}

impl Write for SizedBuffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.content.write(bytes)?;
        self.size.set(self.content.get_ref().len());
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for SizedBuffer<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.content.seek(to)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn an_export_too_large_for_one_file_comes_in_several_with_each_row_once() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("games.db")).await.unwrap();
        let (mut db, user) = (store.write().await.unwrap(), "1".parse().unwrap());
        for (scope, name) in [("7", "Ann"), ("8", "Annie"), ("9", "Anna")] {
            db.upsert_member(user, scope.parse().unwrap(), name)
                .await
                .unwrap();
        }
        let sizes = Sizes { plain: 1, zip: 1 };
        let (mut next, mut files) = (Some(ExportCursor::default()), Vec::new());
        while let Some(start) = next {
            let (DataFile::Zip(bytes), rest) = write(&mut db, user, start, sizes).await.unwrap()
            else {
                panic!("the file is not an archive");
            };
            let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
            let json = archive.by_name(DataFile::JSON_NAME).unwrap();
            files.push(serde_json::from_reader::<_, Value>(json).unwrap());
            next = rest;
        }
        let column = |section: &str, column: &str| {
            let rows = files
                .iter()
                .flat_map(|file| file[section].as_array().unwrap());
            Vec::from_iter(rows.map(|row| row[column].clone()))
        };
        assert_eq!(files.len(), 4);
        assert_eq!(column("settings", "user_id"), ["1"]);
        assert_eq!(column("names", "name"), ["Ann", "Annie", "Anna"]);
    }
}
