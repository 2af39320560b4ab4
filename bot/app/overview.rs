//! What a front end with no member list or message history of its own must be told.

use super::App;
use crate::games::Kind;
use crate::ids::{ChannelId, MemberId, ServerId, TableId};
use crate::store;
use crate::table::{Sitter, Table};

/// A table in brief.
pub struct Glance {
    pub id: TableId,
    pub kind: Kind,
    /// Whom it waits for, whether or not they want to be notified.
    pub awaited: Vec<MemberId>,
}

impl Glance {
    fn of(table: &Table) -> Self {
        Self { id: table.id, kind: table.terms.kind, awaited: table.awaited().filter_map(Sitter::id).collect() }
    }
}

impl App {
    /// Everybody who has taken part in something, by the name last seen.
    pub async fn members(&self, server: ServerId) -> store::Result<Vec<(MemberId, String)>> {
        self.0.store.db().member_names(server).await
    }

    pub async fn glance(&self, id: TableId) -> store::Result<Option<Glance>> {
        Ok(self.0.store.db().table(id).await?.as_ref().map(Glance::of))
    }

    /// The open tables of a channel, newest first.
    pub async fn tables_in(&self, channel: ChannelId) -> store::Result<Vec<Glance>> {
        Ok(self.0.store.db().tables_in(channel).await?.iter().map(Glance::of).collect())
    }
}
