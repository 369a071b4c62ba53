//! A server's posts, its champion's role, and when each is due.

mod posts;
mod role;
mod schedule;
