//! Reading the `position` option.

use foxgeese_engine::RuleSet;

use super::{GameService, Result};
use crate::game::{Caller, Refusal, Setup};

impl GameService {
    /// `asked` is the `rules` option.
    pub async fn setup(
        &self,
        caller: &Caller,
        text: &str,
        asked: Option<RuleSet>,
    ) -> Result<Setup> {
        let usual = self.rule_set_for(caller, None).await?;
        Ok(Setup::read(text, asked, usual).map_err(Refusal::from)?)
    }
}
