//! What each game must say about its own looks.

use menagerie_rules::{Departure, Game, Seat};

use super::buttons::{ButtonIds, Control};
use super::measure::{self, Size};
use super::text;
use super::tiles::BoardTile;
use crate::base::kind::{Kind, with_game};
use crate::base::reply::{Row, Screen};
use crate::base::words::{Language, key, say};
use crate::table::{Participant, Playable, PublicTable, RulesJson, Seed};

/// A position, and what is needed to talk about it.
pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    /// Each seat's name, escaped.
    pub names: Vec<String>,
    pub language: Language,
    /// What has just happened, for the picture to mark and the log to tell.
    pub recent: Vec<G::Event>,
    pub size: Size,
    table: Option<&'a PublicTable>,
}

impl<'a, G: Game> Scene<'a, G> {
    pub fn new(game: &'a G, names: Vec<String>, language: Language) -> Self {
        Self { game, names, language, recent: Vec::new(), size: Size::default(), table: None }
    }

    /// Players who would have the same name are numbered.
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

    /// The screen that `build` makes of it, at the largest size that is within `limit`.
    pub fn sized(mut self, limit: u32, build: impl Fn(&Self) -> Screen) -> Screen {
        measure::sized(limit, |size| {
            self.size = size;
            build(&self)
        })
    }

    /// A seat's name within a width. Its badge tells apart those that then look alike.
    pub fn short_name(&self, seat: Seat, room: u32) -> String {
        let participant =
            self.table.and_then(|table| table.participants.iter().find(|participant| participant.seat == Some(seat)));
        match participant.and_then(Participant::level) {
            Some(level) => say!(self.language, "computer-tag", level = say!(self.language, key!("level-{level}"))),
            None => measure::clipped(&self.names[seat.index()], room),
        }
    }

    /// Whether the position is from a real game, and not from a lesson or a puzzle.
    pub fn is_at_table(&self) -> bool {
        self.table.is_some()
    }

    /// The seed, once the table's game is over.
    pub fn revealed_seed(&self) -> Option<Seed> {
        Some(self.table?.revealed_seed?.seed())
    }

    /// Why a seat left the game.
    pub fn departure(&self, seat: Seat) -> Departure {
        self.table.and_then(|table| table.departure(seat)).unwrap_or(Departure::Resign)
    }
}

impl<G: GameView> Scene<'_, G> {
    /// A seat's badge and name.
    pub fn who(&self, seat: Seat) -> String {
        format!("{} {}", self.game.badge(seat), self.names.get(seat.index()).map_or("", String::as_str))
    }

    /// A seat's badge and name, within a width.
    pub fn short_who(&self, seat: Seat, room: u32) -> String {
        format!("{} {}", self.game.badge(seat), self.short_name(seat, room))
    }
}

/// One thing that a lobby's host can choose about the rules.
pub struct RuleChoice<R> {
    /// What stands for it in a menu.
    pub name: String,
    pub label: String,
    /// What it does, in a line.
    pub about: String,
    pub is_in_force: bool,
    /// The rules once it is picked.
    pub leads_to: R,
}

/// How a game looks and reads. Its messages have keys that begin with its name.
pub trait GameView: Playable {
    const EMOJI: &'static str;

    /// The height that its board keeps within.
    const HEIGHT: u32;

    /// Which of the mover's controls are shown. The default gives those fit for the public.
    type Focus: Copy + Default + Send;

    /// The controls on a screen that only the mover sees.
    const PRIVATE: Self::Focus;

    /// The rules chosen, in a few words.
    fn rules_summary(rules: Self::Rules, language: Language) -> String;

    /// What can be picked while `rules` are in force.
    fn rule_choices(rules: Self::Rules, language: Language) -> Vec<RuleChoice<Self::Rules>>;

    /// The rules in full, a screen at a time.
    fn rules_pages(rules: Self::Rules, players: Option<usize>, language: Language) -> Vec<String>;

    /// The symbol that stands for a player.
    fn badge(&self, seat: Seat) -> BoardTile;

    /// The position and the players, as anybody may see them.
    fn picture(scene: &Scene<'_, Self>) -> String;

    /// The position alone, for a screen that lists the players itself.
    fn final_picture(scene: &Scene<'_, Self>) -> String;

    /// The scene's recent turns, a line of small print each.
    fn log(scene: &Scene<'_, Self>) -> String;

    /// What a player holds, for their eyes. Empty in a game that has no hands.
    fn hand(_scene: &Scene<'_, Self>, _seat: Seat) -> String {
        String::new()
    }

    /// What the picture's symbols mean, a line at a time.
    fn legend(scene: &Scene<'_, Self>) -> String;

    /// An event as anybody may hear it.
    fn tell(scene: &Scene<'_, Self>, event: &Self::Event) -> String;

    /// A legal move, for the player who could make it.
    fn describe(scene: &Scene<'_, Self>, mv: Self::Move) -> String;

    /// A legal move in a few characters, for a line that holds several.
    fn brief(_scene: &Scene<'_, Self>, mv: Self::Move) -> String {
        format!("`{mv}`")
    }

    /// Why `mv` is refused and what to do instead, for the player who tried it.
    fn refusal(scene: &Scene<'_, Self>, mv: Self::Move, refusal: &Self::Refusal) -> String;

    /// Why a move is good.
    fn explain(scene: &Scene<'_, Self>, reason: &Self::Reason) -> String;

    /// At most four rows of controls for the mover.
    fn controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Self::Focus) -> Vec<Row>;

    /// Whether these rules give the players secrets, so that each is sent [`Self::secrets_screen`] without asking.
    fn deals_secrets(_rules: Self::Rules) -> bool {
        false
    }

    /// Whether any of a player's secrets is still hidden from the others.
    fn is_still_secret(&self, _secrets: &Self::Secrets) -> bool {
        true
    }

    /// What a spectator is shown in place of a player's secrets, if there is anything.
    fn spectators_screen(_scene: &Scene<'_, Self>) -> Option<Screen> {
        None
    }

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
