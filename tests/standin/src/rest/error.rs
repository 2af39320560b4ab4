//! Discord's error answers.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub struct Error {
    pub status: u16,
    pub code: u32,
    pub message: &'static str,
    /// The path of the field at fault, with dots between its parts.
    pub field: &'static str,
}

impl Error {
    pub const INTERNAL: Self = Self::new(500, 0, "500: Internal Server Error");
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const UNKNOWN_APPLICATION: Self = Self::new(404, 10002, "Unknown Application");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_EMOJI: Self = Self::new(404, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_EMOJI: Self = Self::new(400, 30008, "Maximum number of emojis reached");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ACKNOWLEDGED: Self = Self::new(400, 40060, "Interaction has already been acknowledged.");
    pub const NO_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const NO_PERMISSION: Self = Self::new(403, 50013, "Missing Permissions");
    pub const CHANNEL_TYPE: Self = Self::new(400, 50024, "Cannot execute action on this channel type");
    pub const TOKEN_EXPIRED: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const INVALID_BODY: Self = Self::new(400, 50035, "Invalid Form Body");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self::new(400, 50109, "The request body contains invalid JSON.");
    pub const THREAD_LOCKED: Self = Self::new(403, 160005, "Thread is locked");

    pub const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self { status, code, message, field: "" }
    }

    pub const fn at(self, field: &'static str) -> Self {
        Self { field, ..self }
    }

    /// Only `errors` names the field.
    pub fn json(self) -> Value {
        let mut body = json!({"code": self.code, "message": self.message});
        if !self.field.is_empty() {
            let fault = json!({"_errors": [{"code": "BASE_TYPE_INVALID", "message": "Not a valid value."}]});
            body["errors"] = self.field.rsplit('.').fold(fault, |inner, name| json!({name: inner}));
        }
        body
    }
}
