//! Replays the stored rounds and recounts them, with none of the bot's own bookkeeping.

use std::collections::BTreeMap;

use foxgeese_engine::{History, Position, RuleSet, Side};
use sqlx::sqlite::SqliteRow;
use sqlx::{Connection, Row};

use super::World;

/// Wins, losses and draws under a key.
type Tallies = BTreeMap<String, [i64; 3]>;

fn text(row: &SqliteRow, column: &str) -> String {
    row.get::<Option<String>, _>(column).unwrap_or_default()
}

pub fn replay(row: &SqliteRow) -> History {
    let rules = text(row, "rules").replace("sprint", "classic");
    let rule_set: RuleSet = rules.parse().unwrap();
    let start = Position::parse(rule_set, &text(row, "start"));
    let mut history = History::new(start.unwrap());
    text(row, "moves")
        .split_whitespace()
        .for_each(|played| history.play(played.parse().unwrap()).unwrap());
    history
}

fn winner(row: &SqliteRow) -> Option<String> {
    match (replay(row).outcome(), text(row, "ending").as_str()) {
        (Some(outcome), _) => outcome.winner().map(|side| side.to_string()),
        (None, "fox_resigned" | "fox_timed_out") => Some("geese".to_owned()),
        (None, "geese_resigned" | "geese_timed_out") => Some("fox".to_owned()),
        (None, ending) => {
            assert_eq!(ending, "draw_agreed");
            None
        }
    }
}

/// A round's score on the survival board: 2 for a win or 1 for a draw by the rules, and the fox's moves.
fn holdout(row: &SqliteRow) -> [i64; 2] {
    let history = replay(row);
    let finish = match history.outcome().map(|outcome| outcome.winner()) {
        Some(Some(Side::Fox)) => 2,
        Some(None) => 1,
        _ => 0,
    };
    [finish, history.moves().len() as i64 / 2]
}

/// A pair of sprints is rated whole or not at all, by its first round.
fn is_long_enough(row: &SqliteRow) -> bool {
    let plies = |column| text(row, column).split_whitespace().count();
    match text(row, "rules").as_str() {
        "sprint" => plies("first_of_pair") >= 2,
        _ => plies("moves") >= 10,
    }
}

fn tallies(rows: &[SqliteRow]) -> Tallies {
    rows.iter()
        .map(|row| {
            (
                text(row, "key"),
                ["wins", "losses", "draws"].map(|column| row.get(column)),
            )
        })
        .collect()
}

impl World {
    /// Checks that every round replays legally, and that scoreboards and standings are what the
    /// rounds add up to. It does not allow for a reset of the leaderboard. Gives the results counted.
    pub async fn recount(&self) -> i64 {
        let mut sql = self.sql().await;
        let mut snapshot = sql.begin().await.unwrap();
        let mut fetch =
            async |query: &'static str| sqlx::query(query).fetch_all(&mut *snapshot).await.unwrap();
        let (mut scores, mut standings) = (Tallies::new(), Tallies::new());
        let mut holdouts: BTreeMap<String, [i64; 2]> = BTreeMap::new();
        for row in fetch(
            "SELECT rounds.*, seat, player, games.scope, opposition, rules, rated, position,
                    (SELECT moves FROM rounds AS first WHERE first.game = id AND first.number = rounds.number / 2 * 2) AS first_of_pair
             FROM rounds JOIN games ON id = rounds.game JOIN seats ON seats.game = id WHERE player IS NOT NULL",
        )
        .await
        {
            let (counting, opposition) = (text(&row, "counting"), text(&row, "opposition"));
            if ["", "voided", "taken_back", "no_result"].contains(&counting.as_str()) {
                assert!(replay(&row).outcome().is_none() || ["voided", "taken_back"].contains(&counting.as_str()), "a finished round has no result");
                continue;
            }
            let is_fox = opposition != "hotseat" && text(&row, "seat") == text(&row, "fox_seat");
            let side = if is_fox { "fox" } else { "geese" };
            let column = winner(&row).map_or(2, |winner| usize::from(winner != side));
            let who = format!("{} {}", row.get::<i64, _>("player"), row.get::<i64, _>("scope"));
            let is_helped = row.get::<bool, _>("assisted") || !text(&row, "position").is_empty();
            let assisted = is_helped && !["people", "hotseat"].contains(&opposition.as_str());
            let key = format!("{who} {opposition} {} {side} {}", text(&row, "rules"), u8::from(assisted));
            scores.entry(key).or_default()[column] += 1;
            if counting == "ranked" && is_fox && opposition == "hard" && text(&row, "rules") == "classic" && holdout(&row)[1] > 0 {
                let best = holdouts.entry(who.clone()).or_default();
                *best = holdout(&row).max(*best);
            }
            if row.get("rated") && is_long_enough(&row) && counting != "over_daily_limit" {
                standings.entry(who).or_default()[column] += 1;
            }
        }
        let stored = fetch(
            "SELECT concat_ws(' ', player, scope, opposition, rules, side, assisted) AS key, * FROM scores
             WHERE wins != 0 OR losses != 0 OR draws != 0",
        );
        assert_eq!(tallies(&stored.await), scores);
        for months in [
            "SELECT player || ' ' || scope AS key, * FROM standings WHERE month = 0 AND wins + losses + draws != 0",
            "SELECT player || ' ' || scope AS key, sum(wins) AS wins, sum(losses) AS losses, sum(draws) AS draws
             FROM standings WHERE month > 0 AND wins + losses + draws != 0 GROUP BY key",
        ] {
            assert_eq!(tallies(&fetch(months).await), standings);
        }
        // The best of a player's months comes last, and replaces the others.
        for months in [
            "SELECT player || ' ' || scope AS key, * FROM standings WHERE month = 0 AND holdout_moves IS NOT NULL",
            "SELECT player || ' ' || scope AS key, * FROM standings WHERE month > 0 AND holdout_moves IS NOT NULL
             ORDER BY holdout_finish, holdout_moves",
        ] {
            let best = |row: &SqliteRow| (text(row, "key"), ["holdout_finish", "holdout_moves"].map(|column| row.get(column)));
            assert_eq!(BTreeMap::from_iter(fetch(months).await.iter().map(best)), holdouts);
        }
        // A round of release 1, with no `side_rating`, moved both sides.
        let adrift = fetch(
            "SELECT 1 FROM standings LEFT JOIN (
                 SELECT player, scope, total(rating_gain) AS overall,
                        total(rating_gain * iif(side_rating IS NULL, 1, 2 * (side = 'fox'))) AS fox,
                        total(rating_gain * iif(side_rating IS NULL, 1, 2 * (side = 'geese'))) AS geese
                 FROM entries GROUP BY player, scope) USING (player, scope)
             WHERE month = 0 AND abs(rating - 1500 - coalesce(overall, 0)) + abs(fox_rating - 1500 - coalesce(fox, 0))
                 + abs(geese_rating - 1500 - coalesce(geese, 0)) > 1e-6",
        );
        assert!(
            adrift.await.is_empty(),
            "a rating is not the sum of its changes"
        );
        scores.values().flatten().sum()
    }
}
