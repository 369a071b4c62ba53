//! What a phone shows together: the picture, the footer and the buttons.

use crate::support::*;

pub fn labels_by_row(board: &Message) -> Vec<Vec<&str>> {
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
        [m!(prompt_pick_move, named = true, player = "Ann")]
    );
    assert_eq!(
        news(game.click(&world.ann, "e3").await.message()),
        [m!(
            prompt_move_goose,
            named = true,
            player = "Ann",
            at = "e3"
        )]
    );
    game.click(&world.ann, "e4").await;
    let prompt = m!(prompt_turn, player = "Ben");
    let resigned = m!(result_resigned, winner = "Ann", loser = "Ben");
    assert_eq!(
        news(game.command(&world.ann, "draw").await.message()),
        [m!(offer_draw, asker = "Ann"), prompt.clone()]
    );
    assert_eq!(
        news(
            game.click(&world.ben, label!(button_decline))
                .await
                .message()
        ),
        [m!(offer_declined, asked = "Ben", kind = "draw"), prompt]
    );

    world
        .ben
        .click(
            game.command(&world.ben, "resign").await.message(),
            label!(button_confirm),
        )
        .await;
    assert_eq!(
        news(&game.shows(m!(board_round, round = 2, rounds = 2)).await)[0],
        m!(board_last_round, result = resigned.clone())
    );
    assert_eq!(
        news(game.command(&world.ben, "resign").await.message()),
        [resigned, m!(match_won, winner = "Ann")]
    );
}

#[tokio::test]
async fn the_geese_are_listed_a_rank_to_a_row() {
    let world = World::staged().await;
    world.ann.command("/foxgeese settings one-tap:false").await;
    let game = Game::alone(&world.ann, "hotseat").await;
    game.type_all("c3-c4 d4-d5 a3-a4 d5-d6").await;
    assert_eq!(
        labels_by_row(&game.board())[..3],
        [&["a4", "c4"][..], &["b3", "d3", "e3", "f3", "g3"], &["c2"]]
    );
}

#[tokio::test]
async fn a_jump_says_so_in_its_label() {
    let world = World::staged().await;
    let game = Game::between(&world.ann, &world.ben, "").await;
    game.tap("e3-e4").await.offers(&[
        "d5",
        "c4",
        label!(button_jump, to = "f4"),
        label!(button_undo),
        label!(button_more),
    ]);
}

#[tokio::test]
async fn an_offer_names_what_is_accepted_and_moves_no_button_of_a_move() {
    let world = World::staged().await;
    for options in ["rated:true", "rated:false"] {
        let game = Game::between(&world.ann, &world.ben, options).await;
        game.tap("a3-a4").await;
        let before = game.board();
        for kind in ["draw", "undo"] {
            let offered = game.command(&world.ann, kind).await;
            let rows = labels_by_row(offered.message());
            assert_eq!(rows[..3], labels_by_row(&before)[..3]);
            let accept = label!(button_accept_offer, kind = kind);
            assert_eq!(
                rows[3..],
                [[label!(button_more), label!(button_decline), accept]]
            );
            game.click(&world.ben, label!(button_decline)).await;
        }
        let finished = game.command(&world.ben, "resign").await;
        let offered = game.click(&world.ben, label!(button_rematch)).await;
        assert_no_button_moved(finished.message(), offered.message());
        offered.offers(&[
            label!(button_review),
            label!(button_replay),
            label!(button_accept_offer, kind = "rematch"),
            label!(button_decline),
            label!(button_withdraw),
        ]);
        assert_eq!(news(offered.message())[1], m!(offer_rematch, asker = "Ben"));
    }
}
