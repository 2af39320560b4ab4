//! The buttons that a refusal offers, so that the caller has something to do next.

use super::frame::{button, standings_button};
use crate::base::reply::{Button, Style};
use crate::base::words::{Language, key, say};
use crate::features::tournament::actions::{
    TOURNAMENT_CANCEL, TOURNAMENT_HELP, TOURNAMENT_JOIN, TOURNAMENT_LEAVE, TOURNAMENT_LIST,
};
use crate::features::tournament::model::Tournament;

#[derive(Clone, Copy)]
pub enum Shortcut<'a> {
    HowToHost,
    AllTournaments,
    /// Opens the standings or, before the start, the signup. Both link to the tournament's message.
    Look(&'a Tournament),
    Join(&'a Tournament),
    Leave(&'a Tournament),
    CallOff(&'a Tournament),
}

impl Shortcut<'_> {
    pub fn button(self, language: Language) -> Button {
        match self {
            Self::HowToHost => TOURNAMENT_HELP.alone().button(say!(language, "button-tournament-help")),
            Self::AllTournaments => TOURNAMENT_LIST.alone().button(say!(language, "button-tournaments")),
            Self::Look(it) => standings_button(it, language),
            Self::Join(it) => button(it, TOURNAMENT_JOIN, key!("button-join"), language).style(Style::Success),
            Self::Leave(it) => button(it, TOURNAMENT_LEAVE, key!("button-leave"), language),
            Self::CallOff(it) => button(it, TOURNAMENT_CANCEL, key!("button-cancel-tournament"), language),
        }
    }
}
