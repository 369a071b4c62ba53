//! The card, the announcement and `stats` agree on who is honoured.

use super::*;

async fn has_title(player: &Actor) -> bool {
    let stats = player.command("/foxgeese stats").await;
    stats.message().holds(m!(stats_tournaments_won))
}

#[tokio::test]
async fn leaving_in_the_second_round_loses_a_match_that_was_played() {
    let world = staged().await;
    let card = start(&world, "format:league", 2).await;
    let game = begin(&world, "Ben", "Ann").await;
    resign(&world, &game, &game.geese, label!(button_confirm)).await;
    leave(&world, "Ann", &card).await;
    current(&world, &card).says(m!(tournament_won, count = 1, names = "Ben"));
    run(&world.ann, "show").await.says(row(2, "Ann", "0"));
}

#[tokio::test]
async fn removing_the_champion_after_the_end_passes_the_title_on_everywhere() {
    let world = staged().await;
    let card = start(&world, "format:knockout", 2).await;
    upsets(&world, "Ben", "Ann").await;
    assert!(has_title(&world.ben).await);
    confirm(&world.ann, "remove player:@Ben").await;
    world.settle().await;

    let won = m!(tournament_won, count = 1, names = "Ann");
    current(&world, &card).says(won.clone());
    let result = only(announcements(&world));
    assert_eq!(result.says(won).pinged, ids(&world, ["Ann"]));
    assert!(!result.text().contains("Ben") && !alt_text(&result).contains("Ben"));
    assert!(has_title(&world.ann).await && !has_title(&world.ben).await);
    let shown = run(&world.cleo, "show").await;
    shown.says(m!(tournament_row_removed));
}
