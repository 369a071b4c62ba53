//! A player's scoreboard.

use foxgeese_engine::{Level, Side};

use super::coach::progress;
use super::markup::{joined, lines, marked_rating};
use super::names::{bold, name, plain_text};
use super::{Art, Button, Card, Control, Message, shared};
use crate::basics::{Key, RulesChoice};
use crate::language::{Language, t};
use crate::records::{
    Ladder, Opposition, Progress, ScoreKey, Scoreboard, SideRatings, Stats, Streak, Tally,
};

/// `current_name` is how Discord names the player now, if it said.
pub fn stats(language: Language, stats: &Stats, current_name: Option<&str>) -> Message {
    let known = current_name.or(stats.name.as_deref());
    let (title, player) = (
        t!(language, stats_title),
        name(language, known.unwrap_or_default()),
    );
    if is_blank(stats) {
        return Card::new(title, t!(language, stats_none, player)).into();
    }
    let rating = stats.ratings.map(|own| ratings(language, own));
    let head_to_head = stats.head_to_head.as_ref().map(|(caller, between)| {
        let (caller, tally) = (name(language, caller), shared::tally(language, *between));
        match between.rounds() {
            0 => t!(language, stats_not_played, caller),
            _ => t!(language, stats_head_to_head, caller, tally),
        }
    });
    let titles = stats.months_won.first().map(|&latest| {
        let month = shared::month_name(language, latest);
        t!(
            language,
            season_titles,
            titles = stats.months_won.len(),
            month
        )
    });
    let mut card = Card::new(
        title,
        lines([
            Some(player),
            titles,
            rating,
            tournaments_won(language, stats),
            head_to_head,
        ]),
    );
    card.fields.extend(sections(language, stats));
    card.fields.retain(|(_, text)| !text.is_empty());
    let [first, .., last] = stats.rating_history[..] else {
        return card.into();
    };
    let (first, last) = (format!("{first:.0}"), format!("{last:.0}"));
    let rounds = stats.rating_history.len() - 1;
    let alt_text = t!(language, alt_rating, first, last, rounds);
    Message::from(card).with_picture(Art::Rating(stats.rating_history.clone()), alt_text)
}

pub fn with_buttons(language: Language, message: Message, stats: &Stats) -> Message {
    let share = Button::new(
        t!(language, button_share),
        Control::ShareStats(stats.player),
    );
    let is_own = stats.head_to_head.is_none();
    let train = progress::train_button(language, &stats.progress).filter(|_| is_own);
    message.with_buttons((!is_blank(stats)).then_some(share).into_iter().chain(train))
}

fn is_blank(stats: &Stats) -> bool {
    stats.scoreboard.0.is_empty()
        && stats.puzzles_solved == 0
        && stats.tournaments_won.is_empty()
        && stats.progress == Progress::default()
}

fn tournaments_won(language: Language, stats: &Stats) -> Option<String> {
    let (count, latest) = (
        stats.tournaments_won.len(),
        stats.tournaments_won.iter().flatten().take(3),
    );
    let names = joined(latest.map(|name| bold(&plain_text(name))), ", ");
    (count > 0).then(|| match names.is_empty() {
        true => t!(language, stats_tournament_count, count),
        false => t!(language, stats_tournaments_won, count, names),
    })
}

fn ratings(language: Language, ratings: SideRatings) -> String {
    let overall = ratings.overall();
    let (rating, provisional) = (format!("{:.0}", overall.value), overall.is_provisional());
    let (fox, geese) = (marked_rating(ratings.fox), marked_rating(ratings.geese));
    lines([
        Some(t!(language, stats_rating, rating, provisional)),
        Some(t!(language, stats_side_ratings, fox, geese)),
        provisional.then(|| t!(language, stats_provisional)),
    ])
}

/// Lists each level that has been played. Unplayed neighbours share a line, to fit a phone.
fn ladder(language: Language, scoreboard: &Scoreboard, ladder: Ladder) -> (String, String) {
    let rungs = scoreboard.ladder(ladder);
    let line = |group: &[(Level, Tally)]| match *group {
        [(level, tally)] if tally.rounds() > 0 => {
            let (mark, tally) = (
                if tally.wins > 0 { "✅" } else { "⬜" },
                shared::tally(language, tally),
            );
            format!("{mark} {}", t!(language, stats_level, level, tally))
        }
        _ => {
            let names = group
                .iter()
                .map(|&(level, _)| t!(language, level_name, level));
            format!("⬜ {}", joined(names, " · "))
        }
    };
    let groups = rungs.chunk_by(|(_, one), (_, next)| one.rounds() + next.rounds() == 0);
    let beaten = rungs.iter().filter(|(_, tally)| tally.wins > 0).count();
    let levels = rungs.len();
    let title = match ladder {
        Ladder::Sprint => t!(language, stats_sprint_ladder_title, beaten, levels),
        Ladder::Full(side) => t!(language, stats_ladder_title, side, beaten, levels),
    };
    (title, joined(groups.map(line), "\n"))
}

fn sections(language: Language, stats: &Stats) -> [(String, String); 9] {
    let tally = |wanted: &dyn Fn(&ScoreKey) -> bool| {
        let tally = stats.scoreboard.tally(wanted);
        (tally.rounds() > 0).then(|| shared::tally(language, tally))
    };
    let streak =
        |Streak { current, best }| (best > 0).then(|| t!(language, stats_streak, current, best));
    let as_side = |side| {
        tally(&|key| key.opposition == Opposition::People && key.side == side)
            .map(|tally| t!(language, stats_side, side, tally))
    };
    let people = lines([
        tally(&|key| key.opposition == Opposition::People)
            .map(|tally| t!(language, stats_in_all, tally)),
        as_side(Side::Fox),
        as_side(Side::Geese),
        streak(stats.streak_against_people),
    ]);
    let is_computer = |key: &ScoreKey| matches!(key.opposition, Opposition::Computer(_));
    let best = stats
        .best_survival
        .map(|best| shared::survival_score(language, best));
    let computer = lines([
        tally(&|key| is_computer(key) && !key.assisted)
            .map(|tally| t!(language, stats_unassisted, tally)),
        streak(stats.streak_against_computer),
        best.map(|best| t!(language, stats_best_holdout, best)),
        tally(&|key| key.assisted).map(|tally| t!(language, stats_assisted, tally)),
    ]);
    let once_played = |wanted: Ladder| {
        let is_sprint = wanted == Ladder::Sprint;
        match tally(&|key| is_computer(key) && key.rules.is_sprint() == is_sprint) {
            Some(_) => ladder(language, &stats.scoreboard, wanted),
            None => Default::default(),
        }
    };
    let in_earnest = |key: &ScoreKey| key.opposition != Opposition::Hotseat && !key.assisted;
    let rule_sets = lines(RulesChoice::ALL.iter().map(|&rules| {
        let tally = tally(&|key| in_earnest(key) && key.rules == rules)?;
        Some(t!(language, stats_rule_set, rule_set = rules, tally))
    }));
    // Hot-seat rounds are tallied from the geese's side.
    let hotseat = stats.scoreboard.against(Opposition::Hotseat);
    let (geese, fox, draws) = (hotseat.wins, hotseat.losses, hotseat.draws);
    let hotseat = (hotseat.rounds() > 0).then(|| t!(language, stats_hotseat, geese, fox, draws));
    let (solved, Streak { current, best }) = (stats.puzzles_solved, stats.puzzle_streak);
    let puzzles = (solved > 0).then(|| t!(language, stats_puzzles, solved, current, best));
    [
        (t!(language, stats_people_title), people),
        (t!(language, stats_computer_title), computer),
        once_played(Ladder::Sprint),
        once_played(Ladder::Full(Side::Fox)),
        once_played(Ladder::Full(Side::Geese)),
        (t!(language, stats_rule_sets_title), rule_sets),
        (t!(language, stats_hotseat_title), lines([hotseat])),
        (t!(language, stats_puzzles_title), lines([puzzles])),
        progress::section(language, &stats.progress),
    ]
}
