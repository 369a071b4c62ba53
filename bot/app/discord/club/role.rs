//! Moves the champion's role from the last champion to the new one. Both steps are idempotent.

use super::{ServerJobs, backoff};
use crate::basics::Scope;
use crate::club::{Backoff, Holder, Obstacle, RoleRemoval};
use crate::discord::Failure;
use crate::play::Result;

impl ServerJobs<'_> {
    /// Takes the role from its old holders and gives it to the new one. A failed step does not stop the rest.
    pub(super) async fn move_role(&self, server: Scope) -> Result<Option<Backoff>> {
        let (owed, mut first_backoff) = (self.club.role_move(server).await?, None);
        for holder in owed.take {
            let taken = self.rest.take_role(server, holder).await;
            let removal = match taken {
                Ok(()) => Some(RoleRemoval::Done),
                Err(Failure::NotInServer | Failure::Unreachable) => Some(RoleRemoval::BotRemoved),
                Err(_) => None,
            };
            if let Some(removal) = removal {
                self.club.record_removal(server, holder, removal).await?;
            }
            first_backoff = first_backoff.or(taken.err().map(backoff));
        }
        Ok(match owed.give {
            Some(holder) => self.give_role(server, holder).await?.or(first_backoff),
            None => first_backoff,
        })
    }

    /// Checks the role again and then gives it, since it may have gained a permission or been moved up.
    async fn give_role(&self, server: Scope, holder: Holder) -> Result<Option<Backoff>> {
        match self.rest.role_obstacle(server, holder.role).await {
            Ok(None) => {}
            Ok(Some(_)) => return Ok(Some(Backoff::Refused)),
            Err(failure) => return Ok(Some(backoff(failure))),
        }
        if !self.club.is_role_trusted(server, holder.role).await? {
            match self.rest.sees_every_channel(server).await {
                Ok(true) => {}
                Ok(false) => return Ok(Some(Backoff::Refused)),
                Err(failure) => return Ok(Some(backoff(failure))),
            }
        }
        if !self.club.begin_role_grant(server, holder).await? {
            return Ok(None);
        }
        let obstacle = match self.rest.give_role(server, holder).await {
            Ok(()) => None,
            Err(Failure::Unreachable) => Some(Obstacle::ChampionLeft),
            Err(Failure::NeedsTwoFactor) => Some(Obstacle::TwoFactor),
            Err(failure) => return Ok(Some(backoff(failure))),
        };
        self.club
            .record_role_grant(server, holder, obstacle)
            .await?;
        Ok(obstacle.map(|_| Backoff::Refused))
    }
}
