//! The screen that `help` opens, and the games that start from it.

use foxgeese_engine::{History, Level, best_move, sprint_starts};
use foxgeese_sandbox::User;

use crate::support::*;

pub async fn lobby(player: &Actor) -> Message {
    player.command("/foxgeese help").await.message().clone()
}

pub async fn tap_in_lobby(player: &Actor, label: &str) -> Reply {
    player.click(&lobby(player).await, label).await
}

/// `player` wins as the geese, in a round that counts for the ladder.
async fn beat(world: &World, player: &Actor, level: &str) {
    let (geese, fox) = by_side(GEESE_WIN);
    world.stage.script(&fox);
    let game = Game::alone(player, &format!("play side:geese level:{level}")).await;
    game.type_all(&geese.join(" ")).await;
}

/// Taps `Play`, and plays casual's moves to the end. Returns the taps after the first.
async fn first_game(world: &World, player: &Actor, seed: u64) -> usize {
    let board = tap_in_lobby(player, label!(button_play)).await;
    board
        .says_publicly(m!(
            board_line_up,
            geese = player.name(),
            fox = computer("beginner")
        ))
        .says(m!(board_rules, rule_set = "sprint"));
    let is_shown = |start: &&_| alt_text(board.message()).starts_with(&pieces_in_words(**start));
    let mut history = History::new(*sprint_starts().iter().find(is_shown).unwrap());
    assert_eq!(history.start().geese().len(), 10);
    let (game, before) = (
        Game::of(board.message(), player, player),
        world.requests_to(Route::Callback).len(),
    );
    while let Some(own) = best_move(&history, Level::Casual, seed) {
        history.play(own).unwrap();
        if let Some(reply) = best_move(&history, Level::Beginner, seed) {
            history.play(reply).unwrap();
            world.stage.script(&[&reply.to_string()]);
        }
        world.stage.advance(Duration::from_secs(5));
        game.tap_all(&own.to_string()).await;
    }
    assert!(game.board().button(label!(button_play_again)).is_some());
    world.requests_to(Route::Callback).len() - before
}

#[tokio::test]
async fn one_tap_shows_a_newcomer_a_sprint_and_nothing_follows_it() {
    let world = World::staged().await;
    first_game(&world, &world.ben, 0).await;
    world.settle().await;
    let [lobby, board] = &world.ben.messages()[..] else {
        panic!("{:?}", world.ben.messages());
    };
    assert!(lobby.is_private() && number(board) == Some(1));
}

/// `--nocapture` shows the figures.
#[tokio::test]
#[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
async fn a_newcomers_first_game_takes_a_median_of_at_most_15_more_taps() {
    let names = Vec::from_iter((0..61).map(|number| format!("Newcomer {number}")));
    let world = World::staged_in(
        names
            .iter()
            .map(User::new)
            .fold(club(), |club, user| club.user(user)),
    )
    .await;
    let mut taps = Vec::new();
    for (seed, name) in (0..).zip(&names) {
        taps.push(first_game(&world, &world.user(name, "general"), seed).await);
    }
    taps.sort();
    let median = taps[taps.len() / 2];
    println!("the median is {median}, of {taps:?}");
    assert!(median <= 15, "{taps:?}");
}

#[tokio::test]
async fn play_takes_the_last_rules_at_the_lowest_level_not_beaten() {
    let world = World::staged().await;
    for (beaten, next) in [
        ("casual", "beginner"),
        ("beginner", "easy"),
        ("easy", "medium"),
    ] {
        world.stage.advance(minutes(1));
        beat(&world, &world.ann, beaten).await;
        tap_in_lobby(&world.ann, label!(button_play))
            .await
            .says(m!(board_line_up, geese = "Ann", fox = computer(next)))
            .says(m!(board_rules, rule_set = "classic"));
    }
    Game::alone(&world.ann, "play side:fox level:hard rules:sprint").await;
    Game::alone(&world.ann, "hotseat rules:fifteen").await;
    tap_in_lobby(&world.ann, label!(button_play))
        .await
        .says(m!(board_line_up, fox = "Ann", geese = computer("beginner")))
        .says(m!(board_rules, rule_set = "sprint"));
}

#[tokio::test]
async fn side_level_and_rules_are_changed_by_menu_in_place_of_an_unplayed_game() {
    let world = World::staged().await;
    let ann = &world.ann;
    let first = Game::of(
        tap_in_lobby(ann, label!(button_play)).await.message(),
        ann,
        ann,
    );
    let mut menus = first.menu(ann, label!(button_choose_game)).await;
    for choice in [
        "fox:beginner:sprint",
        "fox:tough:sprint",
        "fox:tough:classic",
    ] {
        menus = ann
            .select(menus.message(), &format!("fg1:lobby:solo:{choice}"))
            .await;
        assert!(menus.is_update());
    }
    let board = ann.click(menus.message(), label!(button_play)).await;
    board
        .says_publicly(m!(board_line_up, fox = "Ann", geese = computer("tough")))
        .says(m!(board_rules, rule_set = "classic"));
    first.shows(m!(result_abandoned)).await;

    Game::of(board.message(), ann, ann).tap_all("d4-d5").await;
    ann.click(menus.message(), label!(button_play)).await;
    assert_eq!(
        count_exported(ann, "games", json!({ "phase": "playing" })).await,
        2
    );
}

#[tokio::test]
async fn taps_on_play_leave_one_unplayed_game() {
    let world = World::staged().await;
    let (ann, shown) = (&world.ann, lobby(&world.ann).await);
    for _ in 0..3 {
        world.stage.advance(minutes(1));
        ann.click(&shown, label!(button_play)).await;
    }
    let playing = count_exported(ann, "games", json!({ "phase": "playing" }));
    assert_eq!(playing.await, 1);
}

#[tokio::test]
async fn a_loss_offers_the_same_again_and_a_level_down() {
    let world = World::staged().await;
    let mut game = Game::alone(&world.ann, "play side:geese level:easy rules:sprint").await;
    let lost = game.command(&world.ann, "resign").await;
    assert!(lost.message().labels().contains(&label!(button_play_again)));
    let easier = game.click(&world.ann, label!(button_previous_level)).await;
    let easier = if easier.is_new() {
        easier
    } else {
        easier.next().await
    };
    easier
        .says(m!(board_line_up, geese = "Ann", fox = computer("beginner")))
        .says(m!(board_rules, rule_set = "sprint"));
    game.number += 1;
    let lost = game.command(&world.ann, "resign").await;
    assert!(
        lost.message()
            .button(label!(button_previous_level))
            .is_none()
    );
}

#[tokio::test]
async fn the_most_urgent_game_that_waits_for_the_player_comes_first() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    Game::between(ben, ann, "pace:live").await;
    assert_eq!(lobby(ann).await.labels()[0], label!(button_play));

    Game::between(ann, ben, "").await;
    Game::alone(ann, "play side:geese level:easy").await;
    let shown = lobby(&ann.at("games")).await;
    let first_line = shown.embeds[0].description.lines().next().unwrap();
    assert!(m!(game_name, game = 2).is_in(first_line) && m!(games_your_turn).is_in(first_line));
    ann.click(&shown, shown.labels()[0])
        .await
        .says_publicly(m!(game_name, game = 2));
}

#[tokio::test]
async fn a_member_is_challenged_from_a_menu() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    world
        .cleo
        .command("/foxgeese settings challenges:false")
        .await;
    let menus = tap_in_lobby(ann, label!(button_challenge)).await;
    let menus = ann
        .select(menus.message(), "fg1:lobby:challenge:sprint:live")
        .await;
    for (member, refusal) in [
        (ann.id(), m!(refusal_challenged_self)),
        (world.user_id("Robo"), m!(refusal_challenged_bot)),
        (world.bot_id(), m!(refusal_challenged_this_bot)),
        (world.cleo.id(), m!(refusal_challenges_off)),
    ] {
        ann.select_user(menus.message(), member)
            .await
            .says_privately(refusal);
    }
    ann.select_user(menus.message(), ben.id())
        .await
        .says_publicly(m!(challenge_to_guest, host = "Ann", guest = "Ben"))
        .says(m!(challenge_length, rounds = 2))
        .says(m!(challenge_pace, pace = "live"));
    assert_eq!(ben.pings(), 1);
    ann.click(menus.message(), label!(button_challenge_anyone))
        .await
        .says_publicly(m!(challenge_to_anyone, host = "Ann"));

    tap_in_lobby(&ann.at(DM), label!(button_challenge))
        .await
        .says_privately(m!(refusal_nobody_here));
    let menus = tap_in_lobby(&ann.at("friends"), label!(button_challenge)).await;
    let challenge = ann.select_user(menus.message(), ben.id()).await;
    ben.click(challenge.message(), label!(button_accept))
        .await
        .says(m!(board_rules, rule_set = "sprint"));
}

#[tokio::test]
async fn each_entry_answers_as_its_command_does() {
    let world = World::staged().await;
    let (ann, shown) = (&world.ann, lobby(&world.ann).await);
    for (entry, command) in [
        ("rules", "rules"),
        ("games", "games"),
        ("watch", "games whose:server"),
        ("tournaments", "tournament list"),
        ("leaderboard", "leaderboard"),
        ("stats", "stats"),
        ("history", "history"),
        ("analyse", "analyse"),
        ("settings", "settings"),
        ("privacy", "privacy"),
    ] {
        world.stage.advance(minutes(1));
        let tapped = ann.select(&shown, &format!("fg1:lobby:open:{entry}")).await;
        let typed = ann.command(&format!("/foxgeese {command}")).await;
        assert_eq!(
            (tapped.text(), tapped.is_private()),
            (typed.text(), typed.is_private())
        );
    }
    ann.select(&shown, "fg1:lobby:open:hotseat")
        .await
        .says_publicly(hotseat_player(1));
    for (button, command) in [
        (label!(button_puzzles), "puzzle"),
        (label!(button_learn), "tutorial"),
    ] {
        let typed = ann.command(&format!("/foxgeese {command}")).await;
        assert_eq!(ann.click(&shown, button).await.text(), typed.text());
    }
    let commands = ann.click(&shown, label!(button_commands)).await;
    let more = ann
        .click(commands.says(m!(help_play)).message(), label!(button_more))
        .await;
    ann.click(more.says(m!(help_learn)).message(), label!(button_back))
        .await
        .says(m!(help_intro));
}

#[tokio::test]
async fn every_setting_can_be_changed_by_menu() {
    let world = World::staged().await;
    let ann = &world.ann;
    let mut page = ann.command("/foxgeese settings").await;
    for index in 0..8 {
        let entry = &page.message().selects().next().unwrap().options[index];
        let opened = ann.select(page.message(), &entry.value).await;
        let values = &opened.message().selects().nth(1).unwrap().options;
        let current = values.iter().find(|it| it.default).unwrap();
        let other = values.iter().rfind(|it| !it.default).unwrap();
        assert!(page.words().contains(&current.label));
        let changed = ann.select(opened.message(), &other.value).await;
        let listed = &changed.message().selects().next().unwrap().options[index];
        assert_eq!(listed.value, other.value.replace(":set:", ":setting:"));
        page = ann.select(opened.message(), &current.value).await;
        assert_eq!(
            page.message().embeds[0].description,
            opened.message().embeds[0].description
        );
        world.stage.advance(minutes(1));
    }
}
