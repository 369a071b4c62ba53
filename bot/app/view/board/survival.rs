//! What the finished board says of a round as the fox against hard.

use crate::game::{Ending, RoundEnd};
use crate::language::{Language, t};
use crate::posting::GameDetails;
use crate::records::SurvivalScore;
use crate::view::markup::{lines, sentences};
use crate::view::shared;

/// The round is compared with earlier ones only, so that later ones cannot make this untrue.
pub fn survival(
    language: Language,
    details: &GameDetails,
    index: usize,
    end: RoundEnd,
) -> Option<String> {
    let survival = details.game.survival(index)?;
    let SurvivalScore { finish, moves } = survival.survival_score;
    let earlier = details.earlier_bests.get(&index).copied();
    let is_new_best = survival.counted() > earlier;
    let comparison = match earlier.map(|best| shared::survival_score(language, best)) {
        Some(best) if is_new_best => Some(t!(language, result_best_beaten, best)),
        Some(best) => Some(t!(language, result_best_stands, best)),
        None => is_new_best.then(|| t!(language, result_first_best)),
    };
    let caveat = match survival.left_out {
        Some(reason) => Some(t!(language, result_survival_left_out, reason)),
        None => (end.ending == Ending::DrawAgreed).then(|| t!(language, result_survival_agreed)),
    };
    let lasted = t!(language, result_lasted, finish, moves);
    Some(lines([Some(sentences([Some(lasted), comparison])), caveat]))
}
