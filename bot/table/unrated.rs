//! The reasons for which a rated game does not count.

/// Why a game that was started as a rated one changed no rating. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    /// A computer had a seat from the start.
    Computer,
    /// Fewer than two players made a move.
    NoMoves,
    /// The game was drawn before it reached the length of a whole game. Even a draw raises both ratings.
    EarlyDraw,
    /// All but one of the players who moved were erased before the end.
    Erased,
    /// A moderator banned one of the players.
    Ban,
    /// The game was restored from a backup, so its seed may be public.
    Restore,
}
