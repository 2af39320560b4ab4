//! The buttons that only a crowd's game has. Its moves are voted for with the usual ones.

use crate::base::ids::TableId;
use crate::ui::buttons::Action;

pub const END: Action<TableId> = Action::new("crowd-end");
pub const CONFIRM_END: Action<TableId> = Action::new("crowd-confirm-end");
/// Starts another game like a finished one.
pub const AGAIN: Action<TableId> = Action::new("crowd-again");
