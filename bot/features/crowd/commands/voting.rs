//! Casts a crowd's votes, counts them, and later compares them with the hard computer's move.

use std::time::Duration;

use menagerie_ai::Level;

use crate::base::delivery::{BoardId, DeliveryChange};
use crate::base::ids::{MemberId, ServerId};
use crate::base::kind::with_game;
use crate::features::access::checks::require_not_banned;
use crate::features::crowd::model::Stopped;
use crate::features::crowd::queries;
use crate::features::crowd::view;
use crate::handler::{Cx, Fault, GameCommands, Outcome, Transaction, refusal};
use crate::table::Events;
use crate::table::{Playable, PublicTable, Table};
use crate::ui::Scene;

const JUDGING_TIME: Duration = Duration::from_millis(300);

/// Casts or changes the caller's vote. `game` must be the table's position with the crowd to move, and `mv` must be
/// legal in it.
pub async fn vote<G: GameCommands>(cx: &mut Cx, mut table: Table, game: G, mv: G::Move) -> Outcome {
    require_not_banned(cx).await?;
    let voting_state = queries::cast_vote(&mut cx.tx.db, &table, &cx.request.caller, &mv.to_string()).await?;
    if voting_state.is_being_erased {
        return Err(refusal!(cx, "erasure-under-way"));
    }
    if table.note_vote(voting_state.is_first, voting_state.window, cx.tx.now) {
        cx.tx.apply(&mut table, Events::NONE).await?;
    } else {
        cx.tx.touch(BoardId::Table(table.id), DeliveryChange::default()).await?;
    }
    Ok(cx.panel(&table, view::voted(&table, &Scene::at(&table, &game, cx.language()), mv, cx.tx.now)))
}

/// Plays the move with the most votes once voting has closed. If nobody has voted, it ends the game.
pub async fn count_votes(tx: &mut Transaction, table: &mut Table) -> Result<(), Fault> {
    let Some(leader) = queries::proposals(&mut tx.db, table).await?.into_iter().next() else {
        return stop_crowd(tx, table, Stopped::Idle).await;
    };
    let events = with_game!(table.terms.kind, G => table.play_voted::<G>(&leader.mv, tx.now))?;
    tx.apply(table, events).await?;
    if table.computer_to_move().is_none() {
        // Votes are judged in the computer's thinking task, so that task must run even if the computer has no move.
        tx.follow_ups.thinking.push(table.id);
    }
    Ok(())
}

/// Ends a crowd's game so that it counts for neither side.
pub(super) async fn stop_crowd(tx: &mut Transaction, table: &mut Table, why: Stopped) -> Result<(), Fault> {
    queries::set_crowd_stopped(&mut tx.db, table.id, why).await?;
    tx.void(table).await
}

/// Stores the move that the hard computer would have played in each counted turn that has not been judged yet.
pub async fn judge_votes<G: Playable>(tx: &mut Transaction, table: &PublicTable) -> Result<(), Fault> {
    let (budget, mut verdicts) = (tx.config().budget, Vec::new());
    for number in queries::unjudged_turns(&mut tx.db, table).await? {
        let position = table.story::<G>(number as usize)?.game;
        let advise = move |time| position.think(&G::Secrets::default(), Level::Hard, budget(time), 0);
        verdicts.extend(tx.think(JUDGING_TIME, advise).await?.map(|best| (number, best.to_string())));
    }
    for (number, best) in verdicts {
        tx.write().await?;
        queries::set_best_move(&mut tx.db, table.id, number, &best).await?;
        // Only the final board shows how the votes were judged, so a running game needs no redraw.
        if tx.db.table(table.id).await?.is_some_and(|table| table.stage.is_over()) {
            tx.touch(BoardId::Table(table.id), DeliveryChange::default()).await?;
        }
    }
    Ok(())
}

/// Removes a member's votes from running games, in one server or in all. A turn that is left with no votes waits for a
/// first vote again.
pub async fn withdraw_votes(tx: &mut Transaction, member: MemberId, server: Option<ServerId>) -> Result<(), Fault> {
    let games = queries::withdraw_votes(&mut tx.db, member, server).await?;
    for mut table in tx.db.tables(&games).await? {
        if !queries::has_votes(&mut tx.db, &table).await? {
            table.restart_clock(tx.now);
        }
        tx.apply(&mut table, Events::NONE).await?;
    }
    Ok(())
}
