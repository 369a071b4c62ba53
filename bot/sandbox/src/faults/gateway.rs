//! Breaking the gateway.

use crate::Sandbox;

impl Sandbox {
    /// Closes the gateway. The bot may resume, and then hears what it missed.
    pub fn drop_gateway(&self) {
        self.shared.write(|state| state.sessions.hang_up(true));
    }

    /// Closes the gateway and forgets its sessions, so that the bot must identify again.
    pub fn drop_gateway_without_resume(&self) {
        self.shared.write(|state| state.sessions.hang_up(false));
    }

    /// Closes the gateway with one of Discord's codes.
    pub fn close_gateway(&self, code: u16) {
        self.shared.write(|state| state.sessions.close(code));
    }

    /// Sends opcode 7, as Discord does every few hours.
    pub fn ask_to_reconnect(&self) {
        self.send_frame(r#"{"op":7,"d":null}"#);
    }

    /// Sends any text to every session.
    pub fn send_frame(&self, text: &str) {
        self.shared.write(|state| state.sessions.send_frame(text));
    }

    /// The next `count` WebSockets get opcode 7 in place of Hello, which Discord allows itself.
    pub fn replace_hellos(&self, count: usize) {
        self.shared
            .write(|state| state.faults.gateway.hellos_to_replace = count);
    }

    /// Changes how many shards the bot is advised to run.
    pub fn advise_shards(&self, shards: u64) {
        self.shared.write(|state| state.advised_shards = shards);
    }

    /// Pings every session whenever the bot asks who it is, as it does with each heartbeat that it
    /// waits for. serenity holds that heartbeat back for half a second, unless it reads a frame.
    pub fn hurry_heartbeats(&self) {
        self.shared
            .write(|state| state.faults.gateway.hurries_heartbeats = true);
    }

    /// The shard's id and the number of shards, for each session that is open or can be resumed.
    pub fn sessions(&self) -> Vec<[u64; 2]> {
        self.shared.read(|state| state.sessions.shards())
    }

    /// The next `count` requests for a WebSocket get no answer.
    pub fn ignore_handshakes(&self, count: usize) {
        self.shared
            .write(|state| state.faults.gateway.handshakes_to_ignore = count);
    }

    /// Sockets stay open, and no heartbeat is acknowledged.
    pub fn ignore_heartbeats(&self, ignore: bool) {
        self.shared
            .write(|state| state.faults.gateway.ignores_heartbeats = ignore);
    }

    /// Every IDENTIFY costs a login, and is answered with opcode 9.
    pub fn invalidate_logins(&self, invalidate: bool) {
        self.shared
            .write(|state| state.faults.gateway.invalidates_logins = invalidate);
    }

    /// Sets how many of the day's 1,000 logins have been used.
    pub fn set_logins(&self, used: u32) {
        self.shared.write(|state| state.logins = used);
    }

    /// How often the bot has connected to the address for resuming.
    pub fn resumes(&self) -> u32 {
        self.shared.read(|state| state.faults.gateway.resumes)
    }

    /// How many of the day's logins have been used.
    pub fn logins(&self) -> u32 {
        self.shared.read(|state| state.logins)
    }
}
