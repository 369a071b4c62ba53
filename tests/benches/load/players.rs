//! Two people who play each other by button, game after game.

use std::time::Duration;

use foxgeese::basics::Key;
use foxgeese_engine::{History, Move, Position, RuleSet, Side};
use foxgeese_sandbox::{Actor, Message};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::hall::Hall;
use crate::wording::{self, label};

/// After this long a player is told that their click failed, and taps again.
const TIME_TO_FAIL: Duration = Duration::from_secs(3);

pub struct Pair {
    /// Clicks that Discord gave up on, because the answer and the deferral beside it were both slow.
    pub failed_clicks: usize,
    geese: Actor,
    fox: Actor,
    board: Message,
    history: History,
    luck: ChaCha8Rng,
}

impl Pair {
    pub async fn seated(hall: &Hall, number: usize) -> Self {
        let mut pair = Self {
            failed_clicks: 0,
            geese: hall.player(2 * number),
            fox: hall.player(2 * number + 1),
            board: Message::default(),
            history: start(),
            luck: ChaCha8Rng::seed_from_u64(number as u64),
        };
        pair.begin().await;
        pair
    }

    async fn begin(&mut self) {
        let line = format!(
            "/foxgeese challenge opponent:{} side:geese",
            self.fox.mention()
        );
        let challenge = self.geese.command(&line).await;
        self.board = self
            .fox
            .click(challenge.message(), label!(button_accept))
            .await
            .message()
            .clone();
        self.history = start();
    }

    /// Plays a random move, and gives the time of each click: one for the fox, two for a goose.
    /// The fox seldom jumps, or rounds would be far shorter than real ones.
    pub async fn play(&mut self) -> Vec<Duration> {
        let weight = |play: &Move| if play.is_jump() { 1 } else { 5 };
        let played = *self
            .history
            .legal_moves()
            .choose_weighted(&mut self.luck, weight)
            .unwrap();
        let player = match self.history.position().turn() {
            Side::Geese => &self.geese,
            Side::Fox => &self.fox,
        };
        // By their ids, so that any release can be measured.
        let label_of = |board: &Message, action: &str| {
            let mut buttons = board.buttons();
            let button = buttons.find(|it| it.custom_id.ends_with(action));
            button.map(|it| it.label.clone())
        };
        let (from, direction) = (played.from(), played.hops().next().unwrap().direction);
        let hop = format!(":hop:{from}:{}", direction.key());
        let picks = [format!(":pick:{from}"), ":pick:rest".to_owned()];
        let has = |action: &String| label_of(&self.board, action).is_some();
        let pick = picks.into_iter().find(has).filter(|_| !has(&hop));
        let mut times = Vec::new();
        for action in pick.into_iter().chain([hop]) {
            let (label, mut lost) = (&label_of(&self.board, &action).unwrap(), Duration::ZERO);
            let mut reply = player.click(&self.board, label).await;
            if reply.is_failed() {
                self.failed_clicks += 1;
                lost = TIME_TO_FAIL;
                reply = player.click(&self.board, label).await;
            }
            assert!(
                reply.is_update() && reply.message().picture().is_some(),
                "{reply:?}"
            );
            times.push(lost + reply.answered_in);
            self.board = reply.message().clone();
        }
        let words = self.board.text() + &self.board.picture().unwrap().description;
        assert!(words.contains(&played.to_string()), "{:?}", self.board);
        self.history.play(played).unwrap();
        if self.history.outcome().is_some() {
            self.begin().await;
        }
        times
    }
}

fn start() -> History {
    History::new(Position::start(RuleSet::Classic, Side::Geese))
}
