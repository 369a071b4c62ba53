//! The matcher that the other tests rely on can fail.

use crate::support::*;

#[test]
fn a_wording_fits_only_its_own_message_and_arguments() {
    let text = label!(result_resigned, winner = "Ann", loser = "Ben");
    assert_eq!(text, m!(result_resigned));
    assert!(m!(result_resigned, loser = "Ben").is_in(text));
    assert!(!m!(result_resigned, loser = "Ann").is_in(text));
    assert!(!m!(result_timed_out).is_in(text));
}

#[test]
fn a_given_key_picks_its_variant_and_none_picks_all() {
    let text = label!(board_title, side = "fox");
    assert!(m!(board_title).is_in(text));
    assert!(!m!(board_title, side = "geese").is_in(text));
}

#[test]
fn part_of_a_number_does_not_fit() {
    let text = label!(game_name, game = 12);
    assert!(!m!(game_name, game = 1).is_in(text));
    assert!(!m!(game_name, game = 2).is_in(text));
    assert_eq!(m!(game_name, game = wanted()).read(text), Some("12"));
}

#[test]
#[should_panic(expected = "no variant [wolf]")]
fn an_unknown_key_is_an_error() {
    m!(board_title, side = "wolf");
}
