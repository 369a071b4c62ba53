//! Our own message types, which the `discord` module converts to Discord's.

use super::position::{alt_text, text_board};
use super::{Art, Control, Surface};
use crate::basics::{RoleId, UserId};
use crate::game::{Action, Game};
use crate::language::{Language, t};
use crate::render::Scene;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    /// These users and this role are notified. No other mention has any effect.
    pub pings: Vec<UserId>,
    pub pinged_role: Option<RoleId>,
    pub cards: Vec<Card>,
    /// The picture is shown in the first card.
    pub picture: Option<Picture>,
    pub document: Option<Document>,
    pub rows: Vec<Row>,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// The card with a board's picture, and with its text too if that is wanted.
    pub fn with_board(language: Language, mut card: Card, scene: Scene, wants_text: bool) -> Self {
        if wants_text {
            card = card.with_text_board(language, &scene);
        }
        let alt_text = alt_text(language, &scene);
        Self::from(card).with_picture(Art::Diagram(scene), alt_text)
    }

    /// The card with `frames` as an animation. Its words describe the last.
    pub fn with_line(
        language: Language,
        mut card: Card,
        frames: Vec<Scene>,
        wants_text: bool,
    ) -> Self {
        let end = frames.last();
        if let Some(end) = end.filter(|_| wants_text) {
            card = card.with_text_board(language, end);
        }
        let position = end.map(|end| alt_text(language, end)).unwrap_or_default();
        Self::from(card).with_picture(Art::Replay(frames), t!(language, alt_line, position))
    }

    pub fn with_picture(self, art: Art, alt_text: String) -> Self {
        Self {
            picture: Some(Picture { art, alt_text }),
            ..self
        }
    }

    /// Replaces the picture and the document with text, for a channel where Discord refuses files.
    pub fn without_files(mut self, language: Language) -> Self {
        if let Some(document) = self.document.take() {
            let cannot_attach = || t!(language, admin_cannot_attach);
            self.text = document.stand_in.unwrap_or_else(cannot_attach);
        }
        if let (Some(picture), Some(card)) = (self.picture.take(), self.cards.first_mut()) {
            let heading = t!(language, alt_stand_in_title);
            card.fields.push((heading, picture.alt_text));
        }
        self
    }

    /// Adds a row, unless there is nothing to put in it.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    pub fn with_rows(self, rows: Vec<Vec<Button>>) -> Self {
        rows.into_iter().fold(self, Self::with_buttons)
    }
}

impl From<Card> for Message {
    fn from(card: Card) -> Self {
        Self {
            cards: vec![card],
            ..Self::default()
        }
    }
}

/// An embed. Only `body` and the fields' text are Markdown. The footer is plain text, and on a
/// phone it is the one part that is sure to be seen with the buttons.
#[derive(Clone, Debug)]
pub struct Card {
    pub title: String,
    pub body: String,
    pub fields: Vec<(String, String)>,
    pub footer: String,
    pub accent: u32,
}

impl Card {
    pub const FOX: u32 = 0xE8_78_2A;
    pub const GEESE: u32 = 0x7F_B7_D9;
    pub const QUIET: u32 = 0x80_84_8E;
    pub const MEADOW: u32 = 0x4F_9A_5F;

    pub fn new(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            body: body.into(),
            fields: Vec::new(),
            footer: String::new(),
            accent: Self::MEADOW,
        }
    }

    pub fn field(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.fields.push((name.into(), text.into()));
        self
    }

    pub fn with_text_board(self, language: Language, scene: &Scene) -> Self {
        self.field(t!(language, alt_board_title), text_board(language, scene))
    }

    pub fn footer(self, footer: impl Into<String>) -> Self {
        Self {
            footer: footer.into(),
            ..self
        }
    }

    pub fn accent(self, accent: u32) -> Self {
        Self { accent, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub art: Art,
    pub alt_text: String,
}

/// A file to download.
#[derive(Clone, Debug)]
pub struct Document {
    pub name: String,
    pub description: String,
    pub content: Vec<u8>,
    /// The content as text, for a channel where Discord refuses files.
    pub stand_in: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    /// A select menu: labels with their controls, and the index of the chosen one.
    Select {
        /// The placeholder, which is shown while nothing is chosen.
        prompt: Option<String>,
        options: Vec<(String, Control)>,
        chosen: Option<usize>,
    },
    /// A menu of members, which Discord fills in.
    Members {
        prompt: String,
        control: Control,
    },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub press: Press,
}

#[derive(Clone, Debug)]
pub enum Press {
    Control(Control),
    Link(String),
    Disabled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Grey,
    Blue,
    Green,
    Red,
}

impl Button {
    fn with_press(label: impl Into<String>, press: Press) -> Self {
        Self {
            label: label.into(),
            emoji: None,
            style: Style::Grey,
            press,
        }
    }

    pub fn new(label: impl Into<String>, control: impl Into<Control>) -> Self {
        Self::with_press(label, Press::Control(control.into()))
    }

    pub fn acting(label: impl Into<String>, surface: Surface, game: &Game, action: Action) -> Self {
        Self::new(
            label,
            Control::Act {
                surface,
                game: game.id,
                seen: game.seen(),
                action,
            },
        )
    }

    pub fn link(label: impl Into<String>, url: String) -> Self {
        Self::with_press(label, Press::Link(url))
    }

    pub fn disabled(label: impl Into<String>) -> Self {
        Self::with_press(label, Press::Disabled)
    }

    /// The button is disabled if there is no `control`.
    pub fn optional(label: impl Into<String>, control: Option<Control>) -> Self {
        Self::with_press(label, control.map_or(Press::Disabled, Press::Control))
    }

    pub fn emoji(self, emoji: &'static str) -> Self {
        Self {
            emoji: Some(emoji),
            ..self
        }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}
