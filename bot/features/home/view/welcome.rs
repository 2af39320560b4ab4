//! The one message that the bot posts when it is added to a server.

use super::panel::{learn_button, play_button};
use crate::base::reply::Screen;
use crate::base::words::{Language, say};
use crate::features::settings::actions::{Group, SETTINGS_GROUP};
use crate::ui::{pairs, screen};

pub fn welcome(language: Language) -> Screen {
    let choose = SETTINGS_GROUP.alone().button_for(Group::Home, say!(language, "button-choose-home"));
    screen(say!(language, "welcome"), pairs([play_button(language), learn_button(language), choose]))
}
