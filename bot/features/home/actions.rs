//! The buttons of the home panel, the daily post and the welcome. Each answers in private.

use crate::base::kind::Kind;
use crate::ui::buttons::Action;

/// Does what `/play` does.
pub const HOME_PLAY: Action = Action::new("home-play");
/// Asks which game's puzzle to open.
pub const HOME_PUZZLE: Action = Action::new("home-puzzle");
/// Asks which game to learn.
pub const HOME_LEARN: Action = Action::new("home-learn");
/// Opens today's puzzle, and lets the daily post show the member's result.
pub const DAILY_PUZZLE: Action<(), Kind> = Action::new("daily-puzzle");
