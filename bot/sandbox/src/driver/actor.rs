//! A user in a place, doing what users do.

use std::panic::Location;
use std::sync::Arc;

use super::Reply;
use crate::command::Reading;
use crate::interaction::{Action, Control, Pending};
use crate::state::Shared;
use crate::world::World;
use crate::{Choice, DM, Id, Message, NotSent, Outcome};

/// A user in a place.
///
/// An action is sent when its method is called, and the future only waits for the answer. So two
/// calls before the first `await` race, and the future can be spawned. An action that Discord's own
/// app would not send is a panic.
#[derive(Clone)]
pub struct Actor {
    shared: Arc<Shared>,
    name: String,
    user: Id,
    place: Id,
}

impl Actor {
    #[track_caller]
    pub(super) fn new(shared: &Arc<Shared>, name: &str, place_name: &str) -> Self {
        let user = World::person_id(name);
        let (has_user, place) = shared.read(|state| {
            let place = match place_name {
                DM => Some(World::dm_id(user)),
                _ => state.world.find_place(place_name),
            };
            (state.world.people.contains_key(&user), place)
        });
        assert!(has_user, "there is no user named {name:?}");
        let Some(place) = place else {
            panic!("there is no place named {place_name:?}")
        };
        Self {
            shared: Arc::clone(shared),
            name: name.to_owned(),
            user,
            place,
        }
    }

    /// The user's id.
    pub fn id(&self) -> Id {
        self.user
    }

    /// The user's display name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `<@id>`, which also works as the value of a user option.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.user)
    }

    /// The same user in another place, which may be [`DM`].
    #[track_caller]
    pub fn at(&self, place: &str) -> Self {
        Self::new(&self.shared, &self.name, place)
    }

    /// The same user in the channel or thread with this id, such as a message's `channel`.
    #[track_caller]
    pub fn at_id(&self, place: Id) -> Self {
        self.at(&place.to_string())
    }

    /// Sends a line such as `/quiz start topic:garden birds with:@Ben`.
    ///
    /// A value runs up to the next option's `name:`, or is quoted. The reply is the real answer: after
    /// a deferral, it is what fills or follows it.
    #[track_caller]
    pub fn command(&self, line: &str) -> impl Future<Output = Reply> + use<> {
        self.act(&Action::Type {
            place: self.place,
            line,
            reading: Reading::Checked,
        })
    }

    /// As [`command`](Self::command), and says why if Discord's app would not send the line.
    pub async fn try_command(&self, line: &str) -> Result<Reply, NotSent> {
        let action = Action::Type {
            place: self.place,
            line,
            reading: Reading::Checked,
        };
        Ok(Reply::wait(Pending::send(&self.shared, self.user, &action)?).await)
    }

    /// Sends a command even if it is not offered here, or its options are missing or out of bounds.
    #[track_caller]
    pub fn force_command(&self, line: &str) -> impl Future<Output = Reply> + use<> {
        self.act(&Action::Type {
            place: self.place,
            line,
            reading: Reading::Forced,
        })
    }

    /// The suggestions for the last option of `line`.
    #[track_caller]
    pub fn autocomplete(&self, line: &str) -> impl Future<Output = Vec<Choice>> + use<> {
        let reply = self.act(&Action::Type {
            place: self.place,
            line,
            reading: Reading::Autocomplete,
        });
        let (shared, caller) = (Arc::clone(&self.shared), Location::caller());
        async move {
            match reply.await.outcome {
                Outcome::Choices(choices) => choices,
                other => panic!(
                    "no suggestions at {caller}: {other:?}\n{}",
                    shared.situation()
                ),
            }
        }
    }

    /// Presses the button with this label or emoji. `message` may be out of date, or even deleted.
    #[track_caller]
    pub fn click(&self, message: &Message, label: &str) -> impl Future<Output = Reply> + use<> {
        let button = message
            .button(label)
            .filter(|it| !it.disabled && it.url.is_empty());
        let Some(button) = button else {
            panic!("no button {label:?} can be pressed in {message:?}")
        };
        self.click_id(message, &button.custom_id)
    }

    /// Presses a button with any `custom_id`, whether or not the message has it.
    #[track_caller]
    pub fn click_id(
        &self,
        message: &Message,
        custom_id: &str,
    ) -> impl Future<Output = Reply> + use<> {
        self.act(&Action::Use {
            message,
            custom_id,
            control: Control::Button,
        })
    }

    /// Picks the menu entry with this value, or else this label.
    #[track_caller]
    pub fn select(&self, message: &Message, entry: &str) -> impl Future<Output = Reply> + use<> {
        let found = (message.selects().filter(|select| !select.disabled))
            .flat_map(|select| select.options.iter().map(move |option| (select, option)))
            .filter(|(_, option)| option.value == entry || option.label == entry)
            .min_by_key(|(_, option)| option.value != entry);
        let Some((select, option)) = found else {
            panic!("no menu offers {entry:?} in {message:?}")
        };
        self.select_id(message, &select.custom_id, &option.value)
    }

    /// Picks somebody from the message's menu of people.
    #[track_caller]
    pub fn select_user(&self, message: &Message, user: Id) -> impl Future<Output = Reply> + use<> {
        let Some(select) = message.user_selects().find(|select| !select.disabled) else {
            panic!("there is no menu of people in {message:?}")
        };
        self.select_id(message, &select.custom_id, &user.to_string())
    }

    /// Picks any value from a menu with any `custom_id`.
    #[track_caller]
    pub fn select_id(
        &self,
        message: &Message,
        custom_id: &str,
        value: &str,
    ) -> impl Future<Output = Reply> + use<> {
        self.act(&Action::Use {
            message,
            custom_id,
            control: Control::Select { value },
        })
    }

    /// The names of the commands that this user is offered here.
    pub fn offered_commands(&self) -> Vec<String> {
        self.shared
            .read(|state| match state.visitor(self.user, self.place) {
                Ok((person, place)) => state
                    .offered(person, place)
                    .map(|it| it.name.clone())
                    .collect(),
                Err(_) => Vec::new(),
            })
    }

    /// What this user can see here, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.shared.read(|state| {
            let all = state.messages.in_channel(self.place);
            all.filter(|message| message.is_visible_to(self.user))
                .cloned()
                .collect()
        })
    }

    /// Waits until this user can see a message here that is `wanted`, and returns the newest such.
    #[track_caller]
    pub fn sees(&self, wanted: impl Fn(&Message) -> bool) -> impl Future<Output = Message> {
        let find = move || self.messages().into_iter().rfind(|message| wanted(message));
        self.shared.wait_for(Location::caller(), find)
    }

    /// How many messages have pinged this user anywhere, deleted ones included.
    pub fn pings(&self) -> usize {
        self.shared
            .read(|state| state.world.people.get(&self.user).map_or(0, |it| it.pings))
    }

    #[track_caller]
    fn act(&self, action: &Action) -> impl Future<Output = Reply> + use<> {
        match Pending::send(&self.shared, self.user, action) {
            Ok(pending) => Reply::wait(pending),
            Err(reason) => panic!("{} cannot do that: {reason}", self.name),
        }
    }
}
