//! A tournament's buttons.

use crate::buttons::Action;
use crate::ids::TournamentId;

pub const TOURNAMENT_JOIN: Action<TournamentId> = Action::new("tournament-join");
pub const TOURNAMENT_LEAVE: Action<TournamentId> = Action::new("tournament-leave");
pub const TOURNAMENT_WITHDRAW: Action<TournamentId> = Action::new("tournament-withdraw");
pub const TOURNAMENT_START: Action<TournamentId> = Action::new("tournament-start");
pub const TOURNAMENT_CANCEL: Action<TournamentId> = Action::new("tournament-cancel");
pub const TOURNAMENT_CONFIRM_CANCEL: Action<TournamentId> = Action::new("tournament-confirm-cancel");
/// Its number is the page.
pub const TOURNAMENT_STANDINGS: Action<TournamentId> = Action::new("tournament-standings");
/// Its number is the page.
pub const TOURNAMENT_GAMES: Action<TournamentId> = Action::new("tournament-games");
