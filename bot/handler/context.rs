//! What a handler works with: the request and its transaction.

use super::concurrency::Permit;
use super::{Fault, Outcome, Rejection, Transaction, refusal};
use crate::base::ids::MemberId;
use crate::base::place::Place;
use crate::base::request::{Input, Permission, Request, Role, Value};
use crate::base::words::{Language, key, say};
use crate::store::model::Server;
use crate::ui::buttons::{Action, IdPart, Tap};
use crate::ui::way_forward::{Way, way_rows};

pub struct Cx {
    pub request: Request,
    pub tx: Transaction,
}

impl Cx {
    pub fn new(mut tx: Transaction, request: Request) -> Self {
        tx.actor = Some(request.caller.id);
        Self { request, tx }
    }

    pub fn language(&self) -> Language {
        self.request.language
    }

    pub fn caller(&self) -> MemberId {
        self.request.caller.id
    }

    pub fn place(&self) -> Place {
        self.request.place()
    }

    /// Takes the write lock and records the request. It fails with [`Rejection::Repeat`] if the request was already
    /// handled.
    pub async fn write(&mut self) -> Outcome<()> {
        self.tx.write().await?;
        if self.note_request().await? { Ok(()) } else { Err(Rejection::Repeat) }
    }

    /// Records the request's id and the caller's current name. Returns whether the request is new.
    async fn note_request(&mut self) -> Result<bool, Fault> {
        self.tx.db.update_names(&self.request).await?;
        let Some(id) = self.request.id else { return Ok(true) };
        Ok(self.tx.db.record_request(id, self.tx.now.wall).await?)
    }

    /// Undoes a refused request's changes but still records its id, because a later redelivery might not be refused.
    pub async fn roll_back(&mut self) -> Result<(), Fault> {
        if self.tx.db.is_writing() {
            self.tx.undo().await?;
            self.note_request().await?;
        }
        Ok(())
    }

    pub async fn server(&mut self) -> Outcome<Server> {
        Ok(self.tx.db.server(self.request.server, Some(self.request.server_language)).await?)
    }

    pub fn require(&self, role: Role) -> Outcome<()> {
        match role {
            _ if self.request.role >= role => Ok(()),
            Role::Admin => Err(refusal!(self, "needs-admin").offering(self, [Way::Help(None)])),
            Role::Moderator | Role::Member => Err(refusal!(self, "needs-moderator").offering(self, [Way::Help(None)])),
        }
    }

    pub fn require_server(&self) -> Outcome<()> {
        if self.place().is_direct() {
            Err(refusal!(self, "direct-needs-server").offering(self, [Way::Help(None)]))
        } else {
            Ok(())
        }
    }

    pub fn require_permission(&self, permission: Permission) -> Outcome<()> {
        if self.request.missing_permissions.contains(&permission) {
            let permission = say!(self.language(), key!("permission-{permission}"));
            return Err(refusal!(self, "missing-permission", permission));
        }
        Ok(())
    }

    /// Takes a permit for an expensive read, or refuses the request if the caller or their server is at its limit.
    pub fn permit(&self) -> Outcome<Permit> {
        self.tx.services.limits.take(self.caller(), self.request.server).ok_or_else(|| refusal!(self, "busy"))
    }

    /// Returns an option's raw value. Handlers read options through an `Arg` instead.
    pub fn option(&self, name: &str) -> Option<&Value> {
        let Input::Command { options, .. } = &self.request.input else { return None };
        options.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    /// Parses the tapped button's id as an id of `action`.
    pub fn tap<S: IdPart, A: IdPart>(&self, action: Action<S, A>) -> Outcome<Tap<S, A>> {
        let Input::Tap { id, choice, .. } = &self.request.input else { return Err(self.unknown_button()) };
        action.read(id, choice.as_deref()).ok_or_else(|| self.unknown_button())
    }

    pub fn unknown_button(&self) -> Rejection {
        Rejection::UnknownButton
    }
}

impl Rejection {
    /// Gives a refusal the buttons for `ways`, unless it has buttons already. A refusal that is left without any gets
    /// those that suit its request when it is answered.
    pub fn offering(mut self, cx: &Cx, ways: impl IntoIterator<Item = Way>) -> Self {
        if let Self::Refused(screen) = &mut self
            && screen.rows.is_empty()
        {
            screen.rows = way_rows(&cx.request, ways);
        }
        self
    }
}
