//! What the lobby offers a player.

use super::{LobbyService, Person, Proposal, Result};
use crate::basics::{GameId, RulesChoice};
use crate::game::{Caller, ChallengeChoice, Game, Mode, SideChoice, SoloChoice};

impl LobbyService {
    /// The game that `Play` starts.
    pub async fn usual_game(&self, caller: &Caller) -> Result<SoloChoice> {
        let (mut db, user, scope) = (self.store.read().await?, caller.user, caller.place.scope);
        let (side, rules) = match db.last_solo_choice(user, scope).await? {
            Some(last) => last,
            None => {
                let own = db.settings(user).await?.rules;
                (SideChoice::Geese, own.unwrap_or(RulesChoice::Sprint))
            }
        };
        let scores = db.scoreboard(user, scope).await?;
        Ok(SoloChoice::next_on_ladder(side, rules, &scores))
    }

    /// The game that the caller touched last, if it is against the computer and they have not moved in it.
    pub async fn unplayed_game(&self, caller: &Caller) -> Result<Option<GameId>> {
        let mut db = self.store.read().await?;
        let open = db.open_games_of(caller.user, caller.place.scope).await?;
        let Some(last) = open.first() else {
            return Ok(None);
        };
        Ok(db
            .game(last.id)
            .await?
            .filter(Game::is_unplayed_solo)
            .map(|game| game.id))
    }
}

impl From<SoloChoice> for Proposal {
    fn from(SoloChoice { side, level, rules }: SoloChoice) -> Self {
        Self::solo(level, side, Some(rules))
    }
}

impl Proposal {
    /// A challenge to `invited`, or else to anybody.
    pub fn challenge(choice: ChallengeChoice, invited: Option<Person>) -> Self {
        let mode = Mode::Versus {
            pace: choice.pace,
            rated: true,
        };
        Self {
            rules: Some(choice.rules),
            invited,
            ..Self::new(mode)
        }
    }
}
