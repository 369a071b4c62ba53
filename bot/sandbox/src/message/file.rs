//! Uploaded files.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::Id;

pub(crate) const MAX_FILE_BYTES: usize = 10 << 20;

/// A file of a message.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub id: Id,
    pub name: String,
    /// The alt text; empty if there is none.
    pub description: String,
    /// Width and height, if it is a PNG or a GIF.
    pub dimensions: Option<(u32, u32)>,
    #[serde(skip)]
    pub bytes: Bytes,
}

impl File {
    pub(super) fn new(id: Id, name: String, description: String, bytes: Bytes) -> Self {
        Self {
            id,
            name,
            description,
            dimensions: dimensions(&bytes),
            bytes,
        }
    }

    /// Judged by the content, so that a browser is never told to run an upload.
    pub(crate) fn content_type(&self) -> &'static str {
        match (self.dimensions, self.bytes.first()) {
            (Some(_), Some(b'G')) => "image/gif",
            (Some(_), _) => "image/png",
            (None, _) if str::from_utf8(&self.bytes).is_ok() => "text/plain; charset=utf-8",
            (None, _) => "application/octet-stream",
        }
    }
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} ({} bytes): {:?}",
            self.name,
            self.bytes.len(),
            self.description
        )
    }
}

fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    if bytes.starts_with(b"\x89PNG\r\n\x1a\n") {
        let at = |index: usize| Some(u32::from_be_bytes(*bytes.get(index..)?.first_chunk()?));
        Some((at(16)?, at(20)?))
    } else if bytes.starts_with(b"GIF8") {
        let at = |index: usize| Some(u16::from_le_bytes(*bytes.get(index..)?.first_chunk()?));
        Some((at(6)?.into(), at(8)?.into()))
    } else {
        None
    }
}
