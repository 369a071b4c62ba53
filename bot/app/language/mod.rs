//! All that players read, looked up in the Fluent files under `assets/locales`.

mod argument;
mod vocabulary;

#[expect(non_camel_case_types)]
pub(crate) mod messages {
    /// Stands for an argument, so that `t!` can prove that it gave each one.
    pub type Given = std::marker::PhantomData<()>;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use foxgeese_engine::Vocabulary;

pub(crate) use argument::Argument;

/// A message's text: `t!(language, some_message, count = 3, name)`. A bare `name` means `name = name`.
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

#[derive(Clone, Copy)]
pub struct Language(&'static Texts);

struct Texts {
    bundle: FluentBundle<FluentResource>,
    vocabulary: OnceLock<Vocabulary>,
}

/// Each is made once, so its address tells it from the others.
impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl Language {
    pub fn english() -> Self {
        static ENGLISH: LazyLock<Language> =
            LazyLock::new(|| Language::english_as(|text| text.into()));
        *ENGLISH
    }

    /// English with all of its own text changed, which makes a pseudo-language. It is never freed.
    pub fn english_as(change: fn(&str) -> Cow<'_, str>) -> Self {
        const CHECKED: &str = "the build has checked the files";
        let mut bundle =
            FluentBundle::new_concurrent(vec!["en-US".parse().expect("it is a locale")]);
        // The marks would get into mentions, links and code. `view` puts them around names.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(change));
        for &source in messages::ENGLISH {
            bundle
                .add_resource(FluentResource::try_new(source.to_owned()).expect(CHECKED))
                .expect(CHECKED);
        }
        let vocabulary = OnceLock::new();
        Self(Box::leak(Box::new(Texts { bundle, vocabulary })))
    }

    /// For `t!`, which has checked the id and the arguments.
    pub(crate) fn text(self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let bundle = &self.0.bundle;
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let (arguments, mut errors) =
            (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
        let text = pattern.map_or(id.into(), |pattern| {
            bundle.format_pattern(pattern, Some(&arguments), &mut errors)
        });
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}
