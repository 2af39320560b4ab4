//! What each game must say about its own looks.

use menagerie_rules::Seat;

use super::text;
use crate::buttons::ButtonIds;
use crate::buttons::Control;
use crate::games::{Kind, with_game};
use crate::reply::{Row, Screen};
use crate::table::{Playable, RulesJson, Tabletop};
use crate::words::{Language, key, say};

/// A position, and what is needed to talk about it.
pub struct Scene<'a, G> {
    pub game: &'a G,
    /// Each seat's name, escaped.
    pub names: Vec<String>,
    pub language: Language,
}

impl<'a, G: GameView> Scene<'a, G> {
    pub fn at(table: &Tabletop, game: &'a G, language: Language) -> Self {
        Self {
            game,
            names: table.in_turn_order().into_iter().map(|sitter| text::name(sitter, language)).collect(),
            language,
        }
    }

    /// A seat's badge and name.
    pub fn who(&self, seat: Seat) -> String {
        format!("{} {}", G::badge(self.game, seat), self.names.get(seat.index()).map_or("", String::as_str))
    }
}

/// How a game looks and reads. Its messages have keys that begin with its name.
pub trait GameView: Playable {
    const EMOJI: &'static str;

    /// Which of the mover's controls are shown. The default gives those fit for the public.
    type Focus: Copy + Default + Send;

    /// The rules chosen, in a few words.
    fn rules_summary(rules: Self::Rules, language: Language) -> String;

    /// The rules in full, a screen at a time.
    fn rules_pages(rules: Self::Rules, players: Option<usize>, language: Language) -> Vec<String>;

    /// The symbol that stands for a player.
    fn badge(&self, seat: Seat) -> &'static str;

    /// The position and the players, as anybody may see them.
    fn picture(scene: &Scene<'_, Self>) -> String;

    /// What the picture's symbols mean, a line at a time.
    fn legend(scene: &Scene<'_, Self>) -> String;

    /// An event as anybody may hear it.
    fn tell(scene: &Scene<'_, Self>, event: &Self::Event) -> String;

    /// A legal move, for the player who could make it.
    fn describe(scene: &Scene<'_, Self>, mv: Self::Move) -> String;

    /// Why `mv` is refused and what to do instead, for the player who tried it.
    fn refusal(scene: &Scene<'_, Self>, mv: Self::Move, refusal: &Self::Refusal) -> String;

    /// Why a move is good.
    fn explain(scene: &Scene<'_, Self>, reason: &Self::Reason) -> String;

    /// At most four rows of controls for the mover.
    fn controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Self::Focus) -> Vec<Row>;

    /// What only `seat` may see.
    fn secrets_screen(scene: &Scene<'_, Self>, seat: Seat, secrets: &Self::Secrets, ids: &ButtonIds<Control>)
    -> Screen;
}

/// A game's symbol and name.
pub fn title(kind: Kind, language: Language) -> String {
    format!("{} {}", with_game!(kind, G => G::EMOJI), say!(language, key!("{kind}-name")))
}

/// A game's stored rules in a few words, or else its default ones.
pub fn rules_summary(kind: Kind, stored: Option<&RulesJson>, language: Language) -> String {
    with_game!(kind, G => G::rules_summary(stored.and_then(|it| it.read::<G>().ok()).unwrap_or_default(), language))
}
