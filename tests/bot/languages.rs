//! Who reads which language.

use foxgeese::basics::Key;
use foxgeese::language::Language;
use foxgeese::render::Scene;
use foxgeese::view::Art;
use foxgeese_engine::RuleSet;

use crate::support::*;

/// Ann's app is in German, Ben's in French and Cleo's in Russian.
async fn abroad(server_locale: &str) -> World {
    let world = World::staged().await;
    for (user, locale) in [("Ann", "de"), ("Ben", "fr"), ("Cleo", "ru")] {
        world.set_locale(user, locale);
    }
    world.set_server_locale("Club", server_locale);
    world
}

async fn run(player: &Actor, line: &str) -> Message {
    let line = format!("/foxgeese {line}");
    player.command(&line).await.message().clone()
}

async fn manage(world: &World, options: &str) -> Reply {
    let line = format!("/foxgeese-admin settings {options}");
    world.ann.command(&line).await
}

/// Ann challenges Ben, and has the geese.
async fn begin(ann: &Actor, ben: &Actor) -> Message {
    let challenge = run(ann, "challenge opponent:@Ben side:geese").await;
    let accept = &challenge.buttons().next().unwrap().custom_id;
    ben.click_id(&challenge, accept).await.message().clone()
}

fn newest_public(world: &World, channel: &str) -> Message {
    let mut messages = world.messages(channel).into_iter();
    messages.rfind(|it| !it.is_private()).unwrap()
}

#[tokio::test]
async fn a_private_reply_follows_the_setting_and_else_the_app() {
    let mut world = abroad("ja").await;
    run(&world.ann, "help").await.says(m!("de": help_intro));
    let saved = run(&world.ann, "settings language:tr").await;
    saved.says(m!("tr": settings_language, name = "Türkçe"));
    let refused = run(&world.ann, "resign").await;
    refused.says_privately(m!("tr": refusal_no_open_game));
    world.restart().await;
    run(&world.ann, "help").await.says(m!("tr": help_intro));
    run(&world.ben, "help").await.says(m!("fr": help_intro));

    let cleared = run(&world.ann, "settings clear:language").await;
    cleared.says(m!("de": settings_client_language));
    let both = run(&world.ann, "settings language:ja clear:language").await;
    both.says(m!("de": refusal_set_and_cleared, option = "language"));
}

#[tokio::test]
async fn a_regional_form_reads_as_its_language_and_the_rest_as_english() {
    let world = World::staged().await;
    world.set_locale("Ann", "es-419");
    run(&world.ann, "help").await.says(m!("es-ES": help_intro));
    for locale in ["en-GB", "ko", "tlh", ""] {
        world.set_locale("Ann", locale);
        run(&world.ann, "help").await.says(m!(help_intro));
    }
}

#[tokio::test]
async fn a_public_message_follows_the_servers_setting_and_else_its_locale() {
    let world = abroad("pl").await;
    let shown = run(&world.ann, "leaderboard").await;
    shown.says_publicly(m!("pl": leaderboard_empty));
    let settings = manage(&world, "").await;
    settings.says(m!("de": server_own_language, name = "Polski"));

    let saved = manage(&world, "language:sv-SE").await;
    saved.says_privately(m!("de": server_language, name = "Svenska"));
    run(&world.ben, "open")
        .await
        .says(m!("sv-SE": challenge_pitch));
    let other = run(&world.ben.at("elsewhere"), "open").await;
    other.says(m!(challenge_pitch));
    manage(&world, "clear:language").await;
    run(&world.cleo, "open")
        .await
        .says(m!("pl": challenge_pitch));
}

#[tokio::test]
async fn a_leaderboard_keeps_the_language_of_those_who_see_it_as_it_is_turned() {
    let world = abroad("pl").await;
    let turn = async |player: &Actor, message: &Message| {
        let ranking = label!("pl": leaderboard_board, ranking = "puzzles");
        let own = label!("fr": leaderboard_board, ranking = "rating");
        let label = if message.is_private() { own } else { ranking };
        player.select(message, label).await.message().clone()
    };
    let public = run(&world.ann, "leaderboard").await;
    turn(&world.ann, &public)
        .await
        .says_publicly(m!("pl": leaderboard_empty));
    let copy = turn(&world.ben, &public).await;
    copy.says_privately(m!("fr": leaderboard_empty));
    turn(&world.ben, &copy)
        .await
        .says_privately(m!("fr": leaderboard_empty));
}

#[tokio::test]
async fn a_board_keeps_its_language_whoever_clicks_it_and_across_restarts() {
    let mut world = abroad("ja").await;
    let board = begin(&world.ann, &world.ben).await;
    board.says(m!("ja": board_title, side = "geese"));
    let japanese = Language::from_key("ja").unwrap();
    let picture = Art::Diagram(Scene::start(RuleSet::Classic)).draw(japanese);
    assert!(board.picture().unwrap().bytes == picture);
    let refused = world.cleo.click(&board, label!("ja": button_more)).await;
    refused.says_privately(m!("ru": menu_watching));

    manage(&world, "language:pl").await;
    world.restart().await;
    let moved = run(&world.ann, "move move:c3-c4").await;
    moved.says_publicly(m!("ja": board_title, side = "fox"));
    world.pass(Duration::from_hours(49)).await;
    newest_public(&world, "general").says(m!("ja": result_never_started));
}

#[tokio::test]
async fn a_solo_game_or_one_in_a_dm_follows_whoever_began_it() {
    let world = abroad("ja").await;
    let solo = run(&world.ben, "play side:geese level:easy").await;
    solo.says_publicly(m!("fr": board_title, side = "geese"));
    run(&world.ben, "settings language:pl").await;
    run(&world.ben, "resume").await.says(m!("fr": board_title));
    run(&world.cleo, "hotseat")
        .await
        .says(m!("ru": board_title));

    let (ann, ben) = (world.ann.at("friends"), world.ben.at("friends"));
    begin(&ann, &ben).await.says(m!("de": board_title));
}

#[tokio::test]
async fn a_replay_is_public_and_a_review_private() {
    let world = abroad("ja").await;
    begin(&world.ann, &world.ben).await;
    for (player, played) in [&world.ann, &world.ben]
        .iter()
        .cycle()
        .zip(GEESE_WIN.split(' '))
    {
        run(player, &format!("move move:{played}")).await;
    }
    run(&world.ben, "replay")
        .await
        .says_publicly(m!("ja": replay_title));
    run(&world.ben, "review")
        .await
        .says_privately(m!("fr": review_title));
    let stats = run(&world.ben, "stats").await;
    let shared = world.ben.click(&stats, label!("fr": button_share)).await;
    shared.says_publicly(m!("ja": stats_people_title));
}

#[tokio::test]
async fn a_dm_is_in_the_language_that_its_readers_app_last_had() {
    let mut world = abroad("ja").await;
    run(&world.ben, "settings notify:dm").await;
    world.set_locale("Ben", "pt-BR");
    run(&world.ben, "help").await;
    world.wait_for_rows(Rows::PlayersWithLocale("pt-BR")).await;
    world.restart().await;
    run(&world.ann, "challenge opponent:@Ben").await;
    world.pass(minutes(5)).await;
    world.ben.at(DM).messages()[0].says(m!("pt-BR": notice_challenged, opponent = "Ann"));
}

#[tokio::test]
async fn a_locale_is_stored_only_with_a_player_and_is_exported_and_deleted() {
    let world = abroad("en-US").await;
    run(&world.ann, "help").await;
    run(&world.ben, "settings language:en-US").await;
    world.wait_for_rows(Rows::PlayersWithLocale("fr")).await;
    assert_eq!(
        (
            world.count(Rows::Players).await,
            world.count(Rows::Servers).await
        ),
        (1, 0)
    );
    let settings = &exported(&world.ben).await["settings"][0];
    assert_eq!(
        [&settings["language"], &settings["locale"]],
        ["en-US", "fr"]
    );

    let page = run(&world.ben, "privacy").await;
    let question = world.ben.click(&page, label!(button_delete_data)).await;
    world
        .ben
        .click(question.message(), label!(button_confirm))
        .await;
    run(&world.ben, "help").await.says(m!("fr": help_intro));
    assert_eq!(world.count(Rows::Players).await, 0);
}

#[tokio::test]
async fn the_daily_post_is_in_the_servers_language_and_keeps_it_when_recounted() {
    let mut world = abroad("sv-SE").await;
    manage(&world, "channel:#games puzzle-hour:13").await;
    world.restart().await;
    world.pass(minutes(60)).await;
    newest_public(&world, "games").says(m!("sv-SE": daily_post_solvers, solvers = 0));

    manage(&world, "language:tr").await;
    world.set_locale("Ben", "en-US");
    crate::puzzles::solve(&world.ben, crate::puzzles::MONDAY).await;
    world.pass(minutes(60)).await;
    newest_public(&world, "games").says(m!("sv-SE": daily_post_solvers, solvers = 1));
    world.pass(Duration::from_hours(24)).await;
    newest_public(&world, "games").says(m!("tr": daily_post_solvers, solvers = 0));
}

#[tokio::test]
async fn a_tournament_and_its_matches_keep_the_language_that_it_was_created_in() {
    let world = abroad("tr").await;
    let card = run(&world.ann, "tournament create name:Cup format:knockout").await;
    card.says_publicly(m!("tr": tournament_match));
    manage(&world, "language:pl").await;
    world.ann.click(&card, label!("tr": button_join)).await;
    let joined = world.ben.click(&card, label!("tr": button_join)).await;
    joined.says_privately(m!("fr": tournament_joined));
    world.ann.click(&card, label!("tr": button_start)).await;
    world.settle().await;
    let mut messages = world.messages("general").into_iter();
    messages
        .find(|it| it.id == card.id)
        .unwrap()
        .says(m!("tr": tournament_stage_state));
    let thread = &world.threads("general")[0];
    assert_eq!(&thread.name[..], m!("tr": table_name));
    newest_public(&world, &thread.name).says(m!("tr": pairing_title));
}

#[tokio::test]
async fn a_typed_move_may_be_in_the_players_language_the_boards_or_english() {
    let world = abroad("ru").await;
    begin(&world.ann, &world.ben).await;
    for (player, typed, played) in [
        (&world.ann, "von a3 nach oben", "a3-a4"),
        (&world.ben, "renard en haut", "d4-d5"),
        (&world.ann, "с б3 на б4", "b3-b4"),
        (&world.ben, "fox up", "d5-d6"),
    ] {
        let choices = player
            .autocomplete(&format!("/foxgeese move move:{typed}"))
            .await;
        assert_eq!(choices[0].value, played);
        run(player, &format!("move move:{typed}")).await.has(played);
    }
    let foreign = run(&world.ann, "move move:c3 en haut").await;
    foreign.says_privately(m!("de": illegal_not_a_move));
}

#[tokio::test]
async fn a_game_whose_language_is_no_longer_there_goes_on_in_english() {
    let world = abroad("ja").await;
    begin(&world.ann, &world.ben).await;
    world.execute("UPDATE games SET language = 'ko'").await;
    run(&world.ann, "move move:c3-c4")
        .await
        .says(m!(board_title, side = "fox"));
}

#[tokio::test]
async fn commands_keep_their_names_and_values_in_every_language() {
    let world = World::staged().await;
    let typed = |locale| {
        let read = Vec::from_iter(world.commands().iter().map(|it| it.in_locale(locale)));
        let mut options = Vec::from_iter(read.iter().flat_map(|it| &it.options));
        let mut typed = Vec::new();
        while let Some(option) = options.pop() {
            typed.push(option.name.clone());
            typed.extend(option.choices.iter().map(|it| it.text()));
            options.extend(&option.options);
        }
        (typed, read[0].description.clone())
    };
    let (english, about) = typed("en-US");
    for language in &Language::ALL[1..] {
        let (translated, description) = typed(language.key());
        assert_eq!(translated, english);
        assert_ne!(description, about);
        assert!(english.contains(&language.key().to_owned()));
    }
}
