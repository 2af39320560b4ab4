//! A tournament's buttons.

use crate::base::ids::{MemberId, TournamentId};
use crate::ui::buttons::Action;

/// Joins from the tournament's own message, which is then redrawn.
pub const TOURNAMENT_JOIN: Action<TournamentId> = Action::new("tournament-join");
/// Joins or checks in from a notice, and is answered in private.
pub const TOURNAMENT_CHECK_IN: Action<TournamentId> = Action::new("tournament-check-in");
/// Says that an entrant is ready for the next round, or is back after sitting out.
pub const TOURNAMENT_READY: Action<TournamentId> = Action::new("tournament-ready");
pub const TOURNAMENT_LEAVE: Action<TournamentId> = Action::new("tournament-leave");
pub const TOURNAMENT_WITHDRAW: Action<TournamentId> = Action::new("tournament-withdraw");
/// Accepts an invitation. The button's argument is the invited member.
pub const TOURNAMENT_ACCEPT: Action<TournamentId, MemberId> = Action::new("tournament-accept");
pub const TOURNAMENT_DECLINE: Action<TournamentId, MemberId> = Action::new("tournament-decline");
/// Leaves a signup from a notice, which must not turn into the tournament's own message.
pub const TOURNAMENT_DROP_OUT: Action<TournamentId> = Action::new("tournament-drop-out");
/// Turns the caller's reminders on or off, as the argument says.
pub const TOURNAMENT_REMINDERS: Action<TournamentId, bool> = Action::new("tournament-reminders");

// These buttons are for the host and for moderators.
pub const TOURNAMENT_SKIP: Action<TournamentId> = Action::new("tournament-skip");
pub const TOURNAMENT_CLEAR_ROLE: Action<TournamentId> = Action::new("tournament-clear-role");
pub const TOURNAMENT_START: Action<TournamentId> = Action::new("tournament-start");
pub const TOURNAMENT_INVITE: Action<TournamentId, MemberId> = Action::new("tournament-invite");
pub const TOURNAMENT_REMOVE: Action<TournamentId, MemberId> = Action::new("tournament-remove");
pub const TOURNAMENT_CONFIRM_REMOVE: Action<TournamentId, MemberId> = Action::new("tournament-confirm-remove");
pub const TOURNAMENT_FINISH: Action<TournamentId> = Action::new("tournament-finish");
pub const TOURNAMENT_CONFIRM_FINISH: Action<TournamentId> = Action::new("tournament-confirm-finish");
pub const TOURNAMENT_CANCEL: Action<TournamentId> = Action::new("tournament-cancel");
pub const TOURNAMENT_CONFIRM_CANCEL: Action<TournamentId> = Action::new("tournament-confirm-cancel");

// These buttons only show something.
/// Shows the standings. The button's number is the page.
pub const TOURNAMENT_STANDINGS: Action<TournamentId> = Action::new("tournament-standings");
/// Lists the games under way. The button's number is the page.
pub const TOURNAMENT_GAMES: Action<TournamentId> = Action::new("tournament-games");
/// Shows the series table. The button's number is the page.
pub const TOURNAMENT_SERIES: Action<TournamentId> = Action::new("tournament-series");
/// Explains a tournament's scoring and tie-breaks.
pub const TOURNAMENT_DETAILS: Action<TournamentId> = Action::new("tournament-details");
/// Explains how to host a tournament.
pub const TOURNAMENT_HELP: Action = Action::new("tournament-help");
pub const TOURNAMENT_RESULTS: Action<TournamentId> = Action::new("tournament-results");
/// Lists the server's tournaments. The button's number is the page.
pub const TOURNAMENT_LIST: Action = Action::new("tournament-list");
pub const TOURNAMENT_OPEN: Action<(), TournamentId> = Action::new("tournament-open");
