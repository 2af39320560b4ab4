//! Reading a tournament from its row, and turning its phase into columns.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::base::ids::MemberId;
use crate::base::time::{Now, PlayTime, WallTime};
use crate::features::tournament::model::{Entrant, Guest, Phase, Step, Tournament};
use crate::store::Result;
use crate::store::columns::{json_in, name_in, named, place_in, terms_in};
use crate::store::servers::public_language;
use crate::table::{Participant, Player};

/// One entrant in the JSON of the `entrants` column. The fields are in the query's order.
#[derive(serde::Deserialize)]
struct EntrantRow {
    member: Option<MemberId>,
    name: Option<String>,
    notifications: Option<u8>,
    ready: u8,
    place: Option<u8>,
    excluded: u8,
}

impl From<EntrantRow> for Entrant {
    fn from(row: EntrantRow) -> Self {
        let player =
            Participant::new(row.member.map_or(Player::Anonymous, Player::Member), &row.name.unwrap_or_default());
        Self {
            player: Participant { wants_notifications: row.notifications != Some(0), ..player },
            ready: row.ready != 0,
            place: row.place,
            excluded: row.excluded != 0,
        }
    }
}

pub fn decode(row: &SqliteRow) -> Result<Tournament> {
    Ok(Tournament {
        id: row.try_get("id")?,
        place: place_in(row)?,
        language: public_language(row.try_get("chosen_language")?, row.try_get("language")?),
        terms: terms_in(row)?,
        format: name_in(row, "format")?,
        plan: json_in(row, "plan")?,
        first_night: row.try_get("first_night")?,
        host: row.try_get("host")?,
        phase: phase_in(row)?,
        venue: name_in(row, "venue")?,
        entrants: json_in::<Vec<EntrantRow>>(row, "entrants")?.into_iter().map(Entrant::from).collect(),
        guests: json_in::<Vec<(MemberId, Guest)>>(row, "guests")?.into_iter().collect(),
        has_moves: row.try_get("has_moves")?,
    })
}

fn phase_in(row: &SqliteRow) -> Result<Phase> {
    let deadline = || row.try_get::<PlayTime, _>("expires_at");
    let running = |step: Step| Ok(Phase::Running { schedule: json_in(row, "schedule")?, step });
    match row.try_get("phase")? {
        "signup" => Ok(Phase::Signup { expires: row.try_get("expires_at")? }),
        "check-in" => Ok(Phase::CheckIn { closes: Now { wall: row.try_get("due_at")?, play: deadline()? } }),
        "seating" => running(Step::Seating { until: deadline()? }),
        "running" => running(Step::Playing { look_at: deadline()? }),
        "break" => running(Step::Break { until: deadline()? }),
        "over" => Ok(Phase::Over {
            schedule: json_in(row, "schedule")?,
            champion: row.try_get::<Option<u8>, _>("champion")?.map(usize::from),
            ended: row.try_get("ended_at")?,
        }),
        why => Ok(Phase::CalledOff { why: named(why)?, schedule: json_in(row, "schedule")? }),
    }
}

/// The columns that store a tournament's phase, apart from its schedule.
#[derive(Default)]
pub struct PhaseColumns {
    pub phase: String,
    pub expires_at: Option<PlayTime>,
    pub due_at: Option<WallTime>,
    pub champion: Option<i64>,
    pub ended_at: Option<WallTime>,
}

impl PhaseColumns {
    pub fn of(tournament: &Tournament) -> Self {
        let until = |phase: &str, expires_at: Option<PlayTime>| Self {
            phase: phase.to_owned(),
            expires_at,
            due_at: tournament.appointment().into_iter().chain(tournament.reminder_at()).min(),
            ..Self::default()
        };
        match tournament.phase {
            Phase::Signup { expires } => until("signup", expires),
            Phase::CheckIn { closes } => until("check-in", Some(closes.play)),
            // A round that is being seated is always due, because its boards may appear at any moment.
            Phase::Running { step: Step::Seating { until: at }, .. } => {
                Self { due_at: Some(WallTime::default()), ..until("seating", Some(at)) }
            }
            Phase::Running { step: Step::Playing { look_at }, .. } => until("running", Some(look_at)),
            Phase::Running { step: Step::Break { until: at }, .. } => until("break", Some(at)),
            Phase::Over { champion, ended, .. } => {
                Self { champion: champion.map(|number| number as i64), ended_at: ended, ..until("over", None) }
            }
            Phase::CalledOff { why, .. } => until(&why.to_string(), None),
        }
    }
}
