//! What every layer shares: ids, places, time and stored keys.

mod ids;
mod key;
mod pauses;
mod place;
mod rules_choice;
mod time;
mod zone;

pub use ids::{AnalysisId, ChannelId, GameId, MessageId, RoleId, Scope, TournamentId, UserId};
pub use key::Key;
pub(crate) use key::keys;
pub use pauses::Pauses;
pub use place::{Link, Place, Registered};
pub use rules_choice::RulesChoice;
pub use time::{Clock, Day, Moment, Month, Timestamp};
pub use zone::{BadZone, Zone};
