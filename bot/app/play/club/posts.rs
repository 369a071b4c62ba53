//! Finding the posts that are due in a home channel, and recording that they were sent.

use std::time::Duration;

use foxgeese_engine::coach::Puzzle;

use crate::basics::{ChannelId, Day, Key, MessageId, Month, Scope, Timestamp};
use crate::club::{DailyPost, HomePost, Occasion, SeasonPost};
use crate::language::Language;
use crate::play::{ClubService, Result};
use crate::records::{Period, Ranking};
use crate::store::{self, Reader};

impl ClubService {
    /// Returns today's post if it is due. A day that the bot missed entirely gets no post.
    pub async fn due_daily_post(&self, server: Scope) -> Result<Option<(ChannelId, DailyPost)>> {
        let (mut db, now) = (self.store.read().await?, self.clock.now());
        let time = daily_post_time(&mut db, server, now.day()).await?;
        let channel = db.server_settings(server).await?.channel;
        let Some(channel) = channel.filter(|_| time.is_some_and(|time| time <= now)) else {
            return Ok(None);
        };
        let post = self.daily_post(db, server, now.day()).await?;
        Ok(Some((channel, post)))
    }

    /// Finds a daily post whose count of solvers is stale, and returns its up-to-date content.
    pub async fn daily_post_to_update(
        &self,
        server: Scope,
    ) -> Result<Option<(ChannelId, MessageId, DailyPost)>> {
        let mut db = self.store.read().await?;
        let Some((day, channel, message)) =
            stale_daily_post(&mut db, server, self.clock.now()).await?
        else {
            return Ok(None);
        };
        let post = self.daily_post(db, server, day).await?;
        Ok(Some((channel, message, post)))
    }

    async fn daily_post(&self, mut db: Reader, server: Scope, day: Day) -> Result<DailyPost> {
        let (solvers, pinned) = (
            db.solver_count(server, day).await?,
            db.pinned_puzzle(day).await?,
        );
        drop(db);
        let puzzle = match pinned {
            Some(puzzle) => puzzle,
            None => {
                let mut db = self.store.write().await?;
                let puzzle = db.pin_puzzle(day, Puzzle::daily(day.0)).await?;
                db.commit().await?;
                puzzle
            }
        };
        Ok(DailyPost {
            day,
            puzzle,
            solvers,
        })
    }

    pub async fn record_solver_count(&self, server: Scope, shown: DailyPost) -> Result<()> {
        let mut db = self.store.write().await?;
        db.save_solvers_shown(server, shown.day, shown.solvers)
            .await?;
        Ok(db.commit_batched().await?)
    }

    pub async fn due_podium(&self, server: Scope) -> Result<Option<(ChannelId, SeasonPost)>> {
        let mut db = self.store.read().await?;
        Ok(due_podium(&mut db, server, self.clock.now()).await?)
    }

    pub async fn home_post(&self, server: Scope, occasion: Occasion) -> Result<Option<HomePost>> {
        let mut db = self.store.read_latest().await?;
        Ok(db.home_post(server, occasion).await?)
    }

    /// Returns the language that the post was begun in, or else the server's.
    pub async fn post_language(&self, server: Scope, occasion: Occasion) -> Result<Language> {
        match self.home_post(server, occasion).await? {
            Some(begun) => Ok(begun.language),
            None => self.settings.server_language(server).await,
        }
    }

    /// Records the post as pending before it is sent. `solvers` is the count that it shows, if any.
    pub async fn begin_post(
        &self,
        server: Scope,
        occasion: Occasion,
        (channel, language, solvers): (ChannelId, Language, u32),
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.begin_post(
            server,
            occasion,
            (channel, language, solvers),
            self.clock.now(),
        )
        .await?;
        Ok(db.commit_batched().await?)
    }

    /// Records the outcome of a pending post. `None` means that it is known not to have been made.
    pub async fn record_post_outcome(
        &self,
        server: Scope,
        occasion: Occasion,
        message: Option<MessageId>,
    ) -> Result<()> {
        let mut db = self.store.write().await?;
        db.record_post_outcome(server, occasion, message).await?;
        Ok(db.commit_batched().await?)
    }
}

async fn is_posted(db: &mut Reader, server: Scope, occasion: Occasion) -> store::Result<bool> {
    let begun = db.home_post(server, occasion).await?;
    Ok(begun.is_some_and(|post| post.message.is_some()))
}

/// Returns when that day's post is due, or `None` if it has been made or is turned off.
pub(super) async fn daily_post_time(
    db: &mut Reader,
    server: Scope,
    day: Day,
) -> store::Result<Option<Timestamp>> {
    let settings = db.server_settings(server).await?;
    Ok(match settings.channel.and(settings.puzzle_hour) {
        Some(hour) if !is_posted(db, server, Occasion::Puzzle(day)).await? => {
            Some(day.start() + Duration::from_hours(hour.into()))
        }
        _ => None,
    })
}

/// Yesterday's post is checked too, since its puzzle still counts for a while after midnight.
pub(super) async fn stale_daily_post(
    db: &mut Reader,
    server: Scope,
    now: Timestamp,
) -> store::Result<Option<(Day, ChannelId, MessageId)>> {
    let yesterday = (now - Duration::from_hours(24)).day();
    db.stale_daily_post(server, yesterday).await
}

/// Returns last month's podium if it is still to be posted and the server had seasons when it ended.
pub(super) async fn due_podium(
    db: &mut Reader,
    server: Scope,
    now: Timestamp,
) -> store::Result<Option<(ChannelId, SeasonPost)>> {
    let month = Month::of(now).previous();
    let Some(channel) = db.server_settings(server).await?.channel else {
        return Ok(None);
    };
    if !db.is_closed(server, month).await? || is_posted(db, server, Occasion::Podium(month)).await?
    {
        return Ok(None);
    }
    let (places, mut boards) = (db.top_three(server, month).await?, Vec::new());
    for &ranking in Ranking::ALL {
        let page = |page| (ranking, Period::LastMonth, page);
        let mut board = db.leaderboard(server, None, page(0), now).await?;
        // Without a champion the podium comes from the leaderboard, where a tie may span pages.
        for next in (1..board.pages).take_while(|_| places.is_empty()) {
            if board.rows.last().is_some_and(|row| row.place > 3) {
                break;
            }
            let more = db.leaderboard(server, None, page(next), now).await?;
            board.rows.extend(more.rows);
        }
        boards.extend((!board.rows.is_empty()).then_some(board));
    }
    let has_news = !places.is_empty() || !boards.is_empty();
    Ok(has_news.then_some((
        channel,
        SeasonPost {
            month,
            places,
            boards,
        },
    )))
}
