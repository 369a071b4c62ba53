//! Keeping a tournament and its games in step, within one transaction.

use crate::basics::{GameId, Place, Timestamp};
use crate::game::{BySeat, Closure, Game, NoticeKind, PairingResult, Round, Seat};
use crate::play::game::results::{prepare_round, save_with_results};
use crate::posting::{Relocation, Routing, ThreadStep};
use crate::store::{Result, SYNC_DELAY, Writer};
use crate::tournament::{EntrantStatus, Pairing, Replay, Tournament};

/// Records in a game's tournament that the game has ended, or that its result was taken back.
pub async fn report(
    db: &mut Writer,
    before: &Game,
    game: &Game,
    now: Timestamp,
) -> Result<Option<Replay>> {
    let is_taken_back = |(old, new): (&Round, &Round)| old.is_scored() && !new.is_scored();
    let result = match before.rounds.iter().zip(&game.rounds).any(is_taken_back) {
        true => Some(PairingResult::None),
        false => game.pairing_result().filter(|_| before.is_open()),
    };
    let Some((id, result)) = game.terms.tournament.zip(result) else {
        return Ok(None);
    };
    let Some(before) = db.tournament(id).await? else {
        return Ok(None);
    };
    let mut tournament = before.clone();
    let replay = tournament.record(game.id, result);
    save_tournament(db, &before, &mut tournament, now).await?;
    Ok(replay)
}

/// Saves the tournament, closes the games that it no longer needs, and creates those of new pairings.
pub(super) async fn save_tournament(
    db: &mut Writer,
    before: &Tournament,
    tournament: &mut Tournament,
    now: Timestamp,
) -> Result<()> {
    for game in before.open_pairings().filter_map(|pairing| pairing.game) {
        if !tournament.pairing_of(game).is_some_and(Pairing::is_open) {
            close_game(db, tournament, game, now).await?;
        }
    }
    for index in 0..tournament.pairings.len() {
        let pairing = tournament.pairings[index];
        if pairing.is_open() && pairing.game.is_none() {
            tournament.pairings[index].game = Some(new_game(db, tournament, pairing, now).await?);
        }
    }
    db.save_tournament(before, tournament, now).await
}

async fn close_game(
    db: &mut Writer,
    tournament: &Tournament,
    id: GameId,
    now: Timestamp,
) -> Result<()> {
    let Some(before) = db.game(id).await?.filter(Game::is_open) else {
        return Ok(());
    };
    let mut game = before.clone();
    let pairing = tournament.pairing_of(id);
    // Being removed is not the player's own doing, so it costs no rating.
    let has_left = |&seat: &Seat| {
        pairing.is_some_and(|it| {
            tournament.entrants[it.seed_in(seat)].status == EntrantStatus::Withdrawn
        })
    };
    match Seat::BOTH.into_iter().find(has_left) {
        Some(seat) => game.give_up_pairing(seat, now),
        None => game.stop(Closure::CalledOff, now),
    }
    // No response will show this change, so the board is due at once.
    save_with_results(db, &before, &mut game, now - SYNC_DELAY).await
}

async fn new_game(
    db: &mut Writer,
    tournament: &Tournament,
    pairing: Pairing,
    now: Timestamp,
) -> Result<GameId> {
    let place = Place {
        scope: tournament.scope,
        channel: tournament.channel,
        in_server: true,
        bot_present: true,
    };
    let users = BySeat::from_fn(|seat| tournament.entrants[pairing.seed_in(seat)].user);
    let terms = tournament.terms.of_pairing(tournament.id);
    let mut game = db.create_game(place, terms, users, now).await?;
    let routing = Routing {
        relocation: Relocation::Never,
        thread_step: tournament.threads.then_some(ThreadStep::Start),
        ..Routing::default()
    };
    db.place_board(game.id, place.channel, routing).await?;
    game.seats[Seat::First].active_at = None;
    game.seats[Seat::First].last_channel = None;
    for seat in Seat::BOTH {
        game.notify(seat, NoticeKind::Paired, now);
    }
    prepare_round(db, &mut game, now).await?;
    // No response will show this game, so its board is due at once.
    db.save_game(None, &mut game, now - SYNC_DELAY).await?;
    Ok(game.id)
}
