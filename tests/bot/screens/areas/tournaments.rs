//! Tournaments, as organisers and entrants meet them.

use foxgeese_sandbox::{Actor, Message};

use crate::screens::walk::{LONG_NAMES, Walk, button_id, has_link};
use crate::support::{FOX_WINS, Permissions, minutes};

impl Walk {
    /// The newest public message that the player can see with such a button, wherever it is.
    fn newest_with(&self, parts: &str) -> Message {
        let threads = self.threads("general").into_iter();
        let places = threads.map(|thread| self.ann.at_id(thread.id).messages());
        let all = places.flatten().chain(self.messages("general"));
        let found = all.filter(|it| !it.is_private() && button_id(it, parts).is_some());
        found.max_by_key(|message| message.id).unwrap()
    }

    fn show_again(&self, heading: &str, message: &Message) -> Message {
        self.show(heading, self.message(message.id).unwrap())
    }

    /// Gives the message on which the players tapped `Ready`.
    async fn get_ready(&self, game: u64, players: &[&Actor]) -> Message {
        let ready = self.newest_with(&format!("board:{game}"));
        for player in players {
            self.press(&player.at_id(ready.channel), &ready, "accept")
                .await;
        }
        ready
    }

    /// Gives the next round's board, or else the match's last.
    async fn resign_round(&self, game: u64, player: &Actor) -> Message {
        let mut shown = self.newest_with(&format!("more:{game}"));
        let player = player.at_id(shown.channel);
        for parts in ["more", "ask-resign", "resign"] {
            shown = self.press(&player, &shown, parts).await;
        }
        let is_board = |it: &Message| !it.is_private() && button_id(it, "accept").is_none();
        player.messages().into_iter().rfind(is_board).unwrap()
    }

    async fn create(&self, options: &str, entrants: &[&Actor]) -> Message {
        let line = format!("tournament create {options}");
        let card = self.run(&self.ann, &line).await;
        for entrant in entrants {
            self.press(entrant, &card, "join").await;
        }
        card
    }
}

pub async fn entering(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    walk.show_run(ben, "tournament list").await;
    walk.show_run(ben, "tournament create name:Cup format:league")
        .await;
    walk.show_run(
        ann,
        "tournament create name:Cup format:league starts:2027-02-01 19:00",
    )
    .await;
    let card = walk
        .show_run(
            ann,
            "tournament create name:Friday Cup format:knockout starts:30m size:2",
        )
        .await;
    walk.show_press(ben, &card, "join").await;
    let offer = ben.sees(|message| button_id(message, "tutorial").is_some());
    walk.show("A newcomer has joined", offer.await);
    walk.press(cleo, &card, "join").await;
    walk.show_again("A full card", &card);
    walk.show_press(ann, &card, "start").await;
    walk.show_run(ben, "tournament show").await;
    walk.pass(minutes(26)).await;
    walk.show_board("The reminder");
    walk.show_press(cleo, &card, "ask-leave").await;
    walk.pass(minutes(5)).await;
    walk.show_board("Too few");

    let card = walk
        .create("name:Winter League format:league pace:relaxed", &[ben])
        .await;
    walk.show_again("A relaxed league", &card);
    let card = walk
        .create("name:Quick League format:league", &[ann, ben, cleo])
        .await;
    for long in LONG_NAMES {
        walk.press(&walk.user(long, "general"), &card, "join").await;
    }
    walk.show_again("A rapid league", &card);
    for command in ["show", "leave", "start", "remove player:@Ben"] {
        walk.show_run(ann, &format!("tournament {command}")).await;
    }
    let question = walk
        .show_run(ann, "tournament remove player:@Ben tournament:3")
        .await;
    walk.show_press(ann, &question, "remove").await;
    walk.show_run(ann, "tournament show tournament:2").await;
    walk.show_suggestions(ann, "tournament show tournament:")
        .await;
    let question = walk.show_run(ann, "tournament cancel").await;
    let question = walk.show_press(ann, &question, "cancel").await;
    walk.show_press(ann, &question, "cancel").await;
    walk.show_board("Cancelled");
    walk.show_run(ben, "tournament list").await;
}

pub async fn knockout(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let far = walk.user(LONG_NAMES[0], "general");
    let card = walk
        .create("name:Friday Cup format:knockout", &[ann, ben, cleo, &far])
        .await;
    walk.run(ben, "settings notify:dm").await;
    walk.show_press(ann, &card, "start").await;
    walk.show_again("The bracket", &card);
    walk.show("DM: paired", walk.dms("Ben").pop().unwrap());
    let ready = walk.newest_with("board:1");
    walk.show("A match waits", ready.clone());
    let link = ann.sees(|it| it.is_private() && has_link(it)).await;
    walk.show("The way to it, where the player last tapped", link);
    walk.show_run(ann, "games").await;
    walk.show_suggestions(ann, "resume game:").await;
    walk.show_press(&ann.at_id(ready.channel), &ready, "accept")
        .await;
    walk.show_run(ann, "games").await;
    walk.show_run(ann, "resign").await;
    let question = walk.show_press(&far, &card, "ask-leave").await;
    walk.show_press(&far, &question, "leave").await;
    walk.show_again("The opponent has left", &ready);
    walk.show_press(ann, &walk.message(card.id).unwrap(), "show")
        .await;

    let ready = walk.newest_with("board:2");
    walk.press(&ben.at_id(ready.channel), &ready, "accept")
        .await;
    walk.press(&cleo.at_id(ready.channel), &ready, "accept")
        .await;
    walk.pass(minutes(1)).await;
    walk.show_run(ann, "games whose:server").await;
    walk.show_run(ben, "games").await;
    walk.show("DM: both are ready", walk.dms("Ben").pop().unwrap());
    for (player, heading) in [(cleo, "What must be beaten"), (ben, "A drawn match")] {
        walk.show(heading, walk.resign_round(2, player).await);
    }
    walk.show_run(ann, "/foxgeese-admin void game:2").await;
    walk.show_run(cleo, "tournament show").await;
    let ready = walk.newest_with("board:3");
    walk.show_run(ann, "/foxgeese-admin end game:3").await;
    walk.show_again("Called off", &ready);
    let ready = walk.newest_with("board:4");
    walk.press(&ann.at_id(ready.channel), &ready, "accept")
        .await;
    walk.pass(minutes(6)).await;
    walk.show_again("Not ready", &ready);
    walk.show_board("The winner");
    walk.show_again("The finished card", &card);
    walk.show_run(ann, "tournament show").await;
    walk.show_run(ann, "tournament list").await;
}

pub async fn league(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let card = walk
        .create("name:Ladder format:league", &[ann, ben, cleo])
        .await;
    walk.press(ann, &card, "start").await;
    walk.show_again("The table", &card);
    walk.show_run(ann, "tournament show").await;
    let ready = walk.newest_with("board:1");
    let [ben_there, cleo_there] = [ben, cleo].map(|player| player.at_id(ready.channel));
    for player in [ben, cleo] {
        walk.press(&player.at_id(ready.channel), &ready, "accept")
            .await;
    }
    for (player, played) in [&ben_there, &cleo_there]
        .into_iter()
        .cycle()
        .zip(FOX_WINS.split_whitespace())
    {
        walk.run(player, &format!("move move:{played}")).await;
    }
    walk.show("After the first fox has won", walk.newest_with("more:1"));
    let last = walk.run(&cleo_there, "resign").await;
    walk.show_again("The better fox", &last);
    let question = walk.run(cleo, "tournament leave").await;
    walk.show_press(cleo, &question, "leave").await;
    walk.show_run(cleo, "tournament show").await;
    walk.show_run(ann, "tournament list").await;
    let ready = walk.newest_with("accept");
    walk.pass(minutes(6)).await;
    walk.show_again("Neither is ready", &ready);
    walk.show_board("The podium of a league");
    walk.show_run(ben, "stats").await;
    let (everyone, none) = (walk.role_id("Club", "@everyone"), Permissions::empty());
    walk.set_role_permissions(everyone, "general", none, Permissions::VIEW_CHANNEL);
    walk.stage.advance(minutes(1));
    let outside = ben.at("quiet");
    let stats = walk.run(&outside, "stats").await;
    walk.show_press(&outside, &stats, "share-stats").await;
    walk.set_role_permissions(everyone, "general", none, none);
    let question = walk.run(ann, "tournament remove player:@Ben").await;
    walk.press(ann, &question, "remove").await;
    walk.show_board("The podium after a removal");
    walk.show_again("The table after a removal", &card);
    walk.show_run(ann, "tournament show").await;
}

pub async fn swiss(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let card = walk
        .create(
            "name:Spring Open format:swiss pace:relaxed",
            &[ann, ben, cleo],
        )
        .await;
    walk.press(ann, &card, "start").await;
    walk.show_again("A Swiss in its first half", &card);
    let ready = walk.show("A relaxed match waits", walk.newest_with("accept"));
    for player in [ann, ben] {
        walk.press(&player.at_id(ready.channel), &ready, "accept")
            .await;
    }
    walk.show_run(ann, "tournament show").await;
    let question = walk.run(cleo, "tournament leave").await;
    walk.show_press(cleo, &question, "leave").await;
    walk.run(ann, "draw").await;
    walk.run(ben, "draw").await;
    let board = walk.show("After a drawn round", walk.newest_with("more"));
    let question = walk.run(ann, "tournament cancel").await;
    walk.press(ann, &question, "cancel").await;
    walk.show_again("A round that was called off", &board);
    dropping_out(walk).await;
}

/// A league of four, whose games are numbered from 2.
async fn dropping_out(walk: &Walk) {
    let (ann, ben, cleo) = (&walk.ann, &walk.ben, &walk.cleo);
    let far = &walk.user(LONG_NAMES[0], "general");
    let entrants = [ann, ben, cleo, far];
    let card = walk.create("name:Ladder format:league", &entrants).await;
    walk.press(ann, &card, "start").await;
    walk.get_ready(3, &[ben, cleo]).await;
    let missed = walk.get_ready(2, &[ann]).await;
    walk.pass(minutes(6)).await;
    walk.show_again("A missed match", &missed);
    walk.press(far, &walk.message(card.id).unwrap(), "join")
        .await;
    walk.show("A fox won without a move", walk.resign_round(3, ben).await);
    walk.show("A drawn league match", walk.resign_round(3, cleo).await);

    let ready = walk.get_ready(5, &[ben, far]).await;
    for (player, line) in [(ben, "move move:a3-a4"), (far, "move move:d4-d5")] {
        walk.run(&player.at_id(ready.channel), line).await;
    }
    walk.show("A fox lost after a move", walk.resign_round(5, far).await);
    for player in [far, ben] {
        let question = walk.run(player, "tournament leave").await;
        walk.press(player, &question, "leave").await;
    }
    walk.show_run(ann, "/foxgeese-admin void game:5").await;
    walk.show_run(ann, "/foxgeese-admin void game:3").await;
}
