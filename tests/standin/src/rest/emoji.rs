//! The application's own emoji.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Error, Outcome, Payload, Route, Target};
use crate::{BOT_ID, Rule, state::State, wire};

const MOST: usize = 2000;
const MOST_BYTES: usize = 256 << 10;
const SIDE: u32 = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Emoji {
    pub id: u64,
    pub name: String,
    /// The uploaded picture as a data URL. It is empty if a test added the emoji.
    pub image: String,
}

impl Emoji {
    fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "name": self.name, "roles": [], "user": wire::user(&wire::bot()),
            "require_colons": true, "managed": false, "animated": false, "available": true,
        })
    }
}

impl State {
    pub(super) fn emoji_route(&mut self, target: &Target, payload: &Payload) -> Outcome {
        if target.id != BOT_ID {
            self.breach(Rule::Protocol, "another application's id");
            return Err(Error::UNKNOWN_APPLICATION);
        }
        match target.route {
            Route::ListEmoji => Ok(json!({"items": self.emoji.values().map(Emoji::json).collect::<Vec<_>>()})),
            Route::UploadEmoji => self.upload_emoji(&payload.json),
            _ => target.message.and_then(|id| self.delete_emoji(id)).map(|_| Value::Null).ok_or(Error::UNKNOWN_EMOJI),
        }
    }

    fn upload_emoji(&mut self, body: &Value) -> Outcome {
        let name = wire::text(&body["name"]);
        if !(2..=32).contains(&name.len()) || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            self.breach(Rule::EmojiUpload, format!("{name:?} is no name for an emoji"));
            return Err(Error::INVALID_BODY.at("name"));
        }
        if !is_fit_picture(wire::text(&body["image"])) {
            self.breach(Rule::EmojiUpload, format!("{name} is no PNG of {SIDE}×{SIDE} within 256 KiB"));
            return Err(Error::INVALID_BODY.at("image"));
        }
        if self.emoji.values().any(|emoji| emoji.name == name) {
            return Err(Error::INVALID_BODY.at("name"));
        }
        if self.emoji.len() >= MOST {
            return Err(Error::TOO_MANY_EMOJI);
        }
        Ok(self.add_emoji(name, wire::text(&body["image"])).json())
    }

    pub fn add_emoji(&mut self, name: &str, image: &str) -> Emoji {
        let emoji = Emoji { id: self.new_id(), name: name.into(), image: image.into() };
        self.emoji.insert(emoji.id, emoji.clone());
        emoji
    }

    pub fn delete_emoji(&mut self, id: u64) -> Option<Emoji> {
        self.emoji.remove(&id).inspect(|emoji| self.deleted_emoji.push(emoji.id))
    }
}

fn is_fit_picture(url: &str) -> bool {
    let bytes = url.strip_prefix("data:image/png;base64,").and_then(|data| BASE64_STANDARD.decode(data).ok());
    bytes.is_some_and(|png| {
        let size = [SIDE.to_be_bytes(); 2];
        png.len() <= MOST_BYTES && png.starts_with(b"\x89PNG") && png.get(16..24) == Some(size.as_flattened())
    })
}
