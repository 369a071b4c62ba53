//! A player's action on a game.

use super::find::details_in;
use super::next_game::start_next_game;
use super::save::save;
use super::start::check_game_limit;
use crate::basics::{GameId, MessageId};
use crate::game::{Action, BySeat, Caller, Game, OfferKind, Origin, Phase, Refusal, Seat, Seen};
use crate::play::moderation::checks::check_action_not_barred;
use crate::play::quick::stop_waiting;
use crate::play::{GameService, Result};
use crate::posting::GameDetails;
use crate::settings::Profile;

#[derive(Debug)]
pub struct Acted {
    /// The game as committed.
    pub details: GameDetails,
    /// Whether the board has changed. Even a refused action changes it by finding a challenge expired.
    pub changed: bool,
    /// The game that the action began, if any; or why it was refused.
    pub outcome: std::result::Result<Option<GameId>, Refusal>,
}

impl GameService {
    /// For a button, `clicked` is the message that it was on and the state that it was made for.
    pub async fn act(
        &self,
        caller: &Caller,
        id: GameId,
        action: &Action,
        clicked: Option<(MessageId, Seen)>,
    ) -> Result<Acted> {
        let mut db = self.store.write().await?;
        let moment = self.dependencies.moment();
        let mut details = details_in(&mut db, id, caller.place.scope).await?;
        let GameDetails {
            game,
            posting,
            profiles,
            ..
        } = &mut details;
        check_action_not_barred(&mut db, caller, game, action, moment.now).await?;
        let before = game.clone();
        let origin = match clicked {
            Some((message, seen)) if posting.has_replaced(message) => Origin::ReplacedBoard(seen),
            Some((_, seen)) => Origin::Button(seen),
            None => Origin::Command,
        };
        let decided = game.act(caller, action, origin, moment);
        let joins = match game.terms.quick {
            true => before.awaits_opponent() && game.seats[Seat::Second].user.is_some(),
            false => !before.phase.has_stakes() && game.phase == Phase::Playing,
        };
        if joins {
            check_game_limit(&mut db, caller.user, game.scope, Refusal::TooManyGames).await?;
            db.cancel_result_notices(caller.user, caller.place).await?;
        }
        if joins && game.terms.quick {
            stop_waiting(&mut db, (caller.user, game.scope), moment.now).await?;
        }
        if game.offer != before.offer {
            check_rematch_is_welcome(game, profiles)?;
        }
        // In hot-seat, the profile is that of the first seat whichever side moves.
        let is_own = |&seat: &Seat| game.seats[seat].user == Some(caller.user);
        let own = Seat::BOTH.into_iter().find(is_own);
        match own.map(|seat| &mut profiles[seat]) {
            Some(Some(known)) if known.name == caller.name => {}
            Some(profile) => {
                db.upsert_member(caller.user, game.scope, &caller.name)
                    .await?;
                *profile = db.profile(caller.user, game.scope).await?;
            }
            None => db.rename(caller.user, game.scope, &caller.name).await?,
        }
        if let Action::SetOneTap(on) = *action
            && let Some(profile) = own.and_then(|seat| profiles[seat].as_mut())
        {
            profile.settings.one_tap = on;
            db.save_settings(caller.user, profile.settings).await?;
        }
        let outcome = match decided {
            Ok(Some(next_game)) => {
                game.next_game = Some(
                    start_next_game(&mut db, caller, (game, posting), next_game, moment).await?,
                );
                Ok(game.next_game)
            }
            Ok(None) => Ok(None),
            Err(refusal) => Err(refusal),
        };
        save(&mut db, &before, game, moment.now).await?;
        let changed = game.display_version != before.display_version;
        // A quick game's challenge can pass to its guest.
        if game.seats[Seat::First].user != before.seats[Seat::First].user {
            details = details_in(&mut db, id, caller.place.scope).await?;
        }
        db.load_records(&mut details).await?;
        // Picking a piece only marks the player present, so losing it is harmless unless it cancels a notice.
        let is_due = |seat: Seat| before.notice_due(seat, moment.now).is_some();
        if matches!(action, Action::Pick(_))
            && outcome.is_ok()
            && !changed
            && !Seat::BOTH.into_iter().any(is_due)
        {
            db.commit_without_waiting().await?;
        } else {
            db.commit().await?;
        }
        Ok(Acted {
            changed,
            details,
            outcome,
        })
    }
}

/// A rematch offer is a challenge, so the same setting turns it off.
fn check_rematch_is_welcome(game: &Game, profiles: &BySeat<Option<Profile>>) -> Result<()> {
    let is_unwelcome = |seat: Seat| {
        game.offer_to(seat) == Some(OfferKind::Rematch)
            && profiles[seat]
                .as_ref()
                .is_some_and(|profile| !profile.settings.challenges)
    };
    if Seat::BOTH.into_iter().any(is_unwelcome) {
        return Err(Refusal::RematchesOff.into());
    }
    Ok(())
}
