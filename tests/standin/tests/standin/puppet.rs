//! A bot whose every request and frame the test writes.

use futures_util::{SinkExt, StreamExt};
use menagerie_standin::{BOT_ID, Channel, Config, Discord, Interaction, Member, Rate, Rule, TOKEN};
use reqwest::{Client, RequestBuilder, multipart};
use serde_json::{Value, json};
use serenity::model::event::{Event, GatewayEvent};
use tokio::net::TcpStream;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, op: u8, data: Value) {
        self.0.send(Message::Text(json!({"op": op, "d": data}).to_string())).await.unwrap();
    }

    /// The next frame, which serenity must be able to read; `{"close": code}` or null at the end.
    pub async fn next(&mut self) -> Value {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => {
                let frame: Value = serde_json::from_str(&text).unwrap();
                match serde_json::from_str(&text).unwrap() {
                    GatewayEvent::Dispatch(_, Event::Unknown(_)) => {
                        let why = serde_json::from_value::<serenity::all::Interaction>(frame["d"].clone());
                        panic!("serenity drops {text} (as an interaction: {why:?})");
                    }
                    _ => frame,
                }
            }
            Some(Ok(Message::Close(Some(frame)))) => json!({"close": u16::from(frame.code)}),
            _ => Value::Null,
        }
    }

    /// Skips to an event, and gives its frame.
    pub async fn event(&mut self, name: &str) -> Value {
        loop {
            let frame = self.next().await;
            assert!(!frame.is_null(), "the connection ended before {name}");
            if frame["t"] == name {
                return frame;
            }
        }
    }
}

pub struct Puppet {
    pub discord: Discord,
    pub channel: Channel,
    pub ann: Member,
    pub http: Client,
}

impl Puppet {
    pub fn offline(config: Config) -> Self {
        let discord = Discord::with(config);
        let channel = discord.server("Meadow").channel("games");
        let ann = channel.member("Ann");
        Self { discord, channel, ann, http: Client::builder().no_proxy().build().unwrap() }
    }

    /// Connected, with commands registered, and with limits that a slow machine cannot trip.
    pub async fn online() -> (Self, Socket) {
        let puppet = Self::offline(Config {
            global_rate: Rate::UNLIMITED,
            channel_rate: Rate::UNLIMITED,
            response_deadline: std::time::Duration::from_secs(600),
            ..Config::default()
        });
        let options = json!([
            {"type": 4, "name": "steps", "description": "d", "required": true, "autocomplete": true, "min_value": 1},
            {"type": 3, "name": "runner", "description": "d", "choices": [{"name": "A", "value": "a"}]},
            {"type": 3, "name": "note", "description": "d"},
            {"type": 6, "name": "rival", "description": "d"},
        ]);
        let commands = json!([
            {"name": "help", "description": "d"},
            {"name": "hare", "description": "d", "options": [
                {"type": 1, "name": "move", "description": "d", "options": options},
                {"type": 1, "name": "join", "description": "d"},
            ]},
        ]);
        serde_json::from_value::<Vec<serenity::all::Command>>(puppet.register(commands).await).unwrap();
        let mut socket = puppet.identify(1, [0, 1]).await;
        socket.event("GUILD_CREATE").await;
        (puppet, socket)
    }

    pub async fn connect(&self) -> Option<Socket> {
        let gateway = self.call("GET", "gateway", Value::Null).await;
        let (socket, _) = tokio_tungstenite::connect_async(gateway["url"].as_str()?).await.ok()?;
        let mut socket = Socket(socket);
        assert_eq!(socket.next().await["op"], 10);
        Some(socket)
    }

    pub async fn identify(&self, intents: u64, shard: [u64; 2]) -> Socket {
        let mut socket = self.connect().await.unwrap();
        socket.send(2, json!({"token": TOKEN, "intents": intents, "shard": shard})).await;
        socket
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10/{path}", self.discord.api_url());
        self.http.request(method.parse().unwrap(), url).header("authorization", format!("Bot {TOKEN}"))
    }

    /// The answer's JSON, or null if it has none.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Value {
        answer(self.request(method, path).json(&body)).await
    }

    pub async fn register(&self, commands: Value) -> Value {
        self.call("PUT", &format!("applications/{BOT_ID}/commands"), commands).await
    }

    pub async fn post(&self, body: Value) -> Value {
        self.call("POST", &messages(&self.channel), body).await
    }

    pub async fn upload(&self, bytes: Vec<u8>) -> Value {
        let body = quiet(json!({"attachments": [{"id": 0, "filename": "game.json"}]}));
        let file = multipart::Part::bytes(bytes).file_name("game.json");
        let form = multipart::Form::new().part("files[0]", file).text("payload_json", body.to_string());
        answer(self.request("POST", &messages(&self.channel)).multipart(form)).await
    }

    pub async fn callback(&self, to: &Interaction, kind: u8, data: Value) -> Value {
        let path = format!("interactions/{}/{}/callback?with_response=true", to.id(), to.token());
        self.call("POST", &path, json!({"type": kind, "data": data})).await
    }

    pub async fn webhook(&self, method: &str, of: &Interaction, rest: &str, body: Value) -> Value {
        self.call(method, &format!("webhooks/{BOT_ID}/{}{rest}", of.token()), body).await
    }

    /// Takes the rules broken so far.
    pub fn broken(&self) -> Vec<Rule> {
        let mut rules: Vec<_> = self.discord.take_breaches().iter().map(|breach| breach.rule).collect();
        rules.dedup();
        rules
    }
}

pub async fn answer(request: RequestBuilder) -> Value {
    request.send().await.unwrap().json().await.unwrap_or_default()
}

pub fn messages(channel: &Channel) -> String {
    format!("channels/{}/messages", channel.id())
}

/// The path of a message that a request returned.
pub fn path_of(message: &Value) -> String {
    format!("channels/{}/messages/{}", message["channel_id"].as_str().unwrap(), message["id"].as_str().unwrap())
}

pub fn quiet(mut body: Value) -> Value {
    body["allowed_mentions"] = json!({"parse": []});
    body
}

pub fn say(content: &str) -> Value {
    quiet(json!({"content": content}))
}

pub fn button(id: &str) -> Value {
    json!({"type": 2, "style": 1, "label": "Go", "custom_id": id})
}

pub fn menu(options: Vec<Value>) -> Value {
    json!({"type": 3, "custom_id": "menu", "options": options})
}

/// A message with these rows.
pub fn rows(rows: Vec<Vec<Value>>) -> Value {
    let rows: Value = rows.into_iter().map(|row| json!({"type": 1, "components": row})).collect();
    quiet(json!({"content": "board", "components": rows}))
}

pub fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}
