//! What a handler works with: the request, its options, its table, and ways to answer.

use std::str::FromStr;

use menagerie_rules::Seat;

use super::{Command, Outcome, Rejection, Takes, refusal};
use crate::app::{Fault, Work};
use crate::delivery::BoardId;
use crate::games::Kind;
use crate::ids::{MemberId, TableId};
use crate::reply::{Reply, Screen};
use crate::request::{Input, Member, Permission, Request, Value};
use crate::store::Server;
use crate::table::{Stage, Table, Tabletop};
use crate::view::{Tap, note, text};
use crate::words::{Language, key, say};

pub struct Cx {
    pub(super) request: Request,
    pub(super) work: Work,
    /// The tapped button; empty for a command.
    pub(super) tap: Tap,
}

impl Cx {
    pub fn new(mut work: Work, request: Request) -> Self {
        work.actor = Some(request.caller.id);
        Self { request, work, tap: Tap::default() }
    }

    pub(super) fn language(&self) -> Language {
        self.request.language
    }

    pub(super) fn caller(&self) -> MemberId {
        self.request.caller.id
    }

    /// Takes the turn to write, unless the request has had it before.
    pub(super) async fn write(&mut self) -> Outcome<()> {
        let is_new = self.note_request().await?;
        self.work.write().await?;
        if is_new { Ok(()) } else { Err(Rejection::Repeat) }
    }

    async fn note_request(&mut self) -> Result<bool, Fault> {
        Ok(self.work.db.claim(&self.request, self.work.now.wall).await?)
    }

    /// Undoes a refused request, but remembers it: redelivered later, it might not be refused.
    pub(super) async fn roll_back(&mut self) -> Result<(), Fault> {
        if self.work.db.is_writing() {
            self.work.undo().await?;
            self.note_request().await?;
        }
        self.work.commit().await
    }

    /// Notes a new name or language. Failing to is no reason to refuse a request that only reads.
    pub(super) async fn refresh_if_outdated(&mut self) {
        let mut db = self.work.db.another();
        let refresh = async {
            if db.is_outdated(&self.request).await? {
                db.claim(&Request { id: None, ..self.request.clone() }, self.work.now.wall).await?;
            }
            db.commit().await
        };
        if let Err(error) = refresh.await {
            tracing::warn!(%error, "a member's new name was not stored");
        }
    }

    pub(super) async fn server(&mut self) -> Outcome<Server> {
        Ok(self.work.db.server(self.request.server, Some(self.request.server_language)).await?)
    }

    pub(super) fn require_permission(&self, permission: Permission) -> Outcome<()> {
        if self.request.missing.contains(&permission) {
            return Err(refusal!(
                self,
                "missing-permission",
                permission = say!(self.language(), key!("permission-{permission}"))
            ));
        }
        Ok(())
    }
}

/// Options.
impl Cx {
    pub(super) fn option(&self, name: &str) -> Option<&Value> {
        let Input::Command { options, .. } = &self.request.input else { return None };
        options.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        if let Some(Value::Text(text)) = self.option(name) { Some(text) } else { None }
    }

    pub(super) fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub(super) fn integer(&self, name: &str) -> Option<i64> {
        if let Some(&Value::Integer(integer)) = self.option(name) { Some(integer) } else { None }
    }

    pub(super) fn flag(&self, name: &str) -> Option<bool> {
        if let Some(&Value::Flag(flag)) = self.option(name) { Some(flag) } else { None }
    }

    pub(super) fn member(&self, name: &str) -> Option<&Member> {
        if let Some(Value::Member(member)) = self.option(name) { Some(member) } else { None }
    }

    /// A client can hold an older list of commands than ours, so nothing about them is taken on trust.
    pub(super) fn check_options(&self, command: &Command) -> Outcome<()> {
        for option in &command.options {
            match (&option.takes, self.option(option.name)) {
                (_, None) if !option.required => {}
                (Takes::Choice(values), Some(Value::Text(value))) if values.contains(value) => {}
                (Takes::Choice(values), _) => {
                    return Err(refusal!(self, "bad-choice", option = option.name, values = values.join(", ")));
                }
                (Takes::Text, Some(Value::Text(_)))
                | (Takes::Integer, Some(Value::Integer(_)))
                | (Takes::Flag, Some(Value::Flag(_)))
                | (Takes::Member, Some(Value::Member(_)))
                | (Takes::Channel, Some(Value::Channel(_))) => {}
                _ => {
                    return Err(refusal!(
                        self,
                        "bad-option",
                        option = option.name,
                        about = option.about(self.language())
                    ));
                }
            }
        }
        Ok(())
    }

    /// The tapped button's argument.
    pub(super) fn argument<T: FromStr>(&self) -> Outcome<T> {
        self.tap.argument.parse().map_err(|_| self.unknown_button())
    }

    pub(super) fn unknown_button(&self) -> Rejection {
        refusal!(self, "unknown-button")
    }
}

/// Tables.
impl Cx {
    /// A table of this server.
    pub(super) async fn table(&mut self, id: TableId) -> Outcome<Table> {
        let table = self.work.db.table(id).await?.filter(|table| table.server == self.request.server);
        self.work.concerns(id);
        table.ok_or_else(|| refusal!(self, "table-gone"))
    }

    pub(super) async fn tapped_table(&mut self) -> Outcome<Table> {
        let table = self.table(TableId(self.tap.subject)).await?;
        if self.work.db.is_writing() && table.is_open() && table.channel != self.request.channel {
            return Err(refusal!(self, "table-elsewhere", link = text::link(&table)));
        }
        Ok(table)
    }

    /// The open tables of a game in this channel at which the caller sits or is invited to.
    pub(super) async fn tables_here(&mut self, kind: Kind) -> Outcome<Vec<Table>> {
        Ok(self.work.db.tables_with(self.caller(), self.request.channel, kind).await?)
    }

    /// The table of a game at which the caller sits in this channel. Only a tournament without
    /// threads can give them two, and then it is one that waits for them.
    pub(super) async fn seated_table(&mut self, kind: Kind) -> Outcome<Option<Table>> {
        let caller = self.caller();
        let seated = self.tables_here(kind).await?.into_iter().filter(|table| table.seats(caller));
        Ok(seated.min_by_key(|table| !table.awaits(caller)))
    }

    /// The table in this channel at which `member` sits. Of two, the `game` option must say which.
    pub(super) async fn table_here(&mut self, member: MemberId) -> Outcome<Option<Table>> {
        let (channel, kind) = (self.request.channel, self.choice::<Kind>("game"));
        let mut tables = self.work.db.tables_of(member, self.request.server).await?;
        tables.retain(|table| {
            table.channel == channel && table.seats(member) && kind.is_none_or(|it| it == table.terms.kind)
        });
        if tables.iter().any(|table| table.terms.kind != tables[0].terms.kind) {
            return Err(refusal!(self, "table-which-game"));
        }
        Ok(tables.pop())
    }

    pub(super) async fn own_table(&mut self, kind: Kind) -> Outcome<Table> {
        if let Some(table) = self.seated_table(kind).await? {
            self.work.concerns(table.id);
            return Ok(table);
        }
        let (caller, mut elsewhere) =
            (self.caller(), self.work.db.tables_of(self.caller(), self.request.server).await?);
        elsewhere.retain(|table| table.terms.kind == kind);
        Err(match elsewhere.first() {
            Some(table) if table.invites(caller) => refusal!(self, "no-table-but-invited", link = text::link(table)),
            Some(table) => refusal!(self, "no-table-here", link = text::link(table)),
            None => self.no_table(kind),
        })
    }

    pub(super) fn no_table(&self, kind: Kind) -> Rejection {
        refusal!(self, "no-table", start = say!(self.language(), key!("{kind}-how-to-start")))
    }

    /// The caller's seat in a running game.
    pub(super) fn seat_at(&self, table: &Tabletop) -> Outcome<Seat> {
        let sitter = table.sitter(self.caller());
        match table.stage {
            Stage::Over | Stage::Cancelled => Err(refusal!(self, "game-over")),
            _ if sitter.is_none() => Err(refusal!(
                self,
                "spectator",
                start = say!(self.language(), key!("{}-how-to-start", table.terms.kind))
            )),
            Stage::Hands => Err(refusal!(self, "hands-first")),
            Stage::Lobby if table.is_invitation() || table.begins_when_full() => Err(refusal!(self, "not-accepted")),
            Stage::Lobby => Err(refusal!(self, "not-begun")),
            Stage::Running => sitter
                .filter(|sitter| sitter.sitting)
                .and_then(|sitter| sitter.seat)
                .ok_or_else(|| refusal!(self, "you-left")),
        }
    }

    /// The caller's seat, if it is their turn.
    pub(super) fn turn_at(&self, table: &Tabletop) -> Outcome<Seat> {
        let seat = self.seat_at(table)?;
        match table.mover() {
            _ if table.timer.paused => Err(refusal!(self, "game-paused")),
            Some(mover) if mover.seat != Some(seat) => {
                Err(refusal!(self, "not-your-turn", who = text::name(mover, self.language())))
            }
            _ => Ok(seat),
        }
    }
}

/// Answers.
impl Cx {
    pub(super) fn is_private_tap(&self) -> bool {
        matches!(self.request.input, Input::Tap { private: true, .. })
    }

    /// A private screen: in place of the tapped one if that is private too, so that they do not pile up.
    pub(super) fn private(&self, screen: Screen) -> Reply {
        if self.is_private_tap() { Reply::Update(screen) } else { Reply::Private(screen) }
    }

    /// Saves a table, commits, and answers with its board. Drawing it after the commit holds up nobody.
    pub(super) async fn board(&mut self, table: &mut Table) -> Outcome {
        self.work.save(table).await?;
        self.work.leave_out(BoardId::Table(table.id));
        self.work.commit().await?;
        Ok(Reply::Board(Box::new(self.work.board_of(table)?)))
    }

    /// The same, but a tapped private message becomes `done`, and the board is updated where it is.
    pub(super) async fn board_or(&mut self, table: &mut Table, done: impl FnOnce(Language) -> String) -> Outcome {
        if !self.is_private_tap() {
            return self.board(table).await;
        }
        self.work.save(table).await?;
        Ok(Reply::Update(note(done(self.language()))))
    }
}
