//! A player's scoreboard.

use foxgeese_engine::{Level, RuleSet, Side};

use super::words::{self, capitalised, count, lines, name};
use super::{Art, Button, Card, Control, Message};
use crate::records::{Opposition, ScoreKey, Scoreboard, Stats, Streak, Tally};

/// `current_name` is how Discord names the player now, if it said.
pub fn stats(stats: &Stats, current_name: Option<&str>) -> Message {
    let who = name(current_name.or(stats.name.as_deref()).unwrap_or_default());
    if is_blank(stats) {
        let body = format!("{who} has not finished a round here yet. `/foxgeese play` starts one.");
        return Card::new("Stats", body).into();
    }
    let summary = lines([
        Some(who.clone()),
        stats.rating.map(|rating| {
            format!(
                "Rating: **{:.0}**{}",
                rating.value,
                if rating.is_provisional() {
                    " (provisional)"
                } else {
                    ""
                }
            )
        }),
        stats
            .head_to_head
            .as_ref()
            .map(|(caller, tally)| match tally.rounds() {
                0 => format!("{} has not played them yet.", name(caller)),
                _ => format!("{} against them: {}", name(caller), words::tally(*tally)),
            }),
    ]);
    let mut card = Card::new("Stats", summary);
    for (title, text) in sections(stats)
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
    {
        card = card.field(title, text);
    }
    match stats.rating_history[..] {
        [first, .., last] => {
            let rounds = count(
                stats.rating_history.len() - 1,
                "rated round",
                "rated rounds",
            );
            let alt_text =
                format!("A plot of the rating, from {first:.0} to {last:.0} over {rounds}.");
            Message::from(card).with_picture(Art::Rating(stats.rating_history.clone()), alt_text)
        }
        _ => card.into(),
    }
}

pub fn with_share_button(message: Message, stats: &Stats) -> Message {
    let worth_sharing = !is_blank(stats);
    message.with_buttons(
        worth_sharing.then(|| Button::new("Share", Control::ShareStats(stats.player))),
    )
}

fn is_blank(stats: &Stats) -> bool {
    stats.scoreboard.0.is_empty() && stats.puzzles_solved == 0
}

fn sections(stats: &Stats) -> [(&'static str, String); 5] {
    let scores = &stats.scoreboard;
    let people = |side: Side| line(scores, format!("As the {side}"), Opposition::People, side);
    let computer = Level::ALL.into_iter().flat_map(|level| {
        Side::ALL.map(|side| {
            line(
                scores,
                format!("{}, as the {side}", capitalised(level)),
                Opposition::Computer(level),
                side,
            )
        })
    });
    let in_earnest = |key: &ScoreKey| key.opposition != Opposition::Hotseat && !key.assisted;
    let rule_set = |rule_set: RuleSet| {
        labelled(
            capitalised(rule_set),
            scores.tally(|key| in_earnest(key) && key.rule_set == rule_set),
        )
    };
    let hotseat = scores.against(Opposition::Hotseat);
    [
        (
            "Against people",
            lines(
                [labelled(
                    "In all".to_owned(),
                    scores.against(Opposition::People),
                )]
                .into_iter()
                .chain(Side::ALL.map(people))
                .chain([streak(stats.streak_against_people)]),
            ),
        ),
        (
            "Against the computer",
            lines(computer.chain([
                streak(stats.streak_against_computer),
                labelled("Assisted".to_owned(), scores.tally(|key| key.assisted)),
            ])),
        ),
        ("By rule set", lines(RuleSet::ALL.map(rule_set))),
        (
            "Hot-seat",
            lines([(hotseat.rounds() > 0).then(|| capitalised(words::hotseat_tally(hotseat)))]),
        ),
        ("Daily puzzles", lines([puzzles(stats)])),
    ]
}

fn puzzles(stats: &Stats) -> Option<String> {
    let (solved, Streak { current, best }) = (stats.puzzles_solved, stats.puzzle_streak);
    let current = count(current, "day", "days");
    (solved > 0).then(|| format!("Solved: {solved}\nStreak: {current} now, {best} at best"))
}

fn line(scores: &Scoreboard, label: String, opposition: Opposition, side: Side) -> Option<String> {
    labelled(
        label,
        scores.tally(|key| key.opposition == opposition && key.side == side && !key.assisted),
    )
}

fn labelled(label: String, tally: Tally) -> Option<String> {
    (tally.rounds() > 0).then(|| format!("{label}: {}", words::tally(tally)))
}

fn streak(streak: Streak) -> Option<String> {
    (streak.best > 0).then(|| {
        format!(
            "Winning streak: {} now, {} at best",
            streak.current, streak.best
        )
    })
}
