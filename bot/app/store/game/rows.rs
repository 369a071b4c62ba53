//! Reading the parts of a game from their columns.

use foxgeese_engine::{History, Move, Position, RuleSet};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::basics::RulesChoice;
use crate::game::{
    BySeat, Deadline, Dice, Game, Mode, Notice, Offer, Phase, Playable, PlayerClock, Round,
    RoundEnd, SeatState, Terms,
};
use crate::records::Opposition;
use crate::store::Result;
use crate::store::db::columns::{Millis, RowExt, corrupt};

pub fn terms(row: &SqliteRow) -> Result<Terms> {
    let mode = match row.parsed("opposition")? {
        Opposition::People => Mode::Versus {
            pace: row.optional_parsed("pace")?.unwrap_or_default(),
            rated: row.try_get("rated")?,
        },
        Opposition::Computer(level) => Mode::Solo(level),
        Opposition::Hotseat => Mode::Hotseat,
    };
    let rules: RulesChoice = row.parsed("rules")?;
    let parse = |text: String| Position::parse(rules.rule_set(), &text).map_err(corrupt);
    Ok(Terms {
        mode,
        rules,
        rounds: row.try_get("rounds")?,
        side: row.parsed("side")?,
        position: row.optional("position")?.map(parse).transpose()?,
        private: row.try_get("private")?,
        language: row.try_get("language")?,
        tournament: row.try_get("tournament")?,
        arena: row.try_get("arena")?,
        quick: row.try_get("quick")?,
    })
}

/// Both phases before the first round are stored as `challenge`.
pub fn phase(row: &SqliteRow, terms: Terms) -> Result<Phase> {
    Ok(match row.parsed("phase")? {
        Phase::Challenge => Phase::first(terms),
        other => other,
    })
}

pub fn game(
    row: &SqliteRow,
    terms: Terms,
    seats: BySeat<SeatState>,
    rounds: Vec<Round>,
) -> Result<Game> {
    let (kind, by) = (
        row.optional_parsed("offer")?,
        row.optional_parsed("offer_by")?,
    );
    let declined = row.try_get("offer_declined")?;
    let (deadline_at, warning_at) = (row.optional("deadline_at")?, row.optional("warning_at")?);
    Ok(Game {
        id: row.try_get("id")?,
        scope: row.try_get("scope")?,
        in_server: row.try_get("in_server")?,
        bot_present: row.try_get("bot_present")?,
        terms,
        phase: phase(row, terms)?,
        seats,
        rounds,
        offer: kind.zip(by).map(|(kind, by)| Offer { kind, by, declined }),
        deadline: deadline_at.map(|at| Deadline { at, warning_at }),
        turn_began_at: row.try_get("turn_began_at")?,
        over_daily_limit: row.try_get("over_daily_limit")?,
        next_game: row.try_get("sequel")?,
        move_version: row.try_get("version")?,
        display_version: row.try_get("revision")?,
        needs_redraw: false,
        created_at: row.try_get("created_at")?,
    })
}

pub fn seat(row: &SqliteRow) -> Result<SeatState> {
    let clock = |Millis(left)| {
        Result::Ok(PlayerClock {
            left,
            runs: row.try_get("clock_runs")?,
            warned: row.try_get("warned")?,
            spent: row.try_get::<Millis, _>("time_spent")?.0,
            spent_until: row.try_get("spent_until")?,
        })
    };
    let (kind, due) = (row.optional_parsed("notice")?, row.optional("notice_due")?);
    Ok(SeatState {
        user: row.try_get("player")?,
        active_at: row.try_get("active_at")?,
        last_channel: row.try_get("last_channel")?,
        notice: kind.zip(due).map(|(kind, due)| Notice { kind, due }),
        asked: row.parsed("asked")?,
        next_draw_offer: row.index("next_draw_offer")?,
        ready: row.try_get("ready")?,
        clock: row.optional("time_left")?.map(clock).transpose()?,
    })
}

pub fn round(row: &SqliteRow, rule_set: RuleSet) -> Result<Round> {
    let start = Position::parse(rule_set, row.try_get("start")?).map_err(corrupt)?;
    let end = |ending| {
        Result::Ok(RoundEnd {
            ending,
            at: (row.optional("ended_at")?).ok_or_else(|| corrupt("an ending has no time"))?,
            counting: row.parsed("counting")?,
        })
    };
    let dice = row.optional("fox_die")?.zip(row.optional("geese_die")?);
    Ok(Round {
        fox_seat: row.parsed("fox_seat")?,
        playable: Playable {
            history: replay(start, row.parsed("moves")?)?,
            chain: row.optional_parsed("chain")?,
        },
        dice: dice.map(|(fox, geese)| Dice { fox, geese }),
        assisted: row.try_get("assisted")?,
        end: row.optional_parsed("ending")?.map(end).transpose()?,
    })
}

pub fn replay(start: Position, moves: Vec<Move>) -> Result<History> {
    let mut history = History::new(start);
    for played in moves {
        history.play(played).map_err(corrupt)?;
    }
    Ok(history)
}
