//! The tutorial, and its one offer.

use crate::support::*;

/// The text next to the buttons, which is all that a phone is sure to show. It has no Markdown.
#[track_caller]
pub fn footer(message: &Message) -> &str {
    let footer = &message.embeds[0].footer.as_ref().unwrap().text;
    assert!(!footer.contains(['*', '`', '<']), "{footer}");
    footer
}

async fn play(player: &Actor, message: &Message, played: &str) -> Message {
    tap_on(player, message, played.parse().unwrap()).await
}

#[tokio::test]
async fn four_lessons_give_reasons_survive_a_restart_and_end_in_an_easy_game() {
    let mut world = World::real().await;
    let ann = world.ann.clone();
    let mut lesson = ann.command("/foxgeese tutorial").await.message().clone();
    for (title, wrong, why, right) in [
        ("Step", "d4-c4", "That steps to c4", "d4-d5"),
        ("Jump", "d4-d5", "only a step", "d4xf4"),
        (
            "Keep the wall",
            "a4-a5",
            "jumps the goose on d3, because d2 is empty",
            "e2-d2",
        ),
        ("Close the trap", "b5-a5", "can still step to c6", "d6-c6"),
    ] {
        let retry = play(&ann, lesson.says_privately(title), wrong).await;
        assert!(footer(&retry).contains(why), "{retry:?}");
        assert_eq!(alt_text(&retry), alt_text(&lesson));
        if title == "Keep the wall" {
            world.restart().await;
        }
        lesson = play(&ann, &retry, right).await;
        assert!(footer(&lesson).starts_with('✅'));
        if lesson.button("Next").is_some() {
            lesson = ann.click(&lesson, "Next").await.message().clone();
        }
    }
    assert!(alt_text(&lesson).contains("The geese win."));
    ann.click(&lesson, "Play as the geese")
        .await
        .says_publicly("Easy computer (fox)");
}

#[tokio::test]
async fn a_first_game_offers_it_once_and_not_to_those_who_took_it() {
    let mut world = World::staged().await;
    let is_offer = |message: &Message| message.labels() == ["Tutorial"];
    Game::between(&world.ann, &world.ben, "").await;
    world
        .ann
        .sees(is_offer)
        .await
        .says_privately("New to Fox and Geese?")
        // The first player's clock is running.
        .omits("wait");
    let offer = world.ben.sees(is_offer).await;
    world
        .ben
        .click(&offer, "Tutorial")
        .await
        .says_privately("lesson 1 of 4");
    world
        .cleo
        .click(
            world.cleo.command("/foxgeese help").await.message(),
            "Tutorial",
        )
        .await;

    world.restart().await;
    for player in [&world.ann, &world.ben, &world.cleo] {
        Game::alone(player, "hotseat").await;
    }
    // A stop waits for the work in hand, and so for any offer.
    world.kill().await;
    assert_eq!(
        world
            .messages("general")
            .iter()
            .filter(|message| is_offer(message))
            .count(),
        2
    );
}

#[tokio::test]
async fn its_game_has_the_rules_that_it_taught_whatever_the_setting() {
    let world = World::staged().await;
    let ann = &world.ann;
    ann.command("/foxgeese settings rules:seventeen").await;
    let first = ann.command("/foxgeese tutorial").await;
    let last = ann
        .click_id(first.message(), "fg1:coach:lesson:trap:look")
        .await;
    let passed = play(ann, last.message(), "d6-c6").await;
    for label in ["Play as the geese", "Play as the fox"] {
        ann.click(&passed, label)
            .await
            .says_publicly("classic rules");
    }
    let help = ann.command("/foxgeese help").await;
    ann.click(help.message(), "Play as the geese")
        .await
        .says("seventeen rules");
}
