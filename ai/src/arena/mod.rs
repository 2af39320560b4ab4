//! Seeded matches between levels, baselines and outside players.
//!
//! ```
//! use menagerie_ai::arena::{self, Config};
//! use menagerie_rules::beast::Duel;
//!
//! let mut config = Config::<Duel>::new("easy".parse()?, "random".parse()?);
//! config.games = 10;
//! let report = arena::run(&config, |_so_far| ())?;
//! assert_eq!(report.games, 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod config;
mod contender;
mod deal;
mod play;
mod report;
mod sparring;
mod uct;

pub use config::Config;
pub use contender::{Contender, UnknownContender};
pub use deal::Deal;
pub use play::{run, run_with};
pub use report::Report;
pub use sparring::Sparring;
