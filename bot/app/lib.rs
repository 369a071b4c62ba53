//! The Fox and Geese bot. This library is internal, and may change in any release: it exists so
//! that tests can run the bot in-process. The API that we offer is `foxgeese-engine`.

#![doc(hidden)]

pub mod game;
pub mod play;
pub mod render;
pub mod store;
pub mod view;
