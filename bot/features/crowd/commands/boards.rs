//! Gathering what a crowd's board shows besides its table.

use crate::base::delivery::{BoardId, Delivery};
use crate::base::kind::with_game;
use crate::base::reply::{Board, Reply, Screen};
use crate::base::words::Language;
use crate::features::crowd::model::CrowdScore;
use crate::features::crowd::view;
use crate::handler::{Cx, Fault, Outcome, Transaction, refusal};
use crate::table::Events;
use crate::table::{Table, Tabletop};
use crate::ui::GameView;

impl Cx {
    /// Applies the events of a crowd's table, and answers with its board.
    pub async fn show_crowd(&mut self, mut table: Table, events: Events) -> Outcome {
        let id = BoardId::Table(table.id);
        self.tx.apply(&mut table, events).await?;

        Ok(Reply::Board(Box::new(self.tx.board(id).await?.ok_or_else(|| refusal!(self, "table-gone"))?)))
    }
}

impl Transaction {
    pub async fn crowd_board(&mut self, table: &Tabletop, delivery: Delivery) -> Result<Board, Fault> {
        let picture = with_game!(table.terms.kind, G => self.crowd_picture::<G>(table, table.language, Default::default()).await)?;
        Ok(view::board(table, picture, delivery))
    }

    /// The text and controls of a crowd's board, with these controls in `focus`.
    pub async fn crowd_picture<G: GameView>(
        &mut self,
        table: &Tabletop,
        language: Language,
        focus: G::Focus,
    ) -> Result<Screen, Fault> {
        let crowd = self.db.crowd(table.id).await?;
        if table.stage.is_over() {
            let (voters, scores) = (self.db.voters(table).await?, self.crowd_scores(table).await?);
            return Ok(view::final_board::<G>(table, crowd.stopped, &voters, &scores, language)?);
        }
        let scores = if table.moves.is_empty() { self.crowd_scores(table).await? } else { Vec::new() };
        let poll = view::Poll { window: crowd.window, proposals: self.db.proposals(table).await?, scores };
        Ok(view::voting_board::<G>(table, &poll, language, self.now, focus)?)
    }

    async fn crowd_scores(&mut self, table: &Tabletop) -> Result<Vec<CrowdScore>, Fault> {
        let Some(server) = table.place.server else { return Ok(Vec::new()) };
        Ok(self.db.crowd_scores(server).await?)
    }
}
