//! A tournament among members: who has entered, and which tables it needs next. Nothing here does I/O.

mod format;
mod pairing;
mod schedule;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use format::Format;
pub use schedule::{Bout, Schedule};
pub use standings::{HEAT_POINTS, Score};
pub use state::{ENTRANTS, Entrant, NewTournament, Phase, Tournament, Venue};
