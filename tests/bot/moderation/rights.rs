//! What a moderator may do, whatever Discord shows them.

use foxgeese_sandbox::{Fault, User};

use super::*;

#[tokio::test]
async fn either_permission_gives_four_commands_and_no_more() {
    for permission in [Permissions::MODERATE_MEMBERS, Permissions::MANAGE_MESSAGES] {
        let world = World::staged().await;
        let (ben, cleo) = (&world.ben, &world.cleo);
        let game = Game::alone(ben, "hotseat rounds:3").await;
        game.type_all(FOX_WINS).await;
        let lines = [
            "end game:1",
            "void game:1",
            "bar player:@Ben",
            "unbar",
            "unbar player:@Ben",
        ];
        for line in lines {
            let refused = admin(cleo, line).await;
            refused.says_privately(m!(refusal_not_moderator));
        }
        world.grant("Club", "Cleo", permission);
        assert_eq!(cleo.offered_commands(), ["foxgeese"]);
        let answers = [
            m!(admin_ended),
            m!(admin_voided),
            m!(bar_done),
            m!(bars_title),
            m!(bar_lifted),
        ];
        for (line, answer) in lines.into_iter().zip(answers) {
            admin(cleo, line).await.says_privately(answer);
        }
        for line in ["settings", "reset", "check", "export what:games"] {
            admin(cleo, line).await.says(m!(refusal_not_admin));
        }
        for id in ["fg1:log", "fg1:log:all:0", "fg1:reset"] {
            let refused = cleo.click_id(&game.board(), id).await;
            refused.says_privately(m!(refusal_not_admin));
        }
    }
}

#[tokio::test]
async fn not_on_their_own_games_nor_on_a_manager_nor_in_a_hidden_channel() {
    let world = World::staged().await;
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    world.grant("Club", "Cleo", Permissions::MODERATE_MEMBERS);
    Game::between(ben, cleo, "").await;
    Game::between(ben, ann, "").await;
    world.set_permissions("Cleo", "quiet", Permissions::empty());
    Game::alone(&ben.at("quiet"), "hotseat").await;
    Game::alone(ben, "hotseat").await;
    for (line, refusal) in [
        ("end game:1", m!(refusal_moderating_own_game)),
        ("void game:1", m!(refusal_moderating_own_game)),
        ("bar player:@Ben", m!(refusal_barring_own_opponent)),
        ("end game:2", m!(refusal_moderating_manager)),
        ("void game:2", m!(refusal_moderating_manager)),
        ("bar player:@Ann", m!(refusal_moderating_manager)),
        ("unbar player:@Ann", m!(refusal_moderating_manager)),
        ("end game:3", m!(refusal_no_such_game)),
        ("bar player:@Cleo", m!(refusal_moderating_oneself)),
        ("bar player:@Robo", m!(refusal_barring_bot)),
        ("unbar player:@Ben", m!(refusal_not_barred)),
    ] {
        admin(cleo, line).await.says_privately(refusal);
    }
    open_log(ann).await.says(m!(log_empty));

    admin(ann, "bar player:@Cleo").await.says(m!(bar_done));
    let refused = admin(cleo, "unbar player:@Cleo").await;
    refused.says(m!(refusal_moderating_oneself));

    world.fail_next(Route::Guilds, 100, Fault::Unavailable);
    let unknown = admin(cleo, "end game:4").await;
    unknown.says(m!(refusal_managers_unknown));
}

#[tokio::test]
async fn a_permission_in_one_channel_gives_no_power_over_the_server() {
    let world = World::staged().await;
    Game::alone(&world.ben, "hotseat").await;
    let in_quiet = Permissions::MEMBER | Permissions::MANAGE_MESSAGES;
    world.set_permissions("Cleo", "quiet", in_quiet);
    for line in ["end game:1", "bar player:@Ben", "unbar"] {
        let refused = admin(&world.cleo.at("quiet"), line).await;
        refused.says_privately(m!(refusal_not_moderator));
    }
}

#[tokio::test]
async fn a_private_game_does_not_exist_for_a_moderator_but_a_manager_may_end_it() {
    let world = World::staged().await;
    world.grant("Club", "Cleo", Permissions::MODERATE_MEMBERS);
    Game::alone(&world.ben, "play side:geese level:easy private:true").await;
    for line in ["end game:1", "void game:1"] {
        let refused = admin(&world.cleo, line).await;
        refused.says_privately(m!(refusal_no_such_game));
    }
    admin(&world.ann, "end game:1").await.says(m!(admin_ended));
}

#[tokio::test]
async fn not_on_the_rivals_or_games_of_a_tournament_that_they_have_entered() {
    let world = World::staged_in(club().user(User::new("Dan")).user(User::new("Eve"))).await;
    let [dan, eve] = ["Dan", "Eve"].map(|name| world.user(name, "general"));
    let (ann, ben, cleo) = (&world.ann, &world.ben, &world.cleo);
    for moderator in ["Cleo", "Eve"] {
        world.grant("Club", moderator, Permissions::MODERATE_MEMBERS);
    }
    let create = "/foxgeese tournament create name:Night format:arena";
    let card = ann.command(create).await.message().clone();
    for player in [ben, &dan] {
        player.click(&card, label!(button_join)).await;
    }
    ann.click(&card, label!(button_start)).await;
    world.pass(Duration::from_secs(5)).await;
    cleo.click(&card, label!(button_join)).await;
    for line in ["bar player:@Ben", "end game:1", "void game:1"] {
        let refused = admin(cleo, line).await;
        refused.says_privately(m!(refusal_moderating_own_tournament));
    }
    admin(&eve, "end game:1").await.says(m!(admin_ended));
    admin(cleo, "bar player:@Eve").await.says(m!(bar_done));
}
