//! Messages on disk: `ID.json` for each message, `ID.file` for each upload, `last.id`, and
//! `world.json` for threads, roles and the clock.
//!
//! Each is written beside its place and then renamed, so a killed process leaves no half of one.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::world::Saved;
use crate::{Id, Message};

const LAST_ID: &str = "last.id";
const WORLD: &str = "world.json";
const UNFINISHED: &str = "unfinished.tmp";

pub(crate) struct Transcript {
    directory: PathBuf,
    /// The highest id on record, which outlives the message that had it.
    pub last_id: Id,
}

impl Transcript {
    /// Returns the saved messages too, oldest first. One that cannot be read is dropped.
    pub fn open(directory: &Path) -> io::Result<(Self, Vec<Message>)> {
        fs::create_dir_all(directory)?;
        let last_id = fs::read_to_string(directory.join(LAST_ID)).ok();
        let last_id = last_id
            .and_then(|text| text.parse().ok())
            .unwrap_or_default();
        let mut transcript = Self {
            directory: directory.to_owned(),
            last_id,
        };

        let mut messages = Vec::new();
        let mut uploads = HashSet::new();
        for entry in fs::read_dir(directory)? {
            let name = entry?.file_name();
            let Some((id, kind)) = name.to_str().and_then(|name| name.split_once('.')) else {
                continue;
            };
            let Ok(id) = id.parse::<Id>() else { continue };
            transcript.last_id = transcript.last_id.max(id);
            match kind {
                "file" => drop(uploads.insert(id)),
                "json" => match transcript.load(id) {
                    Ok(message) => messages.push(message),
                    Err(error) => {
                        tracing::warn!("dropping message {id} from the transcript: {error}");
                        fs::remove_file(transcript.message_path(id))?;
                    }
                },
                _ => {}
            }
        }
        for file in messages.iter().flat_map(|message| &message.files) {
            uploads.remove(&file.id);
        }
        for orphan in uploads {
            fs::remove_file(transcript.file_path(orphan))?;
        }
        // This also finds a directory that cannot be written, while that can still be reported.
        transcript.advance(transcript.last_id)?;
        messages.sort_by_key(|message| message.id);
        Ok((transcript, messages))
    }

    /// Saves `message`, in place of its version `before`.
    pub fn save(&mut self, message: &Message, before: Option<&Message>) -> io::Result<()> {
        self.advance(
            message
                .files
                .iter()
                .map(|file| file.id)
                .fold(message.id, Id::max),
        )?;
        let old_files = before.map_or(&[][..], |before| &before.files);
        for file in message
            .files
            .iter()
            .filter(|new| old_files.iter().all(|old| old.id != new.id))
        {
            self.write(&self.file_path(file.id), &file.bytes)?;
        }
        self.write(
            &self.message_path(message.id),
            &serde_json::to_vec(message)?,
        )?;
        old_files
            .iter()
            .filter(|old| message.files.iter().all(|new| new.id != old.id))
            .try_for_each(|old| fs::remove_file(self.file_path(old.id)))
    }

    pub fn remove(&self, message: &Message) -> io::Result<()> {
        fs::remove_file(self.message_path(message.id))?;
        message
            .files
            .iter()
            .try_for_each(|file| fs::remove_file(self.file_path(file.id)))
    }

    pub fn save_world(&self, world: &Saved) -> io::Result<()> {
        self.write(&self.directory.join(WORLD), &serde_json::to_vec(world)?)
    }

    /// What cannot be read is dropped.
    pub fn load_world(&self) -> Saved {
        let Ok(bytes) = fs::read(self.directory.join(WORLD)) else {
            return Saved::default();
        };
        serde_json::from_slice(&bytes)
            .inspect_err(|error| tracing::warn!("dropping {WORLD} from the transcript: {error}"))
            .unwrap_or_default()
    }

    fn load(&self, id: Id) -> io::Result<Message> {
        let mut message: Message = serde_json::from_slice(&fs::read(self.message_path(id))?)?;
        for file in &mut message.files {
            file.bytes = fs::read(self.file_path(file.id))?.into();
        }
        Ok(message)
    }

    fn advance(&mut self, id: Id) -> io::Result<()> {
        self.last_id = self.last_id.max(id);
        self.write(
            &self.directory.join(LAST_ID),
            self.last_id.to_string().as_bytes(),
        )
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let unfinished = self.directory.join(UNFINISHED);
        fs::write(&unfinished, bytes)?;
        fs::rename(unfinished, path)
    }

    fn message_path(&self, id: Id) -> PathBuf {
        self.directory.join(format!("{id}.json"))
    }

    fn file_path(&self, id: Id) -> PathBuf {
        self.directory.join(format!("{id}.file"))
    }
}
