//! The rows that make up a game, by their columns' names.

use foxgeese_engine::{History, Move, Position, PositionError, RuleSet};
use sqlx::FromRow;

use super::Result;
use super::columns::{Millis, Text, corrupt};
use crate::basics::{ChannelId, GameId, MessageId, Scope, Timestamp, TournamentId, UserId};
use crate::game::{
    BySeat, Colour, Counting, Deadline, Dice, Ending, Game, Mode, Notice, NoticeKind, Notify,
    Occupant, Offer, OfferKind, Pace, PendingPost, Phase, Placing, Playable, PlayerClock, Posting,
    Relocation, Round, RoundEnd, Seat, Settings, Shown, SideChoice, Summary, SummaryState, Terms,
    ThreadStep,
};
use crate::language::Language;
use crate::records::Opposition;

#[derive(FromRow)]
pub struct TermsRow {
    opposition: Text<Opposition>,
    pace: Option<Text<Pace>>,
    rated: bool,
    rules: Text<RuleSet>,
    rounds: u8,
    side: Text<SideChoice>,
    position: Option<String>,
    private: bool,
    language: Language,
    tournament: Option<TournamentId>,
}

impl TryFrom<TermsRow> for Terms {
    type Error = PositionError;

    fn try_from(row: TermsRow) -> std::result::Result<Self, PositionError> {
        let mode = match row.opposition.0 {
            Opposition::People => Mode::Versus {
                pace: inner(row.pace).unwrap_or_default(),
                rated: row.rated,
            },
            Opposition::Computer(level) => Mode::Solo(level),
            Opposition::Hotseat => Mode::Hotseat,
        };
        let parse = |text: String| Position::parse(row.rules.0, &text);
        Ok(Self {
            mode,
            rule_set: row.rules.0,
            rounds: row.rounds,
            side: row.side.0,
            position: row.position.map(parse).transpose()?,
            private: row.private,
            language: row.language,
            tournament: row.tournament,
        })
    }
}

#[derive(FromRow)]
pub struct GameRow {
    id: GameId,
    scope: Scope,
    in_server: bool,
    bot_present: bool,
    #[sqlx(flatten, try_from = "TermsRow")]
    pub terms: Terms,
    phase: Text<Phase>,
    offer: Option<Text<OfferKind>>,
    offer_by: Option<Text<Seat>>,
    offer_declined: bool,
    deadline_at: Option<Timestamp>,
    warning_at: Option<Timestamp>,
    turn_began_at: Timestamp,
    over_daily_limit: bool,
    sequel: Option<GameId>,
    version: u32,
    revision: u32,
    created_at: Timestamp,
}

impl GameRow {
    pub fn with(self, seats: BySeat<Occupant>, rounds: Vec<Round>) -> Game {
        let offer = inner(self.offer).zip(inner(self.offer_by));
        Game {
            id: self.id,
            scope: self.scope,
            in_server: self.in_server,
            bot_present: self.bot_present,
            terms: self.terms,
            phase: phase(self.phase.0, self.terms),
            seats,
            rounds,
            offer: offer.map(|(kind, by)| Offer {
                kind,
                by,
                declined: self.offer_declined,
            }),
            deadline: self.deadline_at.map(|at| Deadline {
                at,
                warning_at: self.warning_at,
            }),
            turn_began_at: self.turn_began_at,
            over_daily_limit: self.over_daily_limit,
            sequel: self.sequel,
            move_version: self.version,
            display_version: self.revision,
            needs_redraw: false,
            created_at: self.created_at,
        }
    }
}

#[derive(FromRow)]
pub struct SeatRow {
    player: Option<UserId>,
    active_at: Option<Timestamp>,
    last_channel: Option<ChannelId>,
    notice: Option<Text<NoticeKind>>,
    notice_due: Option<Timestamp>,
    asked: Text<Vec<OfferKind>>,
    next_draw_offer: u16,
    ready: bool,
    time_left: Option<Millis>,
    time_spent: Option<Millis>,
    spent_until: Option<Timestamp>,
    clock_runs: Option<bool>,
    warned: Option<bool>,
}

impl SeatRow {
    fn clock(&self) -> Option<PlayerClock> {
        Some(PlayerClock {
            left: self.time_left.as_ref()?.0,
            runs: self.clock_runs?,
            warned: self.warned?,
            spent: self.time_spent.as_ref()?.0,
            spent_until: self.spent_until?,
        })
    }
}

impl From<SeatRow> for Occupant {
    fn from(row: SeatRow) -> Self {
        Self {
            clock: row.clock(),
            ready: row.ready,
            user: row.player,
            active_at: row.active_at,
            last_channel: row.last_channel,
            notice: inner(row.notice)
                .zip(row.notice_due)
                .map(|(kind, due)| Notice { kind, due }),
            asked: row.asked.0,
            next_draw_offer: row.next_draw_offer.into(),
        }
    }
}

/// The columns of `players`, with `rules` and `language` under other names, since a game has them too.
#[derive(FromRow)]
pub struct SettingsRow {
    colour: Option<Text<Colour>>,
    own_rules: Option<Text<RuleSet>>,
    one_tap: bool,
    text_board: bool,
    notify: Text<Notify>,
    challenges: bool,
    own_language: Option<Language>,
}

impl From<SettingsRow> for Settings {
    fn from(row: SettingsRow) -> Self {
        Self {
            colour: inner(row.colour),
            rule_set: inner(row.own_rules),
            one_tap: row.one_tap,
            text_board: row.text_board,
            notify: row.notify.0,
            challenges: row.challenges,
            language: row.own_language,
        }
    }
}

#[derive(FromRow)]
pub struct BoardRow {
    channel: ChannelId,
    message: Option<MessageId>,
    round: u16,
    shown: u32,
    shown_version: u32,
    posted_at: Option<Timestamp>,
    pending_channel: Option<ChannelId>,
    pending_since: Option<Timestamp>,
    unreached: bool,
    left_at_failure: Option<Millis>,
    replaced: Option<MessageId>,
    pinged: Option<Text<Seat>>,
    failures: u32,
    pictures_refused: bool,
    lack_named: bool,
    stay: Text<Relocation>,
    fallback: Option<ChannelId>,
    thread_step: Option<Text<ThreadStep>>,
    summary: Option<MessageId>,
    summary_channel: Option<ChannelId>,
    summary_says: Option<Text<SummaryState>>,
}

impl From<BoardRow> for Posting {
    fn from(row: BoardRow) -> Self {
        let pending = row.pending_channel.zip(row.pending_since);
        let summary = row.summary_channel.zip(row.summary);
        Self {
            channel: row.channel,
            placing: Placing {
                relocation: row.stay.0,
                fallback: row.fallback,
                thread_step: inner(row.thread_step),
                summary: summary.map(|(channel, message)| Summary {
                    channel,
                    message,
                    state: inner(row.summary_says),
                }),
            },
            message: row.message,
            round: row.round.into(),
            shown: match row.shown {
                0 => Shown::Unknown,
                version => Shown::Version(version),
            },
            shown_turn: Some(row.shown_version).filter(|&version| version > 0),
            posted_at: row.posted_at,
            pending_post: pending.map(|(channel, begun_at)| PendingPost { channel, begun_at }),
            unreached: row.unreached,
            left_at_failure: row.left_at_failure.map(|left| left.0),
            replaced: row.replaced,
            pinged: inner(row.pinged),
            failures: row.failures,
            pictures_refused: row.pictures_refused,
            lack_named: row.lack_named,
        }
    }
}

#[derive(FromRow)]
pub struct RoundRow {
    fox_seat: Text<Seat>,
    start: String,
    moves: Text<Vec<Move>>,
    chain: Option<Text<Move>>,
    fox_die: Option<u8>,
    geese_die: Option<u8>,
    assisted: bool,
    ending: Option<Text<Ending>>,
    ended_at: Option<Timestamp>,
    counting: Option<Text<Counting>>,
}

impl RoundRow {
    pub fn replay(self, rule_set: RuleSet) -> Result<Round> {
        let start = Position::parse(rule_set, &self.start).map_err(corrupt)?;
        let end = match (inner(self.ending), self.ended_at, inner(self.counting)) {
            (None, ..) => None,
            (Some(ending), Some(at), Some(counting)) => Some(RoundEnd {
                ending,
                at,
                counting,
            }),
            _ => return Err(corrupt("a round's ending is incomplete")),
        };
        Ok(Round {
            fox_seat: self.fox_seat.0,
            playable: Playable {
                history: replay(start, self.moves.0)?,
                chain: inner(self.chain),
            },
            dice: self
                .fox_die
                .zip(self.geese_die)
                .map(|(fox, geese)| Dice { fox, geese }),
            assisted: self.assisted,
            end,
        })
    }
}

pub fn replay(start: Position, moves: Vec<Move>) -> Result<History> {
    let mut history = History::new(start);
    moves
        .into_iter()
        .try_for_each(|played| history.play(played).map(drop))
        .map_err(corrupt)?;
    Ok(history)
}

/// Both phases before the first round are stored as `challenge`.
pub fn phase(stored: Phase, terms: Terms) -> Phase {
    if stored.is_waiting() {
        Phase::first(terms)
    } else {
        stored
    }
}

fn inner<T>(column: Option<Text<T>>) -> Option<T> {
    column.map(|Text(value)| value)
}
