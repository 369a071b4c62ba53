//! All that players read, looked up in the Fluent files under `assets/locales`.

mod argument;
mod calendar;
mod pseudo;
mod vocabulary;

#[expect(non_camel_case_types)]
pub(crate) mod messages {
    /// This marks an argument as given, so that `t!` fails to compile if one is missing.
    pub type Given = std::marker::PhantomData<()>;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) use argument::Argument;
pub use calendar::{DateWord, date_word, date_words_from};
pub use pseudo::pseudo;
pub use vocabulary::vocabulary;

use crate::basics::Key;
use messages::FOLDERS;

/// Formats a message: `t!(language, some_message, count = 3, name)`. A bare `name` means `name = name`.
macro_rules! t {
    ($language:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::language::messages::$id { $($name: std::marker::PhantomData),* };
        $language.text(
            stringify!($id),
            &[$((stringify!($name), $crate::language::Argument::value(&$crate::language::t!(@value $name $($value)?)))),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use t;

/// A language is a folder of `assets/locales`. The folder's name is its key and its Discord locale.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

type Bundle = FluentBundle<FluentResource>;

/// A language's messages are parsed on first use. Each language takes about a megabyte, so the
/// few messages that are needed in every language have a bundle of their own.
struct Bundles {
    commands: OnceLock<Bundle>,
    all: OnceLock<Bundle>,
}

static BUNDLES: [Bundles; FOLDERS.len() + 1] = [const {
    Bundles {
        commands: OnceLock::new(),
        all: OnceLock::new(),
    }
}; _];

impl Key for Language {
    /// English comes first.
    const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::ENGLISH; FOLDERS.len()], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    fn key(self) -> &'static str {
        FOLDERS.get(self.index()).map_or("en-XA", |folder| folder.0)
    }
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// This is English changed by [`pseudo`]. Only the sandbox has its locale, so no player is offered it.
    pub const PSEUDO: Self = Self(FOLDERS.len() as u8);

    /// A regional locale with no folder falls back to its language, and any other to English.
    pub fn of_locale(locale: &str) -> Self {
        let all = || Self::ALL.iter().copied().chain([Self::PSEUDO]);
        let is_related = |it: &Self| it.key().split('-').next() == locale.split('-').next();
        let same = all().find(|it| it.key() == locale);
        same.or_else(|| all().find(is_related)).unwrap_or_default()
    }

    /// The name is in the language itself, so that its readers find it in any list.
    pub fn name(self) -> String {
        t!(self, language_name)
    }

    /// Only `t!` should call this, because it checks the id and the arguments.
    pub(crate) fn text(self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        text(self.bundle_for(id), id, arguments)
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn bundle_for(self, id: &str) -> &'static Bundle {
        let (code, commands, all) = *FOLDERS.get(self.index()).unwrap_or(&FOLDERS[0]);
        let parse = |source| {
            let mut parsed = bundle(code, source);
            if self == Self::PSEUDO {
                parsed.set_transform(Some(pseudo));
            }
            parsed
        };
        let bundles = &BUNDLES[self.index()];
        match bundles.commands.get_or_init(|| parse(commands)) {
            few if few.has_message(id) => few,
            _ => bundles.all.get_or_init(|| parse(all)),
        }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

fn bundle(code: &str, source: &str) -> Bundle {
    const CHECKED: &str = "the build has checked the files";
    let locale = code.parse().expect("a folder is named for its locale");
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Isolation marks would get into mentions, links and code, so `view` adds them around names only.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect(CHECKED);
    bundle.add_resource(resource).expect(CHECKED);
    bundle
}

/// A message that the bundle lacks falls back to English.
fn text(bundle: &Bundle, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
    let bundle = match bundle.has_message(id) {
        true => bundle,
        false => Language::ENGLISH.bundle_for(id),
    };
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let (arguments, mut errors) = (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
    let text = pattern.map_or(id.into(), |pattern| {
        bundle.format_pattern(pattern, Some(&arguments), &mut errors)
    });
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_message_is_read_in_english_with_english_plurals() {
        let partial = bundle("ru", "button_hint = Совет");
        assert_eq!(text(&partial, "button_hint", &[]), "Совет");
        // 21 takes the singular in Russian.
        assert_eq!(
            text(&partial, "picture_moves", &[("moves", 21.into())]),
            t!(Language::ENGLISH, picture_moves, moves = 21_u8)
        );
    }

    #[test]
    fn a_regional_form_reads_as_its_language_and_the_rest_as_english() {
        let read = |locale| Language::of_locale(locale).key();
        assert_eq!(
            ["es-419", "pt-PT", "de", "en-GB", "zh-CN", "d", ""].map(read),
            ["es-ES", "pt-BR", "de", "en-US", "en-US", "en-US", "en-US"]
        );
    }
}
