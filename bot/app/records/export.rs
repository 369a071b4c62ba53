//! All that is stored about one person, as they receive it.

pub enum DataFile {
    Json(Vec<u8>),
    /// An archive that holds the JSON file.
    Zip(Vec<u8>),
    /// Too large for Discord, even when compressed.
    TooLarge,
}

impl DataFile {
    pub const JSON_NAME: &str = "foxgeese-data.json";
}
