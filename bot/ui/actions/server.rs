//! The buttons of moderators and admins.

use crate::base::ids::{MemberId, RoleId, TableId};
use crate::ui::buttons::{Action, id_parts};

id_parts!(RoleId);

pub const TAKE_OUT: Action<TableId, MemberId> = Action::new("take-out");
pub const VOID: Action<TableId> = Action::new("void");
/// Puts a member back on the standings and titles.
pub const INCLUDE: Action<MemberId> = Action::new("include");
pub const BAN: Action<MemberId> = Action::new("ban");
pub const UNBAN: Action<MemberId> = Action::new("unban");
/// Shows the moderation log. Its number is the page.
pub const MODERATION_LOG: Action = Action::new("moderation-log");
pub const SETTINGS_OVERVIEW: Action = Action::new("settings-overview");
/// Lets games start in every channel.
pub const ALLOW_ANYWHERE: Action = Action::new("settings-anywhere");
pub const NO_CHAMPION: Action = Action::new("settings-no-champion");
/// Makes a role the champion's, although some channels could not be checked.
pub const CONFIRM_CHAMPION: Action<RoleId> = Action::new("settings-champion");
pub const RESET_SETTINGS: Action = Action::new("settings-ask-reset");
pub const CONFIRM_RESET_SETTINGS: Action = Action::new("settings-reset");
/// Asks whether to close a season. Its subject is the season.
pub const CLOSE_SEASON: Action<i64> = Action::new("close-season");
/// Closes a season. Its subject is the season.
pub const CONFIRM_CLOSE_SEASON: Action<i64> = Action::new("confirm-close-season");
