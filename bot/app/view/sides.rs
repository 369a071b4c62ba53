//! What differs between the fox and the geese, apart from words.

use foxgeese_engine::Side;

pub fn by_side<T>(side: Side, fox: T, geese: T) -> T {
    match side {
        Side::Fox => fox,
        Side::Geese => geese,
    }
}

pub fn side_emoji(side: Side) -> &'static str {
    by_side(side, "🦊", "🪿")
}
