//! Handing over a person's data as one file, in bounded memory.

use std::io::{self, BufWriter, Cursor, ErrorKind, Seek, SeekFrom, Write};

use anyhow::Context;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{GameService, Result};
use crate::basics::UserId;
use crate::game::Refusal;
use crate::records::DataFile;
use crate::store::{self, Reader};
use crate::work::{Claim, Claims};

/// Anything larger is compressed.
const LARGEST_PLAIN_FILE: usize = 1 << 20;
/// Under the 10 MiB that Discord takes in one file.
const LARGEST_FILE: usize = 9 << 20;

pub(super) struct Exports {
    users: Claims<UserId>,
    /// One is written at a time, since it occupies a core and one of the few readers.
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

impl GameService {
    /// The user gets no other export until the claim is dropped, so hold it while sending this one.
    pub async fn export(&self, user: UserId) -> Result<(DataFile, Claim<UserId>)> {
        let claim = self.exports.users.claim(user);
        let claim = claim.map_err(|_| Refusal::ExportUnderWay)?;
        let _writing = self.exports.writing.acquire().await;
        let (mut db, runtime) = (self.store.read().await?, Handle::current());
        let written = tokio::task::spawn_blocking(move || runtime.block_on(write(&mut db, user)));
        let file = written.await.context("an export panicked")??;
        Ok((file, claim))
    }
}

async fn write(db: &mut Reader, user: UserId) -> store::Result<DataFile> {
    let plain = within(LARGEST_PLAIN_FILE, async |file| db.export(user, file).await);
    if let Some(json) = plain.await? {
        return Ok(DataFile::Json(json));
    }
    let zipped = within(LARGEST_FILE, async |file| {
        let mut archive = ZipWriter::new(file);
        let started = archive.start_file(DataFile::JSON_NAME, SimpleFileOptions::default());
        started.map_err(io::Error::from)?;
        let mut entry = BufWriter::new(&mut archive);
        db.export(user, &mut entry).await?;
        entry.flush()?;
        drop(entry);
        archive.finish().map_err(io::Error::from)?;
        Ok(())
    });
    Ok(zipped.await?.map_or(DataFile::TooLarge, DataFile::Zip))
}

/// What `fill` writes, unless that is more than `limit` bytes.
async fn within(
    limit: usize,
    fill: impl AsyncFnOnce(&mut Bounded) -> store::Result<()>,
) -> store::Result<Option<Vec<u8>>> {
    let mut file = Bounded {
        content: Cursor::default(),
        limit,
    };
    match fill(&mut file).await {
        Ok(()) => Ok(Some(file.content.into_inner())),
        Err(store::Error::Io(error)) if error.kind() == ErrorKind::FileTooLarge => Ok(None),
        Err(error) => Err(error),
    }
}

/// A file in memory that refuses to grow past its limit.
struct Bounded {
    content: Cursor<Vec<u8>>,
    limit: usize,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.content.position() as usize + bytes.len() > self.limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        self.content.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Bounded {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.content.seek(to)
    }
}
