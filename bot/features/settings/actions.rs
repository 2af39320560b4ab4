//! The menus and buttons of the settings panel.

use crate::base::ids::ChannelId;
use crate::base::kind::Kind;
use crate::table::{First, Pace};
use crate::ui::buttons::{Action, id_parts};

/// One page of the settings panel. The names are part of button ids, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Home,
    Channels,
    Games,
    Tournaments,
    Language,
}

id_parts!(Group, ChannelId);

pub const SETTINGS_GROUP: Action<(), Group> = Action::new("settings-group");
pub const SET_HOME: Action<(), ChannelId> = Action::new("settings-home");
pub const NO_HOME: Action = Action::new("settings-no-home");
pub const ALLOW_CHANNEL: Action<(), ChannelId> = Action::new("settings-allow");
pub const DISALLOW_CHANNEL: Action<(), ChannelId> = Action::new("settings-disallow");
pub const SET_THREADS: Action<(), bool> = Action::new("settings-threads");
pub const SET_DEFAULT_PACE: Action<(), Pace> = Action::new("settings-pace");
pub const SET_DEFAULT_FIRST: Action<(), First> = Action::new("settings-first");
/// Its argument is a game, and the name of one of its `RuleChoice`s.
pub const SET_DEFAULT_RULE: Action<(), (Kind, String)> = Action::new("settings-rule");
/// Its argument is whether it takes a moderator to create a tournament.
pub const SET_ORGANISERS: Action<(), bool> = Action::new("settings-organisers");
/// Its argument is a language's code. Any other argument selects the server's own language.
pub const SET_LANGUAGE: Action<(), String> = Action::new("settings-language");
/// Its argument is the zone's IANA name.
pub const SET_TIMEZONE: Action<(), String> = Action::new("settings-timezone");
