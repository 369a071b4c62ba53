//! Keeping a tournament and its games in step, within one transaction.

use crate::basics::{GameId, Moment, Place, Timestamp, UserId};
use crate::game::{BySeat, Closure, Game, PairingResult, Round, Seat};
use crate::play::game::results::{prepare_round, save_with_results};
use crate::posting::{Relocation, Routing, ThreadStep};
use crate::store::{Result, SYNC_DELAY, Writer};
use crate::tournament::{EntrantStatus, Pairing, Replay, Tournament};

/// Records in a game's tournament that the game has ended or gained points, or that its result was taken back.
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
    let score = game.arena_score();
    let has_news = result.is_some() || score != before.arena_score();
    let Some(id) = game.terms.tournament.filter(|_| has_news) else {
        return Ok(None);
    };
    let Some(before) = db.tournament(id).await? else {
        return Ok(None);
    };
    let mut tournament = before.clone();
    let replay = match score {
        Some(score) => tournament.score(game.id, score),
        None => result.and_then(|result| tournament.record(game.id, result)),
    };
    save_tournament(db, &before, &mut tournament, now).await?;
    Ok(replay)
}

/// Saves the tournament, closes the games that it no longer needs, and creates those of new pairings.
pub async fn save_tournament(
    db: &mut Writer,
    before: &Tournament,
    tournament: &mut Tournament,
    now: Timestamp,
) -> Result<()> {
    if tournament.is_arena() {
        for game in tournament.deserted_games() {
            close_game(db, tournament, game, now).await?;
        }
        let busy = db.busy_entrants(tournament).await?;
        tournament.run_arena(&busy, now);
    }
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

/// Calls off the match of a player who pauses before their first move, so that nobody waits out the minute.
pub(super) async fn call_off_unplayed(
    db: &mut Writer,
    tournament: &mut Tournament,
    user: UserId,
    now: Timestamp,
) -> Result<()> {
    let pairing = (tournament.seed_of(user)).and_then(|seed| tournament.open_pairing_of(seed));
    if let Some(id) = pairing.and_then(|pairing| pairing.game)
        && let Some(game) = db.game(id).await?
        && game
            .seat_of(user)
            .is_some_and(|seat| game.owes_first_move(seat))
    {
        close_game(db, tournament, id, now).await?;
    }
    Ok(())
}

async fn close_game(
    db: &mut Writer,
    tournament: &mut Tournament,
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
        pairing.is_some_and(|it| match tournament.entrants[it.seed_in(seat)].status {
            EntrantStatus::Withdrawn => true,
            EntrantStatus::Paused => before.owes_first_move(seat),
            EntrantStatus::Active | EntrantStatus::Removed => false,
        })
    };
    match Seat::BOTH.into_iter().find(has_left) {
        Some(seat) => game.give_up_pairing(seat, now),
        None => game.stop(Closure::CalledOff, now),
    }
    if let Some(score) = game.arena_score() {
        tournament.score(id, score);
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
        thread_step: Some(ThreadStep::TakeTable),
        ..Routing::default()
    };
    db.place_board(game.id, place.channel, routing).await?;
    // No player controls the millisecond or the game's number, so they can seed its start.
    let seed = now.0.cast_unsigned() ^ game.id.0.get().rotate_left(32);
    game.call_players(Moment { now, seed });
    prepare_round(db, &mut game, now).await?;
    // No response will show this game, so its board is due at once.
    db.save_game(None, &mut game, now - SYNC_DELAY).await?;
    Ok(game.id)
}
