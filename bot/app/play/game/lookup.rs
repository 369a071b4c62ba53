//! Choosing among a player's games by trying a command in each.

use crate::basics::{GameId, Moment, Timestamp};
use crate::game::{Action, Caller, Game, Origin, Refusal, WayToEnd};
use crate::posting::GameDetails;

/// More refusals than these would not be read, or fit in a message.
const MAX_REFUSALS: usize = 3;

#[derive(Debug)]
pub enum GameLookup {
    One(GameId),
    /// Each of these games can take the command, as this action.
    Several(Vec<(GameDetails, Action)>),
}

impl GameLookup {
    /// Tries the command in each game. If none can take it, the refusal says why for each.
    pub fn among(
        games: Vec<GameDetails>,
        caller: &Caller,
        command: &Action,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let (mut able, mut refusals) = (Vec::new(), Vec::new());
        for details in games {
            match details.game.try_command(caller, command, now) {
                Ok(action) => able.push((details, action)),
                Err(refusal) => refusals.push(details.refusal(refusal)),
            }
        }
        match &able[..] {
            [] if refusals.is_empty() => Err(Refusal::NoOpenGame),
            [] => {
                refusals.truncate(MAX_REFUSALS);
                Err(Refusal::InGames(refusals))
            }
            [(only, _)] => Ok(Self::One(only.game.id)),
            _ => Ok(Self::Several(able)),
        }
    }
}

impl Game {
    /// Tries `command` on a copy. Returns it as a button's action that cannot do something else later.
    fn try_command(
        &self,
        caller: &Caller,
        command: &Action,
        now: Timestamp,
    ) -> Result<Action, Refusal> {
        let mut trial = self.clone();
        trial.act(caller, command, Origin::Command, Moment { now, seed: 0 })?;
        let seat = self.own_seat(caller.user)?;
        Ok(match command {
            // What was typed may not fit in a button, but its notation does.
            Action::Type(_) => {
                let round = trial.rounds.get(self.round_index());
                let played = round.and_then(|round| round.history.moves().last());
                Action::Type(played.ok_or(Refusal::Outdated)?.to_string())
            }
            Action::Undo => self
                .ending_to_undo()
                .map_or(Action::Undo, Action::UndoEnding),
            _ => {
                WayToEnd::of(command).map_or_else(|| command.clone(), |way| way.action(self, seat))
            }
        })
    }
}
