//! The routes that the bot uses.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use tokio::time::Instant;

use crate::delivery::Posted;
use crate::ids::{ChannelId, MessageId, RequestId};

/// A token works for 15 minutes. The last one is left for requests that are under way.
pub const KEY_LIFE: Duration = Duration::from_secs(14 * 60);

/// An interaction's token. It has no `Debug`, so that it cannot end up in a log.
#[derive(Clone)]
pub struct Key {
    application: u64,
    token: Arc<str>,
    expires: Instant,
}

impl Key {
    pub fn new(application: u64, token: &str, now: Instant) -> Self {
        Self { application, token: token.into(), expires: now + KEY_LIFE }
    }

    pub fn works_at(&self, now: Instant) -> bool {
        now < self.expires
    }
}

/// A message that an interaction's token reaches.
#[derive(Clone)]
pub struct Access {
    pub key: Key,
    /// `None` for the first response, or the message that it updated.
    pub follow_up: Option<MessageId>,
}

#[derive(Clone, Copy)]
pub enum Route<'a> {
    Application,
    CurrentUser,
    Gateway,
    Register {
        application: u64,
    },
    /// With `receipt`, the answer names the message that the response made.
    Respond {
        id: RequestId,
        key: &'a Key,
        receipt: bool,
    },
    FollowUp(&'a Key),
    GetReply(&'a Access),
    EditReply(&'a Access),
    DeleteReply(&'a Access),
    Send(ChannelId),
    Edit(Posted),
    Delete(Posted),
    OpenThread(ChannelId),
}

impl Route<'_> {
    /// What logs call it: its path may hold a token.
    pub fn name(self) -> &'static str {
        match self {
            Self::Application => "application",
            Self::CurrentUser => "current-user",
            Self::Gateway => "gateway",
            Self::Register { .. } => "register",
            Self::Respond { .. } => "respond",
            Self::FollowUp(_) => "follow-up",
            Self::GetReply(_) => "get-reply",
            Self::EditReply(_) => "edit-reply",
            Self::DeleteReply(_) => "delete-reply",
            Self::Send(_) => "send",
            Self::Edit(_) => "edit",
            Self::Delete(_) => "delete",
            Self::OpenThread(_) => "open-thread",
        }
    }

    pub(super) fn request(self) -> (Method, String) {
        let webhook = |key: &Key| format!("webhooks/{}/{}", key.application, key.token);
        let reply = |access: &Access| match access.follow_up {
            Some(message) => format!("{}/messages/{message}", webhook(&access.key)),
            None => format!("{}/messages/@original", webhook(&access.key)),
        };
        let message = |at: Posted| format!("channels/{}/messages/{}", at.channel, at.message);
        match self {
            Self::Application => (Method::GET, "oauth2/applications/@me".into()),
            Self::CurrentUser => (Method::GET, "users/@me".into()),
            Self::Gateway => (Method::GET, "gateway/bot".into()),
            Self::Register { application } => (Method::PUT, format!("applications/{application}/commands")),
            Self::Respond { id, key, receipt } => {
                let query = if receipt { "?with_response=true" } else { "" };
                (Method::POST, format!("interactions/{id}/{}/callback{query}", key.token))
            }
            Self::FollowUp(key) => (Method::POST, webhook(key)),
            Self::GetReply(access) => (Method::GET, reply(access)),
            Self::EditReply(access) => (Method::PATCH, reply(access)),
            Self::DeleteReply(access) => (Method::DELETE, reply(access)),
            Self::Send(channel) => (Method::POST, format!("channels/{channel}/messages")),
            Self::Edit(at) => (Method::PATCH, message(at)),
            Self::Delete(at) => (Method::DELETE, message(at)),
            Self::OpenThread(channel) => (Method::POST, format!("channels/{channel}/threads")),
        }
    }

    /// Such a route needs no bot token, and is outside the limit of 50 requests a second.
    pub(super) fn is_interaction(self) -> bool {
        matches!(
            self,
            Self::Respond { .. } | Self::FollowUp(_) | Self::GetReply(_) | Self::EditReply(_) | Self::DeleteReply(_)
        )
    }

    /// Each channel has limits of its own.
    pub(super) fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Send(channel) | Self::OpenThread(channel) => Some(channel),
            Self::Edit(at) | Self::Delete(at) => Some(at.channel),
            _ => None,
        }
    }

    /// Whether a second copy of the request is harmless. A send has a nonce; these two take none.
    pub(super) fn is_repeatable(self) -> bool {
        !matches!(self, Self::FollowUp(_) | Self::OpenThread(_))
    }
}
