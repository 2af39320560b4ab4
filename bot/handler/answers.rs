//! The ways in which a handler answers.

use super::TableChange;
use super::{Cx, Outcome};
use crate::base::delivery::BoardId;
use crate::base::reply::{Reply, Screen};
use crate::base::request::Input;
use crate::base::words::Language;

use crate::table::Events;
use crate::table::{PublicTable, Table};
use crate::ui::way_back::with_way_back;
use crate::ui::{Linked, link, note};

impl Cx {
    pub fn is_private_tap(&self) -> bool {
        matches!(self.request.input, Input::Tap { private: true, .. })
    }

    /// Answers with a private screen. It replaces the tapped message if that is private too, so that private messages
    /// do not pile up.
    pub fn private(&self, screen: Screen) -> Reply {
        if self.is_private_tap() { Reply::Update(screen) } else { Reply::Private(screen) }
    }

    /// Answers with a private screen about a table. Each member has one such panel for a table, so this replaces their
    /// previous one.
    pub fn panel(&self, table: &PublicTable, screen: Screen) -> Reply {
        self.private(Screen { panel_of: Some(BoardId::Table(table.id)), ..screen })
    }

    /// Answers with a secondary panel, which has a button that leads back to the main one.
    pub fn sub_panel(&self, table: &PublicTable, screen: Screen) -> Reply {
        self.panel(table, with_way_back(screen, table, self.caller(), self.language()))
    }

    /// Applies a table's events, and answers with its board.
    pub async fn apply_and_show(&mut self, table: &mut Table, events: Events) -> Outcome {
        let id = BoardId::Table(table.id);
        let reposts_board = matches!(self.request.input, Input::Command { .. });
        let change = TableChange { events, actor: self.tx.actor, reposts_board };
        (self.tx.services.apply)(&mut self.tx, table, change).await?;
        let delivery = self.tx.db.delivery(id).await?;
        Ok(Reply::Board(Box::new((self.tx.services.draw)(&self.tx, table, delivery)?)))
    }

    /// Works like [`Cx::apply_and_show`], except for a tap on a private message. That message is replaced by the text
    /// from `done`, and the board is updated in place.
    pub async fn apply_and_show_or(
        &mut self,
        table: &mut Table,
        events: Events,
        done: impl FnOnce(Language) -> String,
    ) -> Outcome {
        if !self.is_private_tap() {
            return self.apply_and_show(table, events).await;
        }
        self.tx.apply(table, events).await?;
        Ok(self.sub_panel(table, note(done(self.language()))))
    }

    /// Returns a link to a table's board.
    pub async fn link(&mut self, table: &PublicTable) -> Outcome<String> {
        Ok(link(table.place, self.tx.db.delivery(BoardId::Table(table.id)).await?.shown))
    }

    pub async fn linked<'a>(&mut self, table: &'a PublicTable) -> Outcome<Linked<'a, PublicTable>> {
        Ok(Linked { subject: table, link: self.link(table).await? })
    }

    pub async fn all_linked<'a>(&mut self, tables: &'a [Table]) -> Outcome<Vec<Linked<'a, PublicTable>>> {
        let ids: Vec<BoardId> = tables.iter().map(|table| BoardId::Table(table.id)).collect();
        let both = tables.iter().zip(self.tx.db.deliveries(&ids).await?);
        Ok(both
            .map(|(table, delivery)| Linked { subject: &table.public, link: link(table.place, delivery.shown) })
            .collect())
    }
}
