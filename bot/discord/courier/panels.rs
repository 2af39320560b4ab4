//! Remembers each member's one private message for a game, so that a new one can replace it.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::time::Instant;

use crate::base::delivery::BoardId;
use crate::base::ids::MemberId;
use crate::base::sync::lock;
use crate::discord::rest::ReplyHandle;

/// Beyond this many panels, a new one is not remembered, and so stays until its member dismisses it.
const CAPACITY: usize = 20_000;

#[derive(Default)]
pub struct Panels(Mutex<HashMap<(MemberId, BoardId), ReplyHandle>>);

impl Panels {
    /// Remembers a member's new panel, and returns their previous one.
    pub fn replace(&self, member: MemberId, game: BoardId, handle: ReplyHandle) -> Option<ReplyHandle> {
        let mut panels = lock(&self.0);
        let previous = panels.remove(&(member, game));
        if panels.len() < CAPACITY {
            panels.insert((member, game), handle);
        }
        previous
    }

    /// Forgets the panels whose tokens have expired, since nothing else can reach a private message.
    pub fn sweep(&self, now: Instant) {
        lock(&self.0).retain(|_, handle| handle.token.works_at(now));
    }
}
