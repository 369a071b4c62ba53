//! Refusals in words. Each names its cause, and says what to do next.

use super::bad_setup::bad_setup;
use super::illegal::rule_broken;
use super::markup::{joined, relative};
use super::shared::linked_game;
use super::{Message, moderation, tournament};
use crate::coach::ANALYSES_KEPT;
use crate::export::MAX_EXPORT_ROWS;
use crate::game::{Closure, MAX_OPEN_GAMES, Refusal, RefusalInGame};
use crate::language::{Language, t};

/// The reply to an internal error. The log has the cause.
pub fn apology(language: Language) -> Message {
    Message::plain(t!(language, refusal_apology))
}

pub fn refusal(language: Language, refusal: &Refusal) -> Message {
    use Refusal::*;
    Message::plain(match *refusal {
        NoSuchGame => t!(language, refusal_no_such_game),
        NoOpenGame => t!(language, refusal_no_open_game),
        InGames(ref each) => joined(each.iter().map(|it| in_game(language, it)), "\n"),
        RoundForGame => t!(language, refusal_round_for_game),
        UnknownButton => t!(language, refusal_unknown_button),
        UnknownCommand => t!(language, refusal_unknown_command),
        BadOption(option) => t!(language, refusal_bad_option, option),
        SetAndCleared(option) => t!(language, refusal_set_and_cleared, option),

        ChallengedSelf => t!(language, refusal_challenged_self),
        ChallengedBot => t!(language, refusal_challenged_bot),
        ChallengedThisBot => t!(language, refusal_challenged_this_bot),
        ChallengesOff => t!(language, refusal_challenges_off),
        RematchesOff => t!(language, refusal_rematches_off),
        AlreadyChallenged(game) => t!(language, refusal_already_challenged, game),
        NobodyHere => t!(language, refusal_nobody_here),
        UnseenChallenge => t!(language, refusal_unseen_challenge),
        RapidNeedsBot => t!(language, refusal_rapid_needs_bot),
        QuickNeedsServer => t!(language, refusal_quick_needs_server),
        TooManyGames => t!(language, refusal_too_many_games, limit = MAX_OPEN_GAMES),
        OpponentHasTooManyGames => t!(language, refusal_opponent_full, limit = MAX_OPEN_GAMES),
        OwnChallenge => t!(language, refusal_own_challenge),
        NotYourChallenge => t!(language, refusal_not_your_challenge),
        NotTheChallenger => t!(language, refusal_not_the_challenger),
        AlreadyAccepted => t!(language, refusal_already_accepted),
        NextGameBegun(game) => t!(language, refusal_sequel_begun, game),
        BadSetup(ref bad) => bad_setup(language, bad),
        NoRematch => t!(language, refusal_no_rematch),

        NotYourGame => t!(language, refusal_not_your_game),
        NotBegun => t!(language, refusal_not_begun),
        NotYourTurn(side) => t!(language, refusal_not_your_turn, side),
        ComputerThinking => t!(language, refusal_computer_thinking),
        Outdated => t!(language, refusal_outdated),
        RoundOver => t!(language, refusal_round_over),
        Tournament(refusal) => tournament::refusal::refusal(language, refusal),
        GameOver(closure) => over(language, closure),
        Illegal(illegal) => rule_broken(language, illegal, None),
        TypedMove { cause, example } => rule_broken(language, cause, Some(example)),
        TypedUndo { example } => t!(language, refusal_typed_undo, example),
        NothingToUndo => t!(language, refusal_nothing_to_undo),
        OfferPending { kind, yours: true } => t!(language, refusal_offer_waiting, kind),
        OfferPending { kind, yours: false } => t!(language, refusal_answer_first, kind),
        AlreadyAsked(kind) => t!(language, refusal_already_asked, kind),
        DrawOfferTooSoon(moves) => t!(language, refusal_draw_too_soon, moves),
        OwnOffer(kind) => t!(language, refusal_own_offer, kind),
        OfferGone => t!(language, refusal_offer_gone),
        CannotAbandon => t!(language, refusal_cannot_abandon),
        OpponentMayReturn(until) => t!(language, refusal_may_return, time = relative(until)),

        NoHintsWhenRated => t!(language, refusal_no_hints),
        NoFinishedRound => t!(language, refusal_no_finished_round),
        WhichRound => t!(language, refusal_which_round),
        NoSuchRound => t!(language, refusal_no_such_round),
        RoundNotOver => t!(language, refusal_round_not_over),
        PairNotOver => t!(language, refusal_pair_not_over),
        NoMovesPlayed => t!(language, refusal_no_moves_played),
        PrivateGame => t!(language, refusal_private_game),
        PlayedPrivately => t!(language, refusal_played_privately),
        PuzzleShared => t!(language, refusal_puzzle_shared),
        PuzzleGone => t!(language, refusal_puzzle_gone),

        InRatedRound(game) => t!(language, refusal_in_rated_round, game),
        InRatedPuzzle => t!(language, refusal_in_rated_puzzle),
        InOpenPuzzle => t!(language, refusal_in_open_puzzle),
        WouldAssist(round) => t!(language, analysis_would_assist, game = round.game),
        GameWithOtherOptions => t!(language, refusal_game_with_other_options),
        AnalysisGone => t!(language, refusal_analysis_gone, limit = ANALYSES_KEPT),
        AnalysisMovedOn => t!(language, refusal_analysis_moved_on),

        NotAdmin => t!(language, refusal_not_admin),
        NothingToVoid => t!(language, refusal_nothing_to_void),
        Moderation(ref refusal) => moderation::refusal(language, refusal),
        ExportTooLarge => t!(language, refusal_export_too_large, limit = MAX_EXPORT_ROWS),
        WhichTournamentToExport => t!(language, refusal_which_tournament_to_export),
        ServerExportUnderWay => t!(language, refusal_server_export_under_way),
        Busy => t!(language, refusal_busy),
        Restarting => t!(language, refusal_restarting),
        SlowDown => t!(language, refusal_slow_down),
        ExportUnderWay => t!(language, refusal_export_under_way),
    })
}

fn in_game(language: Language, refused: &RefusalInGame) -> String {
    let link = linked_game(language, refused.game, refused.link);
    let cause = refusal(language, &refused.cause).text;
    t!(language, refusal_in_game, link, cause)
}

fn over(language: Language, closure: Closure) -> String {
    let cause = t!(language, refusal_game_over, closure);
    format!("{cause} {}", t!(language, refusal_start_one))
}
