//! Tracks panels. A panel is a member's one private message for a game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::time::Instant;

use crate::base::delivery::BoardId;
use crate::base::ids::{ChannelId, MemberId};
use crate::base::reply::Screen;
use crate::base::sync::lock;
use crate::base::words::Language;
use crate::discord::rest::{InteractionToken, ReplyHandle};

/// The most games whose panels are tracked. The panels of any further game stay until their members dismiss them.
const CAPACITY: usize = 20_000;

#[derive(Default)]
pub struct Panels(Mutex<HashMap<BoardId, GamePanels>>);

#[derive(Default)]
struct GamePanels {
    shown: HashMap<MemberId, Arc<Panel>>,
    /// The players who are sent their private view when the game begins.
    waiting: HashMap<MemberId, Recipient>,
}

pub struct Panel {
    pub handle: ReplyHandle,
    pub language: Language,
    /// The screen that the message shows, if it is a private view. A task holds the lock while it edits the message.
    pub view: Option<tokio::sync::Mutex<Screen>>,
}

/// A member who can be sent a private message in a channel.
pub struct Recipient {
    pub member: MemberId,
    pub channel: ChannelId,
    pub language: Language,
    pub token: InteractionToken,
}

impl Panels {
    /// Remembers the message that shows `screen`, if that is a panel, and returns the member's previous one.
    pub fn replace(
        &self,
        member: MemberId,
        screen: &Screen,
        language: Language,
        handle: ReplyHandle,
    ) -> Option<ReplyHandle> {
        let game = screen.panel_of?;
        let panel = Arc::new(Panel { handle, language, view: screen.is_live.then(|| screen.clone().into()) });
        let previous = self.change(game, |panels| panels.shown.insert(member, panel))??;
        Some(previous.handle.clone())
    }

    /// Returns a member's panel, unless its token has expired.
    pub fn get(&self, member: MemberId, game: BoardId, now: Instant) -> Option<Arc<Panel>> {
        lock(&self.0).get(&game)?.shown.get(&member).filter(|panel| panel.handle.token.is_valid_at(now)).cloned()
    }

    /// Returns the members whose panel shows their private view.
    pub fn viewers(&self, game: BoardId) -> Vec<MemberId> {
        let games = lock(&self.0);
        let panels = games.get(&game).into_iter().flat_map(|panels| &panels.shown);
        panels.filter(|(_, panel)| panel.view.is_some()).map(|(&member, _)| member).collect()
    }

    pub fn add_waiting(&self, game: BoardId, recipient: Recipient) {
        self.change(game, |panels| panels.waiting.insert(recipient.member, recipient));
    }

    pub fn stop_waiting(&self, game: BoardId, member: MemberId) {
        lock(&self.0).get_mut(&game).map(|panels| panels.waiting.remove(&member));
    }

    pub fn take_waiting(&self, game: BoardId) -> Vec<Recipient> {
        let waiting = lock(&self.0).get_mut(&game).map(|panels| std::mem::take(&mut panels.waiting));
        waiting.unwrap_or_default().into_values().collect()
    }

    /// Removes the panels and the recipients whose tokens have expired.
    pub fn sweep(&self, now: Instant) {
        lock(&self.0).retain(|_, panels| {
            panels.shown.retain(|_, panel| panel.handle.token.is_valid_at(now));
            panels.waiting.retain(|_, recipient| recipient.token.is_valid_at(now));
            !(panels.shown.is_empty() && panels.waiting.is_empty())
        });
    }

    fn change<T>(&self, game: BoardId, change: impl FnOnce(&mut GamePanels) -> T) -> Option<T> {
        let mut games = lock(&self.0);
        (games.len() < CAPACITY || games.contains_key(&game)).then(|| change(games.entry(game).or_default()))
    }
}
