//! What release 0.3.0 added, in a server of its own: a weekly arena in mid-play, bars, and a learner.

use foxgeese_engine::coach::Lesson;
use foxgeese_sandbox::{Config, Permissions, Role, Server, User};

use super::Buttons;
use crate::lobby::{lobby, tap_in_lobby};
use crate::privacy::delete_data;
use crate::puzzles::{own_moves, play_all};
use crate::support::*;
use crate::trainer::MISSED_JUMP;

/// `write` finishes two rounds, each a result for both players.
pub const RESULTS: i64 = 4;

const PEOPLE: [&str; 5] = ["Dan", "Eve", "Finn", "Gus", "Hal"];

pub fn members() -> Config {
    let config = club().server(Server::new("Night club").channel("night"));
    let others = PEOPLE[1..].iter().map(|name| User::new(*name));
    others.fold(config.user(User::new("Dan").manager()), Config::user)
}

fn people(world: &World) -> [Actor; 5] {
    PEOPLE.map(|name| world.user(name, "night"))
}

async fn tap(player: &Actor, message: &Message, label: &str) -> Message {
    player.click(message, label).await.message().clone()
}

pub async fn write(world: &World) -> Vec<(&'static str, Message)> {
    let [dan, eve, finn, gus, hal] = &people(world);
    let mut boards = write_learner(world, finn, hal).await;
    // The limit on a second challenge outlasts Gus's data.
    gus.command("/foxgeese challenge opponent:@Eve").await;
    for name in ["Gus", "Hal"] {
        let bar = format!("/foxgeese-admin bar player:@{name} reason:spam");
        dan.command(&bar).await.says(m!(bar_done));
    }
    delete_data(gus).await;

    world.add_role("Night club", Role::new("Champion"));
    world.grant("Night club", "Dan", Permissions::MANAGE_ROLES);
    world.grant_bot("Night club", Permissions::MANAGE_ROLES);
    let champion = "/foxgeese-admin settings champion-role:@Champion";
    let asked = dan.command(champion).await;
    dan.click(asked.message(), label!(button_use_role)).await;

    let games = Role::new("Games").mentionable().held_by("Finn");
    world.add_role("Night club", games);
    dan.command("/foxgeese-admin settings timezone:Berlin announce-role:@Games")
        .await;
    let create = "name:Night format:arena rules:classic starts:2m repeat:weekly";
    let card = (dan.command(&format!("/foxgeese tournament create {create}"))).await;
    world.wait_for_no_rows(Rows::UnrecordedCards).await;
    world.settle().await;
    let invitation = world.messages("night").pop().unwrap();
    invitation.says(m!(tournament_invitation));
    for player in [dan, eve] {
        player.click(card.message(), label!(button_join)).await;
    }
    let asked = tap(dan, card.message(), label!(button_start)).await;
    dan.click(&asked, label!(button_confirm)).await;
    world.settle().await;

    let table = world.threads("night").remove(0);
    let board = world.messages(&table.place()).pop().unwrap();
    let [dan, eve] = [dan, eve].map(|it| it.at_id(board.channel));
    let game = Game::of(&board, &dan, &eve);
    game.type_all("a3-a4 d4-d5").await;
    crate::sprints::resign_round(&game, &eve).await;
    world.settle().await;
    boards.push(("table", game.board()));
    boards.push(("arena", world.message(card.message().id).unwrap()));
    boards
}

/// A lesson, a rated puzzle, a blunder and a second try at it, a sprint, and a wait for a quick game.
async fn write_learner(world: &World, finn: &Actor, other: &Actor) -> Vec<(&'static str, Message)> {
    let game = Game::between(other, finn, "").await;
    game.type_all(MISSED_JUMP).await;
    game.command(finn, "resign").await;
    let review = game.command(finn, "review").await;
    let retry = tap(finn, review.message(), label!(button_retry)).await;
    let retried = tap_on(finn, &retry, "d4xf4".parse().unwrap()).await;
    let played_on = tap(finn, &retried, label!(button_play_on)).await;
    played_on.says(m!(board_private));

    let daily = finn.command("/foxgeese puzzle").await;
    let puzzle = tap(finn, daily.message(), label!(button_trainer)).await;
    let given_up = tap(finn, &puzzle, label!(button_give_up)).await;
    world.wait_for_rows(Rows::Blunders).await;

    world.stage.advance(Duration::from_secs(5));
    let basics = finn.command("/foxgeese tutorial").await;
    let mut sheet = tap(finn, basics.message(), label!(button_lessons)).await;
    let lesson = &Lesson::all()[0];
    let mut onward = label!(button_next_theme, theme = lesson.key);
    for exercise in crate::course::exercises(lesson) {
        sheet = tap(finn, &sheet, onward).await;
        sheet = play_all(finn, sheet, &own_moves(exercise.puzzle())).await;
        onward = label!(button_next_lesson);
    }

    world.stage.advance(Duration::from_secs(5));
    finn.command("/foxgeese settings danger:false").await;
    let sprint = Game::alone(finn, "hotseat rules:sprint").await.board();
    finn.click_id(&lobby(finn).await, "fg1:lobby:alerts").await;
    let quick = tap_in_lobby(finn, label!(button_quick_game)).await;
    let quick = quick.message().clone();
    vec![("trainer", given_up), ("sprint", sprint), ("quick", quick)]
}

/// No time passes in this part.
pub async fn play_on(world: &World, buttons: &Buttons) {
    let [dan, eve, finn, gus, hal] = &people(world);
    let press = async |player: &Actor, board: &str, label: &str| {
        let stand_in = player.command("/foxgeese leaderboard").await;
        (player.click_id(stand_in.message(), &buttons[board][label])).await
    };
    let standings = press(dan, "arena", "Standings").await;
    standings.says(m!(tournament_row, player = "Dan", score = "2"));
    let table = press(eve, "table", "c3–c4").await;
    table
        .says(goose_played("c3-c4"))
        .says(m!(board_round, round = 2));

    for barred in [gus, hal] {
        let refused = barred.command("/foxgeese open").await;
        refused.says_privately(m!(refusal_barred));
    }
    let check = dan.command("/foxgeese-admin check").await;
    let log = dan.click(check.message(), label!(button_log)).await;
    log.has("Hal").has("spam").says(m!(name_anonymous));
    let settings = dan.command("/foxgeese-admin settings").await;
    settings.has("Europe/Berlin");

    (finn.command("/foxgeese stats").await)
        .says(m!(course_tally, done = 1))
        .says(m!(progress_weakest, solved = 0, tried = 1));
    (press(finn, "trainer", "Next puzzle").await).says(m!(trainer_about_blunder));
    press(finn, "sprint", "More")
        .await
        .omits(m!(refusal_apology));
    let accepted = press(&world.ben.at("night"), "quick", "Accept").await;
    accepted.says_publicly(m!(board_title)).has("Finn");
}

/// A day later, the arena has a winner and a successor.
pub async fn check_ending(world: &World) {
    let [dan, ..] = &people(world);
    let stats = dan.command("/foxgeese stats").await;
    stats.says(m!(stats_tournaments_won, count = 1));
    let next = m!(series_repeats, repeat = "weekly", zone = "Europe/Berlin");
    let is_next =
        |it: &Message| it.holds(next.clone()) && it.holds(m!(tournament_entrants, count = 0));
    assert!(world.messages("night").iter().any(is_next));
}
