//! What each game must bring to the commands.

use super::{Command, Cx, Opt};
use crate::ui::buttons::Control;
use crate::ui::{GameView, Scene};

/// What a tap on one of a game's own controls asks for.
pub enum Intent<G: GameView> {
    Play(G::Move),
    /// The same screen, with other controls.
    Focus(G::Focus),
    /// A private screen with this text and these controls.
    Open(String, G::Focus),
    Refuse(String),
}

pub trait GameCommands: GameView {
    /// The game's own commands. Those that every game has are added to them.
    fn commands() -> Vec<Command>;

    /// The options that choose its rules.
    fn rule_options() -> Vec<Opt>;

    /// `rules`, changed by the [`GameCommands::rule_options`] that the caller gave.
    fn chosen_rules(cx: &Cx, rules: Self::Rules) -> Self::Rules;

    /// The rules nearest to `rules` under which no player knows more than a spectator does.
    fn without_secrets(rules: Self::Rules) -> Self::Rules;

    /// What the mover means by tapping a control. `None` if the game has no such control.
    fn intent(scene: &Scene<'_, Self>, control: &Control) -> Option<Intent<Self>>;
}
