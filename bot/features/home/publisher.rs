//! What a front end must do for homes.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::base::delivery::Posted;
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, MessageId, ServerId};
use crate::base::reply::Screen;

/// Why a message was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PublishError {
    /// The channel is deleted, or the bot may not write there.
    ChannelLost,
    MessageGone,
    /// The same request would be refused again.
    Refused,
    /// The request may or may not have worked. It can be tried again after this long.
    Unavailable(Duration),
}

pub type Publishing<'a, T = ()> = BoxFuture<'a, Result<T, PublishError>>;

/// Writes public messages that notify nobody.
pub trait Publisher: Sync {
    /// Returns the server's channels and roles, or `None` until the front end has received them.
    fn directory(&self, server: ServerId) -> Option<Arc<dyn Directory>>;

    /// Sends a message. For a few minutes, the same `nonce` returns the same message and sends no other.
    fn send<'a>(&'a self, channel: ChannelId, screen: &'a Screen, nonce: &'a str) -> Publishing<'a, MessageId>;

    fn edit<'a>(&'a self, message: Posted, screen: &'a Screen) -> Publishing<'a>;

    fn delete(&self, message: Posted) -> Publishing<'_>;

    fn pin(&self, message: Posted) -> Publishing<'_>;
}
