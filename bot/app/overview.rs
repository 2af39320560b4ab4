//! What a front end can look up.

use super::App;
use crate::base::ids::{ChannelId, MemberId, ServerId, TableId};
use crate::base::kind::Kind;
use crate::store;
use crate::table::{Participant, Table};

/// A table in brief.
pub struct TableSummary {
    pub id: TableId,
    pub kind: Kind,
    /// Whom it waits for, whether or not they want to be notified.
    pub awaited: Vec<MemberId>,
    /// How many members play at it or are invited to.
    pub members: usize,
    pub is_solo: bool,
}

impl TableSummary {
    fn of(table: &Table) -> Self {
        Self {
            id: table.id,
            kind: table.terms.kind,
            awaited: table.awaited().filter_map(Participant::id).collect(),
            members: table.participants.iter().filter_map(Participant::id).count(),
            is_solo: table.is_solo(),
        }
    }
}

impl App {
    /// The servers that have data, and that the bot is not known to have left.
    pub async fn servers(&self) -> store::Result<Vec<ServerId>> {
        self.reader().servers().await
    }

    pub async fn open_tables(&self) -> store::Result<i64> {
        self.reader().count_open().await
    }

    /// Everybody who has taken part in something, by the name last seen.
    pub async fn members(&self, server: ServerId) -> store::Result<Vec<(MemberId, String)>> {
        self.reader().member_names(server).await
    }

    pub async fn table_summary(&self, id: TableId) -> store::Result<Option<TableSummary>> {
        Ok(self.reader().table(id).await?.as_ref().map(TableSummary::of))
    }

    /// The open tables of a channel, newest first.
    pub async fn tables_in(&self, channel: ChannelId) -> store::Result<Vec<TableSummary>> {
        Ok(self.reader().tables_in(channel).await?.iter().map(TableSummary::of).collect())
    }
}
