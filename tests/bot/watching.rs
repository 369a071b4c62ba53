//! The list of a server's open challenges and games in play.

use crate::support::*;

const COMMAND: &str = "/foxgeese games whose:server";

fn lines(page: &Reply) -> Vec<String> {
    let body = page.message().embeds[0].description.replace("**", "");
    body.lines().map(str::to_owned).collect()
}

#[tokio::test]
async fn a_line_has_a_link_and_the_players_and_no_more() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    cleo.command(COMMAND)
        .await
        .says_privately(m!(watching_none));
    let open = ben.command("/foxgeese open").await;
    let game = Game::between(&ann.at("thread"), &ben.at("thread"), "rules:seventeen").await;
    let solo = Game::alone(ann, "play side:geese level:easy").await;
    let hotseat = Game::alone(ben, "hotseat").await;
    // None of these is listed.
    ann.command("/foxgeese challenge opponent:@Cleo").await;
    ann.at("elsewhere").command("/foxgeese open").await;
    Game::alone(cleo, "hotseat")
        .await
        .command(cleo, "resign")
        .await;
    world.boards_shown().await;

    let link = |board: &Message| {
        let name = m!(game_name, game = number(board).unwrap());
        let place = format!("/{}/{})", board.channel, board.id);
        Wording::from(place)
            .after(anything())
            .after(name)
            .after("[")
    };
    let computer = m!(name_computer, level = "easy");
    assert_eq!(
        lines(&cleo.command(COMMAND).await)
            .iter()
            .map(String::as_str)
            .collect::<Vec<_>>(),
        [
            m!(
                watching_challenge,
                link = link(open.message()),
                first = "Ben"
            ),
            m!(
                watching_game,
                link = link(&game.board()),
                first = "Ann",
                second = "Ben"
            ),
            m!(
                watching_hotseat,
                link = link(&hotseat.board()),
                first = "Ben"
            ),
            m!(
                watching_game,
                link = link(&solo.board()),
                first = "Ann",
                second = computer
            ),
        ]
    );
    let own = cleo.command("/foxgeese games whose:mine").await;
    own.says(m!(games_answer_challenge));
}

#[tokio::test]
async fn a_long_list_has_pages_that_outlive_a_restart() {
    let mut world = World::staged().await;
    for _ in 0..9 {
        world.ann.command("/foxgeese open").await;
    }
    let first = world.ben.command(COMMAND).await;
    assert_eq!(lines(&first).len(), 8);
    world.restart().await;
    let second = world
        .ben
        .click(first.message(), label!(button_next_page))
        .await;
    assert!(second.is_update());
    assert_eq!(lines(second.says(m!(game_name, game = 1))).len(), 1);
}
