//! Why the bot will not do something in a tournament.

use crate::basics::BadZone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    // Setting up a server for them.
    BadZone(BadZone),
    AnnounceEveryone,

    // Creating one.
    NeedsBot,
    NeedsPermissions,
    NotOrganiser,
    TooMany,
    BadName,
    LeagueTooLarge,
    MinutesNeedArena,
    ArenaIsRapid,
    Start(BadStart),
    RepeatNeedsStart,
    RepeatNeedsZone,

    // Finding one.
    Unknown,
    NoneCurrent,
    Over,

    // Joining and leaving.
    Started,
    Full,
    Removed,
    AlreadyJoined,
    RejoinedBefore,
    NothingRemains,
    NotJoined,
    NothingToPause,

    // Running one.
    NotYours,
    NoSuchEntrant,
    TooFew,

    // In a pairing.
    AlreadyReady,
    ReadyOrLeave,
    MoveFirst,
    MatchOver,
    NoUndo,
    NoAdvice,
}

/// What is wrong with a typed start time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    Past,
    TooFar,
    NoZone,
    UnknownZone,
    /// An abbreviation such as IST, which several zones share.
    AmbiguousZone,
    /// As in `3/4`, or "next Friday".
    AmbiguousDate,
    NoTime,
    /// As in `7:30`, with nothing to say which half of the day is meant.
    AmbiguousHour,
    /// As in `19h`.
    WaitOrTime,
    WrongWeekday,
    /// As in `every friday 7pm` with `repeat:daily`.
    OtherRepeat,
    /// The clocks change then, so that time comes twice or never.
    ClockChange,
}

crate::basics::keys! { BadStart {
    Unreadable = "unreadable", Past = "past", TooFar = "too_far", NoZone = "no_zone",
    UnknownZone = "unknown_zone", AmbiguousZone = "ambiguous_zone", AmbiguousDate = "ambiguous_date",
    NoTime = "no_time", AmbiguousHour = "ambiguous_hour", WaitOrTime = "wait_or_time",
    WrongWeekday = "wrong_weekday", ClockChange = "clock_change", OtherRepeat = "other_repeat",
} }
