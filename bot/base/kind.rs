//! The list of games. Everything else reaches a game through [`Kind`] and `with_game!`.

/// Which game a table plays. It displays as that game's `Game::NAME`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Hare,
    Beast,
}

/// How a game ended. It displays as the name under which it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Ending {
    #[strum(to_string = "{0}")]
    Hare(menagerie_rules::hare::Ending),
    #[strum(to_string = "{0}")]
    Beast(menagerie_rules::beast::Ending),
}

/// Evaluates an expression with a type name standing for the game of a [`Kind`].
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::base::kind::Kind::Hare => {
                type $G = menagerie_rules::hare::Race;
                $body
            }
            $crate::base::kind::Kind::Beast => {
                type $G = menagerie_rules::beast::Duel;
                $body
            }
        }
    };
}
pub(crate) use with_game;

impl Kind {
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Returns whether the game is for exactly one number of players.
    pub fn has_fixed_size(self) -> bool {
        self.players().start() == self.players().end()
    }

    /// Returns the numbers of players that the game allows.
    pub fn players(self) -> std::ops::RangeInclusive<usize> {
        with_game!(self, G => <G as menagerie_rules::Game>::PLAYERS)
    }
}
