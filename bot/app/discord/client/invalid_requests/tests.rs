use std::sync::Arc;
use std::time::SystemTime;

use super::*;

const TEN_MINUTES: Duration = Duration::from_mins(10);
const ALL: Permissions = Permissions::all();

struct Client {
    guard: InvalidRequests,
    time: Arc<Mutex<SystemTime>>,
}

impl Client {
    fn new() -> Self {
        let time = Arc::new(Mutex::new(SystemTime::UNIX_EPOCH));
        let read = Arc::clone(&time);
        let guard = InvalidRequests::new(Clock(Arc::new(move || *read.lock())));
        Self { guard, time }
    }

    fn wait(&self, time: Duration) {
        *self.time.lock() += time;
    }

    fn interact(&self, server: u64, channel: u64, held: Permissions) {
        let place = Place {
            scope: Scope(server.try_into().unwrap()),
            channel: ChannelId(channel.try_into().unwrap()),
            in_server: true,
            bot_present: true,
        };
        self.guard.note_interaction(place, Some(held));
    }

    /// Says whether the request was sent.
    fn is_refused(&self, attempt: &Attempt, status: u16, code: u32) -> bool {
        let is_sent = self.guard.admit(attempt).is_ok();
        if is_sent {
            let failure = Failure::of_reply(status, code, b"{}");
            self.guard.record_failure(attempt, status, code, &failure);
        }
        is_sent
    }

    /// Counts the refusals of one edit in each of many channels that the bot cannot see.
    fn flood(&self, server: u64) -> usize {
        let is_sent = |&channel: &u64| {
            self.interact(server, channel, Permissions::empty());
            self.is_refused(&edit(channel, 1, false), 403, 50001)
        };
        (server * 1000..server * 1000 + 500).filter(is_sent).count()
    }
}

fn edit(channel: u64, message: u64, has_files: bool) -> Attempt {
    let route = Route::ChannelMessage {
        channel_id: channel.into(),
        message_id: message.into(),
    };
    Attempt::new(LightMethod::Patch, route, None, has_files)
}

fn callback(channel: u64, has_files: bool) -> Attempt {
    let route = Route::InteractionResponse {
        interaction_id: 1.into(),
        token: "token",
    };
    let origin = ChannelId(channel.try_into().unwrap());
    Attempt::new(LightMethod::Post, route, Some(origin), has_files)
}

#[test]
fn ten_commands_a_second_in_a_refusing_channel_cause_few_refusals() {
    let client = Client::new();
    let is_sent = |&message: &u64| {
        client.wait(Duration::from_millis(100));
        client.interact(1, 1, ALL);
        client.is_refused(&edit(1, message, false), 403, 50013)
    };
    assert_eq!((1..=6000).filter(is_sent).count(), 14);
    let next = client.guard.admit(&edit(1, 1, false));
    assert_eq!(next, Err(Failure::MissingPermission));
}

#[test]
fn a_refusal_ends_with_new_permissions_a_check_or_a_minute() {
    let endings: [fn(&Client); 3] = [
        |client| client.interact(1, 1, ALL),
        |client| client.guard.forget_refusals("1".parse().unwrap()),
        |client| client.wait(Duration::from_mins(1)),
    ];
    for end in endings {
        let (client, attempt) = (Client::new(), edit(1, 1, true));
        for _ in 0..10 {
            client.wait(Duration::from_mins(1));
            client.interact(1, 1, ALL - Permissions::ATTACH_FILES);
            client.is_refused(&attempt, 403, 50013);
        }
        assert!(client.guard.admit(&attempt).is_err());
        assert_eq!(client.guard.admit(&edit(1, 1, false)), Ok(()));
        end(&client);
        assert_eq!(client.guard.admit(&attempt), Ok(()));
    }
}

#[test]
fn limited_uploads_are_learnt_once_for_the_whole_server() {
    let client = Client::new();
    for (server, channel) in [(1, 1), (1, 2), (2, 3)] {
        client.interact(server, channel, ALL);
    }
    client.is_refused(&edit(1, 1, true), 403, UPLOADS_LIMITED);
    let attempts = [callback(2, true), callback(2, false), callback(3, true)];
    assert_eq!(
        attempts.map(|it| client.guard.admit(&it)),
        [Err(Failure::MissingPermission), Ok(()), Ok(())]
    );
}

#[test]
fn a_server_spends_only_its_share_and_its_working_channels_go_on() {
    let client = Client::new();
    assert_eq!(client.flood(1), 89);
    client.interact(1, 1, ALL);
    for attempt in [edit(1, 1, true), callback(1000, false), edit(2, 1, true)] {
        assert_eq!(client.guard.admit(&attempt), Ok(()));
    }
    let held = client.guard.admit(&edit(1499, 1, false));
    assert!(held.unwrap_err().is_transient());
    client.wait(TEN_MINUTES);
    assert_eq!(client.flood(1), 89);
}

#[test]
fn twenty_flooding_servers_stop_no_other() {
    let client = Client::new();
    let spent: usize = (1..=20).map(|server| client.flood(server)).sum();
    assert!(spent < 800, "{spent}");
    assert_eq!(client.guard.admit(&edit(1, 1, true)), Ok(()));
}

#[test]
fn every_kind_of_invalid_request_counts_toward_one_limit() {
    let client = Client::new();
    let is_sent = |&channel: &u64| {
        let status = [401, 403, 429][channel as usize % 3];
        client.is_refused(&callback(channel, false), status, 0)
    };
    assert_eq!((1..2000).filter(is_sent).count(), 800);
}

#[test]
fn a_block_by_cloudflare_is_tried_seldom_and_its_end_is_found_at_once() {
    for seconds in [40, 600] {
        let client = Client::new();
        client.interact(1, 1, ALL);
        let attempts = [edit(1, 1, true), callback(1, false)];
        let mut sent = 0;
        for _ in 0..seconds * 10 {
            client.wait(Duration::from_millis(100));
            let is_sent = |it: &&Attempt| client.is_refused(it, 403, 40333);
            sent += attempts.iter().filter(is_sent).count();
        }
        assert!(sent <= seconds / 2 + 5, "{sent}");
        client.wait(Duration::from_secs(2));
        for attempt in &attempts {
            assert_eq!(client.guard.admit(attempt), Ok(()));
            client.guard.record_success(attempt);
        }
    }
}

#[test]
fn neither_a_few_of_cloudflares_refusals_nor_hasty_dms_are_a_block() {
    for (code, channels) in [(40333, 4), (DMS_TOO_FAST, 20)] {
        let client = Client::new();
        for channel in 1..=channels {
            assert!(client.is_refused(&edit(channel, 1, false), 403, code));
        }
        assert_eq!(client.guard.admit(&edit(99, 1, false)), Ok(()));
    }
}

#[test]
fn a_refused_answer_does_not_hold_back_the_next() {
    let client = Client::new();
    assert!(client.is_refused(&callback(1, false), 403, 50013));
    assert_eq!(client.guard.admit(&callback(1, false)), Ok(()));
}

#[test]
fn an_answer_that_is_over_the_servers_share_can_go_without_its_picture() {
    let client = Client::new();
    client.flood(1);
    assert_eq!(
        [true, false].map(|has_files| client.guard.admit(&callback(1000, has_files))),
        [Err(Failure::MissingPermission), Ok(())]
    );
}

#[test]
fn a_clock_that_is_set_back_does_not_prolong_a_refusal() {
    let (client, attempt) = (Client::new(), edit(1, 1, false));
    client.wait(TEN_MINUTES);
    assert!(client.is_refused(&attempt, 403, 50013));
    *client.time.lock() -= TEN_MINUTES;
    assert_eq!(client.guard.admit(&attempt), Ok(()));
}
