//! Deciding which notices are due, and how each is delivered.

use crate::basics::{ChannelId, Timestamp};
use crate::game::{Notice, NoticeKind, Seat};
use crate::posting::{GameDetails, Relocation};
use crate::settings::Notify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeRoute {
    /// A ping on a fresh board.
    Channel,
    Direct,
}

#[derive(Clone, Copy, Debug)]
pub struct DueNotice {
    pub seat: Seat,
    pub notice: Notice,
    /// The player's chosen route and then its fallback. It is empty if they want no notices.
    pub routes: &'static [NoticeRoute],
    /// Where to try a ping first, since the opponent may have moved the board out of the player's sight.
    pub own_channel: Option<ChannelId>,
    /// The player wants no notices, so a board that is brought back to them has no ping.
    pub is_silent: bool,
}

impl DueNotice {
    pub fn prefers_channel(&self) -> bool {
        self.routes.first() == Some(&NoticeRoute::Channel)
    }
}

pub fn due_notices(details: &GameDetails, now: Timestamp) -> Vec<DueNotice> {
    use NoticeRoute::*;
    let due = |seat: Seat| {
        let notice = details.game.notice_due(seat, now)?;
        // A player who waits for an opponent must hear that one has come, or that none will.
        let is_awaited = match notice.kind {
            NoticeKind::Challenged | NoticeKind::Accepted => details.game.terms.quick,
            kind => kind == NoticeKind::Paused,
        };
        let wanted =
            (details.profiles[seat].as_ref()).map(|profile| match profile.settings.notify {
                Notify::Off if is_awaited => Notify::Ping,
                chosen => chosen,
            });
        // Only a board that follows commands can have moved out of the player's sight.
        let follows = details.posting.routing.relocation == Relocation::OnCommand
            && !details.game.terms.board_stays();
        let may_move = notice.kind == NoticeKind::Warning && follows;
        let is_elsewhere = |own: &ChannelId| may_move && *own != details.posting.channel;
        let own_channel = details.game.seats[seat].last_channel.filter(is_elsewhere);
        let routes: &[NoticeRoute] = match wanted {
            Some(Notify::Off) if own_channel.is_some() => &[Channel],
            None | Some(Notify::Off) => &[],
            // Nothing may call a player away from their next match.
            _ if details.next_boards[seat].is_some() => &[],
            _ if notice.kind == NoticeKind::Paused && !details.may_rejoin[seat] => &[],
            _ if details.has_lost_its_place() => &[Direct],
            // The pairing's own message pings both.
            Some(Notify::Ping) if notice.kind == NoticeKind::Paired => &[],
            Some(Notify::Dm) if notice.kind == NoticeKind::Paired => &[Direct],
            Some(_) if !details.game.bot_present => &[Channel],
            Some(Notify::Ping) => &[Channel, Direct],
            Some(Notify::Dm) => &[Direct, Channel],
        };
        Some(DueNotice {
            seat,
            notice,
            routes,
            own_channel,
            is_silent: wanted == Some(Notify::Off),
        })
    };
    Seat::BOTH.into_iter().filter_map(due).collect()
}
