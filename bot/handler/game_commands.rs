//! The commands and controls that each game must provide.

use super::{Command, Cx, Opt};
use crate::ui::buttons::Control;
use crate::ui::{GameView, Scene};

/// What a tap on one of a game's own controls asks for.
pub enum Intent<G: GameView> {
    Play(G::Move),
    /// The same screen is shown again with other controls.
    Focus(G::Focus),
    /// A private screen is opened with this text and these controls.
    Open(String, G::Focus),
    Refuse(String),
}

pub trait GameCommands: GameView {
    /// Returns the game's own commands. The registry adds the commands that every game has.
    fn commands() -> Vec<Command>;

    /// Returns the command options that choose the game's rules.
    fn rule_options() -> Vec<Opt>;

    /// Returns `rules`, changed by the [`GameCommands::rule_options`] that the caller gave.
    fn chosen_rules(cx: &Cx, rules: Self::Rules) -> Self::Rules;

    /// Returns the rules nearest to `rules` under which no player knows more than a spectator does.
    fn without_secrets(rules: Self::Rules) -> Self::Rules;

    /// Returns what the mover asks for by tapping `control`, or `None` if the game has no such control.
    fn intent(scene: &Scene<'_, Self>, control: &Control) -> Option<Intent<Self>>;
}
