//! The trait through which each game draws its board and describes its moves.

use menagerie_rules::{Departure, Entry, Game, Seat};

use super::buttons::{ButtonIds, Control};
use super::measure::{self, Size};
use super::text;
use super::tiles::BoardTile;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Row, Screen};
use crate::base::words::{Language, key, say};
use crate::table::{Participant, Playable, PublicTable, RulesJson, Seed};

/// A position, with the names and the language needed to describe it.
pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    /// Each seat's name, escaped.
    pub names: Vec<String>,
    pub language: Language,
    /// The latest events, which the picture highlights and the log describes.
    pub recent: Vec<G::Event>,
    pub size: Size,
    table: Option<&'a PublicTable>,
}

impl<'a, G: Game> Scene<'a, G> {
    pub fn new(game: &'a G, names: Vec<String>, language: Language) -> Self {
        Self { game, names, language, recent: Vec::new(), size: Size::default(), table: None }
    }

    /// Creates the scene of a table's game. Players who have the same name are numbered.
    pub fn at(table: &'a PublicTable, game: &'a G, language: Language) -> Self {
        let mut names: Vec<String> = table.in_turn_order().into_iter().map(|it| text::name(it, language)).collect();
        for seat in (1..names.len()).rev() {
            let namesakes = names[..seat].iter().filter(|&name| *name == names[seat]).count();
            if namesakes > 0 {
                names[seat] += &format!(" ({})", namesakes + 1);
            }
        }
        Self { table: Some(table), ..Self::new(game, names, language) }
    }

    pub fn after(self, events: impl IntoIterator<Item = G::Event>) -> Self {
        Self { recent: events.into_iter().collect(), ..self }
    }

    /// Makes the events of entry number `first`, and of later entries, the recent ones.
    pub fn since(self, first: usize, events: Vec<(usize, G::Event)>) -> Self {
        self.after(events.into_iter().filter(|&(number, _)| number >= first).map(|(_, event)| event))
    }

    /// Builds a screen from this scene, at the largest size whose height is within `limit`.
    pub fn sized(mut self, limit: u32, build: impl Fn(&Self) -> Screen) -> Screen {
        measure::sized(limit, |size| {
            self.size = size;
            build(&self)
        })
    }

    /// Returns a seat's name, shortened to the width `room`. The seat's badge distinguishes names that then look alike.
    pub fn short_name(&self, seat: Seat, room: u32) -> String {
        let participant =
            self.table.and_then(|table| table.participants.iter().find(|participant| participant.seat == Some(seat)));
        match participant.and_then(Participant::level) {
            Some(level) => say!(self.language, "computer-tag", level = say!(self.language, key!("level-{level}"))),
            None => measure::clipped(&self.names[seat.index()], room),
        }
    }

    /// Returns whether the position is from a real game, and not from a lesson or a puzzle.
    pub fn is_at_table(&self) -> bool {
        self.table.is_some()
    }

    /// Returns whether the player to move in an open game is a person who has not yet made a move of this kind.
    pub fn is_new_to_mover(&self, is_of_kind: impl Fn(G::Move) -> bool) -> bool {
        self.table.filter(|table| table.stage.is_open() && table.computer_to_move().is_none()).is_some_and(|table| {
            let mut entries = table.moves.iter().zip(table.entries::<G>());
            !entries.any(|(played, entry)| {
                played.seat == self.game.to_move() && matches!(entry, Ok(Entry::Move(mv, _)) if is_of_kind(mv))
            })
        })
    }

    /// Returns the number of the next move, in a real game.
    pub fn move_number(&self) -> Option<usize> {
        Some(self.table?.moves.len() + 1)
    }

    /// Returns the seed, once the table's game is over.
    pub fn revealed_seed(&self) -> Option<Seed> {
        Some(self.table?.revealed_seed?.seed())
    }

    /// Returns why a seat left the game.
    pub fn departure(&self, seat: Seat) -> Departure {
        self.table.and_then(|table| table.departure(seat)).unwrap_or(Departure::Resign)
    }
}

impl<G: GameView> Scene<'_, G> {
    /// Returns a seat's badge and name.
    pub fn who(&self, seat: Seat) -> String {
        format!("{} {}", self.game.badge(seat), self.names.get(seat.index()).map_or("", String::as_str))
    }

    /// Returns a seat's badge and name, within a width.
    pub fn short_who(&self, seat: Seat, room: u32) -> String {
        format!("{} {}", self.game.badge(seat), self.short_name(seat, room))
    }
}

/// One thing that a lobby's host can choose about the rules.
pub struct RuleChoice<R> {
    /// The value that identifies the choice in a menu.
    pub name: String,
    pub label: String,
    /// A one-line description of the choice.
    pub about: String,
    pub is_in_force: bool,
    /// The rules that result from picking the choice.
    pub leads_to: R,
}

/// How a game is drawn and described. The keys of its messages begin with the game's name.
pub trait GameView: Playable {
    const EMOJI: &'static str;

    /// The greatest height of the game's board, in pixels.
    const HEIGHT: u32;

    /// Which of the mover's controls are shown. The default selects the controls that are safe to show in public.
    type Focus: Copy + Default + Send;

    /// The controls on a screen that only the mover sees.
    const PRIVATE: Self::Focus;

    /// Summarises the chosen rules in a few words.
    fn rules_summary(rules: Self::Rules, language: Language) -> String;

    /// Returns the choices that the host has while `rules` are in force.
    fn rule_choices(rules: Self::Rules, language: Language) -> Vec<RuleChoice<Self::Rules>>;

    /// Returns the full rules, with one string for each page.
    fn rules_pages(rules: Self::Rules, players: Option<usize>, language: Language) -> Vec<String>;

    /// Returns the symbol that stands for a player.
    fn badge(&self, seat: Seat) -> BoardTile;

    /// Draws the position and the players, showing only what is public.
    fn picture(scene: &Scene<'_, Self>) -> String;

    /// Draws only the position, for a screen that lists the players itself.
    fn final_picture(scene: &Scene<'_, Self>) -> String;

    /// Describes the scene's recent turns, with one line of small print for each.
    fn log(scene: &Scene<'_, Self>) -> String;

    /// Describes what a player holds, for that player only. The text is empty in a game that has no hands.
    fn hand(_scene: &Scene<'_, Self>, _seat: Seat) -> String {
        String::new()
    }

    /// Gives the goal and what a first move needs, for a player's first board.
    fn introduction(scene: &Scene<'_, Self>) -> String;

    /// Explains the goal and the picture's symbols.
    fn legend(scene: &Scene<'_, Self>) -> String;

    /// Describes an event, revealing only what is public.
    fn tell(scene: &Scene<'_, Self>, event: &Self::Event) -> String;

    /// Describes a legal move to the player who could make it.
    fn describe(scene: &Scene<'_, Self>, mv: Self::Move) -> String;

    /// Returns whether `mv`, which is legal here and in `earlier`, has the same price and effect in both.
    fn has_same_effect(&self, earlier: &Self, _mv: Self::Move) -> bool {
        self == earlier
    }

    /// Describes a legal move in a few characters, for a line that holds several.
    fn brief(_scene: &Scene<'_, Self>, mv: Self::Move) -> String {
        format!("`{mv}`")
    }

    /// Explains to the player who tried `mv` why it is refused, and what to do instead.
    fn refusal(scene: &Scene<'_, Self>, mv: Self::Move, refusal: &Self::Refusal) -> String;

    /// Explains why a move is good.
    fn explain(scene: &Scene<'_, Self>, reason: &Self::Reason) -> String;

    /// Returns at most four rows of controls for the mover.
    fn controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Self::Focus) -> Vec<Row>;

    /// Returns whether these rules give the players secrets, so that each is sent [`Self::secrets_screen`] without
    /// asking.
    fn deals_secrets(_rules: Self::Rules) -> bool {
        false
    }

    /// Returns whether any of a player's secrets is still hidden from the others.
    fn is_still_secret(&self, _secrets: &Self::Secrets) -> bool {
        true
    }

    /// Returns what a spectator is shown in place of a player's secrets, if there is anything.
    fn spectators_screen(_scene: &Scene<'_, Self>) -> Option<Screen> {
        None
    }

    /// Draws the screen that shows `seat` its secrets.
    fn secrets_screen(scene: &Scene<'_, Self>, seat: Seat, secrets: &Self::Secrets, ids: &ButtonIds<Control>)
    -> Screen;
}

/// Returns a game's symbol and name.
pub fn title(kind: Kind, language: Language) -> String {
    format!("{} {}", with_game!(kind, G => G::EMOJI), say!(language, key!("{kind}-name")))
}

/// Summarises a game's stored rules in a few words. It uses the default rules if none are stored or they cannot be
/// read.
pub fn rules_summary(kind: Kind, stored: Option<&RulesJson>, language: Language) -> String {
    with_game!(kind, G => G::rules_summary(stored.and_then(|it| it.read::<G>().ok()).unwrap_or_default(), language))
}
