//! What a member has chosen for themselves.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub notifications: bool,
    pub challenges: bool,
    /// Whether they are pinged when somebody looks for a game.
    pub alerts: bool,
    /// Whether each move is shown before it is played.
    pub confirm: bool,
}
