//! The log: who did what and when, for a year.

use foxgeese::basics::Timestamp;

use super::*;
use crate::privacy::delete_data;

#[tokio::test]
async fn it_has_each_action_of_this_server_the_latest_first_for_a_year() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    world.grant("Club", "Cleo", Permissions::MANAGE_MESSAGES);
    let game = Game::alone(ben, "hotseat rounds:3").await;
    game.type_all(FOX_WINS).await;
    admin(cleo, "end game:1").await;
    admin(ann, "void game:1").await;
    let asked = admin(ann, "reset").await;
    ann.click(asked.message(), label!(button_confirm)).await;
    let at = Timestamp::from(world.stage.now()).seconds();
    world.pass(DAY).await;
    for _ in 0..4 {
        admin(cleo, "bar player:@Ben days:365 reason:spam").await;
        admin(ann, "unbar player:@Ben").await;
    }

    let first = open_log(ann).await;
    first
        .says_privately(m!(log_bar, moderator = "Cleo", player = "Ben"))
        .says(m!(log_unbar, moderator = "Ann", player = "Ben"))
        .has("spam");
    let second = ann.click(first.message(), label!(button_next_page)).await;
    second
        .says(m!(log_end, moderator = "Cleo", game = 1))
        .says(m!(log_void, moderator = "Ann", game = 1))
        .says(m!(log_reset, moderator = "Ann"))
        .has(&format!("<t:{at}:d>"));
    open_log(&ann.at("elsewhere")).await.says(m!(log_empty));

    delete_data(cleo).await;
    world.pass(364 * DAY).await;
    let log = open_log(ann).await;
    log.says(m!(log_bar, moderator = m!(name_anonymous)))
        .offers(&[]);
    world.pass(DAY).await;
    open_log(ann).await.says(m!(log_empty));
}
