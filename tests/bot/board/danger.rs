//! Marks on the geese that the fox could jump.

use crate::support::*;

/// The fox on d4 could jump d3.
const LOOSE: &str = "position:.../.../......./G..F.../GGGGGGG/G.G/GGG g 0";

async fn is_marked(player: &Actor, start: &str) -> bool {
    let board = Game::alone(player, &format!("{start} {LOOSE}"))
        .await
        .board();
    m!(alt_danger, points = "d3").is_in(alt_text(&board))
}

#[tokio::test]
async fn the_three_lowest_levels_have_them_unless_the_setting_says_otherwise() {
    let mut world = World::staged().await;
    for (options, setting, marked) in [
        ("", m!(settings_danger_by_level), [true, false]),
        ("danger:true", m!(settings_danger, on = true), [true, true]),
        (
            "danger:false",
            m!(settings_danger, on = false),
            [false, false],
        ),
        ("clear:danger", m!(settings_danger_by_level), [true, false]),
    ] {
        let command = format!("/foxgeese settings {options}");
        world.ann.command(&command).await.says(setting);
        if options == "danger:true" {
            world.restart().await;
            assert_eq!(exported(&world.ann).await["settings"][0]["danger"], 1);
        }
        for (level, marked) in ["casual", "medium"].into_iter().zip(marked) {
            let start = format!("play side:geese level:{level}");
            assert_eq!(
                is_marked(&world.ann, &start).await,
                marked,
                "{options} {level}"
            );
        }
    }
}

#[tokio::test]
async fn lessons_have_them_and_games_between_people_never_do() {
    let world = World::staged().await;
    let (ann, ben) = (&world.ann, &world.ben);
    let first = ann.command("/foxgeese tutorial").await;
    let wall = ann.click_id(first.message(), "fg1:coach:lesson:wall:look");
    wall.await.says(m!(alt_danger, points = "d3"));

    for player in [ann, ben] {
        player.command("/foxgeese settings danger:true").await;
    }
    assert!(!is_marked(ann, "hotseat").await);
    let game = Game::between(ann, ben, LOOSE).await;
    game.board().omits(m!(alt_danger));
}

#[tokio::test]
async fn a_win_with_them_counts_as_unassisted() {
    let world = World::staged().await;
    let (geese, fox) = by_side(FOX_WINS);
    world.stage.script(&geese);
    let game = Game::alone(&world.ann, "play side:fox level:easy").await;
    game.shows(m!(alt_danger, points = "e4")).await;
    game.tap_all(&fox.join(" ")).await;
    let result = game.board();
    result
        .says(won(1))
        .omits(m!(board_assisted))
        .omits(m!(alt_danger));
}
