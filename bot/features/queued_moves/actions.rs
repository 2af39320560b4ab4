//! The buttons of queued moves. Each answers in private.

use crate::base::ids::TableId;
use crate::ui::buttons::{Action, Control};

/// Queues a move. Its number and the first part of its argument are the `entries` and `undone` of the table at the time
/// of the offer, which identify the position in which the player was shown the move.
pub const QUEUE_MOVE: Action<TableId, (usize, Control)> = Action::new("queue-move");
/// Lists the moves that the caller could queue.
pub const LIST_NEXT_MOVES: Action<TableId> = Action::new("queue-list");
/// Shows the caller's queued move, or why it was not played.
pub const SHOW_QUEUED_MOVE: Action<TableId> = Action::new("queue-show");
pub const CANCEL_QUEUED_MOVE: Action<TableId> = Action::new("queue-cancel");
