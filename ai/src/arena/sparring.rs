//! Sparring players. Each thinks differently from `hard`, so it reaches positions that self-play does not.

/// A player with a fixed habit, for measuring and training `hard`. Sparring players play only duels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Sparring {
    /// Searches as `hard` does, but evaluates a position only by the ranks of the living animals.
    Material,
    /// Flips only the tiles that are next to the fewest of its own animals.
    Cautious,
    /// Attacks whenever it can trade.
    Trader,
}

impl Sparring {
    /// Every sparring player.
    pub const ALL: [Self; 3] = [Self::Material, Self::Cautious, Self::Trader];
}
