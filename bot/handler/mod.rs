//! What every command and button handler works with: its declaration, its request, its transaction and its outcome.

mod answers;
mod concurrency;
mod context;
mod fault;
mod find_table;
mod game_commands;
mod jobs;
pub mod options;
mod outcome;
pub mod spec;
pub mod suggestions;
mod transaction;
mod visibility;

pub use concurrency::ConcurrencyLimits;
pub use context::Cx;
pub use fault::Fault;
pub use game_commands::{GameCommands, Intent};
pub use jobs::{NextStep, TABLES_PER_STEP};
pub use options::Arg;
pub(crate) use outcome::refusal;
pub use outcome::{Outcome, Rejection};
pub use spec::{Command, Opt, OptionType};
pub use transaction::{Services, TableChange, Transaction};
