//! A page of a leaderboard.

use strum::VariantArray;

use super::namesakes::Namesakes;
use super::words::{self, count, joined, signed};
use super::{Button, Card, Control, Message, Row};
use crate::game::{Board, FEWEST_RATED_PLIES, Leaderboard, Period, Ranked, UserId};

/// `owner` is the player whose place is shown, and for whom the buttons turn the page.
pub fn leaderboard(page: &Leaderboard, owner: UserId, owner_name: &str) -> Message {
    let namesakes: Namesakes = (page.rows.iter().chain(&page.own))
        .map(|ranked| (Some(ranked.player), ranked.name.as_str()))
        .chain([(Some(owner), owner_name)])
        .collect();
    let line = |ranked: &Ranked| line(page, ranked, &namesakes, ranked.player == owner);
    let own = match &page.own {
        _ if page.rows.is_empty() => {
            format!("Nobody is on this board yet. {}", how_to_enter(page.board))
        }
        Some(own) if page.rows.iter().any(|row| row.player == own.player) => String::new(),
        Some(own) => format!("…\n{}", line(own)),
        None => format!(
            "\n{} is not on this board yet. {}",
            namesakes.name(Some(owner), owner_name),
            how_to_enter(page.board)
        ),
    };
    let body = format!("{}\n{own}", joined(page.rows.iter().map(line), "\n"));
    let footer = format!(
        "Page {} of {} · {}",
        page.page + 1,
        page.pages,
        order(page.board, page.period)
    );
    let mut message = Message::from(
        Card::new(
            format!("🏆 {}", title(page.board, page.period)),
            body.trim(),
        )
        .footer(footer),
    );

    let control = |board: Board, period: Period, page: u32| Control::Leaderboard {
        owner,
        board,
        period,
        page,
    };
    let choices = || {
        Board::VARIANTS
            .iter()
            .flat_map(|&board| Period::VARIANTS.iter().map(move |&period| (board, period)))
    };
    message.rows.push(Row::Menu {
        options: choices()
            .map(|(board, period)| (title(board, period), control(board, period, 0)))
            .collect(),
        chosen: choices().position(|choice| choice == (page.board, page.period)),
    });
    if page.pages == 1 {
        return message;
    }
    let turn = |label: &str, to: Option<u32>| {
        Button::optional(label, to.map(|to| control(page.board, page.period, to)))
    };
    message.with_buttons([
        turn("Previous", page.page.checked_sub(1)),
        turn(
            "Next",
            Some(page.page + 1).filter(|&next| next < page.pages),
        ),
    ])
}

fn title(board: Board, period: Period) -> String {
    let board = match (board, period) {
        (Board::Wins, _) => "Wins",
        (Board::Rating, Period::All) => "Rating",
        (Board::Rating, Period::Month) => "Rating gained",
        (Board::Computer, _) => "Against the computer",
        (Board::Puzzles, _) => "Daily puzzles",
    };
    match period {
        Period::All => format!("{board}, all time"),
        Period::Month => format!("{board}, this month"),
    }
}

fn line(page: &Leaderboard, ranked: &Ranked, namesakes: &Namesakes, is_owner: bool) -> String {
    let standing = ranked.standing;
    let provisional = if standing.rating.is_provisional() {
        "?"
    } else {
        ""
    };
    let figures = match (page.board, page.period) {
        (Board::Wins, _) => words::tally(standing.tally),
        (Board::Rating, Period::All) => format!("{:.0}{provisional}", standing.rating.value),
        (Board::Rating, Period::Month) => {
            format!("{}{provisional}", signed(standing.rating_gain()))
        }
        (Board::Puzzles, _) => format!("{} solved", standing.puzzles),
        (Board::Computer, _) => standing.feat.map_or_else(String::new, |(feat, times)| {
            format!(
                "beat {} as the {}, {}",
                feat.level,
                feat.side,
                count(times, "time", "times")
            )
        }),
    };
    // In backticks, or Discord would renumber the lines as a list.
    format!(
        "`{:>2}.` {}: {figures}{}",
        ranked.place,
        namesakes.name(Some(ranked.player), &ranked.name),
        if is_owner { " 👈" } else { "" }
    )
}

fn how_to_enter(board: Board) -> String {
    match board {
        Board::Wins | Board::Rating => {
            format!(
                "Finish a rated round of {FEWEST_RATED_PLIES} moves or more, with `/foxgeese challenge`."
            )
        }
        Board::Computer => "Win a round of `/foxgeese play` without help.".to_owned(),
        Board::Puzzles => "Solve today's `/foxgeese puzzle`.".to_owned(),
    }
}

fn order(board: Board, period: Period) -> &'static str {
    match (board, period) {
        (Board::Wins, _) => "rated rounds between people",
        (Board::Rating, Period::All) => "? marks a provisional rating",
        (Board::Rating, Period::Month) => "points gained; ? marks a provisional rating",
        (Board::Computer, _) => "unassisted wins; hardest level first, fox above geese",
        (Board::Puzzles, _) => "each solved on its day",
    }
}
