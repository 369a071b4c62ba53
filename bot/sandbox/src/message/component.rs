//! Rows of buttons and select menus, in Discord's JSON form and with its limits.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Id;
use crate::error::{ApiResult, require, require_count, require_length, require_unique};

const ROW: u64 = 1;
const BUTTON: u64 = 2;
const STRING_SELECT: u64 = 3;
const USER_SELECT: u64 = 5;

/// A row of controls under a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub enum Row {
    Buttons(Vec<Button>),
    Select(Select),
    UserSelect(UserSelect),
}

/// A button. Texts that it lacks are empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub style: ButtonStyle,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    pub emoji: Option<Emoji>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub custom_id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub url: String,
    #[serde(default)]
    pub disabled: bool,
}

/// Blue, grey, green, red, and grey with an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum ButtonStyle {
    Primary = 1,
    Secondary,
    Success,
    Danger,
    Link,
}

/// A Unicode emoji, or a custom one if it has an id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emoji {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
}

/// A menu of strings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Select {
    pub custom_id: String,
    pub options: Vec<SelectOption>,
    pub placeholder: Option<String>,
    #[serde(default)]
    pub disabled: bool,
}

/// A menu of people, which Discord's app fills in itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UserSelect {
    pub custom_id: String,
    pub placeholder: Option<String>,
    #[serde(default)]
    pub disabled: bool,
}

/// An entry of a [`Select`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub emoji: Option<Emoji>,
    #[serde(default)]
    pub default: bool,
}

impl Row {
    /// The row's buttons; none if it is a menu.
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) => buttons,
            Self::Select(_) | Self::UserSelect(_) => &[],
        }
    }

    pub(super) fn check_all(rows: &[Self]) -> ApiResult {
        require_count("rows", rows.len(), 0..=5)?;
        let mut custom_ids = Vec::new();
        for row in rows {
            match row {
                Self::Buttons(buttons) => {
                    require_count("buttons in a row", buttons.len(), 1..=5)?;
                    buttons.iter().try_for_each(Button::check)?;
                    let clickable = buttons.iter().filter(|button| button.url.is_empty());
                    custom_ids.extend(clickable.map(|button| &button.custom_id));
                }
                Self::Select(select) => {
                    select.check()?;
                    custom_ids.push(&select.custom_id);
                }
                Self::UserSelect(select) => {
                    check_placeholder(select.placeholder.as_deref())?;
                    custom_ids.push(&select.custom_id);
                }
            }
        }
        custom_ids
            .iter()
            .try_for_each(|id| require_length("a custom_id", id, 1..=100))?;
        require_unique("the custom_id", custom_ids)
    }
}

impl Button {
    /// The button's emoji, as text.
    pub fn emoji(&self) -> Option<&str> {
        self.emoji.as_ref().map(|emoji| emoji.name.as_str())
    }

    fn check(&self) -> ApiResult {
        let least = usize::from(self.emoji.is_none());
        require_length("a button's label", &self.label, least..=80)?;
        self.emoji.iter().try_for_each(Emoji::check)?;
        if self.style == ButtonStyle::Link {
            require(self.custom_id.is_empty(), "a link button has a custom_id")?;
            require_length("a button's url", &self.url, 1..=512)?;
            let schemes = ["https://", "http://", "discord://"];
            require(
                schemes.iter().any(|s| self.url.starts_with(s)),
                "a button's url is not a URL",
            )
        } else {
            require(self.url.is_empty(), "a button that is no link has a url")
        }
    }
}

impl Emoji {
    fn check(&self) -> ApiResult {
        let is_real = self.id.is_some() || emojis::get(&self.name).is_some();
        require(is_real, format_args!("{:?} is not an emoji", self.name))
    }
}

impl Select {
    fn check(&self) -> ApiResult {
        require_count("options in a select", self.options.len(), 1..=25)?;
        check_placeholder(self.placeholder.as_deref())?;
        for option in &self.options {
            require_length("an option's label", &option.label, 1..=100)?;
            require_length("an option's value", &option.value, 1..=100)?;
            let description = option.description.as_deref().unwrap_or("");
            require_length("an option's description", description, 0..=100)?;
            option.emoji.iter().try_for_each(Emoji::check)?;
        }
        let defaults = self.options.iter().filter(|option| option.default).count();
        require_count("default options", defaults, 0..=1)?;
        require_unique(
            "the option value",
            self.options.iter().map(|option| &option.value),
        )
    }
}

fn check_placeholder(placeholder: Option<&str>) -> ApiResult {
    require_length("a placeholder", placeholder.unwrap_or(""), 0..=150)
}

impl TryFrom<Value> for Row {
    type Error = serde_json::Error;

    fn try_from(row: Value) -> Result<Self, Self::Error> {
        let components = row["components"].as_array().filter(|_| row["type"] == ROW);
        match components.map(Vec::as_slice) {
            Some([select]) if select["type"] == STRING_SELECT => {
                Select::deserialize(select).map(Self::Select)
            }
            Some([select]) if select["type"] == USER_SELECT => {
                UserSelect::deserialize(select).map(Self::UserSelect)
            }
            Some(buttons) if buttons.iter().all(|button| button["type"] == BUTTON) => buttons
                .iter()
                .map(Button::deserialize)
                .collect::<Result<_, _>>()
                .map(Self::Buttons),
            _ => Err(serde::de::Error::custom(
                "a row must hold buttons or one select of strings or users",
            )),
        }
    }
}

impl From<Row> for Value {
    fn from(row: Row) -> Self {
        let typed = |kind: u64, mut component: Value| {
            component["type"] = kind.into();
            component
        };
        let components: Vec<Value> = match row {
            Row::Buttons(buttons) => buttons.iter().map(|b| typed(BUTTON, json!(b))).collect(),
            Row::Select(select) => vec![typed(STRING_SELECT, json!(select))],
            Row::UserSelect(select) => vec![typed(USER_SELECT, json!(select))],
        };
        json!({ "type": ROW, "components": components })
    }
}

impl TryFrom<u8> for ButtonStyle {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        [
            Self::Primary,
            Self::Secondary,
            Self::Success,
            Self::Danger,
            Self::Link,
        ]
        .into_iter()
        .find(|style| *style as u8 == number)
        .ok_or_else(|| format!("{number} is not a button style"))
    }
}

impl From<ButtonStyle> for u8 {
    fn from(style: ButtonStyle) -> Self {
        style as u8
    }
}

/// `[Enabled] (Disabled)`, `{One | Two}` for a menu, or `{@}` for a menu of people.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Buttons(buttons) => {
                let faces = buttons.iter().map(|button| {
                    let face = format!("{} {}", button.emoji().unwrap_or(""), button.label);
                    let face = face.trim();
                    if button.disabled {
                        format!("({face})")
                    } else {
                        format!("[{face}]")
                    }
                });
                f.write_str(&faces.collect::<Vec<_>>().join(" "))
            }
            Self::Select(select) => {
                let labels: Vec<_> = select.options.iter().map(|option| &*option.label).collect();
                write!(f, "{{{}}}", labels.join(" | "))
            }
            Self::UserSelect(_) => f.write_str("{@}"),
        }
    }
}
