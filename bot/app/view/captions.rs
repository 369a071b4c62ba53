//! The text of the captions in pictures.

use crate::language::{Language, t};
use crate::render::{Caption, Goal, Status};

pub fn text(language: Language, caption: Caption) -> String {
    match caption {
        Caption::Title => t!(language, picture_title),
        Caption::Rules(rule_set) => t!(language, picture_rule_set, rule_set),
        Caption::Status(Status::ToMove(side)) => t!(language, picture_to_move, side),
        Caption::Status(Status::Won(side)) => t!(language, picture_won, side),
        Caption::Status(Status::Drawn) => t!(language, picture_drawn),
        Caption::Status(Status::Stopped) => t!(language, picture_no_result),
        Caption::Taken { taken, needed } if taken > needed => {
            t!(language, picture_taken_more, taken)
        }
        Caption::Taken { taken, needed } => t!(language, picture_taken, taken, needed),
        Caption::LastMove => t!(language, picture_last_move),
        Caption::ToWin => t!(language, picture_to_win),
        Caption::FoxAim { needed } => t!(language, picture_fox_aim, needed),
        Caption::GeeseAim => t!(language, picture_geese_aim),
        Caption::OpeningRoll => t!(language, picture_opening_roll),
        Caption::YourGoal => t!(language, picture_your_goal),
        Caption::Goal(Goal::StepUp { to }) => t!(language, picture_goal_step_up, to),
        Caption::Goal(Goal::JumpGoose) => t!(language, picture_goal_jump_goose),
        Caption::Goal(Goal::SaveGeese) => t!(language, picture_goal_save_geese),
        Caption::Goal(Goal::Escape) => t!(language, picture_goal_escape),
        Caption::Goal(Goal::CloseGap) => t!(language, picture_goal_close_gap),
        Caption::Goal(Goal::TrapFox { moves }) => t!(language, picture_goal_trap_fox, moves),
        Caption::Goal(Goal::WinGoose { moves }) => t!(language, picture_goal_win_goose, moves),
        Caption::Played => t!(language, picture_played),
        Caption::Better => t!(language, picture_better),
        Caption::Moves(moves) => t!(language, picture_moves, moves),
        Caption::WhoStoodBetter => t!(language, picture_who_stood_better),
        Caption::AfterMove(0) => t!(language, picture_start),
        Caption::AfterMove(number) => t!(language, picture_after_move, number),
        Caption::Rating(rating) => t!(language, picture_rating, rating),
        Caption::RatingChange(change @ ..0) => t!(language, picture_rating_lost, points = -change),
        Caption::RatingChange(points) => t!(language, picture_rating_gained, points),
        Caption::RatedRounds(rounds) => t!(language, picture_rated_rounds, rounds),
    }
}
