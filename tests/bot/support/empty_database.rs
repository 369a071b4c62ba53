//! A migrated database with nothing in it. Migrating one for each test took a fifth of their time.

use std::path::Path;

use foxgeese::play::Store;
use tokio::sync::OnceCell;

pub async fn write_empty_database(path: &Path) {
    static BYTES: OnceCell<Vec<u8>> = OnceCell::const_new();
    let bytes = BYTES.get_or_init(|| async {
        let folder = tempfile::tempdir().unwrap();
        let first = folder.path().join("foxgeese.db");
        Store::open(&first).await.unwrap().close().await.unwrap();
        std::fs::read(first).unwrap()
    });
    std::fs::write(path, bytes.await).unwrap();
}
