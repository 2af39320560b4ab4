//! How Beast chess looks and reads.

mod grid;
mod lessons;
mod reasons;
mod story;
mod tiles;

use menagerie_rules::beast::{
    Animal, Cell, Chase, Duel, Event, Move, Options, Order, Rank, Rat, Refusal, Side, Square,
};
use menagerie_rules::{Game, Seat};

use super::{GameView, Intent, Scene, Wiring, note, text};
use crate::reply::{Row, Screen};
use crate::words::{Language, key, say};

/// Each species' key and picture, in the default order.
const SPECIES: [(&str, &str); 8] = [
    ("elephant", "🐘"),
    ("lion", "🦁"),
    ("tiger", "🐯"),
    ("leopard", "🐆"),
    ("wolf", "🐺"),
    ("dog", "🐶"),
    ("cat", "🐱"),
    ("rat", "🐭"),
];

fn species(options: Options, rank: Rank) -> (&'static str, &'static str) {
    match (options.order, rank.number()) {
        (Order::LeopardFirst, 3) => SPECIES[3],
        (Order::LeopardFirst, 4) => SPECIES[2],
        (_, number) => SPECIES[usize::from(number) - 1],
    }
}

/// A circle and a square, so that the sides differ in more than colour.
fn side_emoji(side: Side) -> &'static str {
    match side {
        Side::Red => "🔴",
        Side::Blue => "🟦",
    }
}

fn piece(options: Options, animal: Animal) -> String {
    format!("{}{}", side_emoji(animal.side), species(options, animal.rank).1)
}

/// An animal's picture and name.
fn animal_name(scene: &Scene<'_, Duel>, animal: Animal) -> String {
    let options = scene.game.rules();
    format!("{} {}", piece(options, animal), say!(scene.language, key!("beast-{}", species(options, animal.rank).0)))
}

/// A square, with the animal that is face up on it.
pub fn square_name(scene: &Scene<'_, Duel>, square: Square) -> String {
    match scene.game.cell(square) {
        Cell::Up(animal) => format!("{square} · {}", animal_name(scene, animal)),
        Cell::Empty | Cell::Down => square.to_string(),
    }
}

/// The pecking order as pictures with their numbers.
fn ladder(options: Options) -> String {
    Rank::all().map(|rank| format!("{}{}", species(options, rank).1, rank.number())).collect::<Vec<_>>().join(" ")
}

fn rat_rule(options: Options) -> &'static str {
    if options.rat == Rat::CatOnly { "cat" } else { "any" }
}

impl GameView for Duel {
    const EMOJI: &'static str = "🦁";

    fn rules_summary(options: Options, language: Language) -> String {
        let changes = [
            (options.diagonal, key!("beast-option-diagonal")),
            (options.rat == Rat::CatOnly, key!("beast-option-cat-only")),
            (options.order == Order::LeopardFirst, key!("beast-option-leopard-first")),
            (options.chase == Chase::Bigger, key!("beast-option-bigger")),
            (options.scout, key!("beast-option-scout")),
            (options == Options::default(), key!("beast-option-none")),
        ];
        text::list(changes.into_iter().filter(|&(chosen, _)| chosen).map(|(_, key)| say!(language, key)), language)
    }

    fn rules_pages(options: Options, _players: Option<usize>, language: Language) -> Vec<String> {
        let named = |rank: Rank| {
            let (key, emoji) = species(options, rank);
            format!("{} {emoji} {}", rank.number(), say!(language, key!("beast-{key}")))
        };
        let page = say!(
            language,
            "beast-rules",
            animals = text::list(Rank::all().map(named), language),
            steps = if options.diagonal { "diagonal" } else { "straight" },
            rat = rat_rule(options),
            chase = if options.chase == Chase::Bigger { "bigger" } else { "draw" },
        );
        vec![text::lines([page].into_iter().chain(options.scout.then(|| say!(language, "beast-rules-scout"))))]
    }

    fn badge(&self, seat: Seat) -> &'static str {
        self.side(seat).map_or("❔", side_emoji)
    }

    fn picture(scene: &Scene<'_, Self>) -> String {
        grid::picture(scene)
    }

    fn legend(scene: &Scene<'_, Self>) -> String {
        let options = scene.game.rules();
        let scouting = options.scout && scene.game.hidden().count() > 14;
        let legend = say!(scene.language, "beast-legend", ladder = ladder(options), rat = rat_rule(options));
        text::lines([legend].into_iter().chain(scouting.then(|| say!(scene.language, "beast-legend-scout"))))
    }

    fn tell(scene: &Scene<'_, Self>, event: &Event) -> String {
        story::tell(scene, *event)
    }

    fn describe(scene: &Scene<'_, Self>, mv: Move) -> String {
        story::describe(scene, mv)
    }

    fn refusal(scene: &Scene<'_, Self>, mv: Move, refusal: &Refusal) -> String {
        story::refusal(scene, mv, *refusal)
    }

    fn explain(scene: &Scene<'_, Self>, reason: &Self::Reason) -> String {
        reasons::reason(scene, reason)
    }

    fn controls(scene: &Scene<'_, Self>, wiring: Wiring, focus: &str) -> Vec<Row> {
        grid::buttons(scene, wiring, focus.strip_prefix('@').and_then(|square| square.parse().ok()))
    }

    /// `@b2` picks up the animal on b2, and `@` puts it down again.
    fn intent(scene: &Scene<'_, Self>, argument: &str) -> Option<Intent<Self>> {
        let (duel, square) = match argument.strip_prefix('@') {
            None => return argument.parse().ok().map(Intent::Play),
            Some("") => return Some(Intent::Focus),
            Some(square) => (scene.game, square.parse::<Square>().ok()?),
        };
        let key = match duel.cell(square) {
            _ if duel.legal().iter().any(|&mv| matches!(mv, Move::Step(from, _) if from == square)) => {
                return Some(Intent::Focus);
            }
            Cell::Up(animal) if Some(animal.side) == duel.side(duel.to_move()?) => key!("beast-tap-stuck"),
            Cell::Up(_) => key!("beast-tap-enemy"),
            Cell::Empty | Cell::Down => key!("beast-tap-empty"),
        };
        Some(Intent::Refuse(say!(scene.language, key, square = square.to_string())))
    }

    fn secrets_screen(scene: &Scene<'_, Self>, seat: Seat, scouted: &Vec<(Square, Animal)>, _wiring: Wiring) -> Screen {
        note(tiles::tiles(scene, seat, scouted))
    }
}
