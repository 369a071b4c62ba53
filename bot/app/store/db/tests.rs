//! Making and rotating backups, with the time passed in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::copy_names::{self, name_of};
use super::file::OpenError;
use super::own_copies::{LIFETIME, OwnCopies, default_backup_folder};
use crate::basics::UserId;
use crate::store::privacy::deletions::recorded;
use crate::store::{Statement, Store, backup};

const DAY: Duration = Duration::from_hours(24);

struct Disk {
    store: Store,
    database: PathBuf,
    backups: PathBuf,
    folder: TempDir,
    start: SystemTime,
}

impl Disk {
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("games.db");
        let backups = default_backup_folder(&database);
        let store = Store::open_with_backups(&database, Some(&backups)).await;
        Self {
            store: store.unwrap(),
            database,
            backups,
            folder,
            start: SystemTime::now(),
        }
    }

    fn day(&self, number: u32) -> SystemTime {
        self.start + DAY * number
    }

    /// Does what the bot does each minute, and returns whether no backup failed.
    async fn tend(&self, now: SystemTime) -> bool {
        let succeeded = self.store.back_up_if_due(now).await;
        self.store.expire(now).await.unwrap();
        succeeded
    }

    fn daily(&self, day: u32) -> PathBuf {
        let name = copy_names::daily(self.day(day));
        self.store.copies.path_in(&self.backups, &name)
    }

    /// The days whose backups exist.
    fn days(&self) -> Vec<u32> {
        (0..100).filter(|&day| self.daily(day).exists()).collect()
    }

    async fn execute(&self, sql: &'static str) {
        let mut db = self.store.write().await.unwrap();
        sqlx::query(sql).run(&mut db).await.unwrap();
        db.commit().await.unwrap();
    }

    /// Makes an index disagree with its table, which only the full check finds.
    async fn damage(&self) {
        self.execute(
            "CREATE TABLE t (a, b); CREATE INDEX i ON t (a); INSERT INTO t VALUES (1, 2);
             PRAGMA writable_schema = ON;
             UPDATE sqlite_schema SET sql = 'CREATE INDEX i ON t (b)' WHERE name = 'i'",
        )
        .await;
    }
}

fn set_time(file: &Path, time: SystemTime) {
    let file = File::options().write(true).open(file).unwrap();
    file.set_modified(time).unwrap();
}

#[tokio::test]
async fn there_is_one_backup_a_day_and_none_is_30_days_old() {
    let disk = Disk::new().await;
    assert!(disk.store.copies.status(disk.start).is_overdue);
    for day in [0, 1, 2, 29, 30, 31] {
        for hours in [0, 23] {
            let now = disk.day(day) + Duration::from_hours(hours);
            assert!(disk.tend(now).await);
            assert!(!disk.store.copies.status(now).is_overdue);
        }
    }
    assert_eq!(disk.days(), [2, 29, 30, 31]);
    assert_eq!(disk.backups.read_dir().unwrap().count(), 4);
}

#[tokio::test]
async fn a_copy_that_fails_its_check_is_dropped_and_the_newest_good_one_stays_until_another_is_made()
 {
    let disk = Disk::new().await;
    assert!(disk.tend(disk.day(0)).await && disk.tend(disk.day(1)).await);
    disk.damage().await;
    assert!(!disk.tend(disk.day(40)).await);
    assert_eq!(disk.days(), [1]);
    assert_eq!(disk.backups.read_dir().unwrap().count(), 1);
    let status = disk.store.copies.status(disk.day(40));
    let newest = status.newest.unwrap();
    assert!(status.is_overdue && newest.has_expired());
    assert_eq!((newest.path, newest.age), (disk.daily(1), 39 * DAY));

    disk.execute("DROP TABLE t").await;
    assert!(disk.tend(disk.day(41)).await);
    assert_eq!(disk.days(), [41]);
}

#[tokio::test]
async fn a_backup_that_is_cut_short_or_from_the_future_does_not_pass_for_the_newest() {
    let disk = Disk::new().await;
    for day in [50, 0, 1] {
        assert!(disk.tend(disk.day(day)).await);
    }
    let cut = File::options().write(true).open(disk.daily(1)).unwrap();
    cut.set_len(8192).unwrap();
    disk.store.expire(disk.day(40)).await.unwrap();
    assert_eq!(disk.days(), [0, 50]);
}

#[tokio::test]
async fn a_backup_does_not_get_younger_when_its_folder_is_copied() {
    let disk = Disk::new().await;
    assert!(disk.tend(disk.day(0)).await);
    set_time(&disk.daily(0), disk.day(20));
    assert!(disk.tend(disk.day(31)).await);
    assert_eq!(disk.days(), [31]);
}

#[tokio::test]
async fn old_backups_give_way_only_if_that_makes_room_and_the_newest_never() {
    let disk = Disk::new().await;
    for day in 0..4 {
        assert!(disk.tend(disk.day(day)).await);
    }
    let (copies, size) = (&disk.store.copies, disk.daily(0).metadata().unwrap().len());
    let short_by = |bytes| copies.make_room_given(copies.bytes_needed() - bytes, disk.day(4));
    short_by(0).unwrap();
    assert!(matches!(
        short_by(3 * size + 1),
        Err(OpenError::NoRoom { .. })
    ));
    assert_eq!(disk.days(), [0, 1, 2, 3]);
    short_by(size + 1).unwrap();
    assert_eq!(disk.days(), [2, 3]);
}

#[cfg(unix)]
#[tokio::test]
async fn no_backup_is_begun_that_would_fill_the_disk() {
    let disk = Disk::new().await;
    // The file takes no more space, and SQLite reads no more of it.
    let free = super::backup_status::free_bytes(&disk.backups).unwrap();
    let database = File::options().write(true).open(&disk.database).unwrap();
    database.set_len(free / 4 * 3).unwrap();
    assert!(!disk.tend(disk.start).await);
    assert_eq!(disk.backups.read_dir().unwrap().count(), 0);
    let status = disk.store.copies.status(disk.start);
    assert!(status.bytes_available.unwrap() < status.bytes_needed);
}

#[tokio::test]
async fn with_backups_off_none_is_made_and_all_the_old_ones_expire() {
    let mut disk = Disk::new().await;
    assert!(disk.tend(disk.day(0)).await);
    disk.store.copies = OwnCopies::new(&disk.database, None);
    assert!(disk.tend(disk.day(29)).await);
    assert_eq!(disk.days(), [0]);
    assert!(disk.tend(disk.day(30)).await);
    assert!(disk.store.copies.list().is_empty());
    assert!(!disk.store.copies.status(disk.day(30)).is_overdue);
}

#[tokio::test]
async fn only_the_bots_own_copies_expire() {
    let disk = Disk::new().await;
    let mine = disk.folder.path().join("mine.db");
    backup(&disk.database, &mine).await.unwrap();
    assert!(disk.tend(disk.day(1)).await);
    let (copy, used) = (fs::read(&mine), fs::read(&disk.database));
    let (copy, used) = (&copy.unwrap()[..100], &used.unwrap()[..100]);
    let files = [
        ("games.db.daily-2999-01-01.bak", copy, true),
        ("games.db.daily-2999-01-01.bak.2", copy, true),
        ("games.db.schema-1.bak", copy, true),
        ("games.db.schema-16.bak.2", copy, true),
        ("games.db.rescue", copy, true),
        ("games.db.rescue.12", copy, true),
        ("games.db.replaced-2999-01-01.bak", b"damaged", true),
        ("games.db.replaced-2999-01-01.bak.2-wal", b"any", true),
        ("games.db.upgrade.partial", &[0; 100], true),
        ("games.db.daily.partial-journal", b"any", true),
        ("foxgeese-a1B2c3.partial", b"", true),
        ("foxgeese-backup.partial", b"notes", false),
        ("games.db.mine.partial", copy, false),
        ("games.db.daily-20200101.bak", copy, false),
        ("games.db.daily-2020-01-01.bak.keep", copy, false),
        ("games.db.daily-2020-01-02.bak", b"notes", false),
        ("games.db.2020-01-01.bak", copy, false),
        ("games.db.replaced", copy, false),
        ("games.db.schema-1.bak.keep", copy, false),
        ("games.db.schema-1.bak.20270101", copy, false),
        ("games.db.schema-old.bak", copy, false),
        ("games.db.schema-2.bak", used, false),
        ("games.db.rescue.3", b"notes", false),
        ("games.db.bak", copy, false),
        ("games.db.2", copy, false),
        ("other.db.rescue", copy, false),
    ];
    let paths = |name| [disk.folder.path().join(name), disk.backups.join(name)];
    for (name, content, _) in files {
        for path in paths(name) {
            fs::write(path, content).unwrap();
        }
    }
    for (day, is_late) in [(29, false), (31, true)] {
        disk.store.copies.remove_expired(disk.day(day));
        for (name, _, expires) in files {
            let is_kept = !(expires && is_late);
            assert_eq!(paths(name).map(|it| it.exists()), [is_kept; 2], "{name}");
        }
    }
    assert!(disk.database.exists() && mine.exists());
}

#[tokio::test]
async fn a_running_bot_makes_the_next_backup_and_then_expires_the_last() {
    let disk = Disk::new().await;
    let old = disk.backups.join("games.db.daily-2020-01-01.bak");
    let until = async |holds: &dyn Fn() -> bool| {
        for _ in 0..3000 {
            if holds() {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
            tokio::time::pause();
            tokio::time::advance(Duration::from_secs(1)).await;
            tokio::time::resume();
        }
        panic!("waited in vain");
    };
    let newest = || disk.store.copies.newest_backup(SystemTime::now());
    let operator = async {
        until(&|| newest().is_some()).await;
        fs::rename(newest().unwrap().path, &old).unwrap();
        until(&|| !old.exists()).await;
    };
    tokio::select! {
        never = disk.store.keep_backups() => match never {},
        () = operator => assert!(newest().unwrap().made >= disk.start - DAY),
    }
}

#[tokio::test]
async fn a_backup_removes_what_a_killed_one_left_in_its_folder() {
    let (disk, away) = (Disk::new().await, tempfile::tempdir().unwrap());
    let left = away.path().join("foxgeese-a1B2c3.partial");
    fs::write(&left, [0; 100]).unwrap();
    set_time(&left, disk.start - LIFETIME);
    backup(&disk.database, &away.path().join("mine"))
        .await
        .unwrap();
    assert!(!left.exists());

    fs::create_dir(&disk.backups).unwrap();
    fs::write(disk.backups.join("games.db.daily.partial"), "half").unwrap();
    assert!(disk.tend(disk.start).await);
    let files = disk.backups.read_dir().unwrap();
    let names: Vec<_> = files.map(|it| name_of(&it.unwrap().path())).collect();
    assert_eq!(names, [name_of(&disk.daily(0))]);
}

#[tokio::test]
async fn a_deletion_is_recorded_for_30_days_and_for_as_long_as_an_older_copy_is_kept() {
    for has_older_copy in [false, true] {
        let disk = Disk::new().await;
        if has_older_copy {
            assert!(disk.tend(disk.start - DAY).await);
        }
        let mut db = disk.store.write().await.unwrap();
        db.record_deletion(UserId(7.try_into().unwrap()))
            .await
            .unwrap();
        db.commit().await.unwrap();
        disk.store.save_restore_record().await;
        let is_recorded = async || {
            let mut db = disk.store.read().await.unwrap();
            let in_database = recorded(db.conn())
                .await
                .unwrap()
                .missed_by(&Default::default());
            for folder in [disk.folder.path(), &disk.backups] {
                let file = fs::read_to_string(folder.join("for-restore.games.db.json")).unwrap();
                assert_eq!(file.matches("hash").count(), in_database.len());
            }
            in_database.len() == 1
        };
        disk.store.expire(disk.day(29)).await.unwrap();
        assert!(is_recorded().await);
        disk.store.expire(disk.day(40)).await.unwrap();
        assert_eq!(is_recorded().await, has_older_copy);
        assert!(disk.tend(disk.day(41)).await);
        assert!(!is_recorded().await);
    }
}

#[tokio::test]
async fn an_old_record_does_not_repeat_a_deletion_that_was_made_and_forgotten() {
    let disk = Disk::new().await;
    let mut db = disk.store.write().await.unwrap();
    db.record_deletion(UserId(7.try_into().unwrap()))
        .await
        .unwrap();
    db.commit().await.unwrap();
    disk.store.save_restore_record().await;
    let record = disk.backups.join("for-restore.games.db.json");
    let old = fs::read(&record).unwrap();
    disk.execute("INSERT INTO players (id) VALUES (7)").await;
    disk.store.expire(disk.day(31)).await.unwrap();
    disk.store.close().await.unwrap();
    drop(disk.store);

    fs::write(&record, old).unwrap();
    let store = Store::open_with_backups(&disk.database, Some(&disk.backups));
    let mut db = store.await.unwrap().read().await.unwrap();
    assert_eq!(db.players_to_delete_again().await.unwrap(), None);
}
