//! Why the bot will not do something in a tournament.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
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
    /// The numbers make a valid date in more than one order.
    AmbiguousDate,
    /// The date does not begin with the four digits of its year.
    YearNotFirst,
    /// The clocks change then, so that time comes twice or never.
    ClockChange,
}

crate::basics::keys! { BadStart {
    Unreadable = "unreadable", Past = "past", TooFar = "too_far", NoZone = "no_zone",
    UnknownZone = "unknown_zone", AmbiguousZone = "ambiguous_zone", AmbiguousDate = "ambiguous_date",
    YearNotFirst = "year_not_first", ClockChange = "clock_change",
} }
