//! Gives every interaction as JSON, so that one reader serves whether or not serenity's model took it.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serenity::all::{Event, Interaction, InteractionType};

/// serenity leaves the type out when it writes an interaction.
#[derive(Serialize)]
struct WithType {
    #[serde(rename = "type")]
    kind: InteractionType,
    #[serde(flatten)]
    interaction: Interaction,
}

/// Returns `None` for any other event.
pub fn json_of(event: Event) -> Option<Box<RawValue>> {
    let json = match event {
        Event::InteractionCreate(event) => to_raw_value(&WithType {
            kind: event.interaction.kind(),
            interaction: event.interaction,
        }),
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
            tracing::debug!("serenity's model refused an interaction; reading it as it came");
            to_raw_value(&event.value)
        }
        _ => return None,
    };
    json.inspect_err(|error| tracing::error!(%error, "an interaction could not be read"))
        .ok()
}
