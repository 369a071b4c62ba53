//! What is read from an interaction, as Discord sends it.

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::{Interaction, Options, identify};
use crate::game::{Caller, Refusal};
use crate::settings::Clearable;
use crate::view::command_names::Opt;

/// A subcommand with these options, from a member of a server that has the bot.
fn command(options: Value) -> Interaction {
    let options = options.as_object().unwrap().iter();
    let options =
        Vec::from_iter(options.map(|(name, value)| json!({ "name": name, "value": value })));
    let sent = json!({
        "id": "1", "token": "token", "application_id": "2", "type": 2,
        "guild_id": "3", "channel_id": "4", "member": { "user": { "id": "5" } },
        "data": { "options": [{ "name": "any", "options": options }] },
    });
    serde_json::from_value(sent).unwrap()
}

/// `owner` is "0" if the server has installed the app, and "1" if only the member has.
fn member_with(held: Permissions, owner: &str) -> Caller {
    let mut sent = command(json!({}));
    sent.member.as_mut().unwrap().permissions = Some(held);
    sent.authorizing_integration_owners = serde_json::from_value(json!({ owner: "3" })).unwrap();
    identify(&sent).unwrap().0
}

fn read<T>(options: Value, read: impl FnOnce(Options) -> T) -> T {
    read(Options::of(&command(options)).unwrap())
}

#[test]
fn each_right_needs_its_own_permission_and_an_administrator_has_all() {
    for (held, expected) in [
        (Permissions::SEND_MESSAGES, [false, false, false]),
        (Permissions::MANAGE_GUILD, [true, false, false]),
        (Permissions::MANAGE_EVENTS, [false, true, false]),
        (Permissions::MODERATE_MEMBERS, [false, false, true]),
        (Permissions::MANAGE_MESSAGES, [false, false, true]),
        (Permissions::ADMINISTRATOR, [true, true, true]),
    ] {
        let it = member_with(held, "0");
        let rights = [it.manages_server, it.manages_events, it.moderates];
        assert_eq!(rights, expected, "{held:?}");
    }
}

#[test]
fn a_members_own_app_has_no_bot_and_is_seen_only_where_external_apps_are_allowed() {
    for (owner, held, expected) in [
        ("0", Permissions::empty(), (true, true)),
        ("1", Permissions::empty(), (false, false)),
        ("1", Permissions::USE_EXTERNAL_APPS, (false, true)),
    ] {
        let it = member_with(held, owner);
        assert_eq!((it.place.bot_present, it.seen_by_others), expected);
    }
}

#[test]
fn a_challenge_is_rated_unless_it_says_otherwise_or_sets_a_position() {
    for (options, expected) in [
        (json!({}), true),
        (json!({ "rated": false }), false),
        (json!({ "position": "a3-a4" }), false),
    ] {
        let mode = read(options, |it| it.versus()).unwrap();
        assert_eq!(mode.is_rated(), expected);
    }
}

#[test]
fn a_match_has_one_to_ten_rounds() {
    let refusal = |count: i64| read(json!({ "rounds": count }), |it| it.rounds().err());
    assert_eq!([1, 10].map(refusal), [None, None]);
    for count in [-1, 0, 11, 257] {
        assert_eq!(refusal(count), Some(Opt::Rounds.bad()));
    }
}

#[test]
fn a_setting_cannot_be_set_and_cleared_at_once() {
    let cleared = |name| read(json!({ "colour": "red", "clear": name }), |it| it.cleared());
    assert_eq!(cleared("rules"), Ok(Some(Clearable::Rules)));
    assert_eq!(cleared("colour"), Err(Refusal::SetAndCleared("colour")));
}

#[test]
fn a_typed_move_loses_a_suggestions_remark_but_never_a_jump() {
    for (typed, expected) in [
        ("c5xc3 · takes a goose", "c5xc3"),
        ("c5xc3 · e3", "c5xc3 · e3"),
    ] {
        let sent = command(json!({ "move": typed }));
        assert_eq!(Options::of(&sent).unwrap().typed_move(), Some(expected));
    }
}
