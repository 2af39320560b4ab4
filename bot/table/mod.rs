//! A game among people: its lobby, seats, clock, luck and result. Nothing here does I/O.

mod clock;
mod crowd;
mod difficulty;
mod event;
mod first;
mod lobby;
mod luck;
mod moves;
mod offers;
mod opening;
mod participant;
mod pauses;

mod play;
mod playable;
mod policy;
mod proof;
mod queued_move;
mod rated;
pub mod rating;
mod seats;
mod stage;
mod state;
mod take_back;
mod terms;
mod timer;
mod unrated;

pub use difficulty::Difficulty;
pub use event::{Event, Events};
pub use first::{First, Hand, Opening};
pub use lobby::NewTable;
pub use luck::{RevealedSeed, Seed};
pub use moves::{MoveLog, Played};
pub use offers::Consent;
pub use participant::{Achievement, Finish, Offer, Offers, Participant, Placing, Player};
pub use playable::{Playable, Story};
pub use policy::Policy;
pub use proof::verify;
pub use queued_move::QueuedMove;
pub use stage::{Cancellation, Stage};
pub use state::{Damaged, PublicTable, Table};
pub use take_back::NoTakeBack;
pub use terms::{Pace, RulesJson, Terms};
pub use timer::{Stop, StopReasons, Timer, Warning};
pub use unrated::Unrated;
