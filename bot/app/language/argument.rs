//! The types that can be arguments of a message.

use fluent_bundle::FluentValue;
use foxgeese_engine::{Move, Point};

use crate::basics::{GameId, Key, TournamentId};

pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

/// A key picks one of a message's variants. It is never shown.
impl<T: Key> Argument for T {
    fn value(&self) -> FluentValue<'_> {
        self.key().into()
    }
}

macro_rules! arguments {
    ($($type:ty),* => $value:expr) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                let value: for<'a> fn(&'a Self) -> FluentValue<'a> = $value;
                value(self)
            }
        }
    )*};
}

arguments!(&str, String, &String => |text| text[..].into());
arguments!(u8, u16, u32, u64, usize, i64 => |number| (*number).into());
arguments!(bool => |flag| if *flag { "yes" } else { "no" }.into());
// Notation is the same in every language.
arguments!(GameId, TournamentId, Move, Point => |notation| notation.to_string().into());
