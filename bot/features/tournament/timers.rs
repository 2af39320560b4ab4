//! What a tournament does by itself when its time comes.

use super::ending::{call_off, open_sequel};
use super::model::{CallOff, Due, ENTRANTS, Step, Tournament, Venue};
use super::publish::tell;
use super::queries;
use super::reminders::{call_to_check_in, remind};
use super::rounds::{running_tournament, save_tournament, seed};
use super::stalls::look_at_games;
use super::view::reports;
use crate::base::delivery::BoardId;
use crate::base::ids::TournamentId;
use crate::base::time::{MINUTE, Now};
use crate::handler::{Fault, Transaction};
use crate::ui::link;

/// Does whatever was due for a tournament when the bot last `heard` from Discord.
pub async fn wake_tournament(tx: &mut Transaction, id: TournamentId, heard: Now) -> Result<(), Fault> {
    let Some(mut tournament) = queries::tournament(&mut tx.db, id).await? else { return Ok(()) };
    let entered = tournament.starters().count();
    match tournament.due(heard) {
        None => return announce_if_housed(tx, tournament).await,
        Some(Due::Announcement) => return announce_round(tx, tournament).await,
        Some(Due::Look(set_for)) => return look_at_games(tx, tournament, set_for).await,
        Some(Due::Expiry) => return call_off(tx, &mut tournament, CallOff::Expired).await,
        Some(Due::Skip) => return skip_missed_date(tx, tournament).await,
        Some(Due::Start) if entered < *ENTRANTS.start() => return end_with_too_few(tx, tournament, entered).await,
        Some(Due::Start) => seed(tx, &mut tournament).await?,
        Some(Due::CheckIn) => {
            tournament.open_check_in(tx.now);
            call_to_check_in(tx, &tournament).await?;
        }
        Some(Due::NextRound | Due::Reminder) => {}
    }
    // After an outage, the reminder can be due together with check-in.
    if tournament.due(heard) == Some(Due::Reminder) {
        remind(tx, &mut tournament).await?;
    }
    save_tournament(tx, &mut tournament).await
}

async fn end_with_too_few(tx: &mut Transaction, mut tournament: Tournament, entered: usize) -> Result<(), Fault> {
    call_off(tx, &mut tournament, CallOff::TooFew).await?;
    let sequel = open_sequel(tx, &tournament).await?;
    tell(tx, &tournament, [reports::too_few(&tournament, entered, sequel.as_ref())]).await
}

async fn skip_missed_date(tx: &mut Transaction, mut tournament: Tournament) -> Result<(), Fault> {
    call_off(tx, &mut tournament, CallOff::Missed).await?;
    let sequel = open_sequel(tx, &tournament).await?;
    tell(tx, &tournament, [reports::missed_date(&tournament, sequel.as_ref())]).await
}

/// Notes that a game has its thread, or will get none. The round is announced once that is true of all its games.
pub async fn note_housed(tx: &mut Transaction, tournament: Option<TournamentId>) -> Result<(), Fault> {
    let Some(tournament) = running_tournament(tx, tournament).await? else { return Ok(()) };
    announce_if_housed(tx, tournament).await
}

async fn announce_if_housed(tx: &mut Transaction, tournament: Tournament) -> Result<(), Fault> {
    if !matches!(tournament.step(), Some(Step::Seating { .. })) || !tournament.is_seated() {
        return Ok(());
    }
    let boards: Vec<BoardId> = tournament.games().into_iter().map(BoardId::Table).collect();
    let deliveries = tx.db.deliveries(&boards).await?;
    // Without threads the announcement links to the boards, so it waits until they are posted.
    let needs_board = tournament.venue != Venue::Threads && tx.config().waits_for_delivery;
    if deliveries.iter().any(|it| it.wants_thread || needs_board && it.shown.board.is_none()) {
        return Ok(());
    }
    announce_round(tx, tournament).await
}

async fn announce_round(tx: &mut Transaction, mut tournament: Tournament) -> Result<(), Fault> {
    let mut links = Vec::new();
    for table in queries::tournament_tables(&mut tx.db, tournament.id).await? {
        // A thread's link is shorter, and outlasts a board that is posted afresh.
        let mut shown = tx.db.delivery(BoardId::Table(table.id)).await?.shown;
        shown.board.take_if(|_| table.place != tournament.place);
        links.push((table.id, link(table.place, shown)));
    }
    tell(tx, &tournament, reports::round(&tournament, &links)).await?;
    tournament.play_on(tx.now);
    // A thread may have been locked meanwhile.
    tournament.look_by(tx.now.play + MINUTE);
    Ok(queries::save_tournament(&mut tx.db, &tournament).await?)
}
