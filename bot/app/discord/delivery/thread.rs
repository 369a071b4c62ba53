//! Giving a game its thread, and keeping up the short message that stands for it.
//!
//! Any step can be taken twice, and each is stored before one that depends on it.

use std::time::Duration;

use futures_util::future::join_all;

use super::live_board::LiveBoard;
use crate::discord::client::{Failure, Rest, Sent};
use crate::game::{GameDetails, Stay, Summary, ThreadStep};
use crate::play::{self, GameService};
use crate::view::thread;

/// How long a rate limit is waited out by players who have just tapped `Accept`.
const PATIENCE_OF_PLAYERS: Duration = Duration::from_secs(2);
/// Boards that nobody's command began come many at once.
const PATIENCE_UNASKED: Duration = Duration::from_mins(1);

#[derive(Clone, Copy)]
pub struct Threads<'a> {
    pub service: &'a GameService,
    pub rest: &'a Rest,
}

impl Threads<'_> {
    /// Afterwards the board belongs in the thread, or where it was if Discord gives none.
    pub async fn start(self, board: &mut LiveBoard<'_>) -> Sent<()> {
        board.shows = 0;
        if board.details.posting.placing.summary.is_none() {
            self.choose_summary(board).await?;
        }
        let placing = board.details.posting.placing;
        let name = thread::name(board.details.game.terms.language, &board.details);
        let patience = match placing.stay {
            Stay::Always => PATIENCE_UNASKED,
            Stay::Follows | Stay::Put => PATIENCE_OF_PLAYERS,
        };
        match placing.summary {
            Some(summary) if self.rest.start_thread(summary, &name, patience).await? => {
                board.move_into_thread(summary);
            }
            _ => {
                let placing = &mut board.details.posting.placing;
                (placing.thread_step, placing.summary) = (None, None);
            }
        }
        self.record(&board.details).await
    }

    /// The challenge's own message, if there is one.
    async fn choose_summary(self, board: &mut LiveBoard<'_>) -> Sent<()> {
        if board.details.posting.message.is_none() {
            board.place(None).await?;
            board.shows = 0;
        }
        let posting = &mut board.details.posting;
        posting.placing.summary = posting.message.map(|message| Summary {
            channel: posting.channel,
            message,
            says: None,
        });
        self.record(&board.details).await
    }

    /// Before the board is posted, since Discord writes a line for each. One who cannot be added can still play.
    pub async fn add_players(self, details: &mut GameDetails) -> Sent<()> {
        let placing = &mut details.posting.placing;
        let (Some(ThreadStep::AddPlayers), Some(summary)) = (placing.thread_step, placing.summary)
        else {
            return Ok(());
        };
        let players = details.game.seats.0.iter().filter_map(|seat| seat.user);
        let added = join_all(players.map(|user| self.rest.add_to_thread(summary.thread(), user)));
        added.await.into_iter().try_for_each(unless_settled)?;
        placing.thread_step = None;
        Ok(())
    }

    /// A summary that has been deleted is not posted again.
    pub async fn update_summary(self, details: &mut GameDetails) -> Sent<()> {
        let Some(owed) = details.summary_owed() else {
            return Ok(());
        };
        let mut written = None;
        // Another game of the thread may be writing too, so whoever writes looks again afterwards.
        loop {
            let games = self.service.games_in_thread(owed.message).await;
            let mut games = games.map_err(for_another_try)?;
            if let Some(own) = games.iter_mut().find(|it| it.game.id == details.game.id) {
                own.posting.channel = details.posting.channel;
            }
            let message = games
                .first()
                .and_then(|first| thread::summary(first.game.terms.language, &games));
            let Some(message) = message.filter(|it| written.as_ref() != Some(&it.text)) else {
                break;
            };
            written = Some(message.text.clone());
            unless_settled(
                self.rest
                    .edit_lasting(owed.channel, owed.message, &message.into())
                    .await,
            )?;
        }
        details.posting.placing.summary = Some(owed);
        Ok(())
    }

    async fn record(self, details: &GameDetails) -> Sent<()> {
        let mut posting = details.posting.clone();
        posting.shown = 0;
        let recorded = self.service.record_posting(details.game.id, &posting).await;
        recorded.map_err(for_another_try)
    }
}

/// A refusal is an answer too.
fn unless_settled(sent: Sent<()>) -> Sent<()> {
    sent.or_else(|failure| {
        if failure.may_pass() {
            Err(failure)
        } else {
            Ok(())
        }
    })
}

pub(super) fn for_another_try(error: play::Error) -> Failure {
    Failure::Transient(error.to_string())
}
