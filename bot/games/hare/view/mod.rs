//! The screens and wording of Hare and Tortoise.

mod choices;
mod effects;
mod home;
mod legend;
mod lessons;
mod log;
mod names;
mod picture;
mod plan;
mod reasons;
mod refusals;
mod story;
mod track;

use menagerie_rules::hare::{Event, Move, Preset, Race, Refusal};
use menagerie_rules::{Game, Seat};

pub use choices::{Focus, which_runner};
pub use effects::suggestion;

use crate::base::reply::{Row, Screen};
use crate::base::words::{Language, key, say};
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::tiles::{BoardTile, Mark};
use crate::ui::{GameView, RuleChoice, Scene, measure};

impl GameView for Race {
    const EMOJI: &'static str = "🐇";

    const HEIGHT: u32 = measure::SCREEN;

    type Focus = Focus;

    const PRIVATE: Focus = Focus::Menus;

    fn rules_summary(preset: Preset, language: Language) -> String {
        say!(language, key!("hare-preset-{preset}"))
    }

    fn rule_choices(rules: Preset, language: Language) -> Vec<RuleChoice<Preset>> {
        let choice = |&preset: &Preset| RuleChoice {
            name: preset.to_string(),
            label: Self::rules_summary(preset, language),
            about: say!(language, key!("hare-about-{preset}")),
            is_in_force: preset == rules,
            leads_to: preset,
        };
        Preset::ALL.iter().map(choice).collect()
    }

    fn rules_pages(preset: Preset, players: Option<usize>, language: Language) -> Vec<String> {
        let set = if preset.is_classic() { "classic" } else { "standard" };
        let start = match players {
            Some(players) => say!(
                language,
                "hare-rules-start",
                runners = preset.runners(players),
                carrots = preset.carrots(players),
                lettuces = preset.lettuces(players),
            ),
            None => say!(language, key!("hare-rules-start-{set}")),
        };
        let hare = say!(language, key!("hare-rules-hare-{}", if preset.is_strategic() { "strategic" } else { set }));
        let mut pages = vec![
            say!(language, "hare-rules-race", start, finish = say!(language, key!("hare-rules-finish-{set}")), set),
            say!(language, "hare-rules-squares", hare, set),
        ];
        pages.extend((preset == Preset::Classic).then(|| say!(language, "hare-rules-cards")));
        pages
    }

    fn badge(&self, seat: Seat) -> BoardTile {
        BoardTile::Runner { seat, runner: None, mark: Mark::None }
    }

    fn picture(scene: &Scene<'_, Self>) -> String {
        let is_secret = scene.game.rules().is_classic() && scene.game.to_move().is_some();
        picture::picture(scene, if is_secret { track::Hands::Secret } else { track::Hands::Open })
    }

    fn final_picture(scene: &Scene<'_, Self>) -> String {
        picture::final_picture(scene)
    }

    fn log(scene: &Scene<'_, Self>) -> String {
        log::log(scene)
    }

    fn hand(scene: &Scene<'_, Self>, seat: Seat) -> String {
        picture::hand(scene, seat)
    }

    fn introduction(scene: &Scene<'_, Self>) -> String {
        legend::introduction(scene)
    }

    fn legend(scene: &Scene<'_, Self>) -> String {
        legend::legend(scene)
    }

    fn tell(scene: &Scene<'_, Self>, event: &Event) -> String {
        story::tell(scene, *event)
    }

    fn describe(scene: &Scene<'_, Self>, mv: Move) -> String {
        effects::describe(scene, mv)
    }

    fn has_same_effect(&self, earlier: &Self, mv: Move) -> bool {
        effects::is_same(earlier, self, mv)
    }

    fn brief(scene: &Scene<'_, Self>, mv: Move) -> String {
        effects::brief(scene, mv)
    }

    fn refusal(scene: &Scene<'_, Self>, mv: Move, refusal: &Refusal) -> String {
        refusals::refusal(scene, mv, *refusal)
    }

    fn explain(scene: &Scene<'_, Self>, reason: &Self::Reason) -> String {
        reasons::reason(scene, reason)
    }

    fn controls(scene: &Scene<'_, Self>, ids: &ButtonIds<Control>, focus: Focus) -> Vec<Row> {
        choices::controls(scene, ids, focus)
    }

    fn secrets_screen(scene: &Scene<'_, Self>, seat: Seat, (): &(), ids: &ButtonIds<Control>) -> Screen {
        plan::plan(scene, seat, ids)
    }
}
