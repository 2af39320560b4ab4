//! Reads a whole table, with its seats and moves, from one result row.

use std::time::Duration;

use menagerie_ai::Strength;
use menagerie_rules::Seat;
use serde::Deserialize;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::Result;
use super::columns::{json_in, maybe_name_in, name_in, named, place_in, terms_in, undecodable};
use super::servers::public_language;
use crate::base::ids::MemberId;
use crate::base::kind::{Ending, Kind, with_game};
use crate::base::time::{PlayTime, WallTime};
use crate::table::Policy;
use crate::table::rating::Rating;
use crate::table::{
    Finish, MoveLog, Offer, Offers, Participant, Placing, Playable, Played, Player, PublicTable, Seed, Stage, Stop,
    StopReasons, Table, Timer, Warning,
};

/// The query that selects the tables whose ids are in a JSON list.
pub(super) const SQL: &str = "
    SELECT g.*, v.outside, v.language, v.settings ->> 'language' AS chosen_language,
        (SELECT json_group_array(json_array(s.member, s.computer, s.game IN (SELECT game FROM crowds), m.name, m.notifications, s.ready, s.sitting,
                    s.seat, s.offer, s.series, s.place, s.result, s.feats, s.strength,
                    s.reserve, s.long_turn, s.asked, s.would_draw, s.handed_over, m.confirm,
                    (SELECT max(until) FROM absences WHERE member = s.member),
                    r.skill_before, r.uncertainty_before, r.skill_after, r.uncertainty_after) ORDER BY s.joined)
         FROM seats s
         LEFT JOIN members m ON (m.server, m.id) = (s.server, s.member)
         LEFT JOIN results r ON (r.game, r.season, r.joined) = (s.game, 0, s.joined) AND NOT g.void
         WHERE s.game = g.id) AS seats,
        (SELECT json_group_array(json_array(entry, seat, at))
         FROM (SELECT * FROM moves WHERE game = g.id ORDER BY number)) AS moves
    FROM json_each(?) CROSS JOIN games g ON g.id = value CROSS JOIN servers v ON v.id = g.server";

/// One element of the `seats` column. The fields must be in the same order as in the query.
#[derive(Deserialize)]
struct SeatRow {
    member: Option<MemberId>,
    computer: Option<String>,
    has_crowd: u8,
    name: Option<String>,
    notifications: Option<u8>,
    ready: u8,
    is_seated: u8,
    seat: Option<Seat>,
    offer: Option<Offer>,
    series: u32,
    place: Option<u8>,
    finish: Option<Finish>,
    feats: String,
    strength: Option<u16>,
    reserve: u64,
    long_turn: u8,
    asked: Offers,
    would_draw: u8,
    handed_over: Option<String>,
    confirm: Option<u8>,
    away_until: Option<PlayTime>,
    skill_before: Option<f64>,
    uncertainty_before: Option<f64>,
    skill_after: Option<f64>,
    uncertainty_after: Option<f64>,
}

impl SeatRow {
    fn into_participant(self) -> Result<Participant> {
        let points = |skill: Option<f64>, uncertainty: Option<f64>| {
            Some(Rating { skill: skill?, uncertainty: uncertainty? }.points())
        };
        let points =
            points(self.skill_before, self.uncertainty_before).zip(points(self.skill_after, self.uncertainty_after));
        let feats = self.feats.split_whitespace().map(named).collect::<Result<_>>()?;

        Ok(Participant {
            player: match (self.member, self.computer) {
                (Some(member), _) => Player::Member(member),
                (None, Some(level)) => Player::Computer(named(&level)?),
                (None, None) if self.has_crowd != 0 => Player::Crowd,
                (None, None) => Player::Anonymous,
            },
            name: self.name.unwrap_or_default(),
            wants_notifications: self.notifications != Some(0),
            confirms_moves: self.confirm == Some(1),
            away_until: self.away_until,
            ready: self.ready != 0,
            is_seated: self.is_seated != 0,
            seat: self.seat,
            reserve: Duration::from_secs(self.reserve),
            has_long_turn: self.long_turn != 0,
            offer: self.offer,
            asked: self.asked,
            would_draw: self.would_draw != 0,
            handed_over: self.handed_over.as_deref().map(named).transpose()?,
            series: self.series,
            strength: self.strength.map(Strength::from_points),
            placing: self.place.zip(self.finish).map(|(place, finish)| Placing {
                place,
                finish,
                achievements: feats,
                points,
            }),
        })
    }
}

fn ending_in(row: &SqliteRow, kind: Kind) -> Result<Ending> {
    let name: &str = row.try_get("ending")?;
    let found = with_game!(kind, G => G::ENDINGS.iter().map(|&it| G::ending(it)).find(|it| it.to_string() == name));
    found.ok_or_else(|| undecodable(format!("{name:?} is no ending")))
}

fn stage_in(row: &SqliteRow, kind: Kind) -> Result<Stage> {
    let stop_reasons = StopReasons {
        paused_until: row.try_get("paused_until")?,
        locked: row.try_get("locked")?,
        away: row.try_get("away")?,
    };
    let timer = Timer {
        deadline: row.try_get("deadline")?,
        warned: Warning::from_repr(row.try_get("reminded")?).unwrap_or_default(),
        nudge_at: row.try_get("ping_at")?,
        stop: row.try_get::<Option<PlayTime>, _>("stopped_at")?.map(|since| Stop { since, stop_reasons }),
    };
    let void = row.try_get("void")?;
    let missing = |column: &str| undecodable(format!("a table at this stage needs its {column}"));
    let opening = || json_in(row, "opening");
    Ok(match row.try_get("stage")? {
        "lobby" => Stage::Lobby { host: row.try_get::<Option<_>, _>("host")?.ok_or_else(|| missing("host"))?, timer },
        "hands" => Stage::Hands { opening: opening()?, timer },
        "running" => {
            let to_move = row.try_get::<Option<u8>, _>("to_move")?.map(Seat).ok_or_else(|| missing("mover"))?;
            Stage::Running { opening: opening()?, to_move, timer }
        }
        "over" => Stage::Over { opening: opening()?, ending: ending_in(row, kind)?, void },
        "cancelled" => Stage::Cancelled { why: name_in(row, "ending")?, void },
        other => return Err(undecodable(format!("{other:?} is no stage"))),
    })
}

pub(super) fn decode(row: &SqliteRow) -> Result<Table> {
    let seed = Seed::from_bytes(row.try_get("seed")?).ok_or_else(|| undecodable("a seed has 32 bytes"))?;
    let terms = terms_in(row)?;

    let mut moves = MoveLog::default();
    for (entry, seat, at) in json_in::<Vec<(&str, Option<Seat>, WallTime)>>(row, "moves")? {
        moves.push(Played { entry, seat, at });
    }

    let place = place_in(row)?;
    let tournament = row.try_get("tournament")?;
    let seats: Vec<SeatRow> = json_in(row, "seats")?;
    let participants = seats.into_iter().map(SeatRow::into_participant).collect::<Result<Vec<_>>>()?;
    let stage = stage_in(row, terms.kind)?;

    let public = PublicTable {
        id: row.try_get("id")?,
        place,
        language: public_language(row.try_get("chosen_language")?, row.try_get("language")?),
        revealed_seed: stage.is_over().then(|| seed.reveal()),
        stage,
        terms,
        policy: Policy::choose(place, tournament, &participants),
        participants,
        commitment: seed.commitment(),
        moves,
        assisted: row.try_get("hinted")?,
        undone: row.try_get::<u32, _>("undone")? as usize,
        pace_is_chosen: row.try_get("pace_chosen")?,
        unrated_by: maybe_name_in(row, "unrated_by")?,
        rematch_of: row.try_get("rematch_of")?,
        tournament,
        updated_at: row.try_get("updated_at")?,
    };
    let queued_moves = row.try_get::<Option<&str>, _>("queued_moves")?.map(serde_json::from_str);
    let queued_moves = queued_moves.transpose().map_err(undecodable)?.unwrap_or_default();
    Ok(Table { public, seed, hand: maybe_name_in(row, "hand")?, queued_moves })
}
