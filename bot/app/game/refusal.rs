//! Why the bot will not do something. `view` puts these into words.

use foxgeese_engine::{Illegal, Move, Side};

use super::{BadSetup, Closure, ModerationRefusal, OfferKind, RoundId, TournamentRefusal};
use crate::basics::{GameId, Link, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Finding the game.
    NoSuchGame,
    NoOpenGame,
    /// The caller has several games, so each refusal names its own.
    InGames(Vec<RefusalInGame>),
    /// `game:7.2` was given to a command that acts on a whole game.
    RoundForGame,
    UnknownButton,
    UnknownCommand,
    BadOption(&'static str),
    /// This option was given a value, and was also named in `clear`.
    SetAndCleared(&'static str),

    // Starting one.
    ChallengedSelf,
    ChallengedBot,
    ChallengedThisBot,
    ChallengesOff,
    RematchesOff,
    AlreadyChallenged(GameId),
    NobodyHere,
    UnseenChallenge,
    RapidNeedsBot,
    QuickNeedsServer,
    TooManyGames,
    OpponentHasTooManyGames,
    OwnChallenge,
    NotYourChallenge,
    NotTheChallenger,
    AlreadyAccepted,
    NextGameBegun(GameId),
    BadSetup(BadSetup),
    NoRematch,

    // During a game.
    NotYourGame,
    NotBegun,
    /// The field is the caller's side.
    NotYourTurn(Side),
    ComputerThinking,
    Outdated,
    RoundOver,
    GameOver(Closure),
    Illegal(Illegal),
    /// The typed text is not a legal move; `example` is one.
    TypedMove {
        cause: Illegal,
        example: Move,
    },
    /// The typed text asks to take a move back.
    TypedUndo {
        example: Move,
    },
    NothingToUndo,
    OfferPending {
        kind: OfferKind,
        yours: bool,
    },
    AlreadyAsked(OfferKind),
    /// The field is the number of moves until the next offer is allowed.
    DrawOfferTooSoon(usize),
    OwnOffer(OfferKind),
    OfferGone,
    CannotAbandon,
    /// The field is the time from which the game can be ended.
    OpponentMayReturn(Timestamp),

    // With the coach.
    NoHintsWhenRated,
    NoFinishedRound,
    WhichRound,
    NoSuchRound,
    RoundNotOver,
    /// The round is a sprint whose start is being played again, with no advice allowed.
    PairNotOver,
    NoMovesPlayed,
    PrivateGame,
    PlayedPrivately,
    PuzzleGone,
    PuzzleShared,

    // Analysing a position, or starting from one.
    InRatedRound(GameId),
    InOpenPuzzle,
    InRatedPuzzle,
    /// The position is in this solo round, so the player is asked first.
    WouldAssist(RoundId),
    GameWithOtherOptions,
    AnalysisGone,
    AnalysisMovedOn,

    Tournament(TournamentRefusal),

    // Running a server.
    NotAdmin,
    NothingToVoid,
    Moderation(ModerationRefusal),
    ExportTooLarge,
    WhichTournamentToExport,
    ServerExportUnderWay,

    // The bot cannot keep up.
    SlowDown,
    Busy,
    Restarting,

    // Asking for one's data.
    ExportUnderWay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusalInGame {
    pub game: GameId,
    /// This is `None` for a private board.
    pub link: Option<Link>,
    pub cause: Refusal,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<ModerationRefusal> for Refusal {
    fn from(refusal: ModerationRefusal) -> Self {
        Self::Moderation(refusal)
    }
}

impl From<TournamentRefusal> for Refusal {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Tournament(refusal)
    }
}
