//! A month's podium, with the leaders of each board.

use crate::basics::UserId;
use crate::club::SeasonPost;
use crate::language::{Language, t};
use crate::records::{Leaderboard, Placed, Ranked, Ranking, WINS_AGAINST_ONE};
use crate::render::{Podium, PodiumStep, drawable_name, look_alike};
use crate::view::leaderboard::figures;
use crate::view::markup::{joined, user_mention};
use crate::view::names::plain_name;
use crate::view::namesakes::Namesakes;
use crate::view::shared::month_name;
use crate::view::{Art, Button, Card, Control, Message};

/// At most this many joint leaders of one board are named.
const MOST_LEADERS: usize = 3;

/// At most this many players on the podium are named. The rest are counted.
const MOST_LISTED: usize = 8;

/// Somebody on the podium.
struct Winner {
    place: u32,
    user: Option<UserId>,
    name: String,
    /// `figures` goes in the text, and the shorter `score` in the picture.
    figures: String,
    score: String,
}

pub fn podium(language: Language, post: &SeasonPost) -> Message {
    let month = month_name(language, post.month);
    // With no champion, a leaderboard fills the podium. Rated boards come last, as they have only draws.
    let is_of_rated_rounds =
        |board: &&Leaderboard| matches!(board.ranking, Ranking::Wins | Ranking::Rating);
    let stand_in =
        (post.boards.iter().min_by_key(is_of_rated_rounds)).filter(|_| post.places.is_empty());
    let (subtitle, winners): (_, Vec<Winner>) = match stand_in {
        Some(board) => (
            t!(language, season_board, ranking = board.ranking),
            (board
                .rows
                .iter()
                .filter(|row| row.place <= 3)
                .map(|row| of_board(language, board, row)))
            .collect(),
        ),
        None => (
            t!(language, picture_season_subtitle),
            (post.places.iter().map(|placed| of_season(language, placed))).collect(),
        ),
    };
    let on_boards = post.boards.iter().flat_map(|board| &board.rows);
    let everyone = (winners
        .iter()
        .map(|winner| (winner.user, winner.name.clone())))
    .chain(on_boards.map(|row| (Some(row.player), row.name.clone())));
    let namesakes = Namesakes::new(language, everyone);

    let plain_name = |winner: &Winner| namesakes.plain_name(winner.user, &winner.name);
    let drawn = winners.iter().take(Podium::STEPS);
    let drawn: Vec<_> = drawn.map(|it| drawable_name(&plain_name(it))).collect();
    let line = |(index, winner): (usize, &Winner)| {
        let (number, name) = (
            number(&drawn, index),
            namesakes.name(winner.user, &winner.name),
        );
        format!("`{}.` {number}{name}: {}", winner.place, winner.figures)
    };
    let headline = match winners.first().filter(|_| stand_in.is_none()) {
        Some(first) => t!(
            language,
            season_champion,
            player = namesakes.name(first.user, &first.name)
        ),
        None => t!(language, season_no_champion, board = &subtitle),
    };
    let (listed, unlisted) = winners.split_at(winners.len().min(MOST_LISTED));
    let with_count = |names: String| match unlisted.len() {
        0 => names,
        more => t!(language, tournament_and_more, names, more),
    };
    let places = with_count(joined(listed.iter().enumerate().map(line), "\n"));
    let body = format!("{headline}\n{places}");
    let mut card = Card::new(t!(language, season_title, month = &month), body);
    let others = post.boards.iter().filter(|&board| Some(board) != stand_in);
    let leaders = joined(
        others.map(|board| leaders(language, board, &namesakes)),
        "\n",
    );
    if !leaders.is_empty() {
        card.body += &format!("\n\n{}\n{leaders}", t!(language, season_leaders));
    }

    let step = |(index, winner): (usize, &Winner)| PodiumStep {
        place: winner.place,
        name: number(&drawn, index) + &plain_name(winner),
        score: winner.score.clone(),
    };
    let steps: Vec<PodiumStep> = listed.iter().enumerate().map(step).collect();
    let in_words = joined(
        listed
            .iter()
            .map(|it| format!("{}. {}", it.place, plain_name(it))),
        "; ",
    );
    let alt_text = t!(
        language,
        season_alt_text,
        month = &month,
        places = with_count(in_words)
    );
    let more = winners.len().saturating_sub(Podium::STEPS);
    let podium = Podium {
        title: capitalised(&month),
        subtitle,
        steps,
        more: (more > 0).then(|| t!(language, picture_and_more, more)),
    };
    let champion = winners.first().filter(|_| stand_in.is_none());
    let champion = champion.and_then(|champion| champion.user);
    let message = Message {
        text: champion.map(user_mention).unwrap_or_default(),
        pings: Vec::from_iter(champion),
        ..card
            .footer(t!(language, season_rule, most = WINS_AGAINST_ONE))
            .into()
    };
    message
        .with_picture(Art::Podium(podium), alt_text)
        .with_buttons([Button::new(
            t!(language, button_last_month),
            Control::LastMonth,
        )])
}

/// Returns a number to put before a name that looks like another in the picture.
fn number(drawn: &[Option<String>], index: usize) -> String {
    let Some(Some(name)) = drawn.get(index) else {
        return String::new();
    };
    let alike = drawn
        .iter()
        .flatten()
        .filter(|other| look_alike(name, other));
    match alike.count() > 1 {
        true => format!("({}) ", index + 1),
        false => String::new(),
    }
}

fn of_season(language: Language, placed: &Placed) -> Winner {
    let Placed {
        place,
        wins,
        losses,
        ..
    } = *placed;
    let (user, name) = placed.player.clone().unzip();
    Winner {
        place,
        user,
        name: plain_name(language, &name.unwrap_or_default()),
        figures: t!(language, season_figures, wins, losses),
        score: t!(language, picture_season_score, wins),
    }
}

fn of_board(language: Language, board: &Leaderboard, row: &Ranked) -> Winner {
    let figures = figures(language, board, row);
    Winner {
        place: row.place,
        user: Some(row.player),
        name: row.name.clone(),
        // The other boards' figures are sentences.
        score: match board.ranking {
            Ranking::Puzzles => figures.clone(),
            _ => String::new(),
        },
        figures,
    }
}

fn leaders(language: Language, board: &Leaderboard, namesakes: &Namesakes) -> String {
    let first: Vec<&Ranked> = board.rows.iter().filter(|row| row.place == 1).collect();
    let named = first.iter().take(MOST_LEADERS);
    let names = named.map(|row| namesakes.name(Some(row.player), &row.name));
    let players = joined(
        names.chain((first.len() > MOST_LEADERS).then(|| "…".to_owned())),
        ", ",
    );
    let figures = first
        .first()
        .map_or_else(String::new, |row| figures(language, board, row));
    let board = t!(language, season_board, ranking = board.ranking);
    t!(language, season_leader, board, players, figures)
}

/// Many languages write a month with a small letter, except at the start of a heading.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::Month;

    #[test]
    fn names_that_look_alike_in_the_picture_are_numbered() {
        let placed = |(place, id, name): (u32, &str, &str)| Placed {
            place,
            player: Some((id.parse().unwrap(), name.to_owned())),
            wins: 1,
            losses: 0,
        };
        let people = [(1, "1", "Ann"), (2, "2", "Sam 🔥"), (2, "3", "Sam 🌊")];
        let post = SeasonPost {
            month: Month::of(crate::basics::Timestamp(0)),
            places: people.map(placed).into(),
            boards: Vec::new(),
        };
        let message = podium(Language::ENGLISH, &post);
        assert!(message.cards[0].body.contains("(3) **Sam 🌊"));
        let Some(Art::Podium(drawn)) = message.picture.map(|it| it.art) else {
            panic!("a month has a podium");
        };
        let names = drawn.steps.iter().filter_map(|it| drawable_name(&it.name));
        assert_eq!(Vec::from_iter(names), ["Ann", "(2) Sam", "(3) Sam"]);
    }
}
