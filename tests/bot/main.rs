//! Whole conversations with the bot, held through the sandbox. One binary, so that it links once.

mod support;

mod admin;
mod backup;
mod board;
mod challenges;
mod clicks;
mod command_line;
mod crashes;
mod custom_ids;
mod database_files;
mod deadlines;
mod faults;
mod hints;
mod leaderboard;
mod manual;
mod matches;
mod monitor;
mod notices;
mod offers;
mod places;
mod privacy;
mod puzzles;
mod random_play;
mod ratings;
mod replays;
mod restarts;
mod reviews;
mod settings;
mod startup;
mod tutorial;
mod typed_moves;
mod undo;
mod upgrade;
mod whole_games;
