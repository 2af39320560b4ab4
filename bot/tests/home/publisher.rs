//! A server's channels in memory.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::base::delivery::Posted;
use crate::base::directory::Directory;
use crate::base::ids::{ChannelId, MessageId, ServerId};
use crate::base::reply::{Reply, Screen};
use crate::features::home::publisher::{PublishError, Publisher, Publishing};
use crate::tests::CheckedReply;

#[derive(Default)]
pub struct Channels(Mutex<State>);

#[derive(Default)]
pub struct State {
    /// The messages that stand, the oldest first.
    pub messages: Vec<Message>,
    /// Every message as it was first sent, including those that were deleted later.
    pub sent: Vec<CheckedReply>,
    /// The kind of each request so far.
    pub requests: Vec<&'static str>,
    /// The channels that some readers of the game room cannot see.
    pub hidden: Vec<ChannelId>,
    /// While this is set, every request fails with it.
    pub failure: Option<PublishError>,
    /// While this is set, a new message arrives, but the bot is not told so.
    pub loses_answers: bool,
}

pub struct Message {
    pub at: Posted,
    pub seen: CheckedReply,
    pub nonce: String,
    pub is_pinned: bool,
}

#[derive(Debug)]
struct Hiding(Vec<ChannelId>);

impl Directory for Hiding {
    fn is_as_open(&self, channel: ChannelId, _: ChannelId) -> bool {
        !self.0.contains(&channel)
    }
}

fn checked(screen: &Screen) -> CheckedReply {
    assert!(screen.pings.is_empty() && !screen.text.contains("<@"), "{}", screen.text);
    CheckedReply::new(Reply::Public(screen.clone()))
}

impl Channels {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn containing(&self, text: &str) -> Vec<CheckedReply> {
        self.state().messages.iter().map(|it| it.seen.clone()).filter(|it| it.text().contains(text)).collect()
    }

    /// The requests since the last call.
    pub fn take_requests(&self) -> Vec<&'static str> {
        std::mem::take(&mut self.state().requests)
    }

    fn request<T: Send + 'static>(
        &self,
        kind: &'static str,
        make: impl FnOnce(&mut State) -> Result<T, PublishError>,
    ) -> Publishing<'static, T> {
        let mut state = self.state();
        state.requests.push(kind);
        Box::pin(std::future::ready(state.failure.map_or_else(|| make(&mut state), Err)))
    }
}

impl State {
    fn find(&mut self, at: Posted) -> Result<&mut Message, PublishError> {
        self.messages.iter_mut().find(|message| message.at == at).ok_or(PublishError::MessageGone)
    }
}

impl Publisher for Channels {
    fn directory(&self, _: ServerId) -> Option<Arc<dyn Directory>> {
        Some(Arc::new(Hiding(self.state().hidden.clone())))
    }

    fn send<'a>(&'a self, channel: ChannelId, screen: &'a Screen, nonce: &'a str) -> Publishing<'a, MessageId> {
        self.request("send", |state| {
            let known = state.messages.iter().find(|message| message.nonce == nonce).map(|it| it.at.message);
            let message = known.unwrap_or_else(|| {
                let message = MessageId(state.sent.len() as i64 + 1);
                state.sent.push(checked(screen));
                let at = Posted { channel, message };
                state.messages.push(Message { at, seen: checked(screen), nonce: nonce.to_owned(), is_pinned: false });
                message
            });
            if state.loses_answers { Err(PublishError::Unavailable(Default::default())) } else { Ok(message) }
        })
    }

    fn edit<'a>(&'a self, message: Posted, screen: &'a Screen) -> Publishing<'a> {
        self.request("edit", |state| state.find(message).map(|found| found.seen = checked(screen)))
    }

    fn delete(&self, message: Posted) -> Publishing<'_> {
        self.request("delete", |state| {
            state.find(message)?;
            state.messages.retain(|kept| kept.at != message);
            Ok(())
        })
    }

    fn pin(&self, message: Posted) -> Publishing<'_> {
        self.request("pin", |state| state.find(message).map(|found| found.is_pinned = true))
    }
}
