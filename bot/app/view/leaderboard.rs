//! A page of a leaderboard.

use strum::VariantArray;

use super::namesakes::Namesakes;
use super::words::{self, count, joined, signed};
use super::{Button, Card, Control, Message, Row};
use crate::basics::UserId;
use crate::game::FEWEST_RATED_PLIES;
use crate::records::{Leaderboard, Period, Ranked, Ranking};

/// `owner` is the player whose place is shown, and for whom the buttons turn the page.
pub fn leaderboard(page: &Leaderboard, owner: UserId, owner_name: &str) -> Message {
    let namesakes: Namesakes = (page.rows.iter().chain(&page.own))
        .map(|ranked| (Some(ranked.player), ranked.name.as_str()))
        .chain([(Some(owner), owner_name)])
        .collect();
    let line = |ranked: &Ranked| line(page, ranked, &namesakes, ranked.player == owner);
    let own = match &page.own {
        _ if page.rows.is_empty() => {
            format!(
                "Nobody is on this board yet. {}",
                how_to_enter(page.ranking)
            )
        }
        Some(own) if page.rows.iter().any(|row| row.player == own.player) => String::new(),
        Some(own) => format!("…\n{}", line(own)),
        None => format!(
            "\n{} is not on this board yet. {}",
            namesakes.name(Some(owner), owner_name),
            how_to_enter(page.ranking)
        ),
    };
    let body = format!("{}\n{own}", joined(page.rows.iter().map(line), "\n"));
    let footer = format!(
        "Page {} of {} · {}",
        page.page + 1,
        page.pages,
        order(page.ranking, page.period)
    );
    let mut message = Message::from(
        Card::new(
            format!("🏆 {}", title(page.ranking, page.period)),
            body.trim(),
        )
        .footer(footer),
    );

    let control = |ranking: Ranking, period: Period, page: u32| Control::Leaderboard {
        owner,
        ranking,
        period,
        page,
    };
    let choices = || {
        Ranking::VARIANTS.iter().flat_map(|&ranking| {
            Period::VARIANTS
                .iter()
                .map(move |&period| (ranking, period))
        })
    };
    message.rows.push(Row::Menu {
        options: choices()
            .map(|(ranking, period)| (title(ranking, period), control(ranking, period, 0)))
            .collect(),
        chosen: choices().position(|choice| choice == (page.ranking, page.period)),
    });
    if page.pages == 1 {
        return message;
    }
    let turn = |label: &str, to: Option<u32>| {
        Button::optional(label, to.map(|to| control(page.ranking, page.period, to)))
    };
    message.with_buttons([
        turn("Previous", page.page.checked_sub(1)),
        turn(
            "Next",
            Some(page.page + 1).filter(|&next| next < page.pages),
        ),
    ])
}

fn title(ranking: Ranking, period: Period) -> String {
    let ranking = match (ranking, period) {
        (Ranking::Wins, _) => "Wins",
        (Ranking::Rating, Period::All) => "Rating",
        (Ranking::Rating, Period::Month) => "Rating gained",
        (Ranking::Computer, _) => "Against the computer",
        (Ranking::Puzzles, _) => "Daily puzzles",
    };
    match period {
        Period::All => format!("{ranking}, all time"),
        Period::Month => format!("{ranking}, this month"),
    }
}

fn line(page: &Leaderboard, ranked: &Ranked, namesakes: &Namesakes, is_owner: bool) -> String {
    let standing = ranked.standing;
    let provisional = if standing.rating.is_provisional() {
        "?"
    } else {
        ""
    };
    let figures = match (page.ranking, page.period) {
        (Ranking::Wins, _) => words::tally(standing.tally),
        (Ranking::Rating, Period::All) => format!("{:.0}{provisional}", standing.rating.value),
        (Ranking::Rating, Period::Month) => {
            format!("{}{provisional}", signed(standing.rating_gain()))
        }
        (Ranking::Puzzles, _) => format!("{} solved", standing.puzzles),
        (Ranking::Computer, _) => standing.feat.map_or_else(String::new, |(feat, times)| {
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

fn how_to_enter(ranking: Ranking) -> String {
    match ranking {
        Ranking::Wins | Ranking::Rating => {
            format!(
                "Finish a rated round of {FEWEST_RATED_PLIES} moves or more, with `/foxgeese challenge`."
            )
        }
        Ranking::Computer => "Win a round of `/foxgeese play` without help.".to_owned(),
        Ranking::Puzzles => "Solve today's `/foxgeese puzzle`.".to_owned(),
    }
}

fn order(ranking: Ranking, period: Period) -> &'static str {
    match (ranking, period) {
        (Ranking::Wins, _) => "rated rounds between people",
        (Ranking::Rating, Period::All) => "? marks a provisional rating",
        (Ranking::Rating, Period::Month) => "points gained; ? marks a provisional rating",
        (Ranking::Computer, _) => "unassisted wins; hardest level first, fox above geese",
        (Ranking::Puzzles, _) => "each solved on its day",
    }
}
