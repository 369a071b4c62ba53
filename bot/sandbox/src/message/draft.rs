//! A message or an edit, as the bot sends it.

use bytes::Bytes;
use serde::Deserialize;
use serde_json::Value;

use super::mentions::AllowedMentions;
use super::{Embed, File, MAX_FILE_BYTES, Message, Row};
use crate::Id;
use crate::error::{ApiResult, Code, require, require_count, require_length};
use crate::id::IdSource;

const EPHEMERAL: u64 = 1 << 6;
const SILENT: u64 = 1 << 12;

/// The part `files[index]` of a multipart body.
pub(crate) struct Upload {
    pub index: Id,
    pub name: String,
    pub bytes: Bytes,
}

/// An entry of `attachments`: a file to keep, by its id, or an upload, by its index.
#[derive(Deserialize)]
struct Listed {
    id: Id,
    filename: Option<String>,
    description: Option<String>,
}

/// Whatever a draft omits stays as it was.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Draft {
    content: Option<String>,
    embeds: Option<Vec<Embed>>,
    components: Option<Vec<Row>>,
    attachments: Option<Vec<Listed>>,
    pub(super) allowed_mentions: Option<AllowedMentions>,
    flags: Option<u64>,
    nonce: Option<Value>,
    pub enforce_nonce: bool,
    #[serde(skip)]
    uploads: Vec<Upload>,
}

impl Draft {
    pub fn new(json: Value, uploads: Vec<Upload>) -> ApiResult<Self> {
        let mut draft: Self = serde_json::from_value::<Option<_>>(json)?.unwrap_or_default();
        draft.uploads = uploads;
        draft
            .allowed_mentions
            .iter()
            .try_for_each(AllowedMentions::check)?;
        require_length("the nonce", &draft.nonce().unwrap_or_default(), 0..=25)?;
        Ok(draft)
    }

    #[cfg(feature = "faults")]
    pub fn without_list_of_files(mut self) -> Self {
        self.attachments = None;
        self
    }

    pub fn is_ephemeral(&self) -> bool {
        self.flags.unwrap_or(0) & EPHEMERAL != 0
    }

    pub fn is_silent(&self) -> bool {
        self.flags.unwrap_or(0) & SILENT != 0
    }

    pub fn has_uploads(&self) -> bool {
        !self.uploads.is_empty()
    }

    pub fn has_embeds(&self) -> bool {
        self.embeds
            .as_ref()
            .is_some_and(|embeds| !embeds.is_empty())
    }

    pub fn nonce(&self) -> Option<String> {
        self.nonce
            .as_ref()
            .map(|nonce| nonce.as_str().map_or_else(|| nonce.to_string(), Into::into))
    }

    /// Lays the draft over `message`, and checks the result against Discord's limits.
    pub(super) fn apply(self, mut message: Message, ids: &mut IdSource) -> ApiResult<Message> {
        message.content = self.content.unwrap_or(message.content);
        message.embeds = self.embeds.unwrap_or(message.embeds);
        message.rows = self.components.unwrap_or(message.rows);
        message.files = resulting_files(message.files, self.attachments, self.uploads, ids)?;
        message.thinking = false;

        require_length("the content", &message.content, 0..=2000)?;
        Embed::check_all(&message.embeds)?;
        Row::check_all(&message.rows)?;
        require_count("files", message.files.len(), 0..=10)?;
        for file in &message.files {
            require_length("a file's description", &file.description, 0..=1024)?;
            if file.bytes.len() > MAX_FILE_BYTES {
                return Err(Code::TOO_LARGE.violation(format!("{} is over 10 MiB", file.name)));
            }
        }
        let parts = message.embeds.len() + message.rows.len() + message.files.len();
        if parts == 0 && message.content.trim().is_empty() {
            return Err(Code::EMPTY_MESSAGE.violation("the message is empty"));
        }
        Ok(message)
    }
}

/// With a list, the files are exactly those listed. Without one, uploads join the old files.
fn resulting_files(
    mut old: Vec<File>,
    listed: Option<Vec<Listed>>,
    mut uploads: Vec<Upload>,
    ids: &mut IdSource,
) -> ApiResult<Vec<File>> {
    let Some(listed) = listed else {
        let new = |upload: Upload| File::new(ids.next(), upload.name, String::new(), upload.bytes);
        old.extend(uploads.into_iter().map(new));
        return Ok(old);
    };
    let mut files = Vec::new();
    for Listed {
        id,
        filename,
        description,
    } in listed
    {
        if let Some(index) = uploads.iter().position(|upload| upload.index == id) {
            let upload = uploads.swap_remove(index);
            let name = filename.unwrap_or(upload.name);
            files.push(File::new(
                ids.next(),
                name,
                description.unwrap_or_default(),
                upload.bytes,
            ));
        } else {
            let index = old.iter().position(|file| file.id == id);
            let unknown = || Code::INVALID_BODY.violation(format!("attachment {id} is unknown"));
            files.push(old.swap_remove(index.ok_or_else(unknown)?));
        }
    }
    require(
        uploads.is_empty(),
        "an upload is missing from `attachments`",
    )?;
    Ok(files)
}
