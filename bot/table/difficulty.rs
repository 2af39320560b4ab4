//! The levels at which a computer can be seated.

use menagerie_ai::Level;

/// A computer player's level. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    /// A computer whose strength is matched to the past results of the members at the table.
    Matched,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Every level, in the order in which they are offered.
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
