//! The exact solution of `classic`.
//!
//! Positions are not visited one by one. A flock has one entry, a pair of masks over the fox's
//! points, so a few shifts back up every fox point at once. Flocks with the same number of geese
//! on each rank form a slice, which only a forward step or a capture leaves, and for good. So
//! slices are solved one at a time: the smallest flocks first, and the most advanced among them.

mod backup;
mod entry;
mod exits;
mod file;
mod slice;
mod solve;
mod tables;
mod verify;

pub use file::TableError;
pub use solve::{Scope, solve};
pub use tables::{Tables, Value};
pub use verify::verify;
