//! A position that one member works on in private.

use crate::base::words::{Language, say};
use crate::ui::measure::{Size, clipped};
use crate::ui::{GameView, Scene, text};

/// An exercise, in which the member called `name` has seat 0 against a rival.
pub fn exercise<'a, G: GameView>(game: &'a G, name: &str, language: Language) -> Scene<'a, G> {
    Scene::new(game, vec![clipped(&text::member_name(name, language), 150), say!(language, "learn-rival")], language)
}

/// What an exercise shows besides its position.
#[derive(Default)]
pub struct Aside<Focus> {
    pub focus: Focus,
    /// Why the last tap changed nothing.
    pub remark: String,
}

/// The scene's recent events, as a quotation. Where there is little room, they are told as in the board's log.
pub(super) fn told<G: GameView>(scene: &Scene<'_, G>) -> String {
    match scene.size {
        Size::Large | Size::Medium => {
            text::lines(scene.recent.iter().map(|event| format!("> {}", G::tell(scene, event))))
        }
        Size::Small | Size::Bare => text::small(&G::log(scene)),
    }
}
