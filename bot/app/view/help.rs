//! The first things that a newcomer reads: `help` and `rules`.

use foxgeese_engine::{Chains, Level, RuleSet};

use super::coach::tutorial;
use super::shared::{how_to_play, play_buttons, rules_choice};
use super::{Card, Control, Message, Row};
use crate::game::captures_needed;
use crate::language::{Language, t};
use crate::render::Scene;

pub fn help(language: Language, rule_set: RuleSet) -> Message {
    let card = Card::new(t!(language, help_title), t!(language, help_intro))
        .field(t!(language, help_play_title), t!(language, help_play))
        .field(t!(language, help_during_title), t!(language, help_during))
        .field(t!(language, help_learn_title), t!(language, help_learn))
        .field(t!(language, help_more_title), t!(language, help_more));
    let easy = |side| Control::Play {
        side,
        level: Level::Easy,
    };
    Message::from(card)
        .with_buttons(play_buttons(language, easy))
        .with_buttons([tutorial::button(language), how_to_play(language, rule_set)])
}

pub fn rules(language: Language, rule_set: RuleSet) -> Message {
    let (rules, geese) = (rule_set.rules(), usize::from(rule_set.rules().geese));
    let needed = captures_needed(rule_set, geese);
    let aim = t!(language, rules_aim, needed, geese);
    let (moves, repetition) = (rules.draw_limit, rules.repetition_draws);
    let draws = t!(
        language,
        rules_draws,
        moves,
        retreat = rules.geese_retreat,
        repetition,
        each = moves / 2
    );
    let mut advice = t!(language, rules_advice);
    if matches!(rule_set, RuleSet::Classic | RuleSet::Seventeen) {
        advice = format!("{advice}\n{}", t!(language, rules_forced_win, rule_set));
    }
    let card = Card::new(t!(language, rules_title, rule_set), aim)
        .field(t!(language, rules_moving_title), moving(language, rule_set))
        .field(t!(language, rules_draws_title), draws)
        .field(t!(language, rules_advice_title), advice)
        .field(
            t!(language, rules_history_title),
            t!(language, rules_history),
        )
        .footer(t!(language, rules_our_reading, rule_set));
    let scene = Scene::start(rule_set);
    let mut message = Message::with_board(language, card, scene, false);
    let option = |other| (rules_choice(language, other), Control::OtherRules(other));
    message.rows.push(Row::Select {
        prompt: None,
        options: RuleSet::ALL.map(option).into(),
        chosen: RuleSet::ALL.iter().position(|&other| other == rule_set),
    });
    message
}

fn moving(language: Language, rule_set: RuleSet) -> String {
    let first = t!(language, rules_first_move, dice = rule_set.rules().dice);
    let goose = t!(language, rules_goose, rule_set);
    let fox = t!(language, rules_fox);
    let jumps = match rule_set.rules().chains {
        Chains::Never => t!(language, rules_one_jump),
        Chains::MayStop => t!(language, rules_may_chain),
        Chains::MustFinish => t!(language, rules_must_chain),
    };
    format!("- {first}\n- {goose}\n- {fox}\n- {jumps}")
}
