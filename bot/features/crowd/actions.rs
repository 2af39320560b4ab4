//! The buttons that only a crowd game has. Votes are cast with the usual move controls.

use crate::base::ids::TableId;
use crate::ui::buttons::Action;

pub const END: Action<TableId> = Action::new("crowd-end");
pub const CONFIRM_END: Action<TableId> = Action::new("crowd-confirm-end");
/// Starts a new crowd game with the settings of a finished one.
pub const AGAIN: Action<TableId> = Action::new("crowd-again");
