//! Whole conversations with the bot, held through the sandbox. One binary, so that it links once.

mod support;

mod admin;
mod board;
mod challenges;
mod clicks;
mod command_line;
mod custom_ids;
mod deadlines;
mod faults;
mod leaderboard;
mod matches;
mod notices;
mod offers;
mod places;
mod privacy;
mod random_play;
mod ratings;
mod restarts;
mod settings;
mod startup;
mod undo;
mod whole_games;
