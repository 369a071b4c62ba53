//! Going on with a series, and inviting the server's role to a start.

use std::time::Duration;

use crate::basics::{Timestamp, TournamentId};
use crate::play::{Result, TournamentService};
use crate::schedule::LATEST_START;
use crate::settings::Organisers;
use crate::store::{self, Writer};
use crate::tournament::{
    Cancellation, Hosting, INVITATIONS_A_DAY, Invitation, SeriesStop, Tournament, TournamentTerms,
};

impl TournamentService {
    /// Creates the next tournament of a series, or stops it. One transaction decides, so it happens once.
    pub async fn continue_series(&self, id: TournamentId, hosting: Hosting) -> Result<()> {
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        let Some(before) = db.tournament(id).await? else {
            return Ok(());
        };
        let organisers = db.server_settings(before.scope).await?.organisers;
        let is_barred = is_organiser_barred(&mut db, &before, now).await?;
        let obstacle = match hosting {
            _ if is_barred => Some(SeriesStop::NotAllowed),
            Hosting::ByManager => None,
            Hosting::ByMember if organisers == Organisers::Everyone => None,
            Hosting::ByMember | Hosting::OrganiserGone => Some(SeriesStop::NotAllowed),
            Hosting::NoChannel => Some(SeriesStop::NoChannel),
        };
        let mut last = before.clone();
        if let Some(((series, start), creator)) =
            last.decide_sequel(obstacle, now).zip(last.creator)
        {
            let terms = TournamentTerms {
                starts_at: Some(start),
                ..last.terms.clone()
            };
            let place = (last.scope, last.channel);
            let bare = db.create_tournament(place, (creator, last.threads), terms, now, now);
            let bare = bare.await?;
            let next = Tournament {
                series: Some(series),
                invitation: Invitation::planned_if(hosting == Hosting::ByManager),
                ..bare.clone()
            };
            db.save_tournament(&bare, &next, now).await?;
            // No command's answer is posting its card.
            db.set_post_begun(next.id, true, None).await?;
        }
        db.save_tournament(&before, &last, now).await?;
        Ok(db.commit().await?)
    }
}

async fn is_organiser_barred(
    db: &mut Writer,
    tournament: &Tournament,
    now: Timestamp,
) -> Result<bool> {
    Ok(match tournament.creator {
        Some(creator) => db.bar_of(creator, tournament.scope, now).await?.is_some(),
        None => false,
    })
}

/// Skips each tournament of a series whose start was missed in an outage that lasted until `back_at`.
pub async fn skip_missed(db: &mut Writer, back_at: Timestamp, now: Timestamp) -> store::Result<()> {
    for id in db.overdue_in_series(back_at - LATEST_START).await? {
        if let Some(before) = db.tournament(id).await? {
            let mut tournament = before.clone();
            _ = tournament.cancel(Cancellation::Missed);
            db.save_tournament(&before, &tournament, now).await?;
        }
    }
    Ok(())
}

/// Makes an invitation that has fallen due owed, if the server has a role that may be pinged again.
pub(super) async fn invite(
    db: &mut Writer,
    tournament: &mut Tournament,
    now: Timestamp,
) -> Result<()> {
    // The day is counted between due times, so that a late send does not cost tomorrow's ping.
    if let Some(due) = tournament.invitation_at().filter(|&due| due <= now) {
        let (server, yesterday) = (tournament.scope, due - Duration::from_hours(24));
        let has_room = db.invitations_after(server, yesterday).await? < INVITATIONS_A_DAY;
        let may_ping = has_room && !is_organiser_barred(db, tournament, now).await?;
        let role = db.server_settings(server).await?.announce_role;
        tournament.invitation =
            (role.filter(|_| may_ping)).map_or(Invitation::Settled, Invitation::Owed);
    }
    Ok(())
}
