//! Joining and leaving.

use super::{Entrant, EntrantStatus, Format, MatchOutcome, Pairing, Progress, Seed, Tournament};
use crate::basics::UserId;
use crate::game::TournamentRefusal as Refusal;

impl Tournament {
    pub fn join(&mut self, user: UserId, name: &str) -> Result<(), Refusal> {
        self.check_current()?;
        if self.barred.contains(&user) {
            return Err(Refusal::Removed);
        }
        match self.seed_of(user) {
            Some(seed) => self.rejoin(seed)?,
            None if self.is_closing => return Err(Refusal::NothingRemains),
            None if !self.takes_newcomers() => return Err(Refusal::Started),
            None if self.entrants.len() >= self.terms.size => return Err(Refusal::Full),
            None => self.entrants.push(Entrant {
                user: Some(user),
                name: Some(name.to_owned()),
                status: EntrantStatus::Active,
                has_rejoined: false,
                waiting_since: None,
            }),
        }
        self.advance();
        Ok(())
    }

    /// Players can join before the start, during the first half of a Swiss, and while an arena pairs.
    pub fn takes_newcomers(&self) -> bool {
        match self.progress {
            Progress::Open => true,
            Progress::Running => match self.terms.format {
                Format::Arena => !self.is_closing,
                Format::Knockout | Format::League => false,
                Format::Swiss => self.stages_begun() <= self.stages / 2,
            },
            Progress::Finished | Progress::Cancelled(_) => false,
        }
    }

    /// Whether this entrant has withdrawn or paused, and could join again.
    pub fn may_rejoin(&self, seed: Seed) -> bool {
        let entrant = &self.entrants[seed];
        let is_welcome = entrant.user.is_some()
            && matches!(
                entrant.status,
                EntrantStatus::Withdrawn | EntrantStatus::Paused
            );
        let remains = match self.terms.format {
            Format::Arena => !self.is_closing,
            Format::Knockout => false,
            Format::League => self.pairings.iter().any(|it| is_walkover(it, seed)),
            Format::Swiss => self.stages_begun() < self.stages,
        };
        self.is_current() && is_welcome && !entrant.has_rejoined && remains
    }

    fn rejoin(&mut self, seed: Seed) -> Result<(), Refusal> {
        match &self.entrants[seed] {
            entrant if entrant.is_active() => return Err(Refusal::AlreadyJoined),
            entrant if entrant.status == EntrantStatus::Removed => return Err(Refusal::Removed),
            entrant if entrant.has_rejoined => return Err(Refusal::RejoinedBefore),
            _ if !self.may_rejoin(seed) => return Err(Refusal::NothingRemains),
            _ => {}
        }
        let is_limited = !self.is_arena();
        let entrant = &mut self.entrants[seed];
        (entrant.status, entrant.has_rejoined) = (EntrantStatus::Active, is_limited);
        match self.terms.format {
            Format::League => self.pairings.retain(|pairing| !is_walkover(pairing, seed)),
            Format::Arena | Format::Knockout | Format::Swiss => {}
        }
        Ok(())
    }

    /// Withdraws the player. After the start they forfeit their remaining matches, and played results stand.
    pub fn leave(&mut self, user: UserId) -> Result<(), Refusal> {
        self.check_current()?;
        let seed = self.seed_of(user);
        let seed = seed.filter(|&seed| self.entrants[seed].is_taking_part());
        self.take_out(seed.ok_or(Refusal::NotJoined)?, EntrantStatus::Withdrawn);
        Ok(())
    }

    /// Removes and bars the player, who loses any place or title. This works after the end too.
    pub fn remove(&mut self, user: UserId) -> Result<(), Refusal> {
        self.remove_seed(self.seed_of(user))?;
        self.barred.push(user);
        Ok(())
    }

    /// Removes an entrant without barring them, since they may have deleted their data.
    pub fn remove_seed(&mut self, seed: Option<Seed>) -> Result<(), Refusal> {
        if self.progress != Progress::Finished {
            self.check_current()?;
        }
        let seed = seed.filter(|&seed| {
            self.entrants
                .get(seed)
                .is_some_and(|it| it.status != EntrantStatus::Removed)
        });
        let seed = seed.ok_or(Refusal::NoSuchEntrant)?;
        let before = self.honours();
        self.take_out(seed, EntrantStatus::Removed);
        if !before.medallists().eq(self.honours().medallists()) {
            self.announced = false;
        }
        Ok(())
    }

    fn take_out(&mut self, seed: Seed, status: EntrantStatus) {
        if self.progress == Progress::Open {
            self.entrants.remove(seed);
            self.reminded = self.reminded.map(|told| told - usize::from(seed < told));
        } else {
            self.entrants[seed].status = status;
            self.advance();
        }
    }

    pub fn check_current(&self) -> Result<(), Refusal> {
        self.is_current().then_some(()).ok_or(Refusal::Over)
    }
}

/// Whether `seed` forfeited the pairing before a game was created for it.
fn is_walkover(pairing: &Pairing, seed: Seed) -> bool {
    let is_forfeit = matches!(pairing.outcome, Some(MatchOutcome::Forfeit(_)));
    is_forfeit && pairing.game.is_none() && pairing.has(seed) && pairing.winner() != Some(seed)
}
