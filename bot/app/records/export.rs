//! All that is stored about one person, as they receive it.

/// The bot deletes its backups after this many days, and with them the data of deleted players.
pub const COPIES_KEPT_DAYS: u32 = 30;

pub enum DataFile {
    Json(Vec<u8>),
    /// An archive that holds the JSON file.
    Zip(Vec<u8>),
}

impl DataFile {
    pub const JSON_NAME: &str = "foxgeese-data.json";
}
