//! What a bar ends, what it keeps a member out of, and for how long.

use foxgeese::basics::Timestamp;

use super::*;
use crate::club::{add_champion_role, end_month};
use crate::privacy::delete_data;

async fn leaderboard(viewer: &Actor, options: &str) -> Reply {
    let line = format!("/foxgeese leaderboard {options}");
    viewer.command(&line).await
}

#[tokio::test]
async fn it_ends_games_with_people_here_at_no_cost_and_the_member_is_told_why() {
    let world = World::staged().await;
    let (ben, cleo) = (&world.ben, &world.cleo);
    let game = Game::between(ben, cleo, "").await;
    game.type_all(TEN_PLIES).await;
    let solo = Game::alone(ben, "hotseat").await;
    let elsewhere = Game::between(&ben.at("elsewhere"), &cleo.at("elsewhere"), "").await;
    let challenge = ben.command("/foxgeese open").await;

    let until = Timestamp::from(world.stage.now()) + 30 * DAY;
    let done = bar_ben(&world, "reason:@everyone rude").await;
    done.says(m!(bar_told, was_told = true));
    let time = format!("<t:{}:F>", until.seconds());
    let told = ben.at(DM).messages().pop().unwrap();
    told.says(m!(bar_notice, server = "Club", time = time))
        .has("\\@\u{200b}everyone rude");
    game.board().says(m!(result_ended_by_admin));
    let challenge = world.message(challenge.message().id).unwrap();
    challenge.says(m!(challenge_closed_by_admin));
    assert_eq!(world.recount().await, 0);
    solo.tap("a3-a4").await;
    elsewhere.tap("a3-a4").await;
    ben.at("elsewhere")
        .command("/foxgeese open")
        .await
        .says_publicly(m!(challenge_expires));

    world.close_dms("Cleo");
    let untold = admin(&world.ann, "bar player:@Cleo reason:spam").await;
    untold.says(m!(bar_told, was_told = false));
    assert_barred(cleo).await.has("spam");
}

#[tokio::test]
async fn somebody_who_is_not_in_the_server_is_barred_without_a_dm() {
    let world = World::staged().await;
    world.leave("Club", "Ben");
    let done = bar_ben(&world, "reason:spam").await;
    done.says(m!(bar_told, was_told = false));
    let lifted = admin(&world.ann, "unbar player:@Ben").await;
    lifted.says(m!(bar_lifted));
    assert!(world.ben.at(DM).messages().is_empty());
}

#[tokio::test]
async fn one_that_ended_during_downtime_does_not_cost_the_months_title() {
    let mut world = World::staged().await;
    Game::won_by(&world.ben, &world.cleo, "").await;
    admin(&world.ann, "settings channel:#games").await;
    bar_ben(&world, "days:1").await;
    world.kill().await;
    world.edit(Edit::PostponeExpiry).await;
    world.stage.advance(25 * DAY);
    world.start_staged().await;
    world.settle().await;
    let podium = world.messages("games").pop().unwrap();
    podium.says(m!(season_champion, player = "Ben"));
}

#[tokio::test]
async fn every_way_into_a_game_with_people_is_closed_until_it_ends() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    let over = Game::won_by(ben, cleo, "").await;
    let offered = cleo.click(&over, label!(button_rematch)).await;
    let lobby = ben.command("/foxgeese help").await.message().clone();
    ben.click_id(&lobby, "fg1:lobby:alerts").await;
    bar_ben(&world, "days:2").await;

    let open = ann.command("/foxgeese open").await;
    let quick = ann.click_id(open.message(), "fg1:lobby:quick").await;
    let create = "/foxgeese tournament create name:Cup format:swiss";
    let card = ann.command(create).await;
    admin(ann, "settings organisers:everyone").await;
    let pings = ben.pings();
    world.pass(Duration::from_secs(3)).await;
    assert_eq!(ben.pings(), pings, "no alert");
    for refused in [
        ben.command("/foxgeese challenge opponent:@Cleo").await,
        ben.command("/foxgeese open").await,
        ben.command(create).await,
        ben.click(open.message(), label!(button_accept)).await,
        ben.click(quick.message(), label!(button_accept)).await,
        ben.click(card.message(), label!(button_join)).await,
        ben.click(&over, label!(button_rematch)).await,
        ben.click_id(offered.message(), "fg1:board:1:0:0:accept:rematch")
            .await,
        ben.click_id(&lobby, "fg1:lobby:quick").await,
        ben.click_id(&lobby, "fg1:lobby:alerts").await,
        ben.click_id(&lobby, "fg1:lobby:anyone:sprint:live").await,
    ] {
        reason(refused).await.says_privately(m!(refusal_barred));
    }
    for refused in [
        cleo.command("/foxgeese challenge opponent:@Ben").await,
        cleo.click(&over, label!(button_rematch)).await,
    ] {
        let refused = reason(refused).await;
        refused.says_privately(m!(refusal_opponent_barred));
    }

    world.pass(2 * DAY - minutes(1)).await;
    assert_barred(ben).await;
    world.pass(minutes(1)).await;
    Game::between(ben, cleo, "").await;
    admin(ann, "unbar").await.says(m!(bars_empty));
}

#[tokio::test]
async fn the_member_loses_their_place_in_tournaments_and_the_opponent_wins() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    let mut cards = Vec::new();
    for name in ["Cup", "Later"] {
        let create = format!("/foxgeese tournament create name:{name} format:league");
        let card = ann.command(&create).await.message().clone();
        for player in [ben, cleo] {
            player.click(&card, label!(button_join)).await;
        }
        cards.push(card);
    }
    ann.click(&cards[0], label!(button_start)).await;
    bar_ben(&world, "").await;
    assert_eq!(world.count(Rows::OpenSeats).await, 0);
    let entered = exported(ben).await["tournaments_entered"].clone();
    assert_eq!(entered.as_array().unwrap().len(), 1, "{entered}");
    assert_eq!(entered[0]["removed"], 1);
    world.message(cards[1].id).unwrap().has("Cleo").lacks("Ben");

    admin(ann, "unbar player:@Ben").await.says(m!(bar_lifted));
    let told = ben.at(DM).messages().pop().unwrap();
    told.says(m!(bar_notice_lifted));
    let joined = ben.click(&cards[1], label!(button_join)).await;
    joined.says(m!(tournament_joined));
}

#[tokio::test]
async fn an_arena_goes_on_without_the_member_who_cannot_run_it_even_as_its_creator() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    admin(ann, "settings organisers:everyone").await;
    let create = "/foxgeese tournament create name:Night format:arena";
    let card = ben.command(create).await.message().clone();
    for player in [ben, cleo] {
        player.click(&card, label!(button_join)).await;
    }
    ben.click(&card, label!(button_start)).await;
    world.pass(Duration::from_secs(5)).await;
    assert_eq!(count_exported(ben, "games", json!({})).await, 1);

    bar_ben(&world, "").await;
    assert_eq!(world.count(Rows::OpenSeats).await, 0);
    for refused in [
        ben.click(&card, label!(button_join)).await,
        ben.command("/foxgeese tournament cancel").await,
    ] {
        refused.says_privately(m!(refusal_barred));
    }
    ann.click(&card, label!(button_join)).await;
    world.pass(Duration::from_secs(30)).await;
    for (player, games) in [(ann, 1), (ben, 1), (cleo, 2)] {
        assert_eq!(count_exported(player, "games", json!({})).await, games);
    }
    assert_eq!(count_exported(cleo, "results", json!({})).await, 0);
    admin(ann, "unbar player:@Ben").await;
    let refused = ben.click(&card, label!(button_join)).await;
    refused.says_privately(m!(refusal_removed));
}

#[tokio::test]
async fn leaderboards_podiums_and_the_champions_role_leave_the_member_out_for_as_long() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    add_champion_role(&world);
    let asked = admin(ann, "settings champion-role:@Champion").await;
    if asked.message().button(label!(button_use_role)).is_some() {
        ann.click(asked.message(), label!(button_use_role)).await;
    }
    let holders = || world.holders("Club", "Champion");
    Game::won_by(ben, cleo, "").await;
    end_month(&world).await;
    Game::won_by(ben, ann, "").await;
    Game::won_by(cleo, ann, "").await;
    assert_eq!(holders(), ["Ben"]);

    bar_ben(&world, "days:1").await;
    assert!(holders().is_empty());
    for options in ["", "board:rating", "period:month", "period:last-month"] {
        leaderboard(ann, options).await.has("Cleo").lacks("Ben");
    }
    leaderboard(ben, "").await.has("1. Cleo").lacks("Ben: 2");
    world.pass(DAY).await;
    assert_eq!(holders(), ["Ben"]);
    leaderboard(ann, "").await.says(listed("Ben", won(2)));

    admin(ann, "settings channel:#games").await;
    bar_ben(&world, "days:40").await;
    end_month(&world).await;
    let podium = world.messages("games").pop().unwrap();
    podium
        .says(m!(season_champion, player = "Cleo"))
        .lacks("Ben");
    assert_eq!(holders(), ["Cleo"]);
}

#[tokio::test]
async fn deleting_ones_data_lifts_nothing_and_leaves_neither_name_nor_reason() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    bar_ben(&world, "reason:heckling").await;
    let logged = json!({ "action": "bar", "reason": "heckling" });
    assert_eq!(count_exported(ben, "logged_about_you", logged).await, 1);
    let logged = json!({ "action": "bar" });
    assert_eq!(count_exported(ann, "logged_as_moderator", logged).await, 1);

    delete_data(ben).await;
    assert_eq!(world.count(Rows::MembersNamed("Ben")).await, 0);
    assert_barred(ben).await.lacks("heckling");
    crate::puzzles::solve(ben, crate::puzzles::MONDAY).await;
    assert_eq!(count_exported(ben, "bars", json!({})).await, 1);
    leaderboard(ann, "board:puzzles").await.lacks("Ben");
    let anonymous = m!(log_bar, moderator = "Ann", player = m!(name_anonymous));
    let listed = admin(ann, "unbar").await;
    listed.says(anonymous.clone()).lacks("heckling");

    admin(ann, "unbar player:@Ben").await.says(m!(bar_lifted));
    leaderboard(ann, "board:puzzles").await.has("Ben");
    let log = open_log(ann).await;
    log.says(anonymous).lacks("Ben").lacks("heckling");
}
