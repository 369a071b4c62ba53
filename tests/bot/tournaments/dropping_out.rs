//! Coming back, removal, deleted data, and matches that a manager ends or voids.

use super::*;

#[tokio::test]
async fn somebody_who_was_withdrawn_comes_back_once_for_what_remains() {
    let world = staged().await;
    let card = start(&world, "format:league", 4).await;
    begin(&world, "Cleo", "Ben").await;
    no_show(&world, pairing(&world, "Dan", "Ann"), "Ann").await;
    let dan = person(&world, "Dan");
    let shown = run(&dan, "show").await;
    shown.says(m!(tournament_next_withdrawn, may_rejoin = true));
    shown.says(row(1, "Ben", "1"));

    let back = join(&world, "Dan", &current(&world, &card)).await;
    back.says(m!(tournament_joined));
    let shown = run(&dan, "show").await;
    shown.says(row(1, "Ann", "1")).says(row(2, "Ben", "0"));
    shown.says(m!(tournament_next, names = "Ben, Cleo"));
    let left = leave(&world, "Dan", &card).await;
    left.omits(m!(tournament_may_rejoin));
    let again = join(&world, "Dan", &card).await;
    again.says_privately(m!(refusal_rejoined_before));
}

#[tokio::test]
async fn leaving_resigns_a_round_but_removal_costs_no_rating_and_is_for_good() {
    let mut world = staged().await;
    let card = start(&world, "format:swiss", 6).await;
    let left = begin(&world, "Dan", "Ann").await;
    let removed = begin(&world, "Eve", "Ben").await;
    left.tap_all(TEN_PLIES).await;
    removed.tap_all(TEN_PLIES).await;
    confirm(&person(&world, "Dan"), "leave").await;
    confirm(&world.ann, "remove player:@Eve").await;
    world.settle().await;
    left.board().says(m!(result_resigned, loser = "Dan"));
    removed.board().says(m!(result_called_off));
    removed
        .board()
        .says(m!(pairing_won_by_forfeit, winner = "Ben"));
    assert_eq!(world.count(Rows::RankedResults).await, 2);

    world.restart().await;
    let shown = run(&world.ann, "show").await;
    shown.says(row(1, "Ann", "1")).says(row(1, "Ben", "1"));
    join(&world, "Dan", &card).await.says(m!(tournament_joined));
    join(&world, "Eve", &card).await.says(m!(refusal_removed));
}

#[tokio::test]
async fn an_entrants_data_is_exported_and_deleting_it_forfeits_the_rest() {
    let world = staged().await;
    let card = start(&world, "format:knockout", 4).await;
    let open = create(&world, "format:swiss", 2).await;
    beats(&world, "Ann", "Dan").await;
    beats(&world, "Ben", "Cleo").await;
    let data = exported(&world.ann).await;
    assert_eq!(data["tournaments_entered"][0]["name"], "Cup");
    assert_eq!(data["tournaments_created"][1]["format"], "swiss");

    let page = world.ann.command("/foxgeese privacy").await;
    let asked = world
        .ann
        .click(page.message(), label!(button_delete_data))
        .await;
    world
        .ann
        .click(asked.message(), label!(button_confirm))
        .await;
    world.settle().await;
    let finished = current(&world, &card);
    finished.says(m!(tournament_won, names = "Ben"));
    assert!(!alt_text(&finished).contains("Ann"));
    current(&world, &open).says(m!(tournament_entrants, count = 1, names = "Ben"));
    only(announcements(&world)).lacks("Ann");
    let shown = run(&world.ben, "show tournament:1").await;
    let anonymous = m!(name_anonymous);
    shown.says(m!(tournament_row_knockout, place = 2, player = anonymous));
    let left = exported(&world.ann).await;
    for section in ["tournaments_entered", "tournaments_created"] {
        assert_eq!(left[section], json!([]));
    }
}

#[tokio::test]
async fn a_match_that_is_ended_or_voided_is_played_again_unless_others_depend_on_it() {
    let world = staged().await;
    start(&world, "format:knockout", 4).await;
    let administer = async |verb: &str, game: &Game| {
        let line = format!("/foxgeese-admin {verb} game:{}", game.number);
        let reply = world.ann.command(&line).await;
        world.settle().await;
        reply
    };
    let again = m!(tournament_played_again);
    let unbegun = pairing(&world, "Dan", "Ann").0;
    administer("end", &unbegun).await.says(again.clone());
    let in_play = begin(&world, "Dan", "Ann").await;
    administer("end", &in_play).await.says(again.clone());
    let half_played = begin(&world, "Dan", "Ann").await;
    resign(
        &world,
        &half_played,
        &half_played.fox,
        label!(button_confirm),
    )
    .await;
    administer("void", &half_played).await.says(again.clone());
    assert!(half_played.board().button(label!(button_more)).is_none());
    let finished = beats(&world, "Ann", "Dan").await;
    administer("void", &finished).await.says(again);

    let built_on = beats(&world, "Ann", "Dan").await;
    beats(&world, "Ben", "Cleo").await;
    let voided = administer("void", &built_on).await;
    voided.says(m!(tournament_result_stands));
    only(waiting(&world)).says(m!(pairing_heading, fox = "Ben", geese = "Ann"));
}

#[tokio::test]
async fn cancelling_calls_off_the_matches_and_says_so_once() {
    let world = staged().await;
    let card = start(&world, "format:swiss", 4).await;
    let game = begin(&world, "Cleo", "Ann").await;
    let (_, ready) = pairing(&world, "Dan", "Ben");
    confirm(&world.ann, "cancel").await;
    world.pass(minutes(11)).await;
    game.board().says(m!(result_called_off));
    current(&world, &ready).says(m!(pairing_called_off));
    let why = m!(tournament_cancelled, why = "by_organiser");
    current(&world, &card).says(why.clone());
    let told = sorted(&only(announcements(&world)).says(why).pinged);
    assert_eq!(told, ids(&world, ["Ann", "Ben", "Cleo", "Dan"]));
    assert_eq!(world.recount().await, 0);
}
