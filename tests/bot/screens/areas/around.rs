//! All that is around the games: commands, help, settings, admin and records.

use foxgeese::basics::Key;
use foxgeese::language::Language;

use crate::screens::screen::Screen;
use crate::screens::walk::{LONG_NAMES, Walk, has_link};
use crate::support::{Permissions, TEN_PLIES, minutes};

pub async fn commands(walk: &Walk) {
    // Discord has no such locale, so the pseudo-language has no commands.
    let registered = walk
        .commands()
        .into_iter()
        .filter(|_| walk.language != Language::PSEUDO);
    for command in registered.map(|it| it.in_locale(walk.language.key())) {
        let mut screen = Screen::new(format!("/{}", command.name));
        screen.add("about", &command.description);
        walk.keep(screen);
        for subcommand in &command.options {
            walk.keep(Screen::of_subcommand(&command.name, subcommand));
            if subcommand.kind == foxgeese_sandbox::OptionKind::Group {
                let group = format!("{} {}", command.name, subcommand.name);
                for within in &subcommand.options {
                    walk.keep(Screen::of_subcommand(&group, within));
                }
            }
        }
    }
    let [host, guest] = LONG_NAMES.map(|name| walk.user(name, "general"));
    let open = walk.run(&host, "open rules:seventeen").await;
    walk.press(&guest, &open, "accept").await;
    walk.run(&host, "open").await;
    walk.run(&host, "play side:geese level:medium").await;
    walk.show_suggestions(&host, "resume game:").await;
}

pub async fn help(walk: &Walk) {
    for line in [
        "rules",
        "rules rules:thirteen",
        "rules rules:fifteen",
        "rules rules:seventeen",
        "games",
        "undo",
        "review",
    ] {
        walk.show_run(&walk.ann, line).await;
    }
}

pub async fn settings(walk: &Walk) {
    let ann = &walk.ann;
    walk.show_run(ann, "settings").await;
    walk.show_run(
        ann,
        "settings colour:blue rules:classic text-board:true notify:dm challenges:false",
    )
    .await;
    walk.show_run(&walk.ben, "challenge opponent:@Ann").await;
    walk.show_run(ann, "hotseat").await;
    walk.begin("").await;
    let privacy = walk.show_run(ann, "privacy").await;
    walk.show_press(ann, &privacy, "export").await;
    let question = walk.show_press(ann, &privacy, "ask-delete").await;
    walk.show_press(ann, &question, "dismiss").await;
    // The opponent's board is due a little later, so the clock has to move before all is settled.
    let deleted = ann.click_id(&question, "fg1:delete").await;
    walk.show("Deleted", deleted.message().clone());
    walk.pass(minutes(1)).await;
    walk.show_board("What the opponent is left with");
}

pub async fn admin(walk: &Walk) {
    let ann = &walk.ann;
    for line in ["settings", "settings rules:classic", "check"] {
        walk.show_run(ann, &format!("/foxgeese-admin {line}")).await;
    }
    walk.begin("rounds:3").await;
    walk.play(&[ann, &walk.ben], "a3-a4 d4-d5").await;
    let question = walk.menu(&walk.ben, "ask-resign").await;
    walk.press(&walk.ben, &question, "resign:round").await;
    walk.show_run(ann, "/foxgeese-admin end game:1").await;
    walk.show_board("Ended by an admin");
    walk.show_run(ann, "/foxgeese-admin void game:1").await;
    walk.show_board("Voided");
    walk.run(&walk.ben, "open").await;
    walk.run(ann, "/foxgeese-admin end game:2").await;
    walk.show_board("A challenge closed by an admin");
    let question = walk.show_run(ann, "/foxgeese-admin reset").await;
    walk.show_press(ann, &question, "reset").await;

    walk.set_bot_permissions("quiet", Permissions::MEMBER - Permissions::ATTACH_FILES);
    let ann = ann.at("quiet");
    walk.show_run(&ann, "/foxgeese-admin check").await;
    walk.show_run(&ann, "hotseat").await;
    let lack = ann.sees(|message| message.embeds.is_empty() && message.rows.is_empty());
    walk.show("A permission is missing", lack.await);
    let privacy = walk.run(&ann, "privacy").await;
    walk.show_press(&ann, &privacy, "export").await;

    walk.install_without_bot("No bot");
    let (ann, ben) = (ann.at("lounge"), walk.ben.at("lounge"));
    let challenge = walk.run(&ann, "open side:geese").await;
    walk.show_press(&ben, &challenge, "accept").await;

    walk.show("The bot is not a member", ann.sees(has_link).await);
}

pub async fn records(walk: &Walk) {
    let (ann, ben) = (&walk.ann, &walk.ben);
    walk.show_run(ann, "stats").await;
    for board in ["wins", "computer", "puzzles"] {
        walk.show_run(ann, &format!("leaderboard board:{board}"))
            .await;
    }
    walk.begin("").await;
    walk.play(&[ann, ben], TEN_PLIES).await;
    walk.show_run(ann, "hint").await;
    walk.show_run(ben, "resign game:1").await;
    walk.show_run(ben, "review").await;
    walk.show_run(ben, "stats player:@Ann").await;
    walk.show_run(&walk.cleo, "stats player:@Ann").await;
    let own = walk.run(ann, "stats").await;
    walk.show_press(ann, &own, "share-stats").await;
    walk.show_run(&walk.cleo, "leaderboard board:wins").await;
    walk.show_run(ann, "leaderboard board:rating").await;
    walk.show_run(ann, "leaderboard period:month").await;
    walk.show_run(ann, "leaderboard board:rating period:month")
        .await;
    walk.set_bot_permissions("quiet", Permissions::MEMBER - Permissions::ATTACH_FILES);
    walk.show(
        "Without Attach Files",
        walk.run(&ann.at("quiet"), "stats").await,
    );
}
