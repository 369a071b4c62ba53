//! What organisers and entrants do with a tournament.

use std::collections::HashMap;
use std::time::Duration;

use super::pairings::{call_off_unplayed, save_tournament};
use crate::basics::{GameId, Link, MessageId, RulesChoice, Timestamp, TournamentId, UserId};
use crate::game::{Caller, Pace, TournamentRefusal as Refusal};
use crate::language::Language;
use crate::play::moderation::checks::check_not_barred;
use crate::play::{Result, TournamentService};
use crate::settings::Organisers;
use crate::store::{Reader, Writer};
use crate::tournament::{
    Cancellation, Format, Invitation, MAX_CURRENT, MAX_NAME_CHARS, Repeat, Series, Start,
    StartReader, Tournament, TournamentAction, TournamentSummary, TournamentTerms,
};

/// A card is posted if the one that answers the command is not recorded within this time.
const TIME_TO_ANSWER: Duration = Duration::from_secs(20);

/// A tournament as asked for, before it is checked and defaults are filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentProposal {
    pub name: String,
    pub format: Format,
    pub rules: Option<RulesChoice>,
    pub pace: Pace,
    pub rated: bool,
    pub size: Option<usize>,
    pub minutes: Option<u8>,
    pub starts: Option<String>,
    pub repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentChange {
    Join,
    Pause,
    /// The action is carried out only if it needs no confirmation.
    Requested(TournamentAction),
    Confirmed(TournamentAction),
}

#[derive(Clone, Debug)]
pub enum Changed {
    Done(Tournament),
    /// The action is allowed, but nothing has changed yet.
    NeedsConfirmation(Tournament),
}

impl TournamentService {
    pub async fn create(
        &self,
        caller: &Caller,
        proposal: TournamentProposal,
    ) -> Result<Tournament> {
        let (mut db, now, scope) = (
            self.store.write().await?,
            self.clock.now(),
            caller.place.scope,
        );
        check_bot_is_here(caller)?;
        check_not_barred(&mut db, caller, now).await?;
        let server = db.server_settings(scope).await?;
        if !is_manager(caller) && server.organisers != Organisers::Everyone {
            return Err(Refusal::NotOrganiser.into());
        }
        if db.count_current_tournaments(scope).await? >= MAX_CURRENT {
            return Err(Refusal::TooMany.into());
        }
        let reader = StartReader {
            now,
            zone: server.timezone,
            language: caller.language,
        };
        let start = proposal.starts.as_deref().map(|typed| reader.read(typed));
        let start = start.transpose().map_err(Refusal::Start)?;
        let series = Series::asked(proposal.repeat, start)?;
        let terms = proposal.into_terms(server.rules_in_force(), caller.public_language, start)?;
        db.upsert_member(caller.user, scope, &caller.name).await?;
        let place = (scope, caller.place.channel);
        let creator = (caller.user, caller.channel_kind.allows_threads());
        let bare = db.create_tournament(place, creator, terms, now, now + TIME_TO_ANSWER);
        let bare = bare.await?;
        let tournament = Tournament {
            series,
            invitation: Invitation::planned_if(is_manager(caller)),
            ..bare.clone()
        };
        db.save_tournament(&bare, &tournament, now).await?;
        db.commit().await?;
        Ok(tournament)
    }

    /// Lists the tournaments that the caller can see: current ones first, then the newest.
    pub async fn list(&self, caller: &Caller) -> Result<Vec<TournamentSummary>> {
        check_bot_is_here(caller)?;
        let all = self
            .store
            .read_latest()
            .await?
            .tournaments(caller.place.scope)
            .await?;
        self.visibility.visible_tournaments(caller, all).await
    }

    /// Returns the tournament with links to its games in play.
    pub async fn get(
        &self,
        caller: &Caller,
        id: TournamentId,
    ) -> Result<(Tournament, HashMap<GameId, Link>)> {
        self.visibility.check_tournament_visible(caller, id).await?;
        let mut db = self.store.read().await?;
        let tournament = tournament_here(&mut db, caller, id).await?;
        let server = Some(tournament.scope);
        let link = |(game, channel, message)| {
            let link = Link {
                server,
                channel,
                message,
            };
            (game, link)
        };
        let links = db.pairing_boards(id).await?.into_iter().map(link).collect();
        Ok((tournament, links))
    }

    /// `card` is the message that was clicked, if that was a card.
    pub async fn change(
        &self,
        caller: &Caller,
        id: TournamentId,
        change: TournamentChange,
        card: Option<MessageId>,
    ) -> Result<Changed> {
        self.visibility.check_tournament_visible(caller, id).await?;
        let (mut db, now) = (self.store.write().await?, self.clock.now());
        check_not_barred(&mut db, caller, now).await?;
        if change == TournamentChange::Join {
            restore_entrant(&mut db, caller, id).await?;
        }
        let id = match change {
            // The series may have gone on while the question was open.
            TournamentChange::Confirmed(TournamentAction::CancelSeries) => {
                db.newest_sequel(id).await?.unwrap_or(id)
            }
            _ => id,
        };
        let before = tournament_here(&mut db, caller, id).await?;
        let mut tournament = before.clone();
        tournament.card = tournament.card.or(card);
        if caller.place.channel == tournament.channel {
            tournament.threads = caller.channel_kind.allows_threads();
        }
        match change {
            TournamentChange::Join => {
                tournament.join(caller.user, &caller.name)?;
                db.upsert_member(caller.user, tournament.scope, &caller.name)
                    .await?;
            }
            TournamentChange::Pause => {
                tournament.pause(caller.user)?;
                call_off_unplayed(&mut db, &mut tournament, caller.user, now).await?;
            }
            TournamentChange::Requested(action) => {
                // A refusal comes before any question, so the action is tried on the unsaved copy.
                apply_action(&mut db, &mut tournament, caller, action).await?;
                if before.needs_confirmation(action, caller.user, now) {
                    return Ok(Changed::NeedsConfirmation(before));
                }
            }
            TournamentChange::Confirmed(action) => {
                apply_action(&mut db, &mut tournament, caller, action).await?;
            }
        }
        save_tournament(&mut db, &before, &mut tournament, now).await?;
        db.commit().await?;
        Ok(Changed::Done(tournament))
    }
}

/// The caller saves `tournament`, or drops the transaction.
async fn apply_action(
    db: &mut Writer,
    tournament: &mut Tournament,
    caller: &Caller,
    action: TournamentAction,
) -> Result<()> {
    let may_run = is_manager(caller) || tournament.creator == Some(caller.user);
    match action {
        TournamentAction::Leave => tournament.leave(caller.user)?,
        _ if !may_run => return Err(Refusal::NotYours.into()),
        TournamentAction::Start => start(db, tournament).await?,
        TournamentAction::Cancel => tournament.cancel(Cancellation::ByOrganiser)?,
        TournamentAction::CancelSeries => tournament.cancel_series()?,
        TournamentAction::Remove(user) => remove(db, tournament, user).await?,
    }
    Ok(())
}

/// Removes an entrant. One who has deleted their data is found and barred by a keyed hash, not by id.
async fn remove(db: &mut Writer, tournament: &mut Tournament, user: UserId) -> Result<()> {
    if tournament.seed_of(user).is_some() {
        return Ok(tournament.remove(user)?);
    }
    let seed = db.kept_place(user, tournament.id).await?;
    tournament.remove_seed(seed)?;
    Ok(db.keep_removal(user, tournament.id).await?)
}

impl TournamentProposal {
    fn into_terms(
        self,
        usual: RulesChoice,
        language: Language,
        start: Option<Start>,
    ) -> Result<TournamentTerms> {
        let name = Vec::from_iter(self.name.split_whitespace()).join(" ");
        let is_visible =
            |letter: char| !letter.is_control() && !('\u{200b}'..='\u{206f}').contains(&letter);
        if !name.contains(is_visible) || name.chars().count() > MAX_NAME_CHARS {
            return Err(Refusal::BadName.into());
        }
        let most = self.format.most_entrants();
        if self.size.is_some_and(|size| size > most) {
            return Err(Refusal::LeagueTooLarge.into());
        }
        let usual = match self.format {
            Format::Arena if self.pace != Pace::Rapid => return Err(Refusal::ArenaIsRapid.into()),
            Format::Arena => RulesChoice::Sprint,
            _ if self.minutes.is_some() => return Err(Refusal::MinutesNeedArena.into()),
            Format::Knockout | Format::League | Format::Swiss => usual,
        };

        Ok(TournamentTerms {
            name,
            format: self.format,
            rules: self.rules.unwrap_or(usual),
            pace: self.pace,
            rated: self.rated,
            size: self.size.unwrap_or(most),
            minutes: self.minutes,
            starts_at: start.map(|start| start.at),
            language,
        })
    }
}

/// Starts the tournament, seeding the entrants by their ratings in the server.
pub async fn start(db: &mut Writer, tournament: &mut Tournament) -> Result<()> {
    let mut ratings: HashMap<UserId, f64> = HashMap::new();
    for user in tournament
        .entrants
        .iter()
        .filter_map(|entrant| entrant.user)
    {
        let standing = db.standing(user, tournament.scope).await?;
        ratings.insert(user, standing.ratings.overall().value);
    }
    Ok(tournament.start(|one, other| ratings[&other].total_cmp(&ratings[&one]))?)
}

/// Withdraws a user who is deleting their data from every current tournament, and stops their series.
pub async fn leave_tournaments(db: &mut Writer, user: UserId, now: Timestamp) -> Result<()> {
    for id in db.current_tournaments_of(user).await? {
        if let Some(before) = db.tournament(id).await? {
            let mut tournament = before.clone();
            // They may have left it already.
            _ = tournament.leave(user);
            save_tournament(db, &before, &mut tournament, now).await?;
        }
    }
    Ok(db.stop_series_of(user, now).await?)
}

/// Reapplies the removal, or restores the place, of a caller who deleted their data and joins again. If
/// joining is then refused, the transaction is dropped and their place stays anonymous.
async fn restore_entrant(db: &mut Writer, caller: &Caller, id: TournamentId) -> Result<()> {
    if db.has_kept_removal(caller.user, id).await? {
        return Err(Refusal::Removed.into());
    }
    db.upsert_member(caller.user, caller.place.scope, &caller.name)
        .await?;
    Ok(db.restore_kept_place(caller.user, id).await?)
}

fn is_manager(caller: &Caller) -> bool {
    caller.manages_server || caller.manages_events
}

fn check_bot_is_here(caller: &Caller) -> Result<()> {
    let is_here = caller.place.in_server && caller.place.bot_present;
    Ok(is_here.then_some(()).ok_or(Refusal::NeedsBot)?)
}

/// Another server's tournament is refused as if it did not exist.
async fn tournament_here(db: &mut Reader, caller: &Caller, id: TournamentId) -> Result<Tournament> {
    let found = db.tournament(id).await?;
    let found = found.filter(|tournament| tournament.scope == caller.place.scope);
    Ok(found.ok_or(Refusal::Unknown)?)
}
