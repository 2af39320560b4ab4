//! The screens of a crowd game.

mod result;
mod score;
mod voting;

pub use result::final_board;
pub use score::scoreboard;
pub use voting::{CROWD, Poll, confirm_ending, voted, voting_board};

use crate::base::delivery::{BoardId, Delivery};
use crate::base::reply::{Board, PingKind, Screen};
use crate::table::PublicTable;

/// Wraps a crowd's picture in its public message, which pings nobody and gets no thread.
pub fn board(table: &PublicTable, picture: Screen, delivery: Delivery) -> Board {
    Board {
        id: BoardId::Table(table.id),
        version: delivery.version,
        place: table.place,
        screen: Screen { is_busy: true, ..picture },
        ping_version: delivery.ping_version,
        ping: None,
        ping_kind: PingKind::default(),
        thread: None,
        shown: delivery.shown,
    }
}
