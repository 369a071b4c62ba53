//! How the game's types are written to columns and read back.

use std::num::NonZeroU64;
use std::time::Duration;

use foxgeese_engine::coach::Puzzle;
use foxgeese_engine::{Level, Move};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteRow, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Row, Sqlite, Type};

use crate::basics::{
    AnalysisId, ChannelId, GameId, Key, MessageId, RoleId, Scope, Timestamp, TournamentId, UserId,
    Zone,
};
use crate::game::Phase;
use crate::language::Language;
use crate::records::{Opposition, Rating, Tally};
use crate::store::{Error, Result};

/// Implements sqlx's traits for `$type`, kept in a column as `$stored`.
macro_rules! stored_as {
    ($type:ty, $stored:ty, $write:expr, $read:expr $(, <$($generics:tt)*)?) => {
        impl$(<$($generics)*)? Type<Sqlite> for $type {
            fn type_info() -> SqliteTypeInfo {
                <$stored as Type<Sqlite>>::type_info()
            }
        }

        impl$(<$($generics)*)? Encode<'_, Sqlite> for $type {
            fn encode_by_ref(&self, buffer: &mut SqliteArgumentsBuffer) -> CodecResult<IsNull> {
                let write: fn(&Self) -> $stored = $write;
                Encode::<Sqlite>::encode(write(self), buffer)
            }
        }

        impl$(<$($generics)*)? Decode<'_, Sqlite> for $type {
            fn decode(value: SqliteValueRef<'_>) -> CodecResult<Self> {
                let read: fn(&$stored) -> Option<Self> = $read;
                let stored = <$stored as Decode<Sqlite>>::decode(value)?;
                read(&stored).ok_or_else(|| format!("unexpected value {stored:?}").into())
            }
        }
    };
}

type CodecResult<T> = std::result::Result<T, BoxDynError>;

macro_rules! ids {
    ($($id:ty),*) => {$(
        stored_as!($id, i64, |id| id.0.get().cast_signed(), |n| NonZeroU64::new(n.cast_unsigned()).map(Self));
    )*};
}

ids!(
    AnalysisId,
    UserId,
    ChannelId,
    RoleId,
    MessageId,
    GameId,
    TournamentId,
    Scope
);
stored_as!(Timestamp, i64, |time| time.0, |millis| Some(Self(*millis)));
// A language whose folder has been removed reads as English, so that its games go on.
stored_as!(Language, String, |it| it.key().to_owned(), |code| Some(
    Self::of_locale(code)
));

stored_as!(Zone, String, Zone::to_string, |name| Zone::read(name).ok());

pub struct Millis(pub Duration);

stored_as!(Millis, i64, |time| (Timestamp(0) + time.0).0, |&millis| {
    Some(Self(Duration::from_millis(millis.try_into().ok()?)))
});

pub trait AsText: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

/// Wraps an `AsText` for binding, since the orphan rule forbids sqlx's traits on the engine's types.
pub struct Text<T>(pub T);

stored_as!(Text<T>, String, |text| text.0.write(), |text| T::read(text).map(Text), <T: AsText>);

impl<T: Key> AsText for T {
    fn write(&self) -> String {
        self.key().to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        T::from_key(text)
    }
}

macro_rules! in_notation {
    ($($type:ty),*) => {$(
        impl AsText for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

in_notation!(Move, Puzzle);

impl<T: AsText> AsText for Vec<T> {
    fn write(&self) -> String {
        self.iter().map(T::write).collect::<Vec<String>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        text.split_whitespace().map(T::read).collect()
    }
}

impl AsText for Opposition {
    fn write(&self) -> String {
        match self {
            Self::People => "people".to_owned(),
            Self::Hotseat => "hotseat".to_owned(),
            Self::Computer(level) => level.write(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "people" => Some(Self::People),
            "hotseat" => Some(Self::Hotseat),
            level => Level::read(level).map(Self::Computer),
        }
    }
}

impl AsText for Phase {
    fn write(&self) -> String {
        match self {
            Self::Challenge | Self::AwaitingReady => "challenge".to_owned(),
            Self::Playing => "playing".to_owned(),
            Self::Over(closure) => closure.write(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "challenge" => Some(Self::Challenge),
            "playing" => Some(Self::Playing),
            closure => AsText::read(closure).map(Self::Over),
        }
    }
}

/// A type that a column can be read as.
pub trait Column: for<'r> Decode<'r, Sqlite> + Type<Sqlite> {}

impl<T: for<'r> Decode<'r, Sqlite> + Type<Sqlite>> Column for T {}

pub trait RowExt {
    fn optional<T: Column>(&self, column: &str) -> Result<Option<T>>;
    fn parsed<T: AsText>(&self, column: &str) -> Result<T>;
    fn optional_parsed<T: AsText>(&self, column: &str) -> Result<Option<T>>;
    fn index(&self, column: &str) -> Result<usize>;
    /// The columns `wins`, `losses` and `draws`.
    fn tally(&self) -> Result<Tally>;
    /// Reads a rating from the columns of its value, deviation and volatility.
    fn rating(&self, columns: [&str; 3]) -> Result<Rating>;
}

impl RowExt for SqliteRow {
    fn optional<T: Column>(&self, column: &str) -> Result<Option<T>> {
        self.try_get(column)
    }

    fn parsed<T: AsText>(&self, column: &str) -> Result<T> {
        self.try_get(column).map(|Text(value)| value)
    }

    fn optional_parsed<T: AsText>(&self, column: &str) -> Result<Option<T>> {
        Ok(self.optional(column)?.map(|Text(value)| value))
    }

    fn index(&self, column: &str) -> Result<usize> {
        self.try_get::<u16, _>(column).map(usize::from)
    }

    fn tally(&self) -> Result<Tally> {
        Ok(Tally {
            wins: self.try_get("wins")?,
            losses: self.try_get("losses")?,
            draws: self.try_get("draws")?,
        })
    }

    fn rating(&self, [value, deviation, volatility]: [&str; 3]) -> Result<Rating> {
        Ok(Rating {
            value: self.try_get(value)?,
            deviation: self.try_get(deviation)?,
            volatility: self.try_get(volatility)?,
        })
    }
}

/// Makes the error for a row that decodes but is invalid.
pub fn corrupt(what: impl ToString) -> Error {
    Error::Decode(what.to_string().into())
}
