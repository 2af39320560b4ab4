//! The life of an interaction: its deadline, its token and what the bot has answered.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use tokio::sync::Notify;

use crate::{
    Choice, Message, Rule,
    state::{State, lock, snowflake_now},
};

/// Fifteen minutes, as a difference of snowflakes.
const TOKEN_LIFE: u64 = (15 * 60 * 1000) << 22;
/// How Discord's interaction tokens start, so that a test can search logs for it.
const TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246";

/// An interaction's first response.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    pub kind: ResponseKind,
    /// From sending the interaction to receiving this.
    pub latency: Duration,
}

/// Discord's callback types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResponseKind {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Autocomplete = 8,
}

/// Discord's interaction types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
}

/// What a token says. It carries all that webhook routes need, so it outlives its [`Ticket`].
#[derive(Clone, Copy)]
pub struct Token {
    pub id: u64,
    pub channel: u64,
    pub user: u64,
    /// The tapped message, or 0.
    pub tapped: u64,
}

impl Token {
    pub fn encode(self) -> String {
        format!("{TOKEN_PREFIX}-{}-{}-{}-{}", self.id, self.channel, self.user, self.tapped)
    }

    pub fn decode(token: &str) -> Option<Self> {
        let mut numbers = token.strip_prefix(TOKEN_PREFIX)?.split('-').skip(1);
        let mut next = || numbers.next()?.parse().ok();
        Some(Self { id: next()?, channel: next()?, user: next()?, tapped: next()? })
    }
}

pub struct Ticket {
    pub token: Token,
    pub kind: Kind,
    /// What the member did, for reports.
    pub what: String,
    pub changed: Notify,
    progress: Mutex<Progress>,
}

pub struct Progress {
    pub sent: Instant,
    pub response: Option<Response>,
    pub choices: Vec<Choice>,
    /// The reply and then the follow-ups, each as first shown.
    pub shown: Vec<Arc<Message>>,
    /// The deadline passed without a response.
    pub lapsed: bool,
    /// A fault got in the way, so silence is not the bot's doing.
    pub is_exempt: bool,
    /// Further callbacks that a redelivery or a lost answer accounts for.
    pub spare_callbacks: u32,
    /// Callbacks answered with 40060.
    pub repeats: u32,
    pub follow_ups: u32,
}

impl Ticket {
    pub fn new(token: Token, kind: Kind, what: String) -> Arc<Self> {
        let progress = Mutex::new(Progress {
            sent: Instant::now(),
            response: None,
            choices: Vec::new(),
            shown: Vec::new(),
            lapsed: false,
            is_exempt: false,
            spare_callbacks: 0,
            repeats: 0,
            follow_ups: 0,
        });
        Arc::new(Self { token, kind, what, changed: Notify::new(), progress })
    }

    /// Never lock the state while holding this.
    pub fn progress(&self) -> MutexGuard<'_, Progress> {
        lock(&self.progress)
    }
}

#[derive(Default)]
pub struct Tickets {
    pub by_id: HashMap<u64, Arc<Ticket>>,
    /// Deliveries still within the response deadline, oldest first.
    running: VecDeque<(Instant, Arc<Ticket>)>,
    /// Tokens of interactions below this id were expired by the test.
    pub expired_below: u64,
}

impl Tickets {
    pub fn expired(&self, token: Token) -> bool {
        token.id < self.expired_below.max(snowflake_now().saturating_sub(TOKEN_LIFE))
    }

    /// Whether the bot still owes a first response.
    pub fn any_owed(&self) -> bool {
        self.running.iter().any(|(_, ticket)| {
            let progress = ticket.progress();
            progress.response.is_none() && !progress.is_exempt
        })
    }
}

impl State {
    /// Sends an interaction, and starts its deadline afresh unless it has been answered.
    pub fn deliver(&mut self, ticket: &Arc<Ticket>, payload: &str) {
        let channel = ticket.token.channel;
        // Direct messages go to the first shard.
        let guild = if self.presence(channel).context() == 0 { self.rooms[&channel].guild } else { 0 };
        let delivered = self.sessions.dispatch(guild, "INTERACTION_CREATE", payload);
        let mut progress = ticket.progress();
        if progress.response.is_none() {
            (progress.sent, progress.lapsed, progress.is_exempt) = (Instant::now(), false, !delivered);
        }
        self.tickets.by_id.insert(ticket.token.id, ticket.clone());
        self.tickets.running.push_back((Instant::now(), ticket.clone()));
    }

    /// Judges the interactions whose deadline has passed.
    pub fn sweep(&mut self) {
        let deadline = self.config.response_deadline;
        while let Some((_, ticket)) = self.tickets.running.pop_front_if(|(sent, _)| sent.elapsed() > deadline) {
            let mut progress = ticket.progress();
            if progress.sent.elapsed() <= deadline {
                continue;
            }
            if progress.response.is_none() && !progress.lapsed {
                progress.lapsed = true;
                ticket.changed.notify_waiters();
                if !progress.is_exempt {
                    self.breach(Rule::Unanswered, format!("{} in {deadline:?}", ticket.what));
                }
            }
            if !self.config.history && progress.response.is_some() {
                self.tickets.by_id.remove(&ticket.token.id);
                for message in progress.shown.iter().filter(|message| message.private) {
                    self.remove_message(message.id);
                }
            }
        }
    }

    /// Forgives the interactions in flight, but not those already overdue.
    pub fn exempt_running(&mut self) {
        self.sweep();
        for (_, ticket) in &self.tickets.running {
            ticket.progress().is_exempt = true;
            ticket.changed.notify_waiters();
        }
    }
}
