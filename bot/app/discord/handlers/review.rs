//! Shows a page of a review.

use crate::coach::{Attempt, NamedRound, Page};
use crate::game::{Caller, Refusal};
use crate::play::{Result, Services};
use crate::view::Message;
use crate::view::coach::review::Reviewed;

/// Without a `page`, the review opens on the caller's costliest mistake.
pub(super) async fn review_page(
    play: &Services,
    caller: &Caller,
    named: Option<NamedRound>,
    page: Option<Page>,
) -> Result<Message> {
    let past = &play.coach.past_round(caller, named).await?;
    let settings = play.settings.of_player(caller.user).await?;
    let review = &play.coach.review(past).await?;
    let reviewed = Reviewed {
        language: caller.language,
        past,
        review,
        own_side: past.side_of(caller.user),
        settings,
    };
    Ok(match page.unwrap_or_else(|| reviewed.opening()) {
        Page::Summary => reviewed.summary(),
        Page::First => reviewed.step(0),
        Page::After(plies) => reviewed.step(plies),
        Page::Last => reviewed.step(past.round().plies()),
        Page::Topic(topic) => match topic.mistake(review) {
            Some(mistake) => {
                reviewed.mistake(topic, mistake, play.coach.lesson_for(past, mistake).await?)
            }
            None => reviewed.without_mistake(topic),
        },
        Page::Line(topic) => {
            let mistake = topic.mistake(review).ok_or(Refusal::UnknownButton)?;
            let lesson = play.coach.lesson_for(past, mistake).await?;
            reviewed.line(
                topic,
                mistake,
                lesson,
                &play.coach.line(past, mistake).await?,
            )
        }
        Page::Retry(ply, attempt) => {
            let playable = past.attempted(ply, attempt)?;
            match attempt {
                Attempt::Played(tried) => {
                    let retried = play.coach.judge_retry(past, review, ply, tried).await?;
                    reviewed.retried(ply, &playable, tried, retried)
                }
                Attempt::Picked(picked) => reviewed.retry(&playable, Some(picked)),
                Attempt::Begun | Attempt::Chain(_) => reviewed.retry(&playable, None),
            }
        }
    })
}
