//! Shows the course: the basics, the list of lessons, and their positions.

use crate::coach::{Answer, Basic, Tap};
use crate::game::Caller;
use crate::play::{Result, Services};
use crate::view::Message;
use crate::view::coach::course::{self, CourseControl, Sheet};
use crate::view::coach::tutorial;

pub(super) async fn open_course(play: &Services, caller: &Caller) -> Result<Message> {
    // A player who has opened the tutorial is not offered it later.
    play.coach.record_tutorial_offer(caller.user).await?;
    match play.coach.basic_for(caller).await? {
        Some(basic) => basic_page(play, caller, basic, Tap::Look).await,
        None => course_page(play, caller, CourseControl::Lessons).await,
    }
}

pub(super) async fn basic_page(
    play: &Services,
    caller: &Caller,
    basic: Basic,
    tap: Tap,
) -> Result<Message> {
    let (language, settings) = (caller.language, play.settings.of_player(caller.user).await?);
    let Some(played) = tap.played(&basic.start())? else {
        return Ok(tutorial::lesson(language, basic, tap.picked(), settings));
    };
    Ok(match basic.judge(played) {
        Ok(after) => {
            play.coach.pass_basic(caller.user, basic).await?;
            tutorial::passed(language, basic, &after, settings)
        }
        Err(miss) => tutorial::missed(language, basic, played, miss, settings),
    })
}

pub(super) async fn course_page(
    play: &Services,
    caller: &Caller,
    control: CourseControl,
) -> Result<Message> {
    let (coach, user, language) = (&play.coach, caller.user, caller.language);
    let settings = play.settings.of_player(user).await?;
    let sheet = |exercise| Sheet {
        language,
        exercise,
        settings,
    };
    Ok(match control {
        CourseControl::Lessons => course::lessons(language, &coach.course_progress(user).await?),
        CourseControl::Open(lesson) | CourseControl::Begin(lesson) => {
            sheet(coach.course_progress(user).await?.resume(lesson)).asking(None, None)
        }
        CourseControl::Hint(exercise) => {
            sheet(exercise).asking(None, coach.exercise_hint(exercise).await?)
        }
        CourseControl::Tap(exercise, tap) => match tap.played(&exercise.history())? {
            None => sheet(exercise).asking(tap.picked(), None),
            Some(played) => match coach.answer(user, exercise, played).await? {
                Answer::Continues(next) => sheet(next).asking(None, None),
                Answer::Wrong { played, line } => sheet(exercise).refuted(played, &line),
                Answer::Solved(end) => {
                    sheet(exercise).solved(&end, &coach.course_progress(user).await?)
                }
            },
        },
    })
}
