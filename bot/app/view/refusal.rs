//! Refusals in words. Each names its cause, and says what to do next.

use foxgeese_engine::{Illegal, MAX_TYPED_CHARS, Move};

use super::Message;
use super::words::{self, count, joined, offer_name, relative};
use crate::game::{Closure, MAX_OPEN_GAMES, OfferKind, Refusal};

const START_ONE: &str = "Start a game with `/foxgeese play` or `/foxgeese challenge`.";

pub fn refusal(refusal: &Refusal) -> Message {
    Message::plain(reason(refusal))
}

/// For a fault of ours. The log has the cause.
pub fn apology() -> Message {
    Message::plain(
        "Sorry, something went wrong on my side. Your games are safe. Please try again in a moment.",
    )
}

fn reason(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        NoSuchGame => "There is no such game here. `/foxgeese games` lists yours.".into(),
        NoOpenGame => format!("You have no game in play here. {START_ONE}"),
        WhichGame(ids) => format!(
            "Which game? You have several in other channels: {}. Run the command again, and pick one under `game`.",
            joined(ids, ", ")
        ),
        UnknownButton => "I do not know that button. `/foxgeese resume` posts a fresh board.".into(),
        UnknownCommand => "I do not know that command. `/foxgeese help` shows what I can do.".into(),
        BadOption(name) => format!("I cannot use that value for `{name}`. Pick one of those that Discord suggests."),

        ChallengedSelf => "You cannot challenge yourself. To move both sides, use `/foxgeese hotseat`.".into(),
        ChallengedBot => "That is a bot account, and cannot accept. Challenge a person, or use `/foxgeese play`.".into(),
        ChallengedThisBot => "Gladly! To play me, use `/foxgeese play` and pick a side and a level.".into(),
        ChallengesOff => "That player has turned challenges off. `/foxgeese open` lets anyone accept.".into(),
        RematchesOff => "That player has turned challenges off, and so rematch offers too. They can still offer you one.".into(),
        AlreadyChallenged(id) => format!(
            "Your challenge to that player is still waiting, as game {id}. Wait for their answer, or cancel it first."
        ),
        NobodyHere => "Nobody else can come into this DM. Challenge a friend in a server or a chat with them, \
                       or use `/foxgeese play`.".into(),
        UnseenChallenge => "Nobody else would see your game, because you lack the Use External Apps permission \
                            here. Ask an admin for it or to add the bot, or challenge your friend in a DM.".into(),
        TooManyGames => format!(
            "You have {MAX_OPEN_GAMES} open games here, which is the limit. `/foxgeese games` lists them. \
             Close one with `/foxgeese resign`, or with More and then Abandon on a solo board."
        ),
        OpponentHasTooManyGames => format!("Your opponent has {MAX_OPEN_GAMES} open games. Try again when they have closed one."),
        OwnChallenge => "This is your own challenge. Wait for an answer, or tap Cancel.".into(),
        NotYourChallenge => "This challenge is for somebody else. Make your own with `/foxgeese open`.".into(),
        NotTheChallenger => "Only the challenger can cancel. If it is meant for you, tap Decline.".into(),
        AlreadyAccepted => "This challenge has already been accepted. Make another with `/foxgeese open`.".into(),
        SequelBegun(id) => format!("You have already gone on, in game {id}. `/foxgeese games` links to your open games."),
        NoRematch => format!("This game cannot be played again. {START_ONE}"),

        NotYourGame => "You are not playing in this game. Start your own with `/foxgeese play`.".into(),
        NotBegun => "That challenge has not been accepted yet. The board appears when it is. If you mean another game, pick it under `game`.".into(),
        NotYourTurn(side) => format!("It is not your turn. You play the {side}; wait for the {} to move.", side.other()),
        ComputerThinking => "It is not your turn: the computer is thinking. Its move follows in a moment.".into(),
        Outdated => "That board was out of date, so nothing was played. Look at it again, and then move.".into(),
        RoundOver => "That round is over. The match goes on in a newer board; `/foxgeese resume` brings it here.".into(),
        GameOver(closure) => format!("{} {START_ONE}", over(*closure)),
        Illegal(illegal) => rule_broken(*illegal, None),
        TypedMove { cause, example } => rule_broken(*cause, Some(*example)),
        TypedUndo { example } => format!(
            "Nothing was played. To take a move back, use `/foxgeese undo`. To make one, type it like `{example}`."
        ),
        NothingToUndo => "There is no move of yours to take back in this round.".into(),
        OfferPending { kind, yours: true } => format!("Your {} is still waiting for an answer.", offer_name(*kind)),
        OfferPending { kind, yours: false } => format!("Answer your opponent's {} first, with Accept or Decline.", offer_name(*kind)),
        AlreadyAsked(OfferKind::Rematch) => "You have made your rematch offer, and it was declined or withdrawn. Your opponent can still offer one.".into(),
        AlreadyAsked(kind) => format!("Your {} was declined or withdrawn. You can ask again after the next move.", offer_name(*kind)),
        DrawOfferTooSoon(to_go) => format!("You offered a draw not long ago. You can offer another after {}.", count(*to_go, "more move", "more moves")),
        OwnOffer(OfferKind::Rematch) => "That is your own offer. Wait for an answer, or tap Withdraw.".into(),
        OwnOffer(_) => "That is your own offer. Wait for an answer, or withdraw it under More.".into(),
        OfferGone => "That offer is no longer open. Carry on from the board as it is now.".into(),
        CannotAbandon => "A game between people cannot be abandoned. Offer a draw, or resign.".into(),
        OpponentMayReturn(until) => format!("Your opponent has a week to move. You can end the game with no result {}.", relative(*until)),

        NoHintsWhenRated => "There are no hints in a rated round. Afterwards, `/foxgeese review` shows the better moves.".into(),
        NoFinishedRound => format!("You have not finished a round here yet. {START_ONE}"),
        WhichRound => "Which round? You have finished several in other channels. Run the command again, and pick one under `game`.".into(),
        NoSuchRound => "That game has no such round. Pick one of those that Discord suggests under `game`.".into(),
        RoundNotOver => "That round is still being played. Ask again when it is over.".into(),
        NoMovesPlayed => "No move was played in that round, so there is nothing to show. Pick another under `game`.".into(),
        PrivateGame => format!("Outside a server, only a game's players can look back at it. {START_ONE}"),
        PuzzleShared => "You have already shared this puzzle. Solve the next day's to share again.".into(),
        PuzzleGone => "That puzzle is no longer open. `/foxgeese puzzle` has today's.".into(),

        NotAdmin => "That needs the Manage Server permission. Ask somebody who has it.".into(),
        NothingToVoid => "That game has no result to void. To stop a game in play, use `/foxgeese-admin end`.".into(),
        Busy => "I have too much to do just now, so nothing was done. Please ask again in a minute.".into(),
        Restarting => "I am restarting, and could not finish that. Your games are safe. Please ask again in a minute.".into(),
        SlowDown => "Please slow down. Wait a second, then try again.".into(),

        ExportUnderWay => "Your data is already on its way. The file follows in a moment.".into(),
    }
}

fn over(closure: Closure) -> &'static str {
    match closure {
        Closure::Declined => "That challenge was declined.",
        Closure::Withdrawn => "That challenge was cancelled.",
        Closure::Expired => "That challenge has expired.",
        Closure::Unplayable => {
            "That game ended with no result, because I could not reach its players."
        }
        Closure::EndedByAdmin => "That game is over: a server admin ended it.",
        Closure::PlayedOut
        | Closure::Forfeited
        | Closure::NeverStarted
        | Closure::Abandoned
        | Closure::OpponentLeft => "That game is over.",
    }
}

fn rule_broken(illegal: Illegal, legal: Option<Move>) -> String {
    use Illegal::*;
    let cause = match illegal {
        GameOver => return format!("That game is over. {START_ONE}"),
        NotAMove { example } => {
            return format!(
                "That is not a move I can read. Type one like `{example}`, or use the buttons."
            );
        }
        MustCapture { example } => {
            return format!(
                "A capture is compulsory in these rules. Jump a goose, as in `{example}`."
            );
        }
        MustContinue { at, example } => {
            return format!(
                "The chain must go on: the fox can jump again from {at}. Name every landing, as in `{example}`."
            );
        }
        Ambiguous { from, to } => {
            let example = from.into_iter().next().unwrap_or(to);
            return format!(
                "More than one goose can go to {to}: {}. Say which, as in `{example}-{to}`.",
                words::points(from)
            );
        }
        TooLong => format!("A move has at most {MAX_TYPED_CHARS} characters."),
        NotAPoint { file, rank } => format!("{file}{rank} is not a point of the board."),
        OffBoard { from } => format!("The board ends that way from {from}."),
        Unreachable { to } => format!("No goose can reach {to} in one step."),
        ThatIsTheFox { at } => format!("That is the fox on {at}, and the geese are to move."),
        ThatIsAGoose { at } => format!("That is a goose on {at}, and the fox is to move."),
        NoGoose { at } => format!("No goose stands on {at}."),
        NoFox { at, fox } => format!("The fox is on {fox}, not on {at}."),
        Occupied { at } => {
            format!("The point {at} is occupied, and a piece must land on an empty one.")
        }
        NoDiagonals => "There are no diagonals in these rules.".into(),
        NoLine { from, to } => format!("No line joins {from} and {to}."),
        Backward => "Geese do not move backward in these rules, only forward or sideways.".into(),
        GooseTooFar => "A goose moves one point, and never jumps.".into(),
        FoxTooFar { from, to } => {
            format!("The fox cannot get from {from} to {to} in one step or jump.")
        }
        NothingToJump { over } => format!("There is no goose on {over} to jump."),
        NoLanding { over } => {
            format!("The goose on {over} has no empty point behind it, so it cannot be jumped.")
        }
        OneJumpATurn => "The fox makes only one jump a turn in these rules.".into(),
        StepInChain => "A step is a whole turn; only jumps make a chain.".into(),
    };
    match legal {
        Some(legal) => format!("{cause} Type a move like `{legal}`, or use the buttons."),
        None => format!("{cause} Use the buttons under the board."),
    }
}
