//! What every way of starting a game has in common: its terms, and who may sit down where.

use serde::Deserialize;

use crate::base::ids::MemberId;
use crate::base::kind::{Kind, with_game};
use crate::base::place::Outside;
use crate::base::request::{Member, Permission};
use crate::base::words::key;
use crate::handler::options::{FIRST, PACE, RATED};
use crate::handler::{Cx, GameCommands, Opt, Outcome, refusal};
use crate::handler::{Fault, Transaction};
use crate::store::model::{Job, Preferences, Server, ServerSettings, ThreadFault};
use crate::table::Events;
use crate::table::{Cancellation, Difficulty, First, NewTable, Pace, RulesJson, Sitter, Table, Tabletop, Terms};
use crate::table::{Event, Policy};

const MOST_TABLES_IN_A_CHANNEL: i64 = 200;
const MOST_TABLES_OF_A_MEMBER: i64 = 250;

/// The computer's level unless one is chosen.
pub const USUAL_LEVEL: Difficulty = Difficulty::Medium;

/// The options that choose the rules of every game. No two games use one name.
pub fn all_rule_options() -> Vec<Opt> {
    Kind::ALL.iter().flat_map(|&kind| with_game!(kind, G => G::rule_options())).collect()
}

/// A server's default rules for a game.
pub fn default_rules<G: GameCommands>(server: &Server) -> G::Rules {
    server.settings.rules.get(G::NAME).and_then(|rules| G::Rules::deserialize(rules).ok()).unwrap_or_default()
}

impl Cx {
    /// The server's defaults, changed by the options that the caller gave.
    pub async fn terms<G: GameCommands>(&mut self) -> Outcome<Terms> {
        let server = self.server().await?;
        let policy = Policy::in_place(self.place());
        let pace = self.get(PACE).or(server.settings.pace).unwrap_or(self.tx.config().default_pace);
        Ok(Terms {
            kind: G::KIND,
            rules: RulesJson::of::<G>(G::chosen_rules(self, default_rules::<G>(&server))),
            pace: if policy.clocks { pace } else { Pace::None },
            first: self.get(FIRST).or(server.settings.first.filter(|_| G::FIRST != First::Lot)).unwrap_or(G::FIRST),
            rated: policy.ratings && self.get(RATED).unwrap_or(true),
        })
    }

    /// Stores a member of this server, who is about to take part in something.
    pub async fn enrol(&mut self, member: &Member) -> Outcome<Preferences> {
        if self.tx.db.job_cursor(Job::EraseMember(member.id)).await?.is_some() {
            return Err(refusal!(self, "erasure-under-way"));
        }
        self.store_server().await?;
        Ok(self.tx.db.add_member(self.request.server, member).await?)
    }

    /// Makes sure that this server is stored, as one that the bot is in.
    pub async fn store_server(&mut self) -> Outcome<()> {
        self.tx.db.add_server(self.request.server, self.request.server_language).await?;
        if let Some(outside) = self.request.outside {
            self.tx.db.set_outside(self.request.server, outside, None).await?;
        }
        Ok(self.tx.welcome_back(self.request.server).await?)
    }

    /// The caller as a player, if they may open a table for other members in this channel. A game against computers
    /// is not in the way of that.
    pub async fn sit_down(&mut self, kind: Kind) -> Outcome<Sitter> {
        let in_the_way = self.shared_table(self.request.channel, kind).await?;
        self.sit_down_unless(in_the_way).await
    }

    /// The same for a game against computers, which they may play while they wait for another.
    pub async fn sit_down_alone(&mut self, kind: Kind) -> Outcome<Sitter> {
        self.require_no_game(kind).await?;
        self.sit_down_unless(None).await
    }

    /// The same for another's table. A challenge of their own that still waits beside it is withdrawn.
    pub async fn sit_down_at(&mut self, table: &Tabletop) -> Outcome<Sitter> {
        let mut in_the_way = self.shared_table(table.place.channel, table.terms.kind).await?;
        if let Some(mut own) = in_the_way.take_if(|own| own.is_challenge()) {
            let events = own.cancel(Cancellation::Withdrawn);
            self.tx.apply(&mut own, events).await?;
        }
        self.sit_down_unless(in_the_way).await
    }

    /// Refuses if the caller is playing this game here already, with anybody.
    pub async fn require_no_game(&mut self, kind: Kind) -> Outcome<()> {
        let in_the_way = self.seated_table(kind).await?.filter(|table| !table.stage.is_lobby());
        self.refuse_for(in_the_way).await
    }

    async fn refuse_for(&mut self, in_the_way: Option<Table>) -> Outcome<()> {
        let Some(table) = in_the_way else { return Ok(()) };
        let key = if table.stage.is_lobby() { key!("already-waiting") } else { key!("already-playing") };
        Err(refusal!(self, key, game = table.terms.kind.to_string(), link = self.link(&table).await?))
    }

    async fn sit_down_unless(&mut self, in_the_way: Option<Table>) -> Outcome<Sitter> {
        self.refuse_for(in_the_way).await?;
        if self.tx.db.count_sitting(self.caller(), self.request.server).await? >= MOST_TABLES_OF_A_MEMBER {
            return Err(refusal!(self, "too-many-own-tables", most = MOST_TABLES_OF_A_MEMBER));
        }
        self.caller_as_sitter().await
    }

    pub async fn caller_as_sitter(&mut self) -> Outcome<Sitter> {
        let caller = self.request.caller.clone();
        Ok(Sitter { wants_notifications: self.enrol(&caller).await?.notifications, ..Sitter::member(&caller) })
    }

    /// Refuses a game that needs a second member where none can come.
    pub fn require_company(&self, kind: Kind) -> Outcome<()> {
        match self.request.outside {
            Some(Outside::BotDm { .. }) => Err(refusal!(self, "direct-nobody-else", game = kind.to_string())),
            _ => Ok(()),
        }
    }

    /// A board must be kept up to date when no interaction is at hand, and that takes these.
    pub fn require_can_post(&self) -> Outcome<()> {
        self.require_permission(Permission::ViewChannel)?;
        self.require_permission(if self.request.parent.is_some() {
            Permission::SendMessagesInThreads
        } else {
            Permission::SendMessages
        })
    }

    /// Refuses unless this channel can take one more game.
    pub async fn require_room(&mut self, server: &Server) -> Outcome<()> {
        self.require_allowed(&server.settings, |channel| self.sees(channel) || !self.request.directory.knows(channel))?;
        self.require_can_post()?;
        if self.tx.db.count_open_in(self.request.channel).await? >= MOST_TABLES_IN_A_CHANNEL {
            return Err(refusal!(self, "too-many-tables", most = MOST_TABLES_IN_A_CHANNEL));
        }
        Ok(())
    }

    /// A table in this channel, with the caller as its host.
    pub async fn new_table(&mut self, terms: Terms, sitters: Vec<Sitter>) -> Outcome<NewTable> {
        let server = self.server().await?;
        self.require_room(&server).await?;
        if let Some(outside) = self.request.outside {
            // Such a place has no language of its own, and takes that of its latest host.
            self.tx.db.set_outside(self.request.server, outside, Some(server.language)).await?;
        }
        let (place, host, seed) = (self.place(), self.caller(), (self.tx.config().new_seed)());
        Ok(NewTable {
            place,
            language: server.language,
            terms,
            pace_is_chosen: self.get(PACE).is_some(),
            host,
            sitters,
            seed,
            rematch_of: None,
            tournament: None,
        })
    }

    /// Begins a table's game, in a thread of its own where the server wants that and it can be had.
    pub async fn begin(&mut self, table: &mut Table) -> Outcome<Events> {
        let mut wants_thread = false;
        let (channel, mut settings) = (table.place.channel, self.server().await?.settings);
        if channel != self.request.channel {
            // What the bot may do there shows only when it tries.
            wants_thread = settings.threads && self.request.directory.parent(channel).is_none();
        } else {
            self.require_can_post()?;
            if settings.threads && self.request.parent.is_none() {
                wants_thread = self.missing_for_threads().is_none();
                self.check_threads(&mut settings);
                self.tx.db.set_settings(self.request.server, &settings).await?;
            }
        }
        let mut events = self.tx.end_lobby(table).await? + wants_thread.then_some(Event::ThreadRequested);
        if !table.is_solo() {
            self.set_solo_games_aside(table).await?;
            if self.has_absentee(table).await? {
                events += self.call_players(table).await?;
            }
        }
        Ok(events)
    }

    /// Notes for the admins that a permission for threads is missing here, or no longer is.
    pub fn check_threads(&self, settings: &mut ServerSettings) {
        let channel = self.request.parent.unwrap_or(self.request.channel);
        let here = self.missing_for_threads().map(|permission| ThreadFault { channel, missing: Some(permission) });
        let still = settings.thread_fault.take().filter(|fault| fault.channel != channel || fault.missing.is_none());
        settings.thread_fault = here.or(still).filter(|_| settings.threads);
    }

    pub fn missing_for_threads(&self) -> Option<Permission> {
        [Permission::CreatePublicThreads, Permission::SendMessagesInThreads]
            .into_iter()
            .find(|needed| self.request.missing.contains(needed))
    }
}

impl Transaction {
    /// Ends a table's lobby and settles who moves first.
    pub async fn end_lobby(&mut self, table: &mut Table) -> Result<Events, Fault> {
        let pair: Option<[MemberId; 2]> = table.members().collect::<Vec<_>>().try_into().ok();
        let last_winner = match (table.terms.first, pair, table.place.server) {
            (First::Loser | First::Winner, Some(pair), Some(server)) => {
                self.db.last_winner(pair, server, table.terms.kind).await?
            }
            _ => None,
        };
        self.match_computers(table).await?;
        Ok(table.begin(last_winner, self.now))
    }
}

/// Starts a game between the caller and one computer player.
pub async fn against_computer<G: GameCommands>(cx: &mut Cx, level: Difficulty) -> Outcome {
    let (terms, caller) = (cx.terms::<G>().await?, cx.sit_down_alone(G::KIND).await?);
    let new = cx.new_table(terms, vec![caller, Sitter::computer(level)]).await?;
    let (mut table, mut events) = cx.tx.open_table(new).await?;
    events += cx.begin(&mut table).await?;
    cx.apply_and_show(&mut table, events).await
}
