//! Leaderboards and stats.

use crate::basics::UserId;
use crate::discord::client::Responder;
use crate::game::Caller;
use crate::play::{Person, RecordsService, Result, StatsAudience};
use crate::records::{Period, Ranking};
use crate::view::{Message, leaderboard, stats};

pub(super) async fn leaderboard(
    records: &RecordsService,
    responder: &Responder,
    ranking: Option<Ranking>,
    period: Period,
    page: u32,
) -> Result<Message> {
    let caller = &responder.caller;
    let language = responder.language();
    let found = records.leaderboard(caller, ranking, period, page).await?;
    let (user, name) = (caller.user, &caller.name);
    Ok(leaderboard::leaderboard(language, &found, user, name))
}

pub(super) async fn stats(
    records: &RecordsService,
    caller: &Caller,
    player: Option<Person>,
) -> Result<Message> {
    let language = caller.language;
    let (user, name) = player.map_or((caller.user, caller.name.clone()), |player| {
        (player.user, player.name)
    });
    let found = records.stats(caller, user, StatsAudience::Caller).await?;
    let message = stats::stats(language, &found, Some(&name));
    Ok(stats::with_buttons(language, message, &found))
}

pub(super) async fn shared_stats(
    records: &RecordsService,
    responder: &Responder,
    player: UserId,
) -> Result<Message> {
    let found = records.stats(&responder.caller, player, StatsAudience::Channel);
    Ok(stats::stats(responder.language(), &found.await?, None))
}
