//! Writing tournaments.

use std::time::Duration;

use sqlx::query;

use super::row::PhaseColumns;
use crate::base::ids::{MemberId, TournamentId};
use crate::base::time::Now;
use crate::features::tournament::model::{NewTournament, Tournament};
use crate::store::columns::{bind_terms, json_of};
use crate::store::{Db, Result};

/// Inserts a new tournament, which gives it an id. [`save_tournament`] stores its entrants and its phase.
pub async fn insert_tournament(db: &mut Db, tournament: NewTournament) -> Result<Tournament> {
    let sql = "INSERT INTO tournaments (kind, rules, pace, first, rated, server, channel, format, plan, host,
                                        first_night)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let insert = bind_terms(query(sql), &tournament.terms)
        .bind(tournament.place.server)
        .bind(tournament.place.channel)
        .bind(tournament.format.to_string())
        .bind(json_of(&tournament.plan))
        .bind(tournament.host)
        .bind(tournament.first_night);
    Ok(tournament.open(TournamentId(insert.execute(db.conn().await?).await?.last_insert_rowid())))
}

pub async fn save_tournament(db: &mut Db, tournament: &Tournament) -> Result<()> {
    let PhaseColumns { phase, expires_at, due_at, champion, ended_at } = PhaseColumns::of(tournament);
    let sql = "UPDATE tournaments SET kind = ?, rules = ?, pace = ?, first = ?, rated = ?, format = ?, plan = ?,
                   phase = ?, expires_at = ?, due_at = ?, champion = ?, ended_at = ?, open = ?, venue = ?, schedule = ?
               WHERE id = ?";
    let update = bind_terms(query(sql), &tournament.terms)
        .bind(tournament.format.to_string())
        .bind(json_of(&tournament.plan))
        .bind(phase)
        .bind(expires_at)
        .bind(due_at)
        .bind(champion)
        .bind(ended_at)
        .bind(tournament.is_open())
        .bind(tournament.venue.to_string())
        .bind(tournament.schedule().map(json_of))
        .bind(tournament.id);
    db.execute(update).await?;

    let entrants = tournament.entrants.iter().zip(tournament.series_points());
    let entrants: Vec<_> = entrants.map(|(it, points)| (it.player.id(), it.place, it.ready, points)).collect();
    let guests: Vec<_> = tournament.guests.iter().collect();
    let sql = "DELETE FROM entrants WHERE tournament = ?1;
               INSERT INTO entrants (tournament, number, member, place, ready, series_points)
               SELECT ?1, key, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?2);
               DELETE FROM tournament_guests WHERE tournament = ?1;
               INSERT INTO tournament_guests SELECT ?1, value ->> 0, value ->> 1 FROM json_each(?3)";
    db.execute(query(sql).bind(tournament.id).bind(json_of(&entrants)).bind(json_of(&guests))).await.map(drop)
}

/// Puts off whatever is due for a tournament, without reading it.
pub async fn postpone_tournament(db: &mut Db, id: TournamentId, now: Now, by: Duration) -> Result<()> {
    let sql = "UPDATE tournaments SET expires_at = max(expires_at, ?), due_at = max(due_at, ?) WHERE id = ?";
    db.execute(query(sql).bind(now.play + by).bind(now.wall + by).bind(id)).await.map(drop)
}

/// Forgets that a member was invited to any tournament, or removed from one.
pub async fn erase_guest(db: &mut Db, member: MemberId) -> Result<()> {
    db.execute(query("DELETE FROM tournament_guests WHERE member = ?").bind(member)).await.map(drop)
}

pub async fn set_host(db: &mut Db, id: TournamentId, host: Option<MemberId>) -> Result<()> {
    db.execute(query("UPDATE tournaments SET host = ? WHERE id = ?").bind(host).bind(id)).await.map(drop)
}
