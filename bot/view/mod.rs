//! State to text and buttons. Every function here is pure, and none is handed a table's secrets.

pub mod beast;
pub mod board;
pub mod bring;
mod controls;
pub mod hare;
pub mod help;
pub mod learn;
pub mod lobby;
pub mod member;
pub mod menus;
pub mod moderation;
mod pages;
pub mod profile;
mod result;
pub mod settings;
pub mod standings;
pub mod text;
pub mod tournament;

use menagerie_rules::Seat;

pub use controls::{Action, Tap, Wiring, rows};

use crate::games::{Kind, with_game};
use crate::reply::{Row, Screen};
use crate::table::{Playable, Tabletop};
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

/// What a tap on one of a game's own controls asks for.
pub enum Intent<G: GameView> {
    Play(G::Move),
    /// The same screen, with the tap's argument as the focus of its controls.
    Focus,
    /// A private screen with this text, and the tap's argument as the focus of its controls.
    Open(String),
    Refuse(String),
}

/// How a game looks and reads. Its messages have keys that begin with its name.
pub trait GameView: Playable {
    const EMOJI: &'static str;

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

    /// At most four rows of controls for the mover. An empty `focus` gives those fit for the public.
    fn controls(scene: &Scene<'_, Self>, wiring: Wiring, focus: &str) -> Vec<Row>;

    /// What the mover means by tapping the control with this argument.
    fn intent(scene: &Scene<'_, Self>, argument: &str) -> Option<Intent<Self>>;

    /// What only `seat` may see.
    fn secrets_screen(scene: &Scene<'_, Self>, seat: Seat, secrets: &Self::Secrets, wiring: Wiring) -> Screen;
}

/// A screen that is only text.
pub fn note(text: String) -> Screen {
    Screen { text, ..Screen::default() }
}

/// A screen of text and controls.
pub fn screen(text: String, rows: Vec<Row>) -> Screen {
    Screen { text, rows, ..Screen::default() }
}

/// A game's symbol and name.
pub fn title(kind: Kind, language: Language) -> String {
    format!("{} {}", with_game!(kind, G => G::EMOJI), say!(language, key!("{kind}-name")))
}

/// A game's stored rules in a few words, or else its default ones.
fn rules_summary(kind: Kind, stored: Option<&serde_json::Value>, language: Language) -> String {
    let stored = stored.cloned().unwrap_or_default();
    with_game!(kind, G => G::rules_summary(serde_json::from_value(stored).unwrap_or_default(), language))
}
