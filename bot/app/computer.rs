//! Computer players' turns. A thought lives in memory only: the database says whose turn it is, so
//! after a restart the computer simply thinks again.

use std::time::Duration;

use menagerie_ai::{Strength, Verdict};

use tracing::Instrument;

use super::App;
use super::jobs::Job;
use crate::commands::Fault;
use crate::delivery::BoardId;
use crate::games::with_game;
use crate::ids::TableId;
use crate::table::{Playable, Table};

/// How long a computer thinks when no other is waiting to.
const THINKING_TIME: Duration = Duration::from_millis(300);

/// The most that it then takes to judge its prospects. Only building an endgame table takes more than milliseconds.
const VERDICT_TIME: Duration = Duration::from_millis(150);

impl App {
    /// Plays the computers' turns at a table until a member is to move.
    pub(super) fn let_computer_move(&self, table: TableId) {
        if !self.0.jobs.begin(Job::Computer(table)) {
            return;
        }
        let app = self.clone();
        let turns = async move {
            loop {
                if let Some(Err(fault)) = app.supervisor().guard("computer", app.computer_turn(table)).await {
                    tracing::error!("{fault}");
                }
                if app.0.jobs.end(Job::Computer(table)) {
                    break;
                }
            }
        };
        tokio::spawn(turns.instrument(tracing::info_span!(parent: None, "computer", game = %table)));
    }

    async fn computer_turn(&self, id: TableId) -> Result<(), Fault> {
        if self.0.jobs.is_stopping() {
            return Ok(());
        }
        let Some(table) = self.begin().db.table(id).await? else { return Ok(()) };
        let Some(strength) = table.thinker() else { return Ok(()) };
        with_game!(table.terms.kind, G => self.think_and_play::<G>(table, strength).await)
    }

    async fn think_and_play<G: Playable>(&self, before: Table, strength: Strength) -> Result<(), Fault> {
        let game: G = before.game()?;
        let Some(seat) = game.to_move() else { return Ok(()) };
        let (position, secrets) = (game.clone(), before.secrets::<G>(seat)?);
        let mut tx = self.begin();
        let (budget, seed) = (tx.config().budget, (tx.config().whim)());
        let thought = move |time| strength.think(&position, &secrets, budget(time), seed);
        let Some(mv) = tx.think(THINKING_TIME, thought).await? else { return Ok(()) };
        let mut after = before.clone();
        after.play(game.clone(), mv, tx.now)?;
        let verdict = match G::DRAWS {
            true => {
                let position: G = after.game()?;
                tx.think(VERDICT_TIME, move |time| position.verdict(seat, budget(time))).await?
            }
            false => Verdict::PlayOn,
        };

        tx.write().await?;
        // If somebody resigned or paused meanwhile, that change has asked for a new thought.
        let unchanged = |table: &Table| table.moment() == before.moment() && table.thinker().is_some();
        if let Some(mut table) = tx.db.table(before.id).await?.filter(unchanged) {
            table.play(game, mv, tx.now)?;
            table.declare(seat, verdict);
            tx.save(&mut table).await?;
            if table.thinker().is_some() {
                // Several computer moves in a row are shown as one update.
                tx.leave_out(BoardId::Table(table.id));
            }
        }
        self.commit(tx).await
    }
}
