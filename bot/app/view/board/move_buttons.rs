//! The buttons that move a piece: those for the geese, and a 3×3 pad of directions.

use foxgeese_engine::{Chains, Direction, Hop, Point, Side};

use super::goose_buttons::GooseButtons;
use crate::game::{Action, Picked, Playable};
use crate::language::{Language, t};
use crate::render::Selection;
use crate::view::{Button, Control, Style};

const PAD: [[Option<(Direction, &str)>; 3]; 3] = {
    use Direction::*;
    [
        [
            Some((UpLeft, "↖️")),
            Some((Up, "⬆️")),
            Some((UpRight, "↗️")),
        ],
        [Some((Left, "⬅️")), None, Some((Right, "➡️"))],
        [
            Some((DownLeft, "↙️")),
            Some((Down, "⬇️")),
            Some((DownRight, "↘️")),
        ],
    ]
};

/// The piece whose pad is shown, with what it can do.
fn piece_and_hops(playable: &Playable, picked: Option<Picked>) -> Option<(Point, Vec<Hop>)> {
    let piece = if playable.turn() == Side::Fox {
        playable.fox()
    } else {
        picked?.goose()?
    };
    let mut hops = playable.next_hops();
    hops.retain(|hop| hop.from == piece);
    Some((piece, hops))
}

pub fn selection(playable: &Playable, picked: Option<Picked>) -> Option<Selection> {
    let (piece, hops) = piece_and_hops(playable, picked)?;
    let landings = |jumps: bool| {
        hops.iter()
            .filter(|hop| hop.over.is_some() == jumps)
            .map(|hop| hop.to)
            .collect()
    };
    Some(Selection {
        piece,
        steps: landings(false),
        jumps: landings(true),
    })
}

/// `one_tap` is the setting of the geese's player.
pub fn move_buttons(
    language: Language,
    playable: &Playable,
    picked: Option<Picked>,
    one_tap: bool,
    control: impl Fn(Action) -> Control,
) -> Vec<Vec<Button>> {
    let Some((piece, hops)) = piece_and_hops(playable, picked) else {
        return GooseButtons::new(playable, one_tap).rows(picked, control);
    };
    let may_stop = playable.history.position().rule_set().rules().chains == Chains::MayStop;
    let centre = match playable.turn() {
        Side::Geese => Button::new(t!(language, button_back), control(Action::Look)).emoji("↩️"),
        Side::Fox if playable.chain.is_some() && may_stop => {
            Button::new(t!(language, button_stop), control(Action::StopChain))
                .emoji("✋")
                .style(Style::Green)
        }
        Side::Fox => Button::disabled(piece.to_string()).emoji("🦊"),
    };
    let key = |cell: Option<(Direction, &'static str)>| {
        let Some((direction, arrow)) = cell else {
            return centre.clone();
        };
        match hops.iter().find(|hop| hop.direction == direction) {
            Some(hop) => {
                let (label, style) = match hop.over {
                    Some(_) => (t!(language, button_jump, to = hop.to), Style::Red),
                    None => (hop.to.to_string(), Style::Blue),
                };
                Button::new(label, control(Action::Hop(piece, direction)))
                    .emoji(arrow)
                    .style(style)
            }
            // Discord sizes a button by its content; two dashes are as wide as a point's name.
            None => Button::disabled("––").emoji("▪️"),
        }
    };
    PAD.iter().map(|row| row.map(key).to_vec()).collect()
}

/// The button that takes back a half-played chain, if there is one.
pub fn restart_button(
    language: Language,
    playable: &Playable,
    control: impl Fn(Action) -> Control,
) -> Option<Button> {
    let label = playable.chain.map(|_| t!(language, button_restart_jump))?;
    Some(Button::new(label, control(Action::RestartChain)))
}
