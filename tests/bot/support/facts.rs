//! Facts that many tests look for, and that several messages can state.

use super::wording::{self, Wording, anything, m};

pub fn tally(wins: u32, losses: u32, draws: u32) -> Wording {
    m!(tally, wins = wins, losses = losses, draws = draws)
}

/// A tally with this many wins.
pub fn won(wins: u32) -> Wording {
    m!(tally, wins = wins)
}

/// A line of a leaderboard. `player` may begin with the place.
pub fn listed(player: &str, figures: impl Into<Wording>) -> Wording {
    figures.into().after(format!("{player}: "))
}

/// A round or a match, in whatever way.
pub fn wins(winner: impl Into<Wording>) -> Wording {
    let winner = winner.into();
    m!(result_trapped, winner = winner.clone())
        .or(m!(result_geese_taken, winner = winner.clone()))
        .or(m!(result_geese_stuck, winner = winner.clone()))
        .or(m!(result_resigned, winner = winner.clone()))
        .or(m!(result_timed_out, winner = winner.clone()))
        .or(m!(match_won, winner = winner))
}

pub fn anybody_wins() -> Wording {
    wins(anything()).or(m!(result_title_won))
}

/// The last move on a board.
pub fn goose_played(played: impl Into<Wording>) -> Wording {
    m!(board_last_step, side = "geese", played = played.into())
}

pub fn fox_played(played: impl Into<Wording>) -> Wording {
    let played = played.into();
    m!(board_last_step, side = "fox", played = played.clone())
        .or(m!(board_last_jump, played = played.clone()))
        .or(m!(board_last_chain, played = played))
}

/// A board says that it is the turn of `player`.
pub fn prompts(player: &str) -> Wording {
    m!(prompt_turn, player = player)
        .or(m!(prompt_pick_move, named = true, player = player))
        .or(m!(prompt_crowded, named = true, player = player))
        .or(m!(prompt_pick_goose, named = true, player = player))
        .or(m!(prompt_move_goose, named = true, player = player))
        .or(m!(prompt_may_go_on, named = true, player = player))
        .or(m!(prompt_must_go_on, named = true, player = player))
        .or(m!(prompt_must_jump, named = true, player = player))
        .or(m!(prompt_may_jump, named = true, player = player))
        .or(m!(prompt_move_fox, named = true, player = player))
}

pub fn computer(level: &str) -> Wording {
    m!(name_computer, level = level)
}

/// Player 1 or 2 of a hot-seat game.
pub fn hotseat_player(number: usize) -> Wording {
    m!(name_hotseat, seat = ["first", "second"][number - 1])
}

/// Ends a board's last line.
pub fn marked_rated(rated: bool) -> Wording {
    m!(board_rated, rated = rated)
        .after(" · ")
        .after(anything())
}
