//! Each format to its end, by button, with a no-show and a withdrawal.

use super::*;

async fn assert_won_by(world: &World, card: &Message, winner: &str) {
    let won = m!(tournament_won, count = 1, names = winner);
    current(world, card).says(won.clone());
    world.pass(minutes(2)).await;
    let podium = only(announcements(world));
    assert_eq!(podium.says(won).pinged, ids(world, [winner]));
    assert!(podium.picture().is_some() && waiting(world).is_empty());
    let stats = person(world, winner).command("/foxgeese stats").await;
    stats.says(m!(stats_tournaments_won, names = "Cup"));
    world.recount().await;
}

#[tokio::test]
async fn a_knockout() {
    let mut world = staged().await;
    let card = start(&world, "format:knockout", 5).await;
    // The top three have byes.
    assert_eq!(waiting(&world).len(), 2);
    upsets(&world, "Cleo", "Ben").await;
    let missed = no_show(&world, pairing(&world, "Eve", "Dan"), "Eve").await;
    missed.says(m!(pairing_not_ready, player = "Dan"));
    let late = join(&world, "Dan", &card).await;
    late.says_privately(m!(refusal_nothing_remains));

    world.restart().await;
    let game = begin(&world, "Eve", "Ann").await;
    leave(&world, "Ann", &card).await;
    game.board().says(m!(match_won, winner = "Eve"));
    assert_eq!(announcements(&world), []);
    beats(&world, "Cleo", "Eve").await;
    assert_won_by(&world, &card, "Cleo").await;
    let stats = person(&world, "Eve").command("/foxgeese stats").await;
    stats.omits(m!(stats_tournaments_won));
}

#[tokio::test]
async fn a_league() {
    let world = staged().await;
    let card = start(&world, "format:league", 4).await;
    beats(&world, "Ann", "Dan").await;
    // Those two are free, but have nobody to meet until the others are.
    assert_eq!(waiting(&world).len(), 1);
    beats(&world, "Ben", "Cleo").await;
    upsets(&world, "Cleo", "Ann").await;
    no_show(&world, pairing(&world, "Dan", "Ben"), "Ben").await;
    let (_, ready) = pairing(&world, "Ben", "Ann");
    leave(&world, "Ann", &card).await;
    current(&world, &ready).says(m!(pairing_left, player = "Ann"));

    let shown = run(&world.cleo, "show").await;
    shown.says_privately(row(1, "Ben", "3"));
    shown.says(row(2, "Cleo", "2")).says(row(3, "Ann", "1"));
    shown.says(row(4, "Dan", "0"));
    assert_won_by(&world, &card, "Ben").await;
}

#[tokio::test]
async fn a_swiss() {
    let world = staged().await;
    let card = start(&world, "format:swiss", 4).await;
    let late = join(&world, "Eve", &card).await;
    late.says_privately(m!(tournament_joined));
    beats(&world, "Ann", "Cleo").await;
    no_show(&world, pairing(&world, "Dan", "Ben"), "Ben").await;
    current(&world, &card).says(m!(tournament_stage_state, stage = 2, stages = 2));
    let too_late = join(&world, "Finn", &card).await;
    too_late.says_privately(m!(refusal_tournament_started));

    let (_, ready) = pairing(&world, "Ben", "Ann");
    let shown = run(&world.ben, "show").await;
    shown.says(m!(tournament_next_now, opponent = "Ann"));
    let link = &shown
        .message()
        .button(label!(button_your_match))
        .unwrap()
        .url;
    assert!(link.ends_with(&format!("{}/{}", ready.channel, ready.id)));
    pairing(&world, "Eve", "Cleo");
    leave(&world, "Cleo", &card).await;
    upsets(&world, "Ben", "Ann").await;

    let shown = run(&world.ann, "show").await;
    shown.says(row(1, "Ben", "2")).says(row(2, "Ann", "1"));
    shown.says(m!(tournament_row_entered, player = "Eve"));
    assert_won_by(&world, &card, "Ben").await;
}

#[tokio::test]
async fn seeds_go_by_rating() {
    let world = staged().await;
    Game::won_by(&world.cleo, &world.ann, "").await;
    start(&world, "format:knockout", 3).await;
    beats(&world, "Ben", "Ann").await;
    pairing(&world, "Ben", "Cleo");
}
