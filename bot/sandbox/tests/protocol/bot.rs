//! A bot that does only what a test tells it to.

use std::time::Duration;

use foxgeese_sandbox::{Config, Message, Sandbox, Server, User};
use futures_util::{SinkExt, StreamExt};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// The header of a PNG of 800 by 600.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x03\x20\0\0\x02\x58";

pub fn config() -> Config {
    Config::new("Quiz")
        .patience(Duration::from_secs(10))
        .user(User::new("Ann").manager().installed_app())
        .user(User::new("Ben"))
        .user(User::new("Cleo May"))
        .server(
            Server::new("Club")
                .channel("general")
                .thread("aside", "general"),
        )
        .server(Server::new("Pub").without_bot().channel("lobby"))
        .group_dm("friends")
}

pub fn commands() -> Value {
    json!([
        {
            "name": "quiz", "description": "d", "integration_types": [0, 1],
            "options": [
                { "type": 1, "name": "help", "description": "d" },
                { "type": 1, "name": "start", "description": "d", "options": [
                    { "type": 3, "name": "level", "description": "d", "required": true, "choices": [
                        { "name": "easy: start here", "value": "easy" }, { "name": "hard", "value": "hard" },
                    ] },
                    { "type": 3, "name": "topic", "description": "d", "autocomplete": true },
                    { "type": 6, "name": "with", "description": "d" },
                    { "type": 4, "name": "rounds", "description": "d", "min_value": 1, "max_value": 10 },
                    { "type": 5, "name": "rated", "description": "d" },
                ] },
            ],
        },
        { "name": "admin", "description": "d", "contexts": [0], "default_member_permissions": "32" },
    ])
}

pub fn client() -> Client {
    Client::builder().no_proxy().build().unwrap()
}

pub fn buttons(custom_ids: &[&str]) -> Value {
    let button = |id| json!({ "type": 2, "style": 1, "label": id, "custom_id": id });
    json!({ "type": 1, "components": custom_ids.iter().map(button).collect::<Value>() })
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn open(sandbox: &Sandbox) -> Self {
        let url = sandbox.api_base().replace("http", "ws") + "/gateway?v=10";
        let mut socket = Self(tokio_tungstenite::connect_async(url).await.unwrap().0);
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    /// Sends a frame, and returns the next one.
    pub async fn ask(&mut self, op: u8, data: Value) -> Value {
        self.0
            .send(Frame::text(json!({ "op": op, "d": data }).to_string()))
            .await
            .unwrap();
        self.next().await
    }

    /// A close frame comes as `{ "close": code }`.
    pub async fn next(&mut self) -> Value {
        loop {
            match self.0.next().await.unwrap().unwrap() {
                Frame::Text(text) => return serde_json::from_str(&text).unwrap(),
                Frame::Close(close) => return json!({ "close": u16::from(close.unwrap().code) }),
                _ => {}
            }
        }
    }
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub json: Value,
}

impl Answer {
    pub fn code(&self) -> u64 {
        self.json["code"]
            .as_u64()
            .unwrap_or_else(|| panic!("not refused: {self:?}"))
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.json
    }
}

pub struct Bot {
    pub sandbox: Sandbox,
    pub socket: Socket,
    pub ready: Value,
    client: Client,
}

impl Bot {
    pub async fn start() -> Self {
        Self::start_in(config()).await
    }

    pub async fn start_in(config: Config) -> Self {
        let sandbox = Sandbox::start(config).await.unwrap();
        let mut socket = Socket::open(&sandbox).await;
        let ready = socket
            .ask(2, json!({ "token": sandbox.token(), "intents": 0 }))
            .await;
        let bot = Self {
            sandbox,
            socket,
            ready,
            client: client(),
        };
        bot.register(commands()).await.ok();
        bot
    }

    pub async fn register(&self, commands: Value) -> Answer {
        self.call(
            &format!("PUT applications/{}/commands", self.sandbox.bot_id()),
            commands,
        )
        .await
    }

    /// `route` is a method and a path.
    pub async fn call(&self, route: &str, body: Value) -> Answer {
        answer(self.request(route).json(&body)).await
    }

    /// A request without a body.
    pub async fn ask(&self, route: &str) -> Answer {
        answer(self.request(route)).await
    }

    pub async fn upload(&self, route: &str, body: Value, name: &'static str) -> Answer {
        let form = Form::new().part("files[0]", Part::bytes(PNG).file_name(name));
        answer(
            self.request(route)
                .multipart(form.text("payload_json", body.to_string())),
        )
        .await
    }

    pub fn request(&self, route: &str) -> RequestBuilder {
        let (method, path) = route.split_once(' ').unwrap();
        self.client
            .request(
                method.parse().unwrap(),
                format!("{}/api/v10/{path}", self.sandbox.api_base()),
            )
            .header("Authorization", format!("Bot {}", self.sandbox.token()))
    }

    pub async fn interaction(&mut self) -> Value {
        let event = self.socket.next().await;
        assert_eq!(event["t"], "INTERACTION_CREATE");
        event["d"].clone()
    }

    /// The interaction that the bot gets when a user types `line`.
    pub async fn hears(&mut self, user: &str, place: &str, line: &str) -> Value {
        drop(self.sandbox.user(user, place).command(line));
        self.interaction().await
    }

    pub async fn callback(&self, interaction: &Value, kind: u8, data: Value) -> Answer {
        let (id, token) = (text(&interaction["id"]), text(&interaction["token"]));
        self.call(
            &format!("POST interactions/{id}/{token}/callback"),
            json!({ "type": kind, "data": data }),
        )
        .await
    }

    pub async fn follow_up(&self, interaction: &Value, body: Value) -> Answer {
        self.call(&format!("POST {}", self.webhook(interaction)), body)
            .await
    }

    pub async fn original(&self, method: &str, interaction: &Value, body: Value) -> Answer {
        self.call(
            &format!("{method} {}/messages/@original", self.webhook(interaction)),
            body,
        )
        .await
    }

    pub fn post_route(&self, place: &str) -> String {
        format!("POST channels/{}/messages", self.sandbox.place_id(place))
    }

    pub async fn post(&self, place: &str, body: Value) -> Answer {
        self.call(&self.post_route(place), body).await
    }

    pub fn last(&self, place: &str) -> Message {
        self.sandbox.messages(place).pop().unwrap()
    }

    fn webhook(&self, interaction: &Value) -> String {
        format!(
            "webhooks/{}/{}",
            self.sandbox.bot_id(),
            text(&interaction["token"])
        )
    }
}

pub fn message_route(method: &str, message: &Message) -> String {
    format!(
        "{method} channels/{}/messages/{}",
        message.channel, message.id
    )
}

pub fn says(content: &str) -> Value {
    json!({ "content": content })
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub async fn answer(request: RequestBuilder) -> Answer {
    let response = request.send().await.unwrap();
    Answer {
        status: response.status().as_u16(),
        json: response.json().await.unwrap_or_default(),
    }
}
