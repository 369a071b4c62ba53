//! Tournaments that release 0.2.0 stored get today's honours.

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use crate::basics::TournamentId;
use crate::store::Store;

/// That release gave the title to the second of two entrants, when the first forfeited.
const FORFEITED: &str = "
    UPDATE tournaments SET progress = 'finished', announced = 1;
    UPDATE pairings SET outcome = 'forfeit', winner = 1;
    UPDATE entrants SET withdrawn = seed = 0, won = seed = 1";
/// Game 1 has a round.
const BEGUN: &str = "UPDATE pairings SET game = 1";
const REMOVED: &str = "INSERT INTO removals SELECT tournament, player FROM entrants WHERE seed = 1";

async fn upgraded(changes: &[&'static str]) -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    let released = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/releases/0.2.0/foxgeese.db"
    );
    std::fs::copy(released, &path).unwrap();
    let options = SqliteConnectOptions::new().filename(&path);
    let mut old = options.connect().await.unwrap();
    for &sql in changes {
        sqlx::raw_sql(sql).execute(&mut old).await.unwrap();
    }
    sqlx::Connection::close(old).await.unwrap();
    (Store::open(&path).await.unwrap(), folder)
}

/// How many titles each entrant has, once the database is upgraded.
async fn titles_after(changes: &[&'static str]) -> Vec<usize> {
    let (store, _folder) = upgraded(changes).await;
    let mut db = store.read().await.unwrap();
    let id: TournamentId = "1".parse().unwrap();
    let tournament = db.tournament(id).await.unwrap().unwrap();
    let mut counts = Vec::new();
    for user in tournament.entrants.iter().filter_map(|it| it.user) {
        let titles = db.tournament_titles(user, tournament.scope).await;
        counts.push(titles.unwrap().len());
    }
    counts
}

#[tokio::test]
async fn an_old_title_stands_only_if_its_holder_played_and_was_not_removed() {
    assert_eq!(titles_after(&[FORFEITED]).await, [0, 0]);
    assert_eq!(titles_after(&[FORFEITED, BEGUN]).await, [0, 1]);
    assert_eq!(titles_after(&[FORFEITED, BEGUN, REMOVED]).await, [1, 0]);
}

#[tokio::test]
async fn an_old_card_is_drawn_again_if_its_honours_may_have_changed() {
    const PLAYED: &str = "
        UPDATE tournaments SET progress = 'finished', announced = 1, shown = revision;
        UPDATE pairings SET outcome = 'won', winner = 0";
    for (change, is_owed) in [
        (BEGUN, false),
        ("UPDATE pairings SET lower = NULL", true),
        ("UPDATE pairings SET outcome = 'forfeit', game = 1", true),
        ("UPDATE entrants SET rejoined = 1", true),
        ("UPDATE entrants SET withdrawn = 1", true),
    ] {
        let (store, _folder) = upgraded(&[PLAYED, change]).await;
        let mut db = store.read().await.unwrap();
        let query = sqlx::query_scalar("SELECT shown < revision FROM tournaments WHERE id = 1");
        let found: bool = query.fetch_one(db.conn()).await.unwrap();
        assert_eq!(found, is_owed, "{change}");
    }
}
