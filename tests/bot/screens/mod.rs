//! A walk through every screen, in English and in a pseudo-language. The snapshots are the only tests
//! that pin the English. Captions are not text to Discord, so `pictures` checks that they fit.

mod areas;
mod coverage;
mod screen;
mod walk;

use std::sync::LazyLock;

use foxgeese::language::Language;

use crate::pictures::pseudo;
use screen::Screen;
use walk::Walk;

/// Two tests for each area. Its English is walked once, and kept for `coverage`.
macro_rules! walks {
    ($($area:ident),*) => {
        $(mod $area {
            use super::*;

            pub static ENGLISH: LazyLock<Vec<Screen>> =
                LazyLock::new(|| Walk::through(areas::$area, Language::english()));

            #[test]
            fn reads_as_in_its_snapshot() {
                let screens: Vec<String> = ENGLISH.iter().map(Screen::to_string).collect();
                assert_snapshot(stringify!($area), &screens.join("\n"));
            }

            /// The walk itself fails if the sandbox sees a limit broken.
            #[test]
            fn has_no_english_and_fits_in_a_longer_language() {
                let screens = Walk::through(areas::$area, Language::english_as(pseudo));
                let faults: Vec<String> = screens.iter().flat_map(Screen::faults).collect();
                assert!(faults.is_empty(), "{faults:#?}");
            }
        })*

        fn all_english() -> impl Iterator<Item = &'static Screen> {
            [$(&$area::ENGLISH),*].into_iter().flat_map(|screens| screens.iter())
        }
    };
}

walks!(
    commands, help, settings, admin, home, challenges, offers, matches, rapid, notices, records,
    solo, levels, survival, hotseat, one_tap, chains, reviews, positions, lists, private, analysis,
    tutorial, puzzles, entering, knockout, league, swiss, club
);

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
