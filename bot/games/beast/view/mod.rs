//! The screens and wording of Beast chess.

mod animals;
mod grid;
mod lessons;
mod private;
mod reasons;
mod story;

use menagerie_rules::beast::{Animal, Chase, Duel, Event, Move, Options, Order, Rank, Rat, Refusal, Square};
use menagerie_rules::{Game, Seat};

pub use self::animals::square_name;
use self::animals::{species, species_name};
use crate::base::reply::{Row, Screen};
use crate::base::words::{Language, key, say};
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::measure::Size;
use crate::ui::tiles::BoardTile;
use crate::ui::{GameView, RuleChoice, Scene, measure, text};

/// Returns each variant of the rules: its name, whether it is on, and the options after toggling it.
fn variants(options: Options) -> [(&'static str, bool, Options); 5] {
    let variant = |name, is_on: bool, set: fn(&mut Options, bool)| {
        let mut switched = options;
        set(&mut switched, !is_on);
        (name, is_on, switched)
    };
    [
        variant("diagonal", options.diagonal, |it, on| it.diagonal = on),
        variant("cat-only", options.rat == Rat::CatOnly, |it, on| it.rat = if on { Rat::CatOnly } else { Rat::Any }),
        variant("leopard-first", options.order == Order::LeopardFirst, |it, on| {
            it.order = if on { Order::LeopardFirst } else { Order::TigerFirst }
        }),
        variant("bigger", options.chase == Chase::Bigger, |it, on| {
            it.chase = if on { Chase::Bigger } else { Chase::Draw }
        }),
        variant("scout", options.scout, |it, on| it.scout = on),
    ]
}

fn rat_rule(options: Options) -> &'static str {
    if options.rat == Rat::CatOnly { "cat" } else { "any" }
}

/// The number of animals on each line of the rules. A longer line would wrap between a number and its animal.
const RANKS_ON_A_LINE: usize = 3;

impl GameView for Duel {
    const EMOJI: &'static str = "🦁";

    const HEIGHT: u32 = measure::SCREEN;

    /// The animal that has been picked up.
    type Focus = Option<Square>;

    const PRIVATE: Option<Square> = None;

    fn rules_summary(options: Options, language: Language) -> String {
        let chosen = variants(options).into_iter().filter(|&(_, is_on, _)| is_on).map(|(name, ..)| name);
        let none = (options == Options::default()).then_some("none");
        text::list(chosen.chain(none).map(|name| say!(language, key!("beast-option-{name}"))), language)
    }

    fn rule_choices(options: Options, language: Language) -> Vec<RuleChoice<Options>> {
        let choice = |(name, is_in_force, leads_to)| RuleChoice {
            name: format!("{}{name}", if is_in_force { "no-" } else { "" }),
            label: say!(language, key!("beast-option-{name}")),
            about: say!(language, key!("beast-about-{name}")),
            is_in_force,
            leads_to,
        };
        variants(options).map(choice).into()
    }

    fn rules_pages(options: Options, _players: Option<usize>, language: Language) -> Vec<String> {
        let named = |rank: Rank| {
            let species = species(options, rank);
            format!("{} {} {}", rank.number(), species.icon(), species_name(species, language))
        };
        let ranks: Vec<String> = Rank::all().map(named).collect();
        let page = say!(
            language,
            "beast-rules",
            animals = text::lines(ranks.chunks(RANKS_ON_A_LINE).map(|line| text::list(line.to_vec(), language))),
            steps = if options.diagonal { "diagonal" } else { "straight" },
            rat = rat_rule(options),
            chase = if options.chase == Chase::Bigger { "bigger" } else { "draw" },
        );
        vec![text::lines([page].into_iter().chain(options.scout.then(|| say!(language, "beast-rules-scout"))))]
    }

    fn badge(&self, seat: Seat) -> BoardTile {
        self.side(seat).map_or(BoardTile::Covered, BoardTile::Side)
    }

    fn picture(scene: &Scene<'_, Self>) -> String {
        grid::picture(scene)
    }

    fn final_picture(scene: &Scene<'_, Self>) -> String {
        grid::final_picture(scene)
    }

    fn log(scene: &Scene<'_, Self>) -> String {
        text::lines([story::log(scene), grid::how_to_move(scene).unwrap_or_default()])
    }

    fn introduction(scene: &Scene<'_, Self>) -> String {
        let language = scene.language;
        let scouting =
            (scene.game.rules().scout && scene.size == Size::Large).then(|| say!(language, "beast-legend-scout"));
        text::lines(
            [say!(language, "beast-legend-goal"), say!(language, "beast-legend-ranks")].into_iter().chain(scouting),
        )
    }

    fn legend(scene: &Scene<'_, Self>) -> String {
        text::lines([Self::introduction(scene), say!(scene.language, "beast-legend-taps")])
    }

    fn tell(scene: &Scene<'_, Self>, event: &Event) -> String {
        story::tell(scene, *event, |seat| scene.names[seat.index()].clone())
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

    fn controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, held: Option<Square>) -> Vec<Row> {
        grid::buttons(scene, ids, held)
    }

    fn deals_secrets(options: Options) -> bool {
        options.scout
    }

    fn is_still_secret(&self, scouted: &Vec<(Square, Animal)>) -> bool {
        !private::still_hidden(self, scouted).is_empty()
    }

    fn spectators_screen(scene: &Scene<'_, Self>) -> Option<Screen> {
        Some(private::view(scene, None, &[]))
    }

    fn secrets_screen(
        scene: &Scene<'_, Self>,
        seat: Seat,
        scouted: &Vec<(Square, Animal)>,
        _ids: &ButtonIds<Control>,
    ) -> Screen {
        private::view(scene, Some(seat), scouted)
    }
}
