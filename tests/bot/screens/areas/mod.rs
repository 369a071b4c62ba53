//! The way through the screens. Each area begins in a new world, and has one snapshot.

mod alone;
mod analysis;
mod arena;
mod around;
mod club;
mod coach;
mod lists;
mod lobby;
mod private;
mod series;
mod server;
mod sprint;
mod survival;
mod tournaments;
mod trainer;
mod versus;
mod which_game;

pub use alone::*;
pub use analysis::*;
pub use arena::*;
pub use around::*;
pub use club::*;
pub use coach::*;
pub use lists::*;
pub use lobby::*;
pub use private::*;
pub use series::*;
pub use server::*;
pub use sprint::*;
pub use survival::*;
pub use tournaments::*;
pub use trainer::*;
pub use versus::*;
pub use which_game::*;
