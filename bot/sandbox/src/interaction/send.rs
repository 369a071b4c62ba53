//! The user's side: a command or a click becomes `INTERACTION_CREATE`.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::store::{Interaction, Kind, Progress, Stage, TOKEN_LIFE, TOKEN_PREFIX};
use crate::command::{Line, Reading, Scene};
use crate::message::{MAX_FILE_BYTES, Origin};
use crate::state::State;
use crate::world::{Person, Place};
use crate::{Command, Id, Message, NotSent, OptionKind, Permissions, wire};

const GUEST_FOLLOW_UPS: u8 = 5;

/// What a user does.
pub(crate) enum Action<'a> {
    Type {
        place: Id,
        line: &'a str,
        reading: Reading,
    },
    /// `message` is as the user saw it, which may be out of date.
    Use {
        message: &'a Message,
        custom_id: &'a str,
        control: Control<'a>,
    },
}

pub(crate) enum Control<'a> {
    Button,
    Select { value: &'a str },
}

/// The parts of an interaction that depend on the action.
struct Content {
    kind: Kind,
    data: Value,
    message: Option<Value>,
    command: Option<String>,
    installer: Option<Id>,
}

impl State {
    /// A user in a place where they can be.
    pub fn visitor(&self, user: Id, place: Id) -> Result<(&Person, &Place), NotSent> {
        let person = self.world.people.get(&user).filter(|person| !person.bot);
        let person = person.ok_or_else(|| NotSent("There is no such user.".into()))?;
        let place = self
            .world
            .places
            .get(&place)
            .filter(|place| self.world.can_see(user, place));
        Ok((
            person,
            place.ok_or_else(|| NotSent("There is no such channel.".into()))?,
        ))
    }

    pub fn offered<'a>(
        &'a self,
        person: &'a Person,
        place: &'a Place,
    ) -> impl Iterator<Item = &'a Command> {
        self.commands
            .all()
            .filter(|command| command.is_offered(person, place, &self.world))
    }

    pub(super) fn send(
        &mut self,
        user: Id,
        action: &Action,
        listener: &Arc<mpsc::UnboundedSender<Progress>>,
    ) -> Result<Id, NotSent> {
        let id = self.ids.next();
        let channel = match action {
            Action::Type { place, .. } => *place,
            Action::Use { message, .. } => message.channel,
        };
        let (person, place) = self.visitor(user, channel)?;
        if place.locked {
            return Err(NotSent("This thread is locked.".into()));
        }
        // Discord's app reopens an archived thread first, in the user's own name.
        let held = self.world.permissions(user, place);
        if place.archived && !held.allow(Permissions::SEND_MESSAGES_IN_THREADS) {
            return Err(NotSent("This thread is archived.".into()));
        }
        let content = match action {
            Action::Type { line, reading, .. } => self.typed(person, place, line, *reading)?,
            Action::Use {
                message,
                custom_id,
                control,
            } => self.used(user, place, message, custom_id, control)?,
        };
        let (kind, installer, command) = (content.kind, content.installer, content.command.clone());
        let event = self.event(id, person, place, content);
        #[cfg(feature = "faults")]
        let event = self
            .faults
            .rewrite
            .iter()
            .fold(event, |mut event, rewrite| {
                rewrite(&mut event);
                event
            });

        let (guild, is_guest) = (place.guild, !self.world.has_bot(place));
        let may_show_apps = self
            .world
            .permissions(user, place)
            .allow(Permissions::USE_EXTERNAL_APPS);
        let link = match self.application.has_endpoint_url() {
            true => None,
            false => self.sessions.dispatch(guild, "INTERACTION_CREATE", &event),
        };
        self.note_activity(channel, &[]);
        self.interactions.insert(Interaction {
            kind,
            origin: Origin {
                interaction: id,
                user,
                command,
                installer,
            },
            channel,
            sent: Instant::now(),
            token_life: TOKEN_LIFE,
            link,
            stage: Stage::Sent,
            forced_private: is_guest && guild.is_some() && !may_show_apps,
            follow_ups_left: is_guest.then_some(GUEST_FOLLOW_UPS),
            excused: false,
            listener: Arc::downgrade(listener),
        });
        Ok(id)
    }

    fn typed(
        &self,
        person: &Person,
        place: &Place,
        line: &str,
        reading: Reading,
    ) -> Result<Content, NotSent> {
        let line = match reading {
            Reading::Forced => Line::parse(line, self.commands.all())?,
            _ => Line::parse(line, self.offered(person, place))?,
        };
        let focused = line
            .arguments
            .last()
            .map_or(OptionKind::String, |last| last.option.kind);
        let by_own_install =
            line.leaf.command.is_installed_by(person) || !self.world.has_commands(place);
        Ok(Content {
            kind: if reading == Reading::Autocomplete {
                Kind::Autocomplete(focused)
            } else {
                Kind::Command
            },
            data: line.data(
                reading,
                &Scene {
                    world: &self.world,
                    caller: person.id,
                    place,
                },
            )?,
            message: None,
            command: Some(line.leaf.name()),
            installer: by_own_install.then_some(person.id),
        })
    }

    fn used(
        &self,
        user: Id,
        place: &Place,
        seen: &Message,
        custom_id: &str,
        control: &Control,
    ) -> Result<Content, NotSent> {
        if !seen.is_visible_to(user) {
            return Err(NotSent(
                "That message is another user's private reply.".into(),
            ));
        }
        let message = self.messages.get(seen.id).map_or(seen, Arc::as_ref);
        Ok(Content {
            kind: Kind::Click {
                message: message.id,
            },
            data: match control {
                Control::Button => json!({ "component_type": 2, "custom_id": custom_id }),
                Control::Select { value }
                    if seen.user_selects().any(|it| it.custom_id == custom_id) =>
                {
                    let picked = value
                        .parse()
                        .map_err(|_| NotSent("There is no such user.".into()))?;
                    let mut data =
                        json!({ "component_type": 5, "custom_id": custom_id, "values": [value] });
                    let scene = Scene {
                        world: &self.world,
                        caller: user,
                        place,
                    };
                    scene.resolve(OptionKind::User, picked, &mut data);
                    data
                }
                Control::Select { value } => {
                    json!({ "component_type": 3, "custom_id": custom_id, "values": [value] })
                }
            },
            message: Some(self.message_json(message)),
            command: None,
            // Whoever clicks, it is the installation behind the message that allows it.
            installer: message.origin.as_ref().and_then(|origin| origin.installer),
        })
    }

    fn event(&self, id: Id, person: &Person, place: &Place, content: Content) -> Value {
        let mut owners = json!({});
        if self.world.has_commands(place) {
            owners["0"] = json!(place.guild.unwrap_or_default());
        }
        if let Some(installer) = content.installer {
            owners["1"] = json!(installer);
        }
        let mut event = json!({
            "id": id,
            "application_id": self.world.bot,
            "type": match content.kind {
                Kind::Command => 2,
                Kind::Click { .. } => 3,
                Kind::Autocomplete(_) => 4,
            },
            "token": format!("{TOKEN_PREFIX}{id}"),
            "version": 1,
            "channel_id": place.id,
            "channel": self.channel_json(place),
            "context": place.context(),
            "authorizing_integration_owners": owners,
            "app_permissions": self.world.bot_permissions(place),
            "attachment_size_limit": MAX_FILE_BYTES,
            "locale": person.locale,
            "entitlements": [],
        });
        event["data"] = content.data;
        if let Some(message) = content.message {
            event["message"] = message;
        }
        if let Some(guild) = self.world.guild_of(place) {
            event["guild_id"] = json!(guild.id);
            event["guild"] = json!({ "id": guild.id, "locale": guild.locale, "features": [] });
            event["guild_locale"] = json!(guild.locale);
            event["member"] = wire::member_in(person, place, &self.world).into();
        } else {
            event["user"] = wire::user(person);
        }
        event
    }
}
