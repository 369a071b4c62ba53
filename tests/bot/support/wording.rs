//! Finds a message in what the bot sent by its id, so that no test repeats the English.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::{self, Debug, Display};
use std::sync::LazyLock;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use parking_lot::Mutex;
use regex::Regex;

/// A type for each message, with a field for each argument.
#[allow(dead_code, non_camel_case_types)]
pub mod messages {
    pub type Given = ();

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

pub fn messages_in(code: &str) -> &'static Messages {
    static ALL: LazyLock<HashMap<&str, Messages>> = LazyLock::new(|| {
        let message = |entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        };
        let read = |&(code, _, source): &(&'static str, &str, &'static str)| {
            let entries = fluent_syntax::parser::parse(source).unwrap().body;
            (code, entries.into_iter().filter_map(message).collect())
        };
        messages::FOLDERS.iter().map(read).collect()
    });
    &ALL[code]
}

/// `m!(result_resigned, loser = "Ann")` is that message with those arguments, and anything for the rest.
/// An argument may be a `Wording` itself. An unknown id or argument does not compile.
/// `m!("de": …)` is the same in another language.
macro_rules! m {
    ($id:ident $($arguments:tt)*) => {
        wording::m!("en-US": $id $($arguments)*)
    };
    ($language:literal: $id:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        let _ = |wording::messages::$id { $($name: (),)* .. }| ();
        wording::Wording::in_language($language, stringify!($id), &[$((stringify!($name), wording::Wording::from($value))),*])
    }};
}

/// A message's exact text, given all of its arguments.
macro_rules! label {
    ($($message:tt)*) => {
        wording::m!($($message)*).exact()
    };
}

pub(crate) use {label, m};

/// The texts that fit a message. Like `Reads::words`, it leaves out bold and code marks.
#[derive(Clone)]
pub struct Wording {
    regex: String,
    /// The text, if only one fits.
    exact: Option<String>,
}

type Arguments<'a> = &'a [(&'a str, Wording)];

impl<T: Display> From<T> for Wording {
    fn from(value: T) -> Self {
        let text = value.to_string();
        Self {
            regex: regex::escape(&text),
            exact: Some(text),
        }
    }
}

/// An argument that may be anything on one line.
pub fn anything() -> Wording {
    Wording::open(".+".to_owned())
}

/// An argument for `Wording::read` to find: a number or a move.
pub fn wanted() -> Wording {
    Wording::open("([0-9a-z-]+)".to_owned())
}

impl Wording {
    pub fn of(id: &str, given: Arguments) -> Self {
        Self::in_language("en-US", id, given)
    }

    pub fn in_language(code: &str, id: &str, given: Arguments) -> Self {
        Self::of_pattern(code, &messages_in(code)[id], given)
    }

    fn open(regex: String) -> Self {
        Self { regex, exact: None }
    }

    fn of_pattern(code: &str, pattern: &Pattern<&str>, given: Arguments) -> Self {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => {
                value.replace("**", "").replace('`', "").into()
            }
            PatternElement::Placeable { expression } => {
                Self::of_expression(code, expression, given)
            }
        };
        pattern
            .elements
            .iter()
            .map(part)
            .fold("".into(), Self::then)
    }

    fn of_expression(code: &str, expression: &Expression<&str>, given: Arguments) -> Self {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, None),
            Expression::Select { selector, variants } => (selector, Some(variants)),
        };
        let value = match inline {
            InlineExpression::VariableReference { id } => {
                let argument = given.iter().find(|(name, _)| *name == id.name);
                argument.map_or_else(anything, |(_, value)| value.clone())
            }
            InlineExpression::MessageReference { id, .. } => {
                Self::in_language(code, id.name, given)
            }
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => value.into(),
            other => panic!("the build allows no {other:?}"),
        };
        let wording = |variant: &Variant<&str>| Self::of_pattern(code, &variant.value, given);
        match (variants, &value.exact) {
            (None, _) => value,
            (Some(variants), Some(key)) => wording(
                chosen(variants, key)
                    .unwrap_or_else(|| panic!("a message in {code} has no variant [{key}]")),
            ),
            (Some(variants), None) => variants.iter().map(wording).reduce(Self::or).unwrap(),
        }
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self {
            regex: self.regex + &next.regex,
            exact: self
                .exact
                .zip(next.exact)
                .map(|(first, next)| first + &next),
        }
    }

    pub fn after(self, before: impl Into<Self>) -> Self {
        before.into().then(self)
    }

    pub fn or(self, other: Self) -> Self {
        Self::open(format!("(?:{}|{})", self.regex, other.regex))
    }

    /// It never matches part of a word or a number, so that `rated` is not found in `unrated`.
    pub fn is_in(&self, text: &str) -> bool {
        self.within_text().is_match(text)
    }

    pub fn begins(&self, text: &str) -> bool {
        compiled(format!("^{}", self.regex)).is_match(text)
    }

    pub fn ends(&self, text: &str) -> bool {
        compiled(format!("{}$", self.regex)).is_match(text)
    }

    /// What `text` has for the argument that is `wanted`.
    pub fn read<'t>(&self, text: &'t str) -> Option<&'t str> {
        let groups = self.within_text().captures(text)?;
        Some(groups.iter().skip(1).flatten().next()?.as_str())
    }

    #[track_caller]
    pub fn exact(self) -> &'static str {
        static KEPT: LazyLock<Mutex<HashSet<&str>>> = LazyLock::new(Mutex::default);
        let text = self.exact.expect("a label needs all of its arguments");
        let mut kept = KEPT.lock();
        let text = kept.get(&text[..]).copied().unwrap_or_else(|| text.leak());
        kept.insert(text);
        text
    }

    fn within_text(&self) -> &'static Regex {
        compiled(format!(
            r"(?-u:\b{{start-half}}){}(?-u:\b{{end-half}})",
            self.regex
        ))
    }
}

/// The whole text fits.
impl PartialEq<Wording> for &str {
    fn eq(&self, wording: &Wording) -> bool {
        compiled(format!("^{}$", wording.regex)).is_match(self)
    }
}

impl Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "/{}/", self.regex)
    }
}

/// As Fluent chooses in English, except that a key which no variant is meant for gets none.
fn chosen<'a, 's>(variants: &'a [Variant<&'s str>], key: &str) -> Option<&'a Variant<&'s str>> {
    let alias = match key {
        "1" => "one",
        "true" => "yes",
        "false" => "no",
        key => key,
    };
    let named = |wanted: &str| {
        variants.iter().find(|variant| match variant.key {
            VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                name == wanted
            }
        })
    };
    [key, alias, "other"].into_iter().find_map(named)
}

fn compiled(regex: String) -> &'static Regex {
    static KEPT: LazyLock<Mutex<HashMap<String, &Regex>>> = LazyLock::new(Mutex::default);
    let compile = |regex: &String| &*Box::leak(Box::new(Regex::new(regex).unwrap()));
    KEPT.lock().entry(regex).or_insert_with_key(compile)
}
