//! Learning a game, and looking back on one.

mod chart;
mod date;
mod glyphs;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod tutorial;

use menagerie_ai::Puzzles;
use menagerie_rules::Seat;

pub use tutorial::Lesson;

use super::{Action, GameView, Scene, Wiring, text};
use crate::reply::Row;
use crate::words::{Language, say};

/// What a game adds to its looks, to have a tutorial, puzzles, replays and reviews.
pub trait GameTutor: GameView + Puzzles {
    /// Its number is the lesson, from 0. Its argument is a control's, or nothing to show the lesson.
    const LESSON: Action;
    /// Its subject is the day and its number the moves so far. Its argument is a control's, or
    /// nothing to show today's puzzle.
    const PUZZLE: Action;

    /// The tutorial, played by the default rules.
    fn lessons() -> Vec<Lesson<Self>>;

    /// The picture with every hand open, for an exercise or a game that is over.
    fn open_picture(scene: &Scene<'_, Self>) -> String {
        Self::picture(scene)
    }

    /// The controls on a screen that only the mover sees.
    fn open_controls(scene: &Scene<'_, Self>, wiring: Wiring, focus: &str) -> Vec<Row> {
        Self::controls(scene, wiring, focus)
    }

    /// What a puzzle's solver must know that the picture does not show.
    fn briefing(_scene: &Scene<'_, Self>) -> String {
        String::new()
    }

    /// What `seat` alone knew, for a game that is over.
    fn known(_scene: &Scene<'_, Self>, _seat: Seat, _secrets: &Self::Secrets) -> String {
        String::new()
    }
}

/// An exercise, in which the member called `name` has seat 0 against a rival.
pub fn exercise<'a, G>(game: &'a G, name: &str, language: Language) -> Scene<'a, G> {
    Scene { game, names: vec![text::member_name(name, language), say!(language, "learn-rival")], language }
}

/// What an exercise shows besides its position.
#[derive(Default)]
pub struct Aside {
    /// The focus of its controls.
    pub focus: String,
    /// Why the last tap changed nothing.
    pub remark: String,
}

/// Events as a quotation.
fn told<'e, G: GameView>(scene: &Scene<'_, G>, events: impl IntoIterator<Item = &'e G::Event>) -> String {
    text::lines(events.into_iter().map(|event| format!("> {}", G::tell(scene, event))))
}
