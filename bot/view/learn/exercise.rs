//! A position that one member works on in private.

use crate::view::{GameView, Scene, text};
use crate::words::{Language, say};

/// An exercise, in which the member called `name` has seat 0 against a rival.
pub fn exercise<'a, G>(game: &'a G, name: &str, language: Language) -> Scene<'a, G> {
    Scene { game, names: vec![text::member_name(name, language), say!(language, "learn-rival")], language }
}

/// What an exercise shows besides its position.
#[derive(Default)]
pub struct Aside<Focus> {
    pub focus: Focus,
    /// Why the last tap changed nothing.
    pub remark: String,
}

/// Events as a quotation.
pub(super) fn told<'e, G: GameView>(scene: &Scene<'_, G>, events: impl IntoIterator<Item = &'e G::Event>) -> String {
    text::lines(events.into_iter().map(|event| format!("> {}", G::tell(scene, event))))
}
