//! Running tournaments: opening each round's tables, and counting their results.

use menagerie_rules::Departure;

use super::ending::conclude;
use super::model::{Milestone, Tournament};
use super::publish::{publish, tell};
use super::queries;
use super::view::notices;
use crate::base::delivery::DeliveryChange;
use crate::base::ids::{MemberId, TournamentId};
use crate::base::reply::Board;
use crate::features::ratings;
use crate::features::ratings::model::{ALL_TIME, Leaderboard};
use crate::handler::TABLES_PER_STEP;
use crate::handler::{Fault, Transaction};
use crate::store::model::Job;
use crate::table::Event;
use crate::table::PublicTable;
use crate::table::rating::Rating;

/// Stores a changed tournament, with all that follows from the change: a break, new tables, or its end.
pub async fn save_tournament(tx: &mut Transaction, tournament: &mut Tournament) -> Result<(), Fault> {
    if store_tournament(tx, tournament).await? {
        tx.add_job(Job::Tournament(tournament.id), 0).await?;
    }
    Ok(())
}

/// Stores a changed tournament and opens a few of its tables. Returns whether there may be more tables to open.
pub async fn store_tournament(tx: &mut Transaction, tournament: &mut Tournament) -> Result<bool, Fault> {
    match tournament.move_on(tx.now) {
        Some(Milestone::Break) => tell(tx, tournament, [notices::break_begun(tournament, tx.now)]).await?,
        Some(Milestone::End) => return conclude(tx, tournament).await.map(|()| false),
        None => {}
    }
    if tournament.is_gathering() {
        tournament.plan.game_lengths = queries::game_lengths(&mut tx.db, tournament).await?;
    }
    let (venue, mut opened) = (tournament.venue, 0);
    while opened < TABLES_PER_STEP
        && let Some((new, pairing)) = tournament.next_table(tx.config().new_seed)
    {
        opened += 1;
        let (mut table, mut events) = tx.open_table(new).await?;
        events += table.begin(None, tx.now) + venue.event() + Event::Summoned;
        tx.apply(&mut table, events).await?;
        pairing.game = Some(table.id);
    }
    publish(tx, tournament, DeliveryChange::default()).await?;
    Ok(opened == TABLES_PER_STEP)
}

pub async fn running_tournament(tx: &mut Transaction, id: Option<TournamentId>) -> Result<Option<Tournament>, Fault> {
    let Some(id) = id else { return Ok(None) };
    Ok(queries::tournament(&mut tx.db, id).await?.filter(Tournament::is_running))
}

/// Seeds the starting entrants by rating, and pairs the first round.
pub async fn seed(tx: &mut Transaction, tournament: &mut Tournament) -> Result<(), Fault> {
    let leaderboard =
        tournament.place.server.map(|server| Leaderboard { server, kind: tournament.terms.kind, season: ALL_TIME });
    let starters: Vec<_> = tournament.starters().map(|entrant| leaderboard.zip(entrant.player.id())).collect();
    let mut points = Vec::new();
    for starter in starters {
        let standing = if let Some((leaderboard, member)) = starter {
            ratings::queries::standing(&mut tx.db, leaderboard, member).await?
        } else {
            None
        };
        points.push(standing.map_or(Rating::default().points(), |standing| standing.points));
    }
    tournament.start(&points, tx.now);
    Ok(())
}

/// Puts the round before the name of a tournament game's thread.
pub async fn name_thread(tx: &mut Transaction, table: &PublicTable, mut board: Board) -> Result<Board, Fault> {
    if let Some(name) = &mut board.thread
        && let Some(tournament) = running_tournament(tx, table.tournament).await?
    {
        *name = notices::thread_name(&tournament, table);
    }
    Ok(board)
}

/// Takes a member out of a tournament and out of their game in it, by their own wish or the host's.
pub async fn withdraw(
    tx: &mut Transaction,
    tournament: &mut Tournament,
    member: MemberId,
    why: Departure,
) -> Result<(), Fault> {
    if why == Departure::Removed {
        tournament.remove(member);
    } else {
        tournament.withdraw(member);
    }
    save_tournament(tx, tournament).await?;
    let pairing = tournament.schedule().zip(tournament.number_of(member)).and_then(|(it, own)| it.pairing_of(own));
    if let Some(game) = pairing.and_then(|pairing| pairing.game)
        && let Some(mut table) = tx.db.table(game).await?.filter(|table| table.seats(member))
    {
        let events = table.depart(member, why, tx.now)?;
        tx.apply(&mut table, events).await?;
    }
    Ok(())
}
