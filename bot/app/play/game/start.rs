//! Starting a game, or challenging somebody to one.

use std::time::Duration;

use foxgeese_engine::{History, Level};

use super::results::prepare_round;
use crate::basics::{GameId, RulesChoice, Scope, Timestamp, UserId};
use crate::game::{
    BadSetup, BySeat, Caller, MAX_OPEN_GAMES, Mode, Pace, Refusal, SetGame, SideChoice, Terms,
};
use crate::play::coach::fair_play::check_fair_play;
use crate::play::moderation::checks::{check_not_barred, check_opponent_not_barred};
use crate::play::posting::thread::plan_thread;
use crate::play::{Error, GameService, Result};
use crate::settings::Notify;
use crate::store::Writer;

/// After a challenge that led to no game, another to the same person within this time sends no ping.
pub const CHALLENGE_PAUSE: Duration = Duration::from_hours(1);

/// A game as asked for, before defaults are filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub mode: Mode,
    /// This is `None` for an open challenge.
    pub invited: Option<Person>,
    pub side: SideChoice,
    pub rules: Option<RulesChoice>,
    pub rounds: Option<u8>,
    /// The text of the `position` option.
    pub position: Option<String>,
    pub private: bool,
}

impl Proposal {
    /// Every option is left out.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            invited: None,
            side: SideChoice::default(),
            rules: None,
            rounds: None,
            position: None,
            private: false,
        }
    }

    /// One round against the computer.
    pub fn solo(level: Level, side: SideChoice, rules: Option<RulesChoice>) -> Self {
        Self {
            side,
            rules,
            ..Self::new(Mode::Solo(level))
        }
    }
}

/// Somebody named in an option, or picked from a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub user: UserId,
    pub name: String,
    pub account: Account,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Human,
    Bot,
    ThisBot,
}

impl GameService {
    pub async fn start(&self, caller: &Caller, proposal: Proposal) -> Result<GameId> {
        check_opponent(caller, &proposal)?;
        let (rules, setup) = self.opening(caller, &proposal).await?;
        let position = setup.as_ref().map(History::position);
        let (mode, invited) = (proposal.mode, proposal.invited);
        let mut db = self.store.write().await?;
        let moment = self.dependencies.moment();
        let scope = caller.place.scope;
        if mode.is_versus() {
            check_not_barred(&mut db, caller, moment.now).await?;
        }
        check_game_limit(&mut db, caller.user, scope, Refusal::TooManyGames).await?;
        db.upsert_member(caller.user, scope, &caller.name).await?;
        let announced = match &invited {
            Some(guest) => check_invited(&mut db, caller, guest, moment.now).await?,
            None => false,
        };
        if let Some(setup) = setup
            && let Err(refused) =
                check_fair_play(&mut db, caller.user, setup.positions(), moment.now).await
        {
            // The invited player's name is committed, since the consent button has no room for it.
            if let Error::Refused(Refusal::WouldAssist(_)) = refused {
                db.commit().await?;
            }
            return Err(refused);
        }
        let side = match mode {
            Mode::Hotseat => SideChoice::Geese,
            _ => proposal.side,
        };
        let users = BySeat([Some(caller.user), invited.map(|guest| guest.user)]);
        let terms = Terms {
            mode,
            rules,
            rounds: proposal.rounds.unwrap_or(mode.usual_rounds(rules)),
            side,
            position,
            private: proposal.private,
            language: caller.language_of(mode),
            tournament: None,
            arena: false,
            quick: false,
        };
        let mut game = db
            .create_game(caller.place, terms, users, moment.now)
            .await?;
        if mode.is_versus() {
            game.invite(announced, moment.now);
        } else {
            game.begin(moment);
        }
        prepare_round(&mut db, &mut game, moment.now).await?;
        db.cancel_result_notices(caller.user, caller.place).await?;
        db.save_game(None, &mut game, moment.now).await?;
        plan_thread(&mut db, &game, caller.place, None).await?;
        db.commit().await?;
        Ok(game.id)
    }

    /// Returns the game's rules, and the moves that lead to its custom position if it has one.
    async fn opening(
        &self,
        caller: &Caller,
        proposal: &Proposal,
    ) -> Result<(RulesChoice, Option<History>)> {
        let Some(text) = &proposal.position else {
            return Ok((self.settings.rules_for(caller, proposal.rules).await?, None));
        };
        if proposal.mode.is_rated() {
            return Err(Refusal::BadSetup(BadSetup::Rated).into());
        }
        let asked = proposal.rules;
        let setup = self.settings.read_position(caller, text, asked).await?;
        setup.start_of_game().map_err(Refusal::from)?;
        Ok((setup.rule_set.into(), Some(setup.history)))
    }

    /// Converts a proposal with a `position` to a form that fits in a button.
    pub async fn set_game(&self, caller: &Caller, proposal: &Proposal) -> Result<SetGame> {
        let (rules, setup) = self.opening(caller, proposal).await?;
        Ok(SetGame {
            mode: proposal.mode,
            rule_set: rules.rule_set(),
            rounds: proposal.rounds.unwrap_or(proposal.mode.usual_rounds(rules)),
            side: proposal.side,
            invited: proposal.invited.as_ref().map(|guest| guest.user),
            position: setup.ok_or(Refusal::BadOption("position"))?.position(),
            private: proposal.private,
        })
    }

    /// The inverse of [`Self::set_game`]. It fails if the invited player has since deleted their data.
    pub async fn proposal_of(&self, caller: &Caller, game: SetGame) -> Result<Proposal> {
        let mut invited = None;
        if let Some(user) = game.invited {
            let mut db = self.store.read().await?;
            let name = db.name(user, caller.place.scope).await?;
            invited = Some(Person {
                user,
                name: name.ok_or(Refusal::UnknownButton)?,
                account: Account::Human,
            });
        }
        Ok(Proposal {
            mode: game.mode,
            invited,
            side: game.side,
            rules: Some(game.rule_set.into()),
            rounds: Some(game.rounds),
            position: Some(game.position.to_string()),
            private: game.private,
        })
    }
}

fn check_opponent(caller: &Caller, proposal: &Proposal) -> std::result::Result<(), Refusal> {
    match &proposal.invited {
        Some(guest) if guest.user == caller.user => Err(Refusal::ChallengedSelf),
        Some(guest) if guest.account == Account::ThisBot => Err(Refusal::ChallengedThisBot),
        Some(guest) if guest.account == Account::Bot => Err(Refusal::ChallengedBot),
        _ if !proposal.mode.is_versus() => Ok(()),
        _ if caller.place.is_alone_with_bot() => Err(Refusal::NobodyHere),
        _ if !caller.seen_by_others => Err(Refusal::UnseenChallenge),
        _ if proposal.mode.pace() == Some(Pace::Rapid) && !caller.place.bot_present => {
            Err(Refusal::RapidNeedsBot)
        }
        _ => Ok(()),
    }
}

pub async fn check_game_limit(
    db: &mut Writer,
    user: UserId,
    scope: Scope,
    refusal: Refusal,
) -> Result<()> {
    if db.count_open_games(user, scope).await? >= MAX_OPEN_GAMES {
        return Err(refusal.into());
    }
    Ok(())
}

/// Checks that `guest` may be challenged, and returns whether to notify them.
async fn check_invited(
    db: &mut Writer,
    caller: &Caller,
    guest: &Person,
    now: Timestamp,
) -> Result<bool> {
    let settings = db.settings(guest.user).await?;
    if !settings.challenges {
        return Err(Refusal::ChallengesOff.into());
    }
    let scope = caller.place.scope;
    check_opponent_not_barred(db, guest.user, scope, now).await?;
    let earlier = db
        .unanswered_challenge(scope, caller.user, guest.user, now - CHALLENGE_PAUSE)
        .await?;
    if let Some((pending, true)) = earlier {
        return Err(Refusal::AlreadyChallenged(pending).into());
    }
    db.upsert_member(guest.user, scope, &guest.name).await?;
    let is_paused = earlier.is_some()
        || db
            .has_kept_challenge_pause(scope, caller.user, guest.user, now)
            .await?;
    Ok(!is_paused && settings.notify != Notify::Off)
}
