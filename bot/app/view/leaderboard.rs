//! A page of a leaderboard.

use super::markup::{joined, lines, marked_rating, provisional_mark, signed};
use super::namesakes::Namesakes;
use super::paging::{page_buttons, page_number};
use super::{Card, Control, Message, Row, shared};
use crate::basics::{Key, UserId};
use crate::game::FEWEST_RATED_PLIES;
use crate::language::{Language, t};
use crate::lists::Paging;
use crate::records::{Leaderboard, Period, Placed, Ranked, Ranking, WINS_AGAINST_ONE};

/// `owner` is the player whose place is shown, and for whom the buttons turn the page.
pub fn leaderboard(
    language: Language,
    page: &Leaderboard,
    owner: UserId,
    owner_name: &str,
) -> Message {
    let (ranking, period) = (page.ranking, page.period);
    let on_podium = page.podium.iter().filter_map(|it| it.player.clone());
    let everyone = (page.rows.iter().chain(&page.own))
        .map(|ranked| (Some(ranked.player), ranked.name.clone()))
        .chain(on_podium.map(|(user, name)| (Some(user), name)))
        .chain([(Some(owner), owner_name.to_owned())]);
    let namesakes = Namesakes::new(language, everyone);
    // The place is in backticks, or Discord would renumber the lines as a list.
    let line = |ranked: &Ranked| {
        let (place, name) = (
            ranked.place,
            namesakes.name(Some(ranked.player), &ranked.name),
        );
        let figures = figures(language, page, ranked);
        let pointer = if ranked.player == owner { " 👈" } else { "" };
        format!("`{place:>2}.` {name}: {figures}{pointer}")
    };
    let how = t!(
        language,
        leaderboard_how_to_enter,
        ranking,
        moves = FEWEST_RATED_PLIES
    );
    let is_over = period == Period::LastMonth;
    let own = match &page.own {
        _ if page.rows.is_empty() && is_over => t!(language, leaderboard_was_empty),
        _ if page.rows.is_empty() => format!("{} {how}", t!(language, leaderboard_empty)),
        Some(own) if page.rows.iter().any(|row| row.player == own.player) => String::new(),
        Some(own) => format!("…\n{}", line(own)),
        None if is_over => String::new(),
        None => {
            let player = namesakes.name(Some(owner), owner_name);
            format!("\n{} {how}", t!(language, leaderboard_absent, player))
        }
    };
    let champion = champion(language, page, &namesakes).unwrap_or_default();
    let body = format!(
        "{champion}\n{}\n{own}",
        joined(page.rows.iter().map(line), "\n")
    );
    let paging = Paging {
        page: page.page,
        pages: page.pages,
    };
    let position = page_number(language, paging);
    let order = t!(language, leaderboard_order, ranking, period);
    let title = t!(language, leaderboard_title, period, ranking);
    let card = Card::new(format!("🏆 {title}"), body.trim());
    let mark = (ranking == Ranking::Rating).then(|| t!(language, leaderboard_provisional));
    let footer = lines([Some(format!("{position} · {order}")), mark]);
    let mut message = Message::from(card.footer(footer));

    let control = |ranking, period, page| Control::Leaderboard {
        owner,
        ranking,
        period,
        page,
    };
    message.rows.extend([
        menu(ranking, |ranking| {
            (
                t!(language, leaderboard_board, ranking),
                control(ranking, period, 0),
            )
        }),
        menu(period, |period| {
            (
                t!(language, leaderboard_period, period),
                control(ranking, period, 0),
            )
        }),
    ]);
    let turn_to = |page| control(ranking, period, page);
    message.with_buttons(page_buttons(language, paging, turn_to))
}

/// A menu with an entry for each value.
fn menu<T: Key + PartialEq>(chosen: T, entry: impl Fn(T) -> (String, Control)) -> Row {
    Row::Select {
        prompt: None,
        options: T::ALL.iter().copied().map(entry).collect(),
        chosen: T::ALL.iter().position(|&value| value == chosen),
    }
}

/// The champion's rule differs from the board's order, so its leaders are named too.
fn champion(language: Language, page: &Leaderboard, namesakes: &Namesakes) -> Option<String> {
    let name = |placed: &Placed| {
        let (user, name) = placed.player.clone().unzip();
        namesakes.name(user, &name.unwrap_or_default())
    };
    let (first, most) = (page.podium.first()?, WINS_AGAINST_ONE);
    if page.period == Period::LastMonth {
        let (player, wins) = (name(first), first.wins);
        return Some(t!(language, season_champion_was, player, wins, most));
    }
    let with_wins = |placed: &Placed| format!("{} ({})", name(placed), placed.wins);
    let players = joined(page.podium.iter().map(with_wins), ", ");
    Some(t!(language, leaderboard_race, players, most))
}

pub(super) fn figures(
    language: Language,
    page: &Leaderboard,
    &Ranked { standing, .. }: &Ranked,
) -> String {
    let rating = standing.ratings.overall();
    match (page.ranking, page.period) {
        (Ranking::Wins, _) => shared::tally(language, standing.tally),
        (Ranking::Rating, Period::All) => marked_rating(rating),
        (Ranking::Rating, _) => signed(standing.rating_gain()) + provisional_mark(rating),
        (Ranking::Puzzles, _) => t!(language, leaderboard_solved, puzzles = standing.puzzles),
        (Ranking::Survival, _) => (standing.survival_score)
            .map_or_else(String::new, |best| shared::survival_score(language, best)),
        (Ranking::Computer, _) => {
            standing
                .best_win
                .map_or_else(String::new, |(best_win, times)| {
                    let (level, side) = (best_win.level, best_win.side);
                    t!(language, leaderboard_feat, level, side, times)
                })
        }
    }
}
