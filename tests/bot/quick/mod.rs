//! `Quick game`: who is paired with whom, and when their clocks start.

mod alerts;

use crate::lobby::{lobby, tap_in_lobby};
use crate::privacy::hidden_channels::hide_games;
use crate::support::*;

async fn quick_game(player: &Actor) -> Reply {
    tap_in_lobby(player, label!(button_quick_game)).await
}

/// The phases of the player's games, the oldest first.
async fn phases(player: &Actor) -> Vec<String> {
    let data = exported(player).await;
    let games = data["games"].as_array().unwrap().iter();
    games
        .map(|game| game["phase"].as_str().unwrap().to_owned())
        .collect()
}

fn first_game(world: &World) -> Game {
    Game {
        number: 1,
        geese: world.ann.clone(),
        fox: world.ben.clone(),
    }
}

#[tokio::test]
async fn the_second_to_tap_gets_a_rated_rapid_pair_of_sprints_with_the_first() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    // Tapping is consent, whatever the setting.
    ann.command("/foxgeese settings challenges:false").await;
    let challenge = quick_game(ann).await;
    challenge.says_publicly(m!(quick_waiting, host = "Ann"));
    quick_game(ann)
        .await
        .says_privately(m!(home_challenge_is_in));
    ann.click(challenge.message(), label!(button_play_computer))
        .await
        .says(computer("beginner"));

    quick_game(ben)
        .await
        .says_publicly(m!(notice_accepted, opponent = "Ben"));
    quick_game(ben)
        .await
        .says_privately(m!(home_game_is_in, game = 1));
    world.settle().await;
    assert_eq!((ann.pings(), first_game(&world).boards().len()), (1, 1));
    let terms =
        json!({ "phase": "playing", "rules": "sprint", "pace": "rapid", "rated": 1, "rounds": 2 });
    assert_eq!(count_exported(ben, "games", terms).await, 1);
    assert_eq!(phases(ben).await, ["playing"]);
}

#[tokio::test]
async fn taps_in_the_same_instant_make_one_game_for_each_two_players() {
    for channels in [["general"; 3], ["general", "games", "quiet"]] {
        let world = World::staged().await;
        let players = [&world.ann, &world.ben, &world.cleo];
        let mut lobbies = Vec::new();
        for (player, channel) in players.iter().zip(channels) {
            lobbies.push(lobby(&player.at(channel)).await);
        }
        let tap = |index: usize| players[index].click(&lobbies[index], label!(button_quick_game));
        for reply in [0, 1, 2, 0, 1, 2].map(tap) {
            reply.await.omits(m!(refusal_apology));
        }
        world.pass(Duration::from_secs(5)).await;
        let mut all = Vec::new();
        for player in players {
            all.extend(phases(player).await);
        }
        all.sort();
        assert_eq!(all, ["challenge", "playing", "playing"]);
        let messages = ["general", "games", "quiet"]
            .map(|it| world.messages(it))
            .concat();
        let mut boards = Vec::from_iter(messages.iter().filter_map(number));
        boards.sort();
        assert_eq!(boards, [1, 2]);
    }
}

#[tokio::test]
async fn a_host_who_has_waited_is_pinged_and_no_clock_runs_until_they_answer() {
    let mut world = World::staged().await;
    quick_game(&world.ann).await;
    world.pass(minutes(50)).await;
    quick_game(&world.ben).await.says_publicly(m!(
        quick_get_ready,
        player = "Ann",
        opponent = "Ben"
    ));
    world.settle().await;
    world.restart().await;
    let (ann, game) = (&world.ann, first_game(&world));
    assert_eq!(
        (ann.pings(), phases(ann).await),
        (1, vec!["challenge".to_owned()])
    );
    lobby(ann).await.says(m!(games_get_ready));
    game.click(&world.cleo, label!(button_ready))
        .await
        .says_privately(m!(refusal_already_accepted));

    game.click(ann, label!(button_ready))
        .await
        .says(m!(board_rules, rule_set = "sprint"));
    game.shows(m!(notice_accepted, opponent = "Ann")).await;
    assert_eq!(world.ben.pings(), 1);
}

#[tokio::test]
async fn the_guest_takes_over_the_challenge_of_a_host_who_is_gone() {
    for way in ["silent", "cancels", "deletes"] {
        let world = World::staged().await;
        let (ann, game) = (&world.ann, first_game(&world));
        quick_game(ann).await;
        world.pass(minutes(5)).await;
        quick_game(&world.ben).await;
        world.settle().await;
        match way {
            "cancels" => {
                _ = game
                    .click(ann, label!(button_cancel))
                    .await
                    .says(m!(quick_waiting, host = "Ben"))
            }
            "deletes" => _ = ann.click_id(&lobby(ann).await, "fg1:delete").await,
            _ => {}
        }
        world.pass(minutes(2)).await;
        game.shows(m!(quick_waiting, host = "Ben")).await;
        assert_eq!(phases(ann).await, [""; 0], "{way}");
        quick_game(&world.cleo)
            .await
            .says(m!(quick_get_ready, player = "Ben", opponent = "Cleo"));
    }
}

#[tokio::test]
async fn nobody_is_paired_into_a_channel_that_they_cannot_see_or_another_server() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    hide_games(&world);
    quick_game(&ann.at("games")).await;
    quick_game(&ben.at("elsewhere"))
        .await
        .says(m!(quick_waiting, host = "Ben"));
    quick_game(cleo)
        .await
        .says(m!(quick_waiting, host = "Cleo"));

    // Ann sees Cleo's, and then waits no longer.
    quick_game(&ann.at("games"))
        .await
        .says_privately(m!(home_game_is_in, game = 3));
    assert_eq!(phases(ann).await, ["withdrawn", "playing"]);
    ann.at("games")
        .sees(|it| it.holds(m!(challenge_cancelled)))
        .await;
}

#[tokio::test]
async fn it_works_with_a_home_channel_and_threads() {
    let world = World::staged().await;
    world
        .ann
        .command("/foxgeese-admin settings channel:#games threads:true")
        .await;
    quick_game(&world.ann)
        .await
        .says_privately(m!(home_challenge_is_in));
    world.pass(minutes(5)).await;
    quick_game(&world.ben.at("quiet"))
        .await
        .says_privately(m!(home_challenge_is_in));
    world.settle().await;
    let ann = world.ann.at("games");
    let ready = ann.sees(|it| it.holds(m!(quick_get_ready))).await;
    ann.click(&ready, label!(button_ready)).await;
    let thread = world
        .wait_for(|| {
            world
                .threads("games")
                .into_iter()
                .find(|it| it.id == ready.id)
        })
        .await;
    ann.at_id(thread.id)
        .sees(|it| it.holds(m!(board_rules, rule_set = "sprint")))
        .await;
}

#[tokio::test]
async fn it_is_refused_outside_the_bots_servers_and_at_the_limit_of_games() {
    let world = World::staged().await;
    let ann = &world.ann;
    for place in [DM, "friends", "lounge"] {
        quick_game(&ann.at(place))
            .await
            .says_privately(m!(refusal_quick_needs_server));
    }
    for _ in 0..foxgeese::game::MAX_OPEN_GAMES {
        world.stage.advance(Duration::from_secs(1));
        ann.command("/foxgeese open").await;
    }
    quick_game(ann)
        .await
        .says_privately(m!(refusal_too_many_games));
    quick_game(&world.ben).await;
    quick_game(ann)
        .await
        .says_privately(m!(refusal_too_many_games));
    quick_game(&world.cleo)
        .await
        .says(m!(notice_accepted, opponent = "Cleo"));
}

#[tokio::test]
async fn a_host_is_pinged_whatever_their_setting_and_can_still_challenge_the_guest() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    ann.command("/foxgeese settings notify:off").await;
    quick_game(ann).await;
    world.pass(minutes(5)).await;
    quick_game(ben).await;
    world.settle().await;
    assert_eq!(ann.pings(), 1);

    let challenge = ann.command("/foxgeese challenge opponent:@Ben").await;
    assert_eq!(number(challenge.message()), Some(2));
}

#[tokio::test]
async fn a_rematch_withdraws_the_challenge_that_a_player_has_made_meanwhile() {
    let world = World::staged().await;
    let (ann, ben, game) = (&world.ann, &world.ben, first_game(&world));
    quick_game(ann).await;
    quick_game(ben).await;
    for _round in 0..2 {
        crate::sprints::resign_round(&game, ben).await;
        world.settle().await;
    }
    quick_game(ann).await;
    game.click(ben, label!(button_rematch)).await;
    (game.click(ann, label!(button_accept_offer, kind = "rematch"))).await;
    assert_eq!(phases(ann).await[1..], ["withdrawn", "playing"]);
}
