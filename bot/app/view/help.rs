//! The `rules` page.

use foxgeese_engine::{Chains, History, Position, RuleSet, Side, sprint_starts};

use super::shared::rules_choice;
use super::{Card, Control, Message, Row};
use crate::basics::{Key, RulesChoice};
use crate::game::captures_needed;
use crate::language::{Language, t};
use crate::render::Scene;

pub fn rules(language: Language, choice: RulesChoice) -> Message {
    let rule_set = choice.rule_set();
    let (rules, geese) = (rule_set.rules(), usize::from(rule_set.rules().geese));
    let (aim, start) = match choice {
        RulesChoice::Sprint => (t!(language, rules_sprint_aim), sprint_starts()[0]),
        RulesChoice::Full(_) => (
            t!(
                language,
                rules_aim,
                needed = captures_needed(rule_set, geese),
                geese
            ),
            Position::start(rule_set, Side::Geese),
        ),
    };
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
    if matches!(
        choice,
        RulesChoice::Full(RuleSet::Classic | RuleSet::Seventeen)
    ) {
        advice = format!("{advice}\n{}", t!(language, rules_forced_win, rule_set));
    }
    let card = Card::new(t!(language, rules_title, rule_set = choice), aim)
        .field(t!(language, rules_moving_title), moving(language, rule_set))
        .field(t!(language, rules_draws_title), draws)
        .field(t!(language, rules_advice_title), advice)
        .field(
            t!(language, rules_history_title),
            t!(language, rules_history),
        )
        .footer(t!(language, rules_our_reading, rule_set));
    let scene = Scene::after(choice, &History::new(start), 0);
    let mut message = Message::with_board(language, card, scene, false);
    let option = |&other| (rules_choice(language, other), Control::OtherRules(other));
    message.rows.push(Row::Select {
        prompt: None,
        options: RulesChoice::ALL.iter().map(option).collect(),
        chosen: RulesChoice::ALL.iter().position(|&other| other == choice),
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
