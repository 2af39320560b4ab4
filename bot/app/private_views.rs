//! Drawing a member's private view outside any request.

use super::App;
use crate::base::delivery::BoardId;
use crate::base::ids::{MemberId, TableId};
use crate::base::kind::with_game;
use crate::base::words::Language;
use crate::features::play::private_view::{PrivateView, private_view};
use crate::handler::Fault;

impl App {
    /// Draws a member's current private view of a game. Returns `None` if there is no such game.
    pub async fn private_view(
        &self,
        id: TableId,
        member: MemberId,
        language: Language,
    ) -> Result<Option<PrivateView>, Fault> {
        let mut db = self.reader();
        let Some(table) = db.table(id).await? else { return Ok(None) };
        if db.delivery(BoardId::Table(id)).await?.wants_thread {
            return Ok(Some(PrivateView::NotYet));
        }
        Ok(Some(with_game!(table.terms.kind, G => private_view::<G>(&table, member, language))?))
    }
}
