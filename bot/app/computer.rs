//! Computer players' turns. A search in progress is not stored: the database says whose turn it is, so after a restart
//! the computer searches again.

use std::time::Duration;

use menagerie_ai::{Brain, Budget, Strength, Verdict};

use tracing::Instrument;

use super::App;
use super::workers::Worker;

use crate::base::ids::TableId;
use crate::base::kind::with_game;
use crate::handler::Fault;
use crate::table::{Playable, Table};

/// How long a computer thinks when no other computer is waiting for a thread.
const THINKING_TIME: Duration = Duration::from_millis(300);

impl App {
    /// Plays the computers' turns at a table until a member is to move.
    pub(super) fn let_computer_move(&self, table: TableId) {
        if !self.0.workers.begin(Worker::Computer(table)) {
            return;
        }
        let app = self.clone();
        let turns = async move {
            loop {
                if let Some(Err(fault)) = app.supervisor().guard("computer", app.computer_turn(table)).await {
                    tracing::error!("{fault}");
                }
                if app.0.workers.end(Worker::Computer(table)) {
                    break;
                }
            }
        };
        tokio::spawn(turns.instrument(tracing::info_span!(parent: None, "computer", game = %table)));
    }

    async fn computer_turn(&self, id: TableId) -> Result<(), Fault> {
        if self.0.workers.is_stopping() {
            return Ok(());
        }
        let Some(table) = self.begin().db.table(id).await? else { return Ok(()) };
        self.judge_votes(&table).await?;
        let Some(strength) = table.computer_to_move() else { return Ok(()) };
        with_game!(table.terms.kind, G => self.think_and_play::<G>(table, strength).await)
    }

    async fn think_and_play<G: Playable>(&self, before: Table, strength: Strength) -> Result<(), Fault> {
        let game: G = before.game()?;
        let Some(seat) = game.to_move() else { return Ok(()) };
        let position = game.clone();
        let secrets = before.secrets::<G>(seat)?;
        let mut tx = self.begin();
        let budget = tx.config().budget;
        let seed = (tx.config().random_seed)();
        let makes_offers = before.policy.offers;
        let search =
            move |time| think(strength, position, &secrets, budget(time), makes_offers.then(|| budget(time / 2)), seed);
        let Some((mv, verdict)) = tx.think(THINKING_TIME, search).await? else { return Ok(()) };

        tx.write().await?;
        // If somebody resigned or paused meanwhile, this move is dropped. That change has started a new search if one
        // is needed.
        let unchanged = |table: &Table| table.revision() == before.revision() && table.computer_to_move().is_some();
        if let Some(mut table) = tx.db.table(before.id).await?.filter(unchanged) {
            let events = table.play(game, mv, tx.now)?;
            if let Some(verdict) = verdict {
                table.offer_by_verdict(seat, verdict);
            }
            tx.apply(&mut table, events).await?;
        }
        self.commit(tx).await
    }
}

/// Chooses a move and, if `for_verdict` gives a budget, judges the computer's prospects. The verdict takes
/// milliseconds, unless an endgame table has to be built.
fn think<G: Brain>(
    strength: Strength,
    mut game: G,
    secrets: &G::Secrets,
    for_move: Budget,
    for_verdict: Option<Budget>,
    seed: u64,
) -> Option<(G::Move, Option<Verdict>)> {
    let seat = game.to_move()?;
    let mv = strength.think(&game, secrets, for_move, seed)?;
    // The computer must not know the move's luck yet, so if the move involves luck it judges the position before the
    // move.
    if game.chances(mv).is_empty() {
        game.advance(mv, None).ok()?;
    }
    Some((mv, for_verdict.map(|budget| game.verdict(seat, budget))))
}
