//! A walk through every screen, in each language and in a pseudo-language. The snapshots are the only tests
//! that pin the English. Captions are not text to Discord, so `pictures` checks that they fit.

mod areas;
mod coverage;
mod screen;
mod walk;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use foxgeese::basics::Key;
use foxgeese::language::Language;

use crate::translations::COMPLETE;
use screen::Screen;
use walk::Walk;

/// Three tests for each area. Its English is walked once, and kept for `coverage`.
macro_rules! walks {
    ($($area:ident),*) => {
        $(mod $area {
            use super::*;

            pub static ENGLISH: LazyLock<Vec<Screen>> =
                LazyLock::new(|| Walk::through(areas::$area, Language::ENGLISH));

            #[test]
            fn reads_as_in_its_snapshot() {
                let screens: Vec<String> = ENGLISH.iter().map(Screen::to_string).collect();
                assert_snapshot(stringify!($area), &screens.join("\n"));
            }

            /// The walk itself fails if the sandbox sees a limit broken.
            #[test]
            #[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
            fn has_no_english_and_fits_in_a_longer_language() {
                let screens = Walk::through(areas::$area, Language::PSEUDO);
                let faults: Vec<String> = screens.iter().flat_map(Screen::faults).collect();
                assert!(faults.is_empty(), "{faults:#?}");
            }

            #[test]
            #[ignore = "long: `cargo test --workspace -- --ignored` runs it"]
            fn is_translated_and_fits_in_every_language() {
                for &language in &Language::ALL[1..] {
                    let screens = Walk::through(areas::$area, language);
                    check_translation(language, stringify!($area), &screens, &ENGLISH);
                }
            }
        })*

        fn all_english() -> impl Iterator<Item = &'static Screen> {
            [$(&$area::ENGLISH),*].into_iter().flat_map(|screens| screens.iter())
        }
    };
}

walks!(
    commands, help, settings, admin, moderation, export, home, challenges, offers, matches, rapid,
    notices, records, solo, levels, sprint, survival, hotseat, one_tap, chains, reviews, positions,
    lists, private, analysis, tutorial, puzzles, trainer, entering, knockout, league, swiss, club,
    which_game, lobby, arena, series
);

/// Leaves the screens in `target/tmp/screens`, for a translator to read.
fn check_translation(language: Language, area: &str, screens: &[Screen], english: &[Screen]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("screens")
        .join(language.key());
    fs::create_dir_all(&folder).unwrap();
    let text = Vec::from_iter(screens.iter().map(Screen::to_string)).join("\n");
    fs::write(folder.join(format!("{area}.txt")), text).unwrap();

    assert_eq!(screens.len(), english.len(), "{language:?}");
    let mut faults = Vec::from_iter(screens.iter().flat_map(Screen::cut_suggestions));
    if COMPLETE.contains(&language.key()) {
        faults.extend(
            screens
                .iter()
                .zip(english)
                .flat_map(|(it, english)| it.left_as(english)),
        );
    }
    assert!(faults.is_empty(), "{language:?}: {faults:#?}");
}

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
