//! The private screens that ask which game a member means.

use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Button, Screen, Style};
use crate::base::words::{Language, key, say};
use crate::features::learn::view::GameTutor;
use crate::ui::actions::HELP;
use crate::ui::{GameView, rows, screen, text, title};

fn name(kind: Kind, language: Language) -> String {
    say!(language, key!("{kind}-name"))
}

fn primary(button: Button, kind: Kind) -> Button {
    button.emoji(with_game!(kind, G => G::EMOJI)).style(Style::Primary)
}

pub fn puzzles(language: Language) -> Screen {
    let button = |&kind: &Kind| primary(with_game!(kind, G => G::PUZZLE.alone().button(name(kind, language))), kind);
    screen(say!(language, "home-which-puzzle"), Kind::ALL.iter().flat_map(|kind| rows([button(kind)])).collect())
}

pub fn tutorials(language: Language) -> Screen {
    let pitch = |&kind: &Kind| format!("**{}**\n{}", title(kind, language), say!(language, key!("{kind}-pitch")));
    let text = text::lines(Kind::ALL.iter().map(pitch).chain([say!(language, "home-which-tutorial")]));

    let button = |&kind: &Kind| primary(with_game!(kind, G => G::LESSON.alone().button(name(kind, language))), kind);
    let help = HELP.alone().button(say!(language, "button-home-help")).emoji("📖");
    screen(text, Kind::ALL.iter().map(button).chain([help]).flat_map(|button| rows([button])).collect())
}
