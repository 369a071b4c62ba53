//! Games from a pasted record or position.

use foxgeese_engine::RuleSet::{Classic, Seventeen};

use super::fixture::*;
use crate::game::{BadSetup, Setup};

#[test]
fn a_records_rules_beat_the_players_usual_ones_and_may_not_be_contradicted() {
    let record = r#"[Rules "seventeen"] 1. g3-f4"#;
    let read = |asked| Setup::read(record, asked, Classic).map(|it| it.rule_set);
    assert_eq!(read(None), Ok(Seventeen));
    let (recorded, asked) = (Seventeen, Classic);
    let clash = BadSetup::OtherRules { recorded, asked };
    assert_eq!(read(Some(Classic)), Err(clash));
}

#[test]
fn no_game_begins_where_the_round_is_over() {
    let start = |moves| Setup::read(moves, None, Classic)?.start_of_game();
    assert!(start(split_last(FOX_WINS).0).is_ok());
    let (rule_set, moves) = (Classic, 18);
    assert_eq!(start(FOX_WINS), Err(BadSetup::Over { rule_set, moves }));
}
