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
    for (key, wrong, why, right) in [
        ("step", "d4-c4", m!(tutorial_wrong_way, to = "c4"), "d4-d5"),
        ("jump", "d4-d5", m!(tutorial_only_a_step), "d4xf4"),
        (
            "wall",
            "a4-a5",
            m!(tutorial_hangs, at = "d3", to = "d2"),
            "e2-d2",
        ),
        ("trap", "b5-a5", m!(tutorial_escapes, to = "c6"), "d6-c6"),
    ] {
        let title = m!(tutorial_title, lesson = key);
        let retry = play(&ann, lesson.says_privately(title), wrong).await;
        assert!(why.is_in(footer(&retry)), "{retry:?}");
        assert_eq!(alt_text(&retry), alt_text(&lesson));
        if key == "wall" {
            world.restart().await;
        }
        lesson = play(&ann, &retry, right).await;
        assert_eq!(footer(&lesson), m!(tutorial_passed, lesson = key));
        if lesson.button(label!(button_next_lesson)).is_some() {
            lesson = ann
                .click(&lesson, label!(button_next_lesson))
                .await
                .message()
                .clone();
        }
    }
    assert!(m!(alt_won, side = "geese").is_in(alt_text(&lesson)));
    ann.click(&lesson, label!(button_play_as, side = "geese"))
        .await
        .says_publicly(m!(board_line_up, fox = computer("easy")));
}

#[tokio::test]
async fn the_first_board_offers_it_until_a_player_has_opened_it_or_finished_a_round() {
    let world = World::staged().await;
    let (ann, ben, tutorial) = (&world.ann, &world.ben, label!(button_tutorial));
    let game = Game::between(ann, ben, "").await;
    let lesson = game.click(ben, tutorial).await;
    lesson.says_privately(m!(tutorial_progress, number = 1, lessons = 4));
    game.tap_all("a3-a4 d4-d5").await;
    assert!(game.board().button(tutorial).is_none());

    let is_offered_to = async |player| {
        let board = Game::alone(player, "hotseat").await.board();
        board.button(tutorial).is_some()
    };
    assert!(is_offered_to(ann).await && !is_offered_to(ben).await);
    game.command(ann, "resign").await;
    assert!(!is_offered_to(ann).await);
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
    for label in [
        label!(button_play_as, side = "geese"),
        label!(button_play_as, side = "fox"),
    ] {
        ann.click(&passed, label)
            .await
            .says_publicly(m!(board_rules, rule_set = "classic"));
    }
}
