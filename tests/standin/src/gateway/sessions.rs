//! The gateway protocol: identifying, dispatching to shards and resuming.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{Link, Order};
use crate::{
    BOT_ID, Rule, TOKEN,
    rest::to_json,
    state::{Presence, State},
    wire,
};

const GUILDS: u64 = 1;
/// Members, presences and message content.
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;
/// Discord's 5 s, less slack for the time between a client's connecting and its identifying.
const IDENTIFY_GAP: Duration = Duration::from_millis(4500);
const GUILDS_PER_SHARD: usize = 2500;
/// A session that has missed more events than this cannot resume.
const BACKLOG: usize = 2048;

struct Session {
    id: String,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<String>,
    link: Option<Link>,
}

impl Session {
    /// Whether the event went to a live connection.
    fn dispatch(&mut self, event: &str, data: &str) -> bool {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#, self.sequence);
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(frame.clone());
        self.link.as_ref().is_some_and(|link| link.send(Order::Send(frame)).is_ok())
    }

    fn is_on(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }
}

#[derive(Default)]
pub struct Sessions {
    by_shard: HashMap<u64, Session>,
    /// The number of shards that the bot says it has.
    total: u64,
    /// The last shard to identify in each bucket, and when.
    identified: HashMap<u64, (u64, Instant)>,
    pub refusing_until: Option<Instant>,
    /// The presence in the last Identify.
    pub presence: Value,
}

impl Sessions {
    pub fn is_refusing(&self) -> bool {
        self.refusing_until.is_some_and(|until| Instant::now() < until)
    }

    pub fn all_connected(&self) -> bool {
        let connected = |shard| self.by_shard.get(&shard).is_some_and(|session| session.link.is_some());
        self.total > 0 && (0..self.total).all(connected)
    }

    /// Whether the event went to a live connection.
    pub fn dispatch(&mut self, guild: u64, event: &str, data: &str) -> bool {
        self.serving(guild).is_some_and(|session| session.dispatch(event, data))
    }

    fn serving(&mut self, guild: u64) -> Option<&mut Session> {
        self.by_shard.get_mut(&(guild >> 22).checked_rem(self.total)?)
    }
}

fn say(link: &Link, op: u8, data: Value) {
    let _ = link.send(Order::Send(json!({"op": op, "d": data}).to_string()));
}

fn has_token(data: &Value) -> bool {
    wire::text(&data["token"]).trim_start_matches("Bot ") == TOKEN
}

impl State {
    /// Dispatches an event that needs the `GUILDS` intent.
    pub fn announce(&mut self, guild: u64, event: &str, data: &Value) {
        let hears = self.guilds[&guild].presence == Presence::Joined;
        if let Some(session) = self.sessions.serving(guild).filter(|session| hears && session.intents & GUILDS != 0) {
            session.dispatch(event, &to_json(data));
        }
    }

    /// Gives every shard a last order and counts it as disconnected from now on.
    pub fn interrupt(&mut self, order: &Order, resumable: bool) {
        self.exempt_running();
        for link in self.sessions.by_shard.values_mut().filter_map(|session| session.link.take()) {
            let _ = link.send(order.clone());
        }
        if !resumable {
            self.sessions.by_shard.clear();
        }
    }

    /// The bot's process has ended, and the next one starts with a clean slate.
    pub fn bot_gone(&mut self) {
        self.interrupt(&Order::Drop, false);
        self.sessions.identified.clear();
    }

    pub(super) fn hung_up(&mut self, link: &Link, code: Option<u16>) {
        let mut sessions = self.sessions.by_shard.iter_mut();
        let Some((&shard, session)) = sessions.find(|(_, session)| session.is_on(link)) else { return };
        session.link = None;
        if matches!(code, Some(1000 | 1001)) {
            self.sessions.by_shard.remove(&shard);
        }
        self.exempt_running();
    }

    pub(super) fn hear(&mut self, link: &Link, text: &str) {
        let frame: Value = serde_json::from_str(text).unwrap_or_default();
        let outcome = match frame["op"].as_u64() {
            Some(1) => {
                say(link, 11, Value::Null);
                Ok(())
            }
            Some(2 | 6) if !has_token(&frame["d"]) => Err(4004),
            Some(2 | 6) if self.sessions.by_shard.values().any(|session| session.is_on(link)) => Err(4005),
            Some(2) => self.identify(link, &frame["d"]),
            Some(6) => {
                if self.resume(link, &frame["d"]).is_none() {
                    say(link, 9, json!(false));
                }
                Ok(())
            }
            // A presence update.
            Some(3) => Ok(()),
            _ => {
                self.breach(Rule::Protocol, format!("the gateway cannot take {text}"));
                Err(4001)
            }
        };
        if let Err(code) = outcome {
            let _ = link.send(Order::Close(code));
        }
    }

    /// Fails with a close code.
    fn identify(&mut self, link: &Link, data: &Value) -> Result<(), u16> {
        self.counters.identifies += 1;
        let Some(left) = self.config.identifies_left.checked_sub(1) else {
            self.breach(Rule::IdentifyLimit, "the day's identifies are used up, which resets the token");
            return Err(4004);
        };
        self.config.identifies_left = left;
        let intents = data["intents"].as_u64().ok_or(4013_u16)?;
        if intents & PRIVILEGED != 0 {
            self.breach(Rule::PrivilegedIntent, format!("intents {intents:#b}"));
            return Err(4014);
        }
        let (shard, total) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shard >= total {
            return Err(4010);
        }
        let live = self.guilds.iter().filter(|(_, guild)| guild.has_bot()).map(|(id, _)| *id);
        let guilds: Vec<u64> = live.filter(|id| (id >> 22) % total == shard).collect();
        if guilds.len() > GUILDS_PER_SHARD {
            return Err(4011);
        }
        let bucket = shard % u64::from(self.config.max_concurrency);
        if let Some(&(other, at)) = self.sessions.identified.get(&bucket)
            && other != shard
            && at.elapsed() < IDENTIFY_GAP
        {
            self.breach(Rule::IdentifyLimit, format!("shard {shard} {:?} after shard {other}", at.elapsed()));
            say(link, 9, json!(false));
            return Ok(());
        }
        self.sessions.identified.insert(bucket, (shard, Instant::now()));

        let id = format!("{:032x}", self.new_id());
        let unavailable = guilds.iter().map(|id| json!({"id": id.to_string(), "unavailable": true}));
        let ready = json!({
            "v": 10, "user": wire::user(&wire::bot()), "guilds": unavailable.collect::<Value>(),
            "session_id": id, "resume_gateway_url": self.gateway_url, "shard": [shard, total],
            "application": {"id": BOT_ID.to_string(), "flags": 0},
        });
        let mut session = Session { id, intents, sequence: 0, backlog: VecDeque::new(), link: Some(link.clone()) };
        session.dispatch("READY", &to_json(&ready));
        self.sessions.total = total;
        self.sessions.presence = data["presence"].clone();
        self.sessions.by_shard.insert(shard, session);
        for guild in guilds {
            self.announce(guild, "GUILD_CREATE", &wire::guild(self, guild));
        }
        Ok(())
    }

    fn resume(&mut self, link: &Link, data: &Value) -> Option<()> {
        let session = self.sessions.by_shard.values_mut().find(|session| data["session_id"] == session.id)?;
        let missed = session.sequence.checked_sub(data["seq"].as_u64()?)?;
        let seen = session.backlog.len().checked_sub(missed as usize)?;
        for frame in session.backlog.range(seen..) {
            let _ = link.send(Order::Send(frame.clone()));
        }
        session.link = Some(link.clone());
        session.dispatch("RESUMED", "{}");
        self.counters.resumes += 1;
        Some(())
    }
}
