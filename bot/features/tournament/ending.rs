//! How a tournament ends, and what becomes of its title.

use super::champion::pass_champion_role;
use super::model::{CallOff, Tournament};
use super::old_buttons;
use super::publish::{REFRESH_CHAMPION_LINE, publish, tell};
use super::queries;
use super::view::reports;
use crate::base::delivery::{BoardId, DeliveryChange};
use crate::base::ids::{MemberId, ServerId};
use crate::features::moderation;
use crate::handler::TABLES_PER_STEP;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;
use crate::table::Participant;

/// Redraws the tournaments that a member last won, after the member was taken off the standings or put back.
pub async fn redraw_titles(tx: &mut Transaction, server: ServerId, member: MemberId) -> Result<(), Fault> {
    // A member who is put back is not pinged again for each title.
    let change = if moderation::queries::is_excluded(&mut tx.db, server, member).await? {
        REFRESH_CHAMPION_LINE
    } else {
        DeliveryChange::default()
    };
    for id in queries::last_titles(&mut tx.db, member, server, TABLES_PER_STEP).await? {
        tx.touch(BoardId::Tournament(id), change).await?;
    }
    Ok(())
}

/// Ends a tournament with the standings as they are. Its games under way are void.
pub async fn finish_early(tx: &mut Transaction, tournament: &mut Tournament) -> Result<(), Fault> {
    tournament.finish(tx.now);
    conclude(tx, tournament).await?;
    tx.add_job(Job::Tournament(tournament.id), 0).await
}

/// Stores a tournament that has just ended, announces its result, and opens the next signup of its series.
pub async fn conclude(tx: &mut Transaction, tournament: &Tournament) -> Result<(), Fault> {
    publish(tx, tournament, REFRESH_CHAMPION_LINE).await?;
    if let (Some(server), Some(winner)) = (tournament.place.server, tournament.champion().and_then(Participant::id))
        && tournament.plan.by_moderator
    {
        pass_champion_role(tx, server, &[winner]).await?;
    }
    let sequel = open_sequel(tx, tournament).await?;
    let table = match tournament.series_id() {
        Some(series) => Some(queries::series_table(&mut tx.db, series).await?),
        None => None,
    };
    tell(tx, tournament, reports::ended(tournament, table.as_ref(), sequel.as_ref())).await?;
    old_buttons::remove(tx, tournament.id).await
}

/// Calls a tournament off. Its games under way are void; those that ended stay as they are.
pub async fn call_off(tx: &mut Transaction, tournament: &mut Tournament, why: CallOff) -> Result<(), Fault> {
    tournament.call_off(why);
    publish(tx, tournament, DeliveryChange::default()).await?;
    old_buttons::remove(tx, tournament.id).await?;
    tx.add_job(Job::Tournament(tournament.id), 0).await
}

/// Opens the signup for the next of a tournament's series, if there is to be one.
pub async fn open_sequel(tx: &mut Transaction, tournament: &Tournament) -> Result<Option<Tournament>, Fault> {
    let Some(server) = tournament.place.server else { return Ok(None) };
    let zone = tx.db.server(server, None).await?.settings.zone();
    let Some(new) = tournament.sequel(tx.now.wall, &zone) else { return Ok(None) };
    let mut sequel = queries::insert_tournament(&mut tx.db, new).await?;
    sequel.plan.game_lengths = queries::game_lengths(&mut tx.db, &sequel).await?;
    publish(tx, &sequel, DeliveryChange::default()).await?;
    Ok(Some(sequel))
}
