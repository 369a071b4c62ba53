//! A player's settings.

use crate::support::*;

#[tokio::test]
async fn settings_are_shown_saved_and_follow_the_player() {
    let mut world = World::staged().await;
    world
        .ann
        .command("/foxgeese settings")
        .await
        .says_privately(m!(settings_title, changed = false))
        .says(m!(settings_notify, notify = "ping"));
    assert_eq!(
        world.count(Rows::Players).await,
        0,
        "looking stores nothing"
    );
    world
        .ann
        .command("/foxgeese settings colour:purple notify:dm")
        .await
        .says_privately(m!(settings_title, changed = true));
    world
        .ann
        .command("/foxgeese settings challenges:false")
        .await;
    world.restart().await;
    world
        .ann
        .at("elsewhere")
        .command("/foxgeese settings")
        .await
        .says(m!(settings_colour, colour = "purple"))
        .says(m!(settings_notify, notify = "dm"))
        .says(m!(settings_challenges, on = false));
}

#[tokio::test]
async fn the_rule_set_is_the_option_else_the_players_else_the_servers() {
    let world = World::staged().await;
    world
        .ben
        .command("/foxgeese hotseat")
        .await
        .says(m!(board_rules, rule_set = "classic"));
    world
        .ann
        .command("/foxgeese-admin settings rules:fifteen")
        .await
        .says_privately(m!(server_rules, rule_set = "fifteen"));
    world
        .ben
        .command("/foxgeese hotseat")
        .await
        .says(m!(board_rules, rule_set = "fifteen"));
    world
        .ben
        .command("/foxgeese rules")
        .await
        .says(m!(rules_title, rule_set = "fifteen"));
    world
        .ben
        .at("elsewhere")
        .command("/foxgeese hotseat")
        .await
        .says(m!(board_rules, rule_set = "classic"));
    world
        .ben
        .command("/foxgeese settings rules:seventeen")
        .await;
    world
        .ben
        .command("/foxgeese hotseat")
        .await
        .says(m!(board_rules, rule_set = "seventeen"));
    world
        .ben
        .command("/foxgeese hotseat rules:classic")
        .await
        .says(m!(board_rules, rule_set = "classic"));
}

#[tokio::test]
async fn clear_unsets_one_setting_and_leaves_the_rest() {
    let mut world = World::staged().await;
    let ann = world.ann.clone();
    ann.command("/foxgeese-admin settings rules:thirteen").await;
    ann.command("/foxgeese settings colour:red rules:seventeen")
        .await;
    ann.command("/foxgeese settings clear:rules notify:dm")
        .await
        .says_privately(m!(settings_title, changed = true))
        .says(m!(settings_server_rules))
        .says(m!(settings_colour, colour = "red"))
        .says(m!(settings_notify, notify = "dm"));
    ann.command("/foxgeese hotseat")
        .await
        .says(m!(board_rules, rule_set = "thirteen"));
    ann.command("/foxgeese settings clear:colour").await;
    ann.command("/foxgeese-admin settings clear:rules")
        .await
        .says_privately(m!(server_rules, rule_set = "classic"));
    world.restart().await;
    ann.command("/foxgeese settings")
        .await
        .says(m!(settings_usual_colour))
        .says(m!(settings_server_rules));
    ann.command("/foxgeese hotseat")
        .await
        .says(m!(board_rules, rule_set = "classic"));
}

#[tokio::test]
async fn setting_and_clearing_the_same_thing_is_refused_whole() {
    let world = World::staged().await;
    for (line, option) in [
        (
            "/foxgeese settings notify:dm colour:red clear:colour",
            "colour",
        ),
        ("/foxgeese settings rules:fifteen clear:rules", "rules"),
        (
            "/foxgeese-admin settings rules:fifteen clear:rules",
            "rules",
        ),
    ] {
        let reply = world.ann.command(line).await;
        reply.says_privately(m!(refusal_set_and_cleared, option = option));
    }
    assert_eq!(world.count(Rows::Players).await, 0);
    assert_eq!(world.count(Rows::Servers).await, 0);
}

#[tokio::test]
async fn either_player_can_ask_for_a_text_board() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.board().lacks("a b c d");
    world
        .ben
        .command("/foxgeese settings text-board:true")
        .await;
    let board = game.tap("a3-a4").await;
    board
        .has("4  G . . F . . .\n3  . G G G G G G\n2      G G G")
        .has(alt_text(board.message()));
}

#[tokio::test]
async fn colours_follow_their_player_and_the_second_yields_in_a_clash() {
    use foxgeese::language::Language;
    use foxgeese::render::{Colours, Scene};
    use foxgeese::settings::Colour::*;
    use foxgeese::view::Art;
    use foxgeese_engine::RuleSet;

    let world = World::staged().await;
    let assert_drawn = async |geese: &Actor, fox: &Actor, colours: Colours| {
        let board = Game::between(geese, fox, "").await.board();
        let scene = Scene {
            colours,
            ..Scene::start(RuleSet::Classic)
        };
        assert!(
            board.picture().unwrap().bytes == Art::Diagram(scene).draw(Language::ENGLISH),
            "not drawn in {colours:?}"
        );
    };
    assert_drawn(
        &world.ann,
        &world.ben,
        Colours {
            fox: Orange,
            geese: White,
        },
    )
    .await;
    world.ben.command("/foxgeese settings colour:white").await;
    assert_drawn(
        &world.ann,
        &world.ben,
        Colours {
            fox: White,
            geese: Blue,
        },
    )
    .await;
    world.ann.command("/foxgeese settings colour:green").await;
    assert_drawn(
        &world.ann,
        &world.ben,
        Colours {
            fox: White,
            geese: Green,
        },
    )
    .await;
    assert_drawn(
        &world.ben,
        &world.ann,
        Colours {
            fox: Green,
            geese: White,
        },
    )
    .await;
    world.ben.command("/foxgeese settings colour:green").await;
    assert_drawn(
        &world.ann,
        &world.ben,
        Colours {
            fox: Orange,
            geese: Green,
        },
    )
    .await;
}
