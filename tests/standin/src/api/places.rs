use std::{fmt, sync::Arc};

use crate::{
    Member, Message, Permission,
    state::{Person, Shared},
};

/// A server that the bot is in.
#[derive(Clone)]
pub struct Server {
    pub(super) shared: Arc<Shared>,
    pub(super) id: u64,
}

impl Server {
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Sets the server's language, such as `zh-CN`.
    pub fn with_locale(self, locale: &str) -> Self {
        self.shared.lock().guild(self.id).locale = locale.into();
        self
    }

    /// Adds a text channel in which the bot has [`Permission::USUAL`].
    pub fn channel(&self, name: &str) -> Channel {
        let id = self.shared.change(|state| state.add_room(self.id, None, name));
        Channel { shared: self.shared.clone(), guild: self.id, id }
    }

    /// Adds an announcement channel, whose threads are of a type of their own.
    pub fn announcements(&self, name: &str) -> Channel {
        let channel = self.channel(name);
        self.shared.lock().room(channel.id).announces = true;
        channel
    }

    /// Adds a category, which holds channels and no messages.
    pub fn category(&self, name: &str) -> Channel {
        let category = self.channel(name);
        self.shared.lock().room(category.id).is_category = true;
        category
    }

    /// Adds an AutoMod rule that blocks every public message with this text in it.
    pub fn block_text(&self, text: &str) {
        self.shared.lock().guild(self.id).blocked_texts.push(text.into());
    }

    /// Tells the bot that the server is in an outage. It goes on working all the same.
    pub fn announce_outage(&self) {
        let event = serde_json::json!({"id": self.id.to_string(), "unavailable": true});
        self.shared.change(|state| state.announce(self.id, "GUILD_DELETE", &event));
    }

    pub fn delete(&self) {
        self.shared.change(|state| state.delete_guild(self.id, true));
    }

    /// Deletes it with no gateway event.
    pub fn delete_silently(&self) {
        self.shared.change(|state| state.delete_guild(self.id, false));
    }
}

/// A text channel or a thread. It displays as its mention.
#[derive(Clone)]
pub struct Channel {
    pub(super) shared: Arc<Shared>,
    pub(super) guild: u64,
    pub(super) id: u64,
}

impl Channel {
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn name(&self) -> String {
        self.shared.lock().room(self.id).name.clone()
    }

    pub fn server(&self) -> Server {
        Server { shared: self.shared.clone(), id: self.guild }
    }

    /// Adds a member to the server, who types in this channel.
    pub fn member(&self, name: &str) -> Member {
        let mut state = self.shared.lock();
        let id = state.new_id();
        state.guild(self.guild).people.insert(id, Person::new(id, name));
        Member { channel: self.clone(), id, alter: None }
    }

    /// Moves the channel into a category, or out of any.
    pub fn move_to(&self, category: Option<&Channel>) {
        self.shared.change(|state| {
            state.room(self.id).category = category.map(Channel::id);
            let payload = crate::wire::channel(state.room(self.id));
            state.announce(self.guild, "CHANNEL_UPDATE", &payload);
        });
    }

    /// Opens a public thread, as a member would.
    pub fn thread(&self, name: &str) -> Channel {
        let id = self.shared.change(|state| state.add_room(self.guild, Some(self.id), name));
        Self { id, ..self.clone() }
    }

    /// Opens a private thread. Interactions reach the bot from there, but its channel routes get 50001.
    pub fn private_thread(&self, name: &str) -> Channel {
        let mut state = self.shared.lock();
        let id = state.add_room_silently(self.guild, Some(self.id), name);
        state.room(id).shuts_bot_out = true;
        Self { id, ..self.clone() }
    }

    /// Makes the bot a member of a private thread.
    pub fn add_bot(&self) {
        self.shared.lock().room(self.id).shuts_bot_out = false;
    }

    /// The minutes of silence after which Discord would archive this thread.
    pub fn life(&self) -> u64 {
        self.shared.lock().room(self.id).life
    }

    /// The threads that still exist, the bot's included, oldest first.
    pub fn threads(&self) -> Vec<Channel> {
        let state = self.shared.lock();
        let live = state.rooms[&self.id].threads.iter().filter(|id| !state.rooms[id].deleted);
        live.map(|&id| Self { id, ..self.clone() }).collect()
    }

    /// The live public messages, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.shared.lock().messages_in(self.id)
    }

    /// A public or private message as it is now, unless it was deleted.
    pub fn message(&self, id: u64) -> Option<Message> {
        let message = self.shared.lock().posts.by_id.get(&id).cloned();
        message.filter(|message| message.channel == self.id).map(Arc::unwrap_or_clone)
    }

    /// Waits until the live public messages satisfy `condition`, and returns them.
    pub async fn wait_until(&self, mut condition: impl FnMut(&[Message]) -> bool) -> Vec<Message> {
        self.wait(|| Some(self.messages()).filter(|messages| condition(messages))).await
    }

    /// Waits for a live public message that `wanted` accepts, and returns the newest.
    pub async fn wait_for(&self, mut wanted: impl FnMut(&Message) -> bool) -> Message {
        self.wait(|| self.messages().into_iter().rfind(&mut wanted)).await
    }

    async fn wait<T>(&self, probe: impl FnMut() -> Option<T>) -> T {
        let changed = self.shared.lock().room(self.id).changed.clone();
        self.shared.wait(&changed, "the channel's messages", Some(self.id), probe).await
    }

    /// Takes a permission from the bot, here and in this channel's threads.
    pub fn deny(&self, permission: Permission) {
        self.shared.lock().room(self.id).denied |= permission.bit();
    }

    /// Takes View Channel from the bot, which from then on is told only of an obfuscated channel.
    pub fn hide_from_bot(&self) {
        self.deny(Permission::ViewChannel);
        self.shared.change(|state| {
            state.room(self.id).is_obfuscated = true;
            let payload = crate::wire::channel(state.room(self.id));
            state.announce(self.guild, "CHANNEL_UPDATE", &payload);
        });
    }

    /// Gives the bot a permission here, or undoes [`Channel::deny`].
    pub fn allow(&self, permission: Permission) {
        let mut state = self.shared.lock();
        let room = state.room(self.id);
        room.denied &= !permission.bit();
        room.granted |= permission.bit();
    }

    /// Deletes a message as a moderator would. Without a message intent, no bot hears of it.
    pub fn delete_message(&self, message: &Message) {
        self.shared.change(|state| state.remove_message(message.id));
    }

    pub fn delete(&self) {
        self.shared.change(|state| state.delete_room(self.id, true));
    }

    /// Deletes it with no gateway event.
    pub fn delete_silently(&self) {
        self.shared.change(|state| state.delete_room(self.id, false));
    }

    /// Archives a thread: edits get 50083 until a new message reopens it.
    pub fn archive(&self) {
        self.shared.change(|state| state.set_thread(self.id, true, false));
    }

    /// Archives and locks a thread: public messages and edits get 160005.
    pub fn lock(&self) {
        self.shared.change(|state| state.set_thread(self.id, true, true));
    }

    /// Unlocks and reopens a thread.
    pub fn unlock(&self) {
        self.shared.change(|state| state.set_thread(self.id, false, false));
    }

    pub fn is_archived(&self) -> bool {
        self.shared.lock().room(self.id).archived
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<#{}>", self.id)
    }
}
