//! All that is stored about one person, as they receive it.

/// The bot's own copies of its database are deleted after so many days, and deleted players with them.
pub const COPIES_KEPT_DAYS: u32 = 30;

pub enum DataFile {
    Json(Vec<u8>),
    /// An archive that holds the JSON file.
    Zip(Vec<u8>),
}

impl DataFile {
    pub const JSON_NAME: &str = "foxgeese-data.json";
}
