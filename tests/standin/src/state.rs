//! Everything that the stand-in knows, behind one lock.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt::Write,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::{Value, json};
use tokio::{sync::Notify, time::Instant};

use crate::{
    BOT_ID, Breach, Config, Emoji, Permission, Request, Route, Rule,
    gateway::Sessions,
    posts::Posts,
    rest::{Faults, Pacing},
    ticket::Tickets,
    wire,
};

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

/// Totals since the stand-in started.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Counters {
    /// Requests by route, refused ones included.
    pub calls: HashMap<Route, u64>,
    /// 429s that the bot earned.
    pub rate_limited: u64,
    /// 429s that a test injected.
    pub injected_rate_limits: u64,
    pub identifies: u64,
    pub resumes: u64,
    pub refused_connections: u64,
}

impl Counters {
    pub fn calls_to(&self, route: Route) -> u64 {
        self.calls.get(&route).copied().unwrap_or_default()
    }

    /// Requests that count toward the global rate limit.
    pub fn limited_calls(&self) -> u64 {
        let limited = self.calls.iter().filter(|(route, _)| !route.is_interaction());
        limited.map(|(_, calls)| calls).sum()
    }
}

#[derive(Clone)]
pub struct Person {
    pub id: u64,
    pub name: String,
    pub locale: String,
    pub bot: bool,
    /// Besides those of their roles.
    pub permissions: u64,
    pub roles: Vec<u64>,
}

impl Person {
    pub fn new(id: u64, name: &str) -> Self {
        let permissions = Permission::usual_bits();
        Self { id, name: name.into(), locale: "en-US".into(), bot: false, permissions, roles: Vec::new() }
    }
}

pub struct RoleEntry {
    pub id: u64,
    pub name: String,
    pub position: usize,
    pub permissions: u64,
    pub mentionable: bool,
}

/// What a [`Guild`] is to the bot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Joined,
    ForeignServer,
    /// A server that added the application's commands without the `bot` scope.
    CommandsOnly,
    BotDm,
    /// A direct message or a group between users.
    Conversation,
}

/// A server, or what holds a direct message's one channel and its people.
pub struct Guild {
    pub presence: Presence,
    /// `@everyone` too.
    pub roles: BTreeMap<u64, RoleEntry>,
    pub name: String,
    pub locale: String,
    pub people: HashMap<u64, Person>,
    pub rooms: Vec<u64>,
    pub system_channel: Option<u64>,
    /// The texts that AutoMod blocks in public messages.
    pub blocked_texts: Vec<String>,
    pub deleted: bool,
}

impl Guild {
    pub fn has_bot(&self) -> bool {
        self.presence == Presence::Joined && !self.deleted
    }
}

/// A channel, or a thread if it has a parent.
#[derive(Default)]
pub struct Room {
    pub id: u64,
    pub guild: u64,
    pub name: String,
    pub parent: Option<u64>,
    pub threads: Vec<u64>,
    pub is_category: bool,
    pub category: Option<u64>,
    pub denied: u64,
    /// The permissions that the bot has here beyond the usual ones.
    pub granted: u64,
    /// Whether the bot is told only of a made-up name and made-up overwrites.
    pub is_obfuscated: bool,
    pub is_opened_by_bot: bool,
    pub overwrites: BTreeMap<u64, Value>,
    /// An announcement channel, or a thread in one.
    pub announces: bool,
    /// A private thread of which the bot is no member.
    pub shuts_bot_out: bool,
    /// The minutes of silence after which a thread is archived.
    pub life: u64,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    /// The live public messages. Ids rise, so this is their order.
    pub messages: BTreeSet<u64>,
    pub changed: Arc<Notify>,
}

#[derive(Default)]
pub struct State {
    pub config: Config,
    pub gateway_url: String,
    pub guilds: HashMap<u64, Guild>,
    pub rooms: HashMap<u64, Room>,
    pub commands: Vec<Value>,
    /// The fields of the application and of its bot that have been edited.
    pub profile: serde_json::Map<String, Value>,
    /// The users who have installed the application.
    pub installs: BTreeSet<u64>,
    pub emoji: BTreeMap<u64, Emoji>,
    pub deleted_emoji: Vec<u64>,
    pub posts: Posts,
    pub tickets: Tickets,
    pub sessions: Sessions,
    pub pacing: Pacing,
    pub faults: Faults,
    pub counters: Counters,
    pub requests: Vec<Request>,
    pub breaches: Vec<Breach>,
    last_id: u64,
}

/// The snowflake of this moment.
pub fn snowflake_now() -> u64 {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    (now.as_millis() as u64).saturating_sub(DISCORD_EPOCH_MS) << 22
}

impl State {
    pub fn new_id(&mut self) -> u64 {
        self.last_id = snowflake_now().max(self.last_id + 1);
        self.last_id
    }

    pub fn breach(&mut self, rule: Rule, detail: impl Into<String>) {
        self.breaches.push(Breach { rule, detail: detail.into() });
    }

    pub fn guild(&mut self, id: u64) -> &mut Guild {
        self.guilds.get_mut(&id).expect("servers are marked as deleted, never removed")
    }

    pub fn room(&mut self, id: u64) -> &mut Room {
        self.rooms.get_mut(&id).expect("channels are marked as deleted, never removed")
    }

    pub fn add_guild(&mut self, name: &str, presence: Presence) -> u64 {
        // Shards go by the time bits, so successive servers are dealt to the shards in turn.
        let id = (200_000_000_000 + self.guilds.len() as u64) << 22;
        let everyone = RoleEntry {
            id,
            name: "@everyone".into(),
            position: 0,
            permissions: Permission::usual_bits(),
            mentionable: false,
        };
        let guild = Guild {
            presence,
            roles: BTreeMap::from([(id, everyone)]),
            name: name.into(),
            locale: "en-US".into(),
            people: HashMap::from([(BOT_ID, wire::bot())]),
            rooms: Vec::new(),
            system_channel: None,
            blocked_texts: Vec::new(),
            deleted: false,
        };
        self.guilds.insert(id, guild);
        self.announce(id, "GUILD_CREATE", &wire::guild(self, id));
        id
    }

    pub fn add_room(&mut self, guild: u64, parent: Option<u64>, name: &str) -> u64 {
        let id = self.add_room_silently(guild, parent, name);
        let event = if parent.is_some() { "THREAD_CREATE" } else { "CHANNEL_CREATE" };
        self.announce(guild, event, &wire::channel(&self.rooms[&id]));
        id
    }

    pub fn add_room_silently(&mut self, guild: u64, parent: Option<u64>, name: &str) -> u64 {
        let id = self.new_id();
        let announces = parent.is_some_and(|parent| self.rooms[&parent].announces);
        let room = Room { id, guild, parent, name: name.into(), announces, life: 1440, ..Room::default() };
        self.rooms.insert(id, room);
        self.guild(guild).rooms.push(id);
        if let Some(parent) = parent {
            self.room(parent).threads.push(id);
        }
        id
    }

    /// Deletes a channel with its threads. As on Discord, those get no event of their own.
    pub fn delete_room(&mut self, id: u64, announce: bool) {
        for thread in self.room(id).threads.clone() {
            self.delete_room(thread, false);
        }
        for message in self.room(id).messages.clone() {
            self.remove_message(message);
        }
        let room = self.room(id);
        room.deleted = true;
        let event = if room.parent.is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
        let (guild, payload) = (room.guild, wire::channel(room));
        if announce {
            self.announce(guild, event, &payload);
        }
    }

    pub fn delete_guild(&mut self, id: u64, announce: bool) {
        for room in self.guild(id).rooms.clone() {
            self.delete_room(room, false);
        }
        self.guild(id).deleted = true;
        if announce {
            self.announce(id, "GUILD_DELETE", &json!({"id": id.to_string()}));
        }
    }

    pub fn set_thread(&mut self, id: u64, archived: bool, locked: bool) {
        let room = self.room(id);
        assert!(room.parent.is_some(), "#{} is not a thread", room.name);
        (room.archived, room.locked) = (archived, locked);
        let (guild, payload) = (room.guild, wire::channel(room));
        self.announce(guild, "THREAD_UPDATE", &payload);
    }

    /// The bot's permissions in a channel. A thread inherits its parent's.
    pub fn permissions(&self, channel: u64) -> u64 {
        let room = &self.rooms[&channel];
        let inherited = room.parent.map_or_else(Permission::usual_bits, |parent| self.permissions(parent));
        (inherited | room.granted) & !room.denied
    }

    /// What someone needs to see when a wait fails.
    fn report(&self, channel: Option<u64>) -> String {
        let mut report = String::new();
        for breach in &self.breaches {
            let _ = writeln!(report, "breach: {breach}");
        }
        for request in &self.requests[self.requests.len().saturating_sub(15)..] {
            let _ = writeln!(report, "request: {request}");
        }
        for message in channel.map(|id| self.messages_in(id)).unwrap_or_default() {
            let _ = write!(report, "--- message {}\n{message}", message.id);
        }
        report
    }
}

pub struct Shared {
    state: Mutex<State>,
    /// Wakes waits on the stand-in as a whole. Channels and interactions each have their own.
    pub changed: Notify,
}

/// Locks past poison: a failed test's destructors still need the state.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    pub fn new(config: Config, gateway_url: String) -> Arc<Self> {
        let state = Mutex::new(State { config, gateway_url, ..State::default() });
        Arc::new(Self { state, changed: Notify::new() })
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let outcome = change(&mut self.lock());
        self.changed.notify_waiters();
        outcome
    }

    /// Probes after each wake-up until something is found or patience runs out.
    pub async fn wait<T>(
        &self,
        changed: &Notify,
        what: &str,
        channel: Option<u64>,
        mut probe: impl FnMut() -> Option<T>,
    ) -> T {
        let deadline = Instant::now() + self.lock().config.patience;
        loop {
            // Made before probing, so that a change in between is not missed.
            let woken = changed.notified();
            if let Some(found) = probe() {
                return found;
            }
            if tokio::time::timeout_at(deadline, woken).await.is_err() {
                self.fail(&format!("gave up waiting for {what}"), channel);
            }
        }
    }

    pub fn fail(&self, why: &str, channel: Option<u64>) -> ! {
        let report = self.lock().report(channel);
        panic!("{why}\n{report}");
    }
}
