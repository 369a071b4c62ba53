//! What a phone shows together: the picture, the footer and the buttons.

use crate::support::*;

fn labels_by_row(board: &Message) -> Vec<Vec<&str>> {
    let rows = board.rows.iter();
    rows.map(|row| row.buttons().iter().map(|button| &*button.label).collect())
        .collect()
}

#[track_caller]
fn assert_no_button_moved(before: &Message, after: &Message) {
    let (before, after) = (labels_by_row(before), labels_by_row(after));
    for (index, row) in before.iter().enumerate() {
        assert!(after[index].starts_with(row), "{before:?} became {after:?}");
    }
}

#[tokio::test]
async fn what_answers_a_tap_stands_next_to_the_buttons() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "rounds:2").await;
    assert_eq!(
        news(&game.board()),
        ["Ann, pick a goose with the buttons below."]
    );
    assert_eq!(
        news(game.click(&world.ann, "e3").await.message()),
        ["Ann, tap an arrow to move the goose on e3."]
    );
    game.click(&world.ann, "e4").await;
    let prompt = "Ben, tap an arrow to move. Jump takes a goose.";
    assert_eq!(
        news(game.command(&world.ann, "draw").await.message()),
        [prompt, "🤝 Ann offers a draw."]
    );
    assert_eq!(
        news(game.click(&world.ben, "Decline").await.message()),
        [prompt, "Ben declined the draw."]
    );

    world
        .ben
        .click(
            game.command(&world.ben, "resign").await.message(),
            "Confirm",
        )
        .await;
    assert_eq!(
        news(&game.shows("round 2 of 2").await)[0],
        "Last round: Ann wins: Ben resigned."
    );
    assert_eq!(
        news(game.command(&world.ben, "resign").await.message()),
        ["Ann wins: Ben resigned.", "🏆 Ann wins the match."]
    );
}

#[tokio::test]
async fn a_jump_says_so_in_its_label() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("e3-e4")
        .await
        .offers(&["d5", "c4", "Jump f4", "Undo", "More"]);
}

#[tokio::test]
async fn an_offer_names_what_is_accepted_and_takes_no_buttons_place() {
    let world = World::staged().await;
    for options in ["rated:true", "rated:false"] {
        let game = Game::between(&world.ann, &world.ben, options).await;
        let opening = game.board();
        game.tap("a3-a4").await;
        let before = game.board();
        assert_eq!(
            labels_by_row(&opening).last(),
            labels_by_row(&before).last()
        );
        for kind in ["draw", "undo"] {
            let offered = game.command(&world.ann, kind).await;
            assert_no_button_moved(&before, offered.message());
            assert!(offered.message().labels().ends_with(&[
                "More",
                &format!("Accept {kind}"),
                "Decline"
            ]));
            game.click(&world.ben, "Decline").await;
        }
        let finished = game.command(&world.ben, "resign").await;
        let offered = game.click(&world.ben, "Rematch").await;
        assert_no_button_moved(finished.message(), offered.message());
        offered.offers(&["Review", "Replay", "Accept rematch", "Decline", "Withdraw"]);
        assert!(news(offered.message())[1].contains("Ben offers a rematch"));
    }
}
