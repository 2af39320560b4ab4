//! The one function that stores a changed table, and gives its events to each feature that reacts to them.

use futures_util::future::BoxFuture;
use tracing::field::display;

use crate::features::delivery;
use crate::features::matched::strength::move_steps;
use crate::features::matchmaking;
use crate::features::tournament::stalls::note_locked;
use crate::features::{members, queued_moves, ratings, tournament};
use crate::handler::{Fault, TableChange, Transaction};
use crate::table::{Event, Table};

/// Stores `table` with all that follows from `change`. Handlers reach this through [`Transaction::apply`].
///
/// The future is boxed because a tournament's next round calls this again.
pub fn apply<'a>(
    tx: &'a mut Transaction,
    table: &'a mut Table,
    mut change: TableChange,
) -> BoxFuture<'a, Result<(), Fault>> {
    Box::pin(async move {
        tx.tag_with_table(table.id);
        table.updated_at = tx.now.wall;
        if table.moves.is_empty() && table.stage.is_open() {
            members::queries::fill_in_members(&mut tx.db, table).await?;
        }
        queued_moves::events::play_due_moves(table, &mut change.events, tx.now)?;
        change.events += table.follow_absence(tx.now).unwrap_or_default();
        let has_ended = change.events.has_ended();
        let has_result = has_ended && table.stage.is_over();

        // These reactions change the table, so they come before it is stored.
        let ping = delivery::pings::choose(table, &change, tx.now);
        if has_result {
            move_steps(tx, table).await?;
        }
        tx.db.save_table(table).await?;

        if has_ended {
            let server = table.place.server.map(display);
            let (channel, game, ending) = (table.place.channel, table.id, table.stage.ending_name());
            tx.log_after_commit(move || tracing::info!(parent: None, server, %channel, %game, ending, "table closed"));
        }
        if has_result {
            Box::pin(ratings::events::count_in_ratings(tx, table)).await?;
        }
        if table.computer_to_move().is_some() {
            tx.follow_ups.thinking.push(table.id);
        }
        delivery::events::on_change(tx, table, &change, ping).await?;
        if table.moves.is_empty() {
            Box::pin(matchmaking::alerts::remove_if_outdated(tx, table)).await?;
        }
        if has_ended || change.events.contains(Event::Voided) {
            Box::pin(tournament::events::count_in_tournament(tx, table)).await?;
        }
        if change.events.contains(Event::Voided) {
            Box::pin(ratings::events::take_out_of_ratings(tx, table)).await?;
        }
        if change.events.contains(Event::Began) {
            Box::pin(matchmaking::withdrawal::on_began(tx, table)).await?;
        }
        crate::features::places::threads::on_change(tx, table).await?;
        if change.events.contains(Event::BecameUnreachable) {
            Box::pin(note_locked(tx, table)).await?;
        }
        Ok(())
    })
}
