//! What a member has chosen for themselves.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub notifications: bool,
    pub challenges: bool,
    /// Whether the member is pinged when somebody looks for a game.
    pub alerts: bool,
    /// Whether the member is asked to confirm each move before it is played.
    pub confirm: bool,
}
