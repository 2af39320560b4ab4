//! What a front end can look up.

use super::App;
use crate::base::ids::{ChannelId, MemberId, ServerId, TableId};
use crate::base::kind::Kind;
use crate::store;
use crate::table::{Participant, Table};

/// A summary of a table.
pub struct TableSummary {
    pub id: TableId,
    pub kind: Kind,
    /// The members for whom the table is waiting, whether or not they want notifications.
    pub awaited: Vec<MemberId>,
    /// How many members are seated or invited.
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
    /// Returns the servers that have data, and that the bot is not known to have left.
    pub async fn servers(&self) -> store::Result<Vec<ServerId>> {
        self.reader().servers().await
    }

    pub async fn open_tables(&self) -> store::Result<i64> {
        self.reader().count_open().await
    }

    /// Returns every member who has taken part in something on a server, with their last known name.
    pub async fn members(&self, server: ServerId) -> store::Result<Vec<(MemberId, String)>> {
        self.reader().member_names(server).await
    }

    pub async fn table_summary(&self, id: TableId) -> store::Result<Option<TableSummary>> {
        Ok(self.reader().table(id).await?.as_ref().map(TableSummary::of))
    }

    /// Returns the open tables of a channel, newest first.
    pub async fn tables_in(&self, channel: ChannelId) -> store::Result<Vec<TableSummary>> {
        Ok(self.reader().tables_in(channel).await?.iter().map(TableSummary::of).collect())
    }
}
