//! The hardest win against the computer, which release 1 stored as a rank from 1 to 6.

use foxgeese::records::ComputerWin;
use sqlx::Connection;

use crate::support::*;

#[tokio::test]
async fn every_rank_of_release_1_becomes_its_level_and_side_and_keeps_its_place() {
    let mut world = World::with_release_1().await;
    let mut sql = world.sql().await;
    sqlx::query(
        "DELETE FROM standings;
         INSERT INTO players (id) SELECT value FROM json_each('[100, 101, 102, 103, 104, 105, 106]');
         INSERT INTO members SELECT id, ?1, 'Rank' || (id - 100) FROM players WHERE id BETWEEN 100 AND 106;
         INSERT INTO standings SELECT id, ?1, 0, 1, 0, 0, 1500, 350, 0.06, id - 100, 110 - id, 0
         FROM players WHERE id BETWEEN 100 AND 106",
    )
    .bind(world.server_id("Club").get() as i64)
    .execute(&mut sql)
    .await
    .unwrap();
    sql.close().await.unwrap();
    world.start_staged().await;

    let stored = sqlx::query_scalar(
        "SELECT concat_ws(' ', feat_level, feat_side, feat_wins) FROM standings ORDER BY player",
    );
    let stored: Vec<String> = stored.fetch_all(&mut world.sql().await).await.unwrap();
    assert_eq!(
        stored,
        [
            "10",
            "easy geese 9",
            "easy fox 8",
            "medium geese 7",
            "medium fox 6",
            "hard geese 5",
            "hard fox 4"
        ]
    );
    let ranks = sqlx::query_as(
        "SELECT feat_level, feat_side, difficulty FROM standings WHERE difficulty != 0",
    );
    let ranks: Vec<(String, String, u8)> = ranks.fetch_all(&mut world.sql().await).await.unwrap();
    assert_eq!(ranks.len(), 6);
    for (level, side, difficulty) in ranks {
        let (level, side) = (level.parse().unwrap(), side.parse().unwrap());
        assert_eq!(ComputerWin { level, side }.difficulty(), difficulty);
    }
    let page = world
        .ann
        .command("/foxgeese leaderboard board:computer")
        .await
        .text();
    let order: String = page.split("Rank").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(order, "654321");
}
