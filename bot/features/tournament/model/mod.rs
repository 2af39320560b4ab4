//! A tournament among members: who has entered, and which tables it needs next. Nothing here does I/O.

mod draw;
mod forecast;
mod format;
mod pairing;
mod plan;
mod progress;
mod roster;
mod schedule;
mod series;
mod standings;
mod start_time;
mod state;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod timing;
mod title;

pub use forecast::Forecast;
pub use format::{Format, SWISS_ROUNDS, Scoring};
pub use pairing::Pairing;
pub use plan::{MOST_MISSES, Plan, Repeat, Series};
pub use progress::Milestone;
pub use roster::{Admission, Barred};
pub use schedule::Schedule;
pub use series::{SeriesRow, SeriesTable};
pub use standings::{HEAT_WIN, ORIGINAL_HEAT_POINTS, Points, Score};
pub use start_time::{BadStart, FURTHEST_START, names_a_weekday, start_time};
pub use state::{CallOff, ENTRANTS, Entrant, Guest, NewTournament, Phase, Step, Tournament, Venue};
pub use timing::Due;
