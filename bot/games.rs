//! The list of games. Everything else reaches a game through [`Kind`] and `with_game!`.

/// Which game a table plays. It displays as that game's `Game::NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Hare,
    Beast,
}

/// Evaluates an expression with a type name standing for the game of a [`Kind`].
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::games::Kind::Hare => {
                type $G = menagerie_rules::hare::Race;
                $body
            }
            $crate::games::Kind::Beast => {
                type $G = menagerie_rules::beast::Duel;
                $body
            }
        }
    };
}
pub(crate) use with_game;

impl Kind {
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// How many can play.
    pub fn players(self) -> std::ops::RangeInclusive<usize> {
        with_game!(self, G => <G as menagerie_rules::Game>::PLAYERS)
    }
}
