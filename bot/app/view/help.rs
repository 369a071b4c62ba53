//! The first things that a newcomer reads: `help` and `rules`.

use foxgeese_engine::{Chains, Level, Position, RuleSet, Side};

use super::coach::tutorial;
use super::words::{self, captures_needed, lines, rule_set_blurb};
use super::{Button, Card, Control, Message, Row, Style};
use crate::game::SideChoice;
use crate::render::Scene;

pub fn help(rule_set: RuleSet) -> Message {
    let card = Card::new(
        "🦊 Fox and Geese",
        "An old board game for two. The **fox** wins by jumping over geese. The **geese** win by hemming it in.\n\n\
         **New here?** The tutorial takes a minute. Or tap a green button to play the easy computer. You move by tapping buttons under the board.",
    )
    .field(
        "Play",
        "`/foxgeese challenge` a friend\n\
         `/foxgeese open` a challenge to anyone\n\
         `/foxgeese play` the computer\n\
         `/foxgeese hotseat` with two people on one phone",
    )
    .field(
        "During a game",
        "`/foxgeese games` lists yours, and `resume` brings a board here\n\
         `/foxgeese move` takes a typed move, like `c3-c4`\n\
         `/foxgeese undo`, `draw` and `resign` are also on the board",
    )
    .field(
        "Get better",
        "`/foxgeese hint` shows the best move\n\
         `/foxgeese review` and `replay` look back at a finished round\n\
         `/foxgeese puzzle` has a new one every day",
    )
    .field("And", "`/foxgeese leaderboard`, `stats`, `rules`, `settings` and `privacy`");
    let how_to_play = Button::new("How to play", Control::Rules(rule_set));
    Message::from(card)
        .with_buttons(easy_game_buttons(|side| Control::Play {
            side,
            level: Level::Easy,
        }))
        .with_buttons([tutorial::button(), how_to_play])
}

pub(super) fn easy_game_buttons(control: fn(SideChoice) -> Control) -> [Button; 2] {
    [
        ("Play as the geese", SideChoice::Geese),
        ("Play as the fox", SideChoice::Fox),
    ]
    .map(|(label, side)| Button::new(label, control(side)).style(Style::Green))
}

pub fn rules(rule_set: RuleSet) -> Message {
    let rules = rule_set.rules();
    let needed = captures_needed(rule_set, rules.geese.into());
    let aim = format!(
        "One fox plays against {} geese. Pieces stand on points, and take turns to move along the lines.\n\n\
         🪿 **The geese win** by trapping the fox, so that it can neither step nor jump.\n\
         🦊 **The fox wins** by taking {needed} geese, or when the geese have no move.",
        rules.geese
    );
    let card = Card::new(format!("How to play: {rule_set} rules"), aim)
        .field("Moving", moving(rule_set))
        .field("Draws", draws(rule_set))
        .field("Advice", advice(rule_set))
        .field(
            "History",
            "Fox games, in which one hunter faces many weaker pieces, probably came from Scandinavia as kin of Tafl. \
             The 14th-century Grettis saga mentions one called Halatafl. Edward IV of England bought two foxes and \
             26 hounds to make two sets, and Queen Victoria was fond of the game.",
        )
        .footer(our_reading(rule_set));
    let scene = Scene::new(&Position::start(rule_set, Side::Geese));
    let mut message = Message::with_board(card, scene, false);
    message.rows.push(Row::Menu {
        options: RuleSet::ALL
            .map(|other| {
                (
                    format!("{other}: {}", rule_set_blurb(other)),
                    Control::OtherRules(other),
                )
            })
            .into(),
        chosen: RuleSet::ALL.iter().position(|&other| other == rule_set),
    });
    message
}

fn moving(rule_set: RuleSet) -> String {
    let rules = rule_set.rules();
    let goose = match rule_set {
        RuleSet::Classic => "forward (up the board) or sideways, never back",
        RuleSet::Fifteen => "along any line, in any direction",
        RuleSet::Seventeen => "forward (up the board), diagonally forward or sideways, never back",
    };
    let jumps = match rules.chains {
        Chains::Never => "One jump a turn, and it never has to jump.",
        Chains::MayStop => {
            "It may jump again and again in one turn, and stop after any jump. It never has to jump."
        }
        Chains::MustFinish => {
            "If it can jump it must, and it goes on jumping for as long as it can."
        }
    };
    let first = if rules.dice {
        "Each player rolls a die, and the higher roll begins."
    } else {
        "The geese begin."
    };
    lines([
        Some(format!("- {first} Nobody may pass.")),
        Some(format!("- A goose steps one point {goose}. Geese never jump.")),
        Some("- The fox steps one point along any line. Or it jumps over a goose to the empty point right behind it, and takes that goose.".to_owned()),
        Some(format!("- {jumps}")),
    ])
}

fn draws(rule_set: RuleSet) -> String {
    let repetition = if rule_set.rules().repetition_draws {
        ", or when the same position comes up three times"
    } else {
        ""
    };
    format!(
        "A round is drawn after {} without {}{repetition}.",
        words::draw_limit(rule_set),
        words::progress(rule_set)
    )
}

fn advice(rule_set: RuleSet) -> String {
    lines([
        Some("**Geese:** advance as a wall. A goose with an empty point behind it can be taken.".to_owned()),
        Some("**Fox:** stay near the flock, and wait for a straggler.".to_owned()),
        (rule_set == RuleSet::Classic).then(|| {
            "With perfect play the geese win, so the fox is the harder side. Start on easy; against hard even a draw is a feat."
                .to_owned()
        }),
    ])
}

fn our_reading(rule_set: RuleSet) -> String {
    let reading = match rule_set {
        RuleSet::Classic => "the 60 moves count both sides",
        RuleSet::Fifteen => {
            "the board has the traditional diagonals; the fox wins below four geese, the fewest that can trap it; \
             and we added the draws, so that every game ends"
        }
        RuleSet::Seventeen => "we added the draw, so that every game ends",
    };
    format!("The game has many versions. In our reading, {reading}.")
}
