//! A position that one member works on in private.

use crate::base::words::{Language, say};
use crate::ui::measure::{Size, clipped};
use crate::ui::{GameView, Scene, text};

/// Returns the scene of an exercise, in which the member called `name` has seat 0 against a rival.
pub fn exercise<'a, G: GameView>(game: &'a G, name: &str, language: Language) -> Scene<'a, G> {
    Scene::new(game, vec![clipped(&text::member_name(name, language), 150), say!(language, "learn-rival")], language)
}

/// The state that an exercise shows besides its position.
#[derive(Default)]
pub struct ViewState<Focus> {
    pub focus: Focus,
    /// The reason why the last tap changed nothing.
    pub remark: String,
}

/// Quotes the scene's recent events. Where there is little room, it uses the shorter form of the board's log.
pub(super) fn recent_events<G: GameView>(scene: &Scene<'_, G>) -> String {
    match scene.size {
        Size::Large | Size::Medium => {
            text::lines(scene.recent.iter().map(|event| format!("> {}", G::tell(scene, event))))
        }
        Size::Small | Size::Bare => text::small(&G::log(scene)),
    }
}
