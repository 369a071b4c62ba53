//! Steps that work in any language. A step with a heading keeps the screen that it leads to.

use std::cell::RefCell;
use std::ops::Deref;

use foxgeese::basics::Key;
use foxgeese::language::Language;
use foxgeese_sandbox::{Actor, Message, Reply, User};

use super::screen::Screen;
use crate::support::{World, club};

/// As long as Discord allows.
pub const LONG_NAMES: [&str; 2] = [
    "Wilhelmina Featherstonehaugh III",
    "Bartholomew Cholmondeley Warners",
];

/// The sandbox knows people by name, so this Ann has a mark that is never shown.
pub const NAMESAKE: &str = "Ann\u{200e}";

pub struct Walk {
    pub language: Language,
    world: World,
    screens: RefCell<Vec<Screen>>,
}

impl Walk {
    pub fn through(area: impl AsyncFnOnce(&Self), language: Language) -> Vec<Screen> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().build().unwrap().block_on(async {
            let others = LONG_NAMES.into_iter().chain([NAMESAKE]).map(User::new);
            let mut world =
                World::without_bot(others.fold(club(), |club, user| club.user(user))).await;
            for user in ["Ann", "Ben", "Cleo", NAMESAKE]
                .into_iter()
                .chain(LONG_NAMES)
            {
                world.set_locale(user, language.key());
            }
            for server in ["Club", "Other club", "No bot"] {
                world.set_server_locale(server, language.key());
            }
            world.start_staged().await;
            let walk = Self {
                language,
                world,
                screens: RefCell::default(),
            };
            area(&walk).await;
            walk.screens.take()
        })
    }

    pub fn keep(&self, screen: Screen) {
        self.screens.borrow_mut().push(screen);
    }

    pub fn show(&self, heading: &str, message: Message) -> Message {
        self.keep(Screen::of_message(heading, &message));
        message
    }

    /// `line` is what follows `/foxgeese `, or a whole command.
    pub async fn run(&self, player: &Actor, line: &str) -> Message {
        self.settled(player.command(&whole(line)).await).await
    }

    /// The command is its own heading.
    pub async fn show_run(&self, player: &Actor, line: &str) -> Message {
        let heading = format!("{}: {}", player.name(), whole(line));
        self.show(&heading, self.run(player, line).await)
    }

    /// Presses the first button whose `custom_id` has these whole parts.
    pub async fn press(&self, player: &Actor, message: &Message, parts: &str) -> Message {
        let id = button_id(message, parts).unwrap_or_else(|| panic!("no {parts} in {message:?}"));
        self.settled(player.click_id(message, id).await).await
    }

    pub async fn show_press(&self, player: &Actor, message: &Message, parts: &str) -> Message {
        let heading = format!("{} presses {parts}", player.name());
        self.show(&heading, self.press(player, message, parts).await)
    }

    pub async fn show_suggestions(&self, player: &Actor, line: &str) {
        let choices = player.autocomplete(&whole(line)).await;
        self.keep(Screen::of_suggestions(
            &format!("{} types {}", player.name(), whole(line)),
            &choices,
        ));
    }

    /// The newest message that everyone sees.
    pub fn board(&self) -> Message {
        self.newest_first().next().unwrap()
    }

    pub fn board_before(&self) -> Message {
        self.newest_first().nth(1).unwrap()
    }

    fn newest_first(&self) -> impl Iterator<Item = Message> {
        let messages = self.messages("general").into_iter().rev();
        messages.filter(|message| !message.is_private())
    }

    pub fn show_board(&self, heading: &str) -> Message {
        self.show(heading, self.board())
    }

    /// Ann, as the geese, against Ben.
    pub async fn begin(&self, options: &str) -> Message {
        let line = format!("challenge opponent:@Ben side:geese {options}");
        self.press(&self.ben, &self.run(&self.ann, &line).await, "accept")
            .await
    }

    /// The players type these moves in turn.
    pub async fn play(&self, players: &[&Actor], moves: &str) -> Message {
        for (player, played) in players.iter().cycle().zip(moves.split_whitespace()) {
            let reply = self.run(player, &format!("move move:{played}")).await;
            assert!(!reply.is_private(), "{played} was not played: {reply:?}");
            self.computer_done().await;
        }
        self.board()
    }

    pub async fn computer_done(&self) {
        let is_thinking = |board: Message| board.button("🔄").is_some();
        self.wait_until(|| !is_thinking(self.board())).await;
        self.settle().await;
    }

    /// Opens the board's menu, and presses a button there.
    pub async fn menu(&self, player: &Actor, parts: &str) -> Message {
        let menu = self.press(player, &self.board(), "more").await;
        self.show_press(player, &menu, parts).await
    }

    /// Boards and notices follow a reply, and must not race with the next step.
    async fn settled(&self, reply: Reply) -> Message {
        // A later step would fail without naming the limit.
        assert_eq!(self.violations(), []);
        self.settle().await;
        reply.message().clone()
    }
}

impl Deref for Walk {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

pub fn button_id<'a>(message: &'a Message, parts: &str) -> Option<&'a str> {
    let mut ids = message.buttons().map(|button| &button.custom_id[..]);
    ids.find(|id| format!("{id}:").contains(&format!(":{parts}:")))
}

pub fn has_link(message: &Message) -> bool {
    message.buttons().any(|button| !button.url.is_empty())
}

fn whole(line: &str) -> String {
    match line.starts_with('/') {
        true => line.to_owned(),
        false => format!("/foxgeese {line}"),
    }
}
