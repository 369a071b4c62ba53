//! Taking the champion's role from the last champion, and giving it to the new one. Both may be repeated.

use super::setback;
use crate::basics::Scope;
use crate::club::{Holder, Obstacle, Setback, Taking};
use crate::discord::{Bot, Failure};
use crate::play::Result;

impl Bot {
    /// One step's failure holds up no other.
    pub(super) async fn move_role(&self, server: Scope) -> Result<Option<Setback>> {
        let (owed, mut first_setback) = (self.service.role_move(server).await?, None);
        for holder in owed.take {
            let taken = self.rest.take_role(server, holder).await;
            let taking = match taken {
                Ok(()) => Some(Taking::Done),
                Err(Failure::NotInServer | Failure::Unreachable) => Some(Taking::BotRemoved),
                Err(_) => None,
            };
            if let Some(taking) = taking {
                self.service.record_taking(server, holder, taking).await?;
            }
            first_setback = first_setback.or(taken.err().map(setback));
        }
        Ok(match owed.give {
            Some(holder) => self.give_role(server, holder).await?.or(first_setback),
            None => first_setback,
        })
    }

    /// The role may have gained a permission or been moved up since it was set, so it is checked again.
    async fn give_role(&self, server: Scope, holder: Holder) -> Result<Option<Setback>> {
        match self.rest.role_obstacle(server, holder.role).await {
            Ok(None) => {}
            Ok(Some(_)) => return Ok(Some(Setback::Refused)),
            Err(failure) => return Ok(Some(setback(failure))),
        }
        if !self.service.is_role_trusted(server, holder.role).await? {
            match self.rest.sees_every_channel(server).await {
                Ok(true) => {}
                Ok(false) => return Ok(Some(Setback::Refused)),
                Err(failure) => return Ok(Some(setback(failure))),
            }
        }
        if !self.service.begin_giving(server, holder).await? {
            return Ok(None);
        }
        let obstacle = match self.rest.give_role(server, holder).await {
            Ok(()) => None,
            Err(Failure::Unreachable) => Some(Obstacle::ChampionLeft),
            Err(Failure::NeedsTwoFactor) => Some(Obstacle::TwoFactor),
            Err(failure) => return Ok(Some(setback(failure))),
        };
        self.service.record_giving(server, holder, obstacle).await?;
        Ok(obstacle.map(|_| Setback::Refused))
    }
}
