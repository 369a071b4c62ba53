//! People of one name in one message.

use foxgeese_sandbox::User;

use crate::support::*;

/// The sandbox knows people by name, so the second has a mark that is never shown.
const SAMS: [&str; 2] = ["Sam", "Sam\u{200e}"];

async fn two_sams() -> (World, [Actor; 2]) {
    let world = World::staged_in(club().user(User::new(SAMS[0])).user(User::new(SAMS[1]))).await;
    let sams = SAMS.map(|name| world.user(name, "general"));
    (world, sams)
}

fn tag(player: &Actor) -> String {
    let id = player.id().to_string();
    format!("#{}", &id[id.len() - 4..])
}

#[tokio::test]
async fn a_board_and_its_notices_tell_namesakes_apart_by_their_role() {
    let (world, [host, guest]) = two_sams().await;
    let game = Game::between(&host, &guest, "").await;
    game.board()
        .says(m!(board_line_up, fox = m!(name_guest, name = "Sam")))
        .says(m!(
            prompt_pick_move,
            named = true,
            player = m!(name_host, name = "Sam")
        ));
    game.command(&guest, "resign").await.says(m!(
        result_resigned,
        winner = m!(name_host, name = "Sam"),
        loser = m!(name_guest, name = "Sam")
    ));
    world.pass(minutes(3)).await;
    let host = format!("**{}**", label!(name_host, name = "Sam"));
    assert!(wins(host).is_in(&game.board().content));
}

#[tokio::test]
async fn lists_tell_namesakes_apart_by_the_end_of_their_id() {
    let (world, sams) = two_sams().await;
    Game::won_by(&sams[0], &world.ann, "").await;
    world
        .ann
        .command("/foxgeese leaderboard")
        .await
        .says(listed("Sam", won(1)));
    Game::won_by(&sams[1], &world.ann, "").await;
    for sam in &sams {
        Game::between(&world.ann, sam, "").await;
    }
    let leaderboard = world.ann.command("/foxgeese leaderboard").await;
    let games = world.ann.command("/foxgeese games").await;
    for sam in &sams {
        let name = format!("Sam {}", tag(sam));
        leaderboard
            .says(listed(&name, won(1)))
            .says(listed("Ann", won(0)));
        games.says(m!(games_versus, opponent = &name));
        for line in ["/foxgeese resume game:", "/foxgeese review game:"] {
            let choices = world.ann.autocomplete(line).await;
            let named = choices.iter().filter(|choice| choice.name.contains(&name));
            assert_eq!(named.count(), 1, "{choices:?}");
        }
    }
}

#[tokio::test]
async fn a_player_is_not_taken_for_the_computer() {
    let name = label!(name_computer, level = "easy");
    let world = World::staged_in(club().user(User::new(name))).await;
    let player = world.user(name, "general");
    let game = Game::alone(&player, "play side:geese level:easy").await;
    let tagged = format!("{name} {}", tag(&player));
    let players = m!(suggestion_players, first = tagged, second = name);
    let rules = m!(rule_set_name, rule_set = "classic");
    assert_eq!(
        player.autocomplete("/foxgeese resume game:").await[0]
            .name
            .as_str(),
        players.after("1 · ").then(" · ").then(rules)
    );
    game.command(&player, "resign").await.says(m!(
        result_resigned,
        winner = name,
        loser = m!(name_human, name = name)
    ));
}

#[tokio::test]
async fn an_empty_seat_is_nobodys_namesake() {
    let world = World::staged().await;
    let ann = &world.ann;
    let challenge = ann.command("/foxgeese open").await.message().id;
    let page = ann.command("/foxgeese privacy").await;
    let asked = ann.click(page.message(), label!(button_delete_data)).await;
    ann.click(asked.message(), label!(button_confirm)).await;
    world.pass(minutes(1)).await;
    let closed = world.message(challenge).unwrap();
    closed.says(m!(name_anonymous)).omits(m!(name_host));
}
