//! Games between two accounts.

use crate::screens::walk::{NAMESAKE, Walk, has_link};
use crate::support::minutes;

const DAY: u64 = 24 * 60;

pub async fn challenges(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    walk.show_run(ann, "challenge opponent:@Ann").await;
    walk.show_run(ann, "challenge opponent:@Robo").await;
    let challenge = walk.show_run(ann, "challenge opponent:@Ben").await;
    walk.show_run(ann, "challenge opponent:@Ben").await;
    walk.show_press(ann, &challenge, "accept").await;
    walk.show_press(cleo, &challenge, "accept").await;
    walk.show_press(ben, &challenge, "cancel").await;
    for player in [ann, ben] {
        walk.show_run(player, "games").await;
    }
    // With a second game open, a command that names none asks first.
    for player in [ann, ben] {
        walk.run(&player.at("games"), "open").await;
    }
    walk.show_run(ann, "resign").await;
    let question = walk.show_run(ben, "resign").await;
    walk.show_press(ben, &question, "decline").await;
    walk.show_board("Declined");

    walk.show_run(
        ann,
        "open side:fox rules:seventeen rounds:3 pace:live rated:false",
    )
    .await;
    walk.show_run(ann, "games").await;
    let question = walk.show_run(ann, "resign").await;
    walk.show_press(ann, &question, "cancel").await;
    walk.show_board("Cancelled");

    walk.run(ann, "open").await;
    walk.pass(minutes(8 * DAY)).await;
    walk.show_board("Expired");

    let open = walk.run(ann, "open side:geese").await;
    walk.show(
        "Namesakes",
        walk.press(&walk.user(NAMESAKE, "general"), &open, "accept")
            .await,
    );
}

pub async fn offers(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    let board = walk.show("A rated game begins", walk.begin("").await);
    walk.show_press(&walk.cleo, &board, "more").await;
    walk.show_run(ben, "move move:d4-d5").await;
    walk.show_run(ann, "undo game:1").await;
    walk.play(&[ann, ben], "a3-a4 d4-d5").await;
    let board = walk.show_run(ben, "undo game:1").await;
    walk.show_run(ann, "games").await;
    walk.show_run(ben, "games").await;
    walk.show_press(ann, &board, "decline:undo").await;
    let board = walk.show_run(ann, "undo game:1").await;
    walk.press(ben, &board, "decline:undo").await;

    walk.menu(ann, "draw").await;
    walk.show_board("A draw is offered");
    walk.show_run(ben, "games").await;
    walk.show_run(ann, "draw").await;
    let menu = walk.show_press(ann, &walk.board(), "more").await;
    walk.show_press(ann, &menu, "withdraw:draw").await;
    walk.menu(ann, "look").await;
    walk.run(ben, "draw").await;
    walk.run(&ann.at("games"), "open").await;
    let question = walk.show_run(ann, "draw").await;
    walk.show_press(ann, &question, "accept:draw").await;

    let result = walk.show_board("Drawn by agreement");
    let offer = walk.show_press(ann, &result, "again").await;
    for player in [ann, ben] {
        walk.show_run(player, "games").await;
    }
    let declined = walk.show_press(ben, &offer, "decline:rematch").await;
    let offer = walk.press(ben, &declined, "again").await;
    walk.press(ann, &offer, "accept:rematch").await;
    walk.show("After the rematch is accepted", walk.board_before());
}

pub async fn matches(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.begin("rounds:2 rated:false").await;
    walk.play(&[ann, ben], "a3-a4 d4-d5").await;
    walk.show_run(ann, "hint").await;
    walk.show_board("After a hint");
    let question = walk.menu(ben, "ask-resign").await;
    walk.show_press(ben, &question, "resign:round").await;
    walk.show("The first round's result", walk.board_before());
    walk.show_board("The second round");
    walk.play(&[ben, ann], "a3-a4 d4-d5").await;
    walk.menu(ben, "ask-resign").await;
    let question = walk.menu(ann, "ask-resign").await;
    walk.press(ann, &question, "resign").await;
    walk.show_board("A drawn match");
    walk.show_suggestions(ann, "review game:").await;
    walk.run(ann, "/foxgeese-admin void game:1").await;
    walk.show_board("A void match");

    let (ann, ben) = (ann.at("friends"), ben.at("friends"));
    let open = walk.run(&ann, "open side:geese").await;
    let board = walk.show(
        "Where the bot is not",
        walk.press(&ben, &open, "accept").await,
    );
    walk.show_press(&ben, &board, "more").await;
}

pub async fn notices(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    let told = async |heading| {
        walk.pass(minutes(5)).await;
        walk.show(heading, walk.dms("Ben").pop().unwrap());
    };
    let pinged = async |heading| {
        walk.pass(minutes(5)).await;
        walk.show_board(heading);
    };
    walk.run(ben, "settings notify:dm").await;
    let challenge = walk
        .run(ann, "challenge opponent:@Ben side:geese rounds:3")
        .await;
    told("DM: challenged").await;
    walk.press(ben, &challenge, "accept").await;
    pinged("Ping: accepted").await;
    walk.play(&[ann], "a3-a4").await;
    told("DM: your turn").await;
    walk.run(ann, "undo game:1").await;
    told("DM: an undo request").await;
    walk.press(ben, &walk.board(), "decline:undo").await;
    pinged("Ping: declined").await;
    walk.play(&[ben, ann], "d4-d5 a4-a5").await;
    walk.pass(minutes(5)).await;
    walk.run(ann, "draw game:1").await;
    told("DM: a draw offer").await;
    walk.pass(minutes(36 * 60)).await;
    walk.show("DM: a warning", walk.dms("Ben").pop().unwrap());
    walk.pass(minutes(DAY)).await;
    let result = walk.show_board("Time ran out");
    walk.press(ann, &result, "again").await;
    told("DM: a rematch offer").await;

    walk.begin("rounds:3").await;
    walk.play(&[ann, ben], "a3-a4 d4-d5").await;
    walk.pass(minutes(5)).await;
    let question = walk.menu(ann, "ask-resign").await;
    walk.press(ann, &question, "resign:round").await;
    told("DM: the next round").await;
    walk.pass(minutes(10)).await;
    walk.play(&[ben], "a3-a4").await;
    pinged("Ping: your turn").await;
    walk.run(ben, "resume").await;
    walk.show("A replaced board", ann.sees(has_link).await);
}

pub async fn rapid(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.show_run(&ann.at("friends"), "open pace:rapid").await;
    let challenge = walk.show_run(ann, "open side:geese pace:rapid").await;
    walk.show_press(ben, &challenge, "accept").await;
    walk.pass(minutes(1)).await;
    walk.show_run(&ann.at("games"), "move move:a3-a4").await;
    walk.pass(minutes(0)).await;
    walk.show_board("The fox's clock runs");
    walk.show_run(ben, "resume").await;
    walk.show_press(ben, &walk.board(), "more").await;
}
