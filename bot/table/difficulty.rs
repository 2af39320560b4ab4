//! The levels at which a computer can be seated.

use menagerie_ai::Level;

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    /// As strong as the members at the table have shown themselves to be.
    Matched,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// In the order in which they are offered.
    pub const ALL: [Self; 4] = [Self::Matched, Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn fixed(self) -> Option<Level> {
        match self {
            Self::Matched => None,
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
        }
    }
}
