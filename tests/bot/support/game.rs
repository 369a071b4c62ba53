//! A game as its players meet it: through its messages alone.

use std::cmp::Reverse;
use std::sync::LazyLock;

use foxgeese_engine::{Move, Point, Position, Side};

use super::wording::{self, Wording, label, m, wanted};
use super::{Actor, Message, Reads, Reply, TEN_PLIES};

pub struct Game {
    pub number: u64,
    pub geese: Actor,
    pub fox: Actor,
}

pub fn alt_text(message: &Message) -> &str {
    &message
        .picture()
        .unwrap_or_else(|| panic!("no picture in {message:?}"))
        .description
}

/// The text of a replay's file.
pub fn record_in(replay: &Message) -> &str {
    let file = replay.files.iter().find(|file| file.name.ends_with(".txt"));
    str::from_utf8(&file.unwrap().bytes).unwrap()
}

/// How the alt text of this position's board begins.
pub fn pieces_in_words(position: Position) -> String {
    let (fox, mut geese) = (position.fox(), Vec::from_iter(position.geese()));
    geese.sort_by_key(|goose| (Reverse(goose.rank()), goose.file()));
    let geese: Vec<String> = geese.iter().map(Point::to_string).collect();
    let geese = match &geese[..] {
        [] => label!(alt_no_geese),
        _ => label!(alt_geese, points = geese.join(", ")),
    };
    format!("{} {geese}", label!(alt_fox, at = fox))
}

pub fn number(message: &Message) -> Option<u64> {
    static NAME: LazyLock<Wording> = LazyLock::new(|| m!(game_name, game = wanted()));
    let footer = &message.embeds.first()?.footer.as_ref()?.text;
    let name = footer.lines().last()?.split(" · ").next()?;
    NAME.read(name).filter(|_| name == *NAME)?.parse().ok()
}

/// The point that a button steps or jumps to, or picks.
pub fn point_of(label: &str) -> Option<Point> {
    let jump = m!(button_jump, to = wanted());
    jump.read(label).unwrap_or(label).parse().ok()
}

/// The label of a goose's step, as in `c3↑`. It panics for a jump.
pub fn step_label(played: Move) -> String {
    let (from, to) = (played.from(), played.to());
    let arrows = [['↙', '↓', '↘'], ['←', ' ', '→'], ['↖', '↑', '↗']];
    let (row, column) = (to.rank() + 1 - from.rank(), to.file() + 1 - from.file());
    format!("{from}{}", arrows[usize::from(row)][usize::from(column)])
}

/// Whether the button moves a piece, or picks one.
pub fn is_move_label(label: &str) -> bool {
    point_of(label.trim_end_matches(|it| ('←'..='↙').contains(&it))).is_some()
}

/// The labels that play a move on `message`. A landing is named by its point, also if it is a jump.
pub fn taps_for(message: &Message, played: Move) -> Vec<String> {
    let (from, labels) = (played.from().to_string(), message.labels());
    if !played.is_jump() && labels.contains(&&step_label(played)[..]) {
        return vec![step_label(played)];
    }
    if let Some(&more) = labels.iter().find(|label| label.starts_with('+')) {
        return vec![more.to_owned(), step_label(played)];
    }
    let pick = labels.contains(&&from[..]).then_some(from);
    let landings = played.hops().map(|hop| hop.to.to_string());
    pick.into_iter().chain(landings).collect()
}

/// Presses a button. A point also stands for the jump to it, and for picking the goose on it, which is the
/// button that a board with two taps has in place of that goose's steps.
pub async fn press(player: &Actor, message: &Message, label: &str) -> Reply {
    let (label, hop) = (or_jump(message, label), format!(":hop:{label}:"));
    let step = message
        .buttons()
        .find_map(|it| it.custom_id.split_once(&hop));
    match step.filter(|_| message.button(label).is_none()) {
        Some((board, _)) => (player.click_id(message, &format!("{board}:pick:{label}"))).await,
        None => player.click(message, label).await,
    }
}

/// `label`, or the label of the jump to that point if `message` has one.
fn or_jump<'a>(message: &Message, label: &'a str) -> &'a str {
    let jump = label!(button_jump, to = label);
    message.button(jump).map_or(label, |_| jump)
}

/// The lines between the picture and the buttons, without the last, which names the game.
pub fn news(message: &Message) -> Vec<&str> {
    let mut lines: Vec<&str> = message.embeds[0]
        .footer
        .as_ref()
        .unwrap()
        .text
        .lines()
        .collect();
    lines.pop();
    lines
}

/// Plays a `classic` move on a tutorial's or a puzzle's message.
pub async fn tap_on(player: &Actor, message: &Message, played: Move) -> Message {
    let mut shown = message.clone();
    for label in taps_for(message, played) {
        let reply = press(player, &shown, &label).await;
        assert!(reply.is_update() && reply.is_private(), "{reply:?}");
        shown = reply.message().clone();
    }
    shown
}

impl Game {
    /// The game that `message` is a board of.
    #[track_caller]
    pub fn of(message: &Message, geese: &Actor, fox: &Actor) -> Self {
        let number = number(message).unwrap_or_else(|| panic!("not a board: {message:?}"));
        Self {
            number,
            geese: geese.clone(),
            fox: fox.clone(),
        }
    }

    /// `geese` challenges, with these further options, and `fox` accepts.
    pub async fn between(geese: &Actor, fox: &Actor, options: &str) -> Self {
        let challenge = geese
            .command(&format!(
                "/foxgeese challenge opponent:{} side:geese {options}",
                fox.mention()
            ))
            .await;
        let board = fox.click(challenge.message(), label!(button_accept)).await;
        Self::of(board.says(m!(board_title)).message(), geese, fox)
    }

    /// A game with one account in it: `play …` or `hotseat …`.
    pub async fn alone(player: &Actor, command: &str) -> Self {
        Self::of(
            player
                .command(&format!("/foxgeese {command}"))
                .await
                .message(),
            player,
            player,
        )
    }

    /// A rated round that `loser`, as the fox, resigns. Gives the final board.
    pub async fn won_by(winner: &Actor, loser: &Actor, options: &str) -> Message {
        let game = Self::between(winner, loser, options).await;
        game.type_all(TEN_PLIES).await;
        game.command(loser, "resign").await.message().clone()
    }

    pub fn swap_sides(&mut self) {
        std::mem::swap(&mut self.geese, &mut self.fox);
    }

    /// The game's messages in its channel, oldest first.
    pub fn boards(&self) -> Vec<Message> {
        self.geese
            .messages()
            .into_iter()
            .filter(|message| number(message) == Some(self.number))
            .collect()
    }

    #[track_caller]
    pub fn board(&self) -> Message {
        self.boards().pop().expect("the game has no board here")
    }

    /// Waits for a board that holds `wording`.
    pub async fn shows(&self, wording: Wording) -> Message {
        self.geese
            .sees(|message| number(message) == Some(self.number) && message.holds(wording.clone()))
            .await
    }

    /// `None` once the round is over.
    pub fn turn(&self) -> Option<Side> {
        let title = &self.board().embeds[0].title;
        Side::ALL
            .into_iter()
            .find(|side| title.as_str() == m!(board_title, side = side))
    }

    pub fn mover(&self) -> &Actor {
        if self.turn() == Some(Side::Fox) {
            &self.fox
        } else {
            &self.geese
        }
    }

    pub async fn click(&self, player: &Actor, label: &str) -> Reply {
        press(player, &self.board(), label).await
    }

    pub async fn command(&self, player: &Actor, subcommand: &str) -> Reply {
        player
            .command(&format!("/foxgeese {subcommand} game:{}", self.number))
            .await
    }

    /// Presses a button behind `More`.
    pub async fn menu(&self, player: &Actor, label: &str) -> Reply {
        player
            .click(
                self.click(player, label!(button_more)).await.message(),
                label,
            )
            .await
    }

    /// Plays a move by button, and gives the reply to its last tap.
    pub async fn tap(&self, played: &str) -> Reply {
        let (played, player): (Move, _) = (played.parse().unwrap(), self.mover());
        let mut reply = None;
        for label in taps_for(&self.board(), played) {
            reply = Some(self.click(player, &label).await);
        }
        let reply = reply.unwrap();
        let reply = if reply.message().button(label!(button_stop)).is_some() {
            self.click(player, label!(button_stop)).await
        } else {
            reply
        };
        assert!(reply.is_update(), "{played} was not played: {reply:?}");
        reply
    }

    pub async fn type_move(&self, played: &str) -> Reply {
        self.command(self.mover(), &format!("move move:{played}"))
            .await
    }

    /// On a busy machine the computer's reply may come in an update of its own.
    async fn computer_done(&self) {
        let is_ours = |message: &Message| number(message) == Some(self.number);
        let is_thinking = || {
            self.boards()
                .last()
                .is_some_and(|board| board.button(label!(button_refresh)).is_some())
        };
        self.geese
            .sees(|message| is_ours(message) && !is_thinking())
            .await;
    }

    pub async fn tap_all(&self, moves: &str) {
        for played in moves.split_whitespace() {
            self.computer_done().await;
            self.tap(played).await;
        }
        self.computer_done().await;
    }

    pub async fn type_all(&self, moves: &str) {
        for played in moves.split_whitespace() {
            self.computer_done().await;
            let reply = self.type_move(played).await;
            assert!(reply.is_public(), "{played} was not played: {reply:?}");
        }
        self.computer_done().await;
    }
}
