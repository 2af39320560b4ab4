//! A tournament's buttons.

use crate::base::ids::{MemberId, TournamentId};
use crate::ui::buttons::Action;

/// On the tournament's own message.
pub const TOURNAMENT_JOIN: Action<TournamentId> = Action::new("tournament-join");
/// The same on any other message.
pub const TOURNAMENT_CHECK_IN: Action<TournamentId> = Action::new("tournament-check-in");
/// For entrants alone: they are ready for the next round, also after sitting out.
pub const TOURNAMENT_READY: Action<TournamentId> = Action::new("tournament-ready");
pub const TOURNAMENT_LEAVE: Action<TournamentId> = Action::new("tournament-leave");
pub const TOURNAMENT_WITHDRAW: Action<TournamentId> = Action::new("tournament-withdraw");
/// Its argument is whom the invitation is for.
pub const TOURNAMENT_ACCEPT: Action<TournamentId, MemberId> = Action::new("tournament-accept");
pub const TOURNAMENT_DECLINE: Action<TournamentId, MemberId> = Action::new("tournament-decline");

// The host's.
pub const TOURNAMENT_START: Action<TournamentId> = Action::new("tournament-start");
pub const TOURNAMENT_INVITE: Action<TournamentId, MemberId> = Action::new("tournament-invite");
pub const TOURNAMENT_REMOVE: Action<TournamentId, MemberId> = Action::new("tournament-remove");
pub const TOURNAMENT_CONFIRM_REMOVE: Action<TournamentId, MemberId> = Action::new("tournament-confirm-remove");
pub const TOURNAMENT_FINISH: Action<TournamentId> = Action::new("tournament-finish");
pub const TOURNAMENT_CONFIRM_FINISH: Action<TournamentId> = Action::new("tournament-confirm-finish");
pub const TOURNAMENT_CANCEL: Action<TournamentId> = Action::new("tournament-cancel");
pub const TOURNAMENT_CONFIRM_CANCEL: Action<TournamentId> = Action::new("tournament-confirm-cancel");

// Looking at tournaments.
/// Its number is the page.
pub const TOURNAMENT_STANDINGS: Action<TournamentId> = Action::new("tournament-standings");
/// Its number is the page.
pub const TOURNAMENT_GAMES: Action<TournamentId> = Action::new("tournament-games");
pub const TOURNAMENT_RESULTS: Action<TournamentId> = Action::new("tournament-results");
/// Its number is the page.
pub const TOURNAMENT_LIST: Action = Action::new("tournament-list");
pub const TOURNAMENT_OPEN: Action<(), TournamentId> = Action::new("tournament-open");
