//! The routes that the bot uses.

use reqwest::Method;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::token::{InteractionToken, ReplyHandle};
use crate::base::delivery::Posted;
use crate::base::ids::{ChannelId, MemberId, RequestId, RoleId, ServerId};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Route<'a> {
    Application,
    EditApplication,
    CurrentUser,
    EditCurrentUser,
    Gateway,
    Register {
        application: u64,
    },
    ListCommands {
        application: u64,
    },
    ListEmoji {
        application: u64,
    },
    UploadEmoji {
        application: u64,
    },
    /// An interaction's first response. With `receipt`, Discord returns the id of the message that it created.
    Respond {
        id: RequestId,
        token: &'a InteractionToken,
        receipt: bool,
    },
    FollowUp(&'a InteractionToken),
    GetReply(&'a ReplyHandle),
    EditReply(&'a ReplyHandle),
    DeleteReply(&'a ReplyHandle),
    Send(ChannelId),
    Edit(Posted),
    Delete(Posted),
    GetChannel(ChannelId),
    Pin(Posted),
    OpenThread(ChannelId),
    EditThread(ChannelId),
    GiveRole(ServerId, MemberId, RoleId),
    TakeRole(ServerId, MemberId, RoleId),
}

/// A class of requests with its own concurrency limit, so that a slow or busy class does not hold up the others.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount, VariantArray)]
pub(super) enum Lane {
    FirstResponses,
    Replies,
    ReplyRemovals,
    Sends,
    Edits,
    Removals,
    Others,
}

impl Lane {
    /// Returns how many requests of this lane may be in flight. The total stays well under the usual limit of 1,024
    /// open files, and no lane of channel routes can hold over half of the 50 requests that they share.
    pub(super) fn max_in_flight(self) -> usize {
        match self {
            Self::FirstResponses => 200,
            Self::Replies => 100,
            Self::ReplyRemovals => 64,
            Self::Sends | Self::Edits => 20,
            Self::Removals | Self::Others => 8,
        }
    }
}

impl<'a> Route<'a> {
    /// Returns the route's name for the log. The path is never logged, because it may hold a token.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn request(self) -> (Method, String) {
        let reply = |handle: &ReplyHandle| match handle.follow_up {
            Some(message) => format!("{}/messages/{message}", handle.token.webhook()),
            None => format!("{}/messages/@original", handle.token.webhook()),
        };
        let message = |at: Posted| format!("channels/{}/messages/{}", at.channel, at.message);
        let held = |server, member, role| format!("guilds/{server}/members/{member}/roles/{role}");
        match self {
            Self::Application => (Method::GET, "oauth2/applications/@me".into()),
            Self::EditApplication => (Method::PATCH, "applications/@me".into()),
            Self::CurrentUser => (Method::GET, "users/@me".into()),
            Self::EditCurrentUser => (Method::PATCH, "users/@me".into()),
            Self::Gateway => (Method::GET, "gateway/bot".into()),
            Self::Register { application } => (Method::PUT, format!("applications/{application}/commands")),
            Self::ListCommands { application } => {
                (Method::GET, format!("applications/{application}/commands?with_localizations=true"))
            }
            Self::ListEmoji { application } => (Method::GET, format!("applications/{application}/emojis")),
            Self::UploadEmoji { application } => (Method::POST, format!("applications/{application}/emojis")),
            Self::Respond { id, token, receipt } => {
                let query = if receipt { "?with_response=true" } else { "" };
                (Method::POST, format!("interactions/{id}/{}/callback{query}", token.secret()))
            }
            Self::FollowUp(token) => (Method::POST, token.webhook()),
            Self::GetReply(handle) => (Method::GET, reply(handle)),
            Self::EditReply(handle) => (Method::PATCH, reply(handle)),
            Self::DeleteReply(handle) => (Method::DELETE, reply(handle)),
            Self::Send(channel) => (Method::POST, format!("channels/{channel}/messages")),
            Self::Edit(at) => (Method::PATCH, message(at)),
            Self::Delete(at) => (Method::DELETE, message(at)),
            Self::GetChannel(channel) => (Method::GET, format!("channels/{channel}")),
            Self::Pin(at) => (Method::PUT, format!("channels/{}/messages/pins/{}", at.channel, at.message)),
            Self::EditThread(thread) => (Method::PATCH, format!("channels/{thread}")),
            Self::OpenThread(channel) => (Method::POST, format!("channels/{channel}/threads")),
            Self::GiveRole(server, member, role) => (Method::PUT, held(server, member, role)),
            Self::TakeRole(server, member, role) => (Method::DELETE, held(server, member, role)),
        }
    }

    pub(super) fn lane(self) -> Lane {
        match self {
            Self::Respond { .. } => Lane::FirstResponses,
            Self::FollowUp(_) | Self::GetReply(_) | Self::EditReply(_) => Lane::Replies,
            Self::DeleteReply(_) => Lane::ReplyRemovals,
            Self::Send(_) => Lane::Sends,
            Self::Edit(_) => Lane::Edits,
            Self::Delete(_) => Lane::Removals,
            _ => Lane::Others,
        }
    }

    /// Returns whether the route uses an interaction's token. Such a route needs no bot token, and does not count
    /// toward the limit of 50 requests a second.
    pub(super) fn is_interaction(self) -> bool {
        matches!(self.lane(), Lane::FirstResponses | Lane::Replies | Lane::ReplyRemovals)
    }

    /// Returns the token whose webhook the route belongs to, if any. Each token has its own rate limit.
    pub(super) fn webhook(self) -> Option<&'a InteractionToken> {
        match self {
            Self::FollowUp(token) => Some(token),
            Self::GetReply(handle) | Self::EditReply(handle) | Self::DeleteReply(handle) => Some(&handle.token),
            _ => None,
        }
    }

    /// Returns the channel that the route belongs to, if any. Each channel has its own rate limits.
    pub(super) fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Send(channel) | Self::GetChannel(channel) | Self::OpenThread(channel) | Self::EditThread(channel) => {
                Some(channel)
            }
            Self::Edit(at) | Self::Delete(at) | Self::Pin(at) => Some(at.channel),
            _ => None,
        }
    }

    /// Returns whether the route's rate limit headers can be trusted. Discord says that those of the emoji routes may
    /// be wrong.
    pub(super) fn has_true_rate_headers(self) -> bool {
        !matches!(self, Self::ListEmoji { .. } | Self::UploadEmoji { .. })
    }

    /// Returns whether sending the request twice is harmless. A new message in a channel has a nonce, but the routes
    /// below take none.
    pub fn is_repeatable(self) -> bool {
        !matches!(self, Self::FollowUp(_) | Self::OpenThread(_) | Self::UploadEmoji { .. })
    }
}
