//! The Fox and Geese bot. This library is internal; the API that we offer is `foxgeese-engine`.

pub mod game;
pub mod render;
