//! An analysis board as its owner meets it: one private message, which every tap changes.

use std::fmt;

use foxgeese_engine::{History, Move, Position, RuleSet, Side};

use super::wording::{self, label, m, wanted};
use super::{Actor, Message, Reads, Reply, alt_text, pieces_in_words, press, taps_for};

pub struct Analysis {
    player: Actor,
    pub message: Message,
}

/// These moves from the rule set's start, the geese first.
pub fn after_moves(rule_set: RuleSet, moves: &str) -> History {
    let mut history = History::new(Position::start(rule_set, Side::Geese));
    for played in moves.split_whitespace() {
        history.play(played.parse().unwrap()).unwrap();
    }
    history
}

pub fn classic_after(moves: &str) -> Position {
    after_moves(RuleSet::Classic, moves).position()
}

impl Analysis {
    pub async fn open(player: &Actor, options: &str) -> Self {
        let reply = player.command(&format!("/foxgeese analyse {options}"));
        Self::of(player, &reply.await)
    }

    #[track_caller]
    pub fn of(player: &Actor, reply: &Reply) -> Self {
        Self {
            player: player.clone(),
            message: reply.says_privately(m!(analysis_verdict)).message().clone(),
        }
    }

    /// For a tap that may be refused. The board stays as it is.
    pub async fn try_press(&self, label: &str) -> Reply {
        press(&self.player, &self.message, label).await
    }

    pub async fn press(&mut self, label: &str) -> &mut Self {
        let reply = self.try_press(label).await;
        self.take(reply)
    }

    pub async fn choose(&mut self, entry: &str) -> &mut Self {
        let reply = self.player.select(&self.message, entry).await;
        self.take(reply)
    }

    /// Taps each move up to its last landing. A chain that may go on is left open.
    pub async fn play(&mut self, moves: &str) -> &mut Self {
        for played in moves.split_whitespace() {
            let played: Move = played.parse().unwrap();
            for label in taps_for(&self.message, played) {
                self.press(&label).await;
            }
        }
        self
    }

    #[track_caller]
    pub fn stands_at(&self, position: Position) -> &Self {
        let (shown, wanted) = (alt_text(&self.message), pieces_in_words(position));
        assert!(shown.starts_with(&wanted), "expected {wanted} in {self:?}");
        self
    }

    /// The move that the arrow shows.
    #[track_caller]
    pub fn best(&self) -> Move {
        let arrow = m!(alt_arrow, arrow = wanted()).read(alt_text(&self.message));
        arrow.unwrap().parse().unwrap()
    }

    pub async fn press_best(&mut self) -> &mut Self {
        self.press(label!(button_best_move)).await
    }

    #[track_caller]
    fn take(&mut self, reply: Reply) -> &mut Self {
        assert!(reply.is_update(), "{reply:?}");
        *self = Self::of(&self.player, &reply);
        self
    }
}

impl Reads for Analysis {
    fn shown(&self) -> &Message {
        &self.message
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}
