//! How Hare and Tortoise looks and reads.

mod choices;
mod lessons;
mod reasons;
mod refusals;
mod story;
mod track;

use menagerie_rules::hare::{Event, Move, Preset, Race, Refusal, Runner};
use menagerie_rules::{Game, Seat};
use unicode_width::UnicodeWidthStr;

pub use choices::{MENUS, suggestion, which_runner};

use super::{GameView, Intent, Scene, Wiring};
use crate::reply::{Row, Screen};
use crate::words::{Language, key, say};

/// Six animals that differ in shape, and from every square. None is green, as tortoises and lettuces are.
const BADGES: [&str; 6] = ["🦊", "🐼", "🐵", "🐙", "🦄", "🐝"];

/// The columns that a phone has for a name, beside a badge and a hand.
const NAME_WIDTH: usize = 18;

/// A player's name, cut to fit a phone. The badge tells apart those that then look alike.
fn short_name(scene: &Scene<'_, Race>, seat: Seat) -> String {
    let name = &scene.names[seat.index()];
    if name.width() <= NAME_WIDTH {
        return name.clone();
    }
    let ends = name.char_indices().map(|(end, _)| &name[..end]);
    let kept = ends.take_while(|kept| kept.width() < NAME_WIDTH).last().unwrap_or_default();
    // A backslash that has lost what it escaped would show.
    format!("{}…", kept.trim_end_matches(['\\', ' ']))
}

fn who(scene: &Scene<'_, Race>, seat: Seat) -> String {
    format!("{} {}", scene.game.badge(seat), short_name(scene, seat))
}

/// A player's runner by name, or just the player where each has only one.
fn runner_name(scene: &Scene<'_, Race>, seat: Seat, runner: Runner) -> String {
    if has_two_runners(scene.game) {
        say!(scene.language, "hare-runner-of", who = who(scene, seat), runner = runner.to_string())
    } else {
        who(scene, seat)
    }
}

fn has_two_runners(race: &Race) -> bool {
    race.rules().runners(race.players()) == 2
}

impl GameView for Race {
    const EMOJI: &'static str = "🐇";

    fn rules_summary(preset: Preset, language: Language) -> String {
        say!(language, key!("hare-preset-{preset}"))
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

    fn badge(&self, seat: Seat) -> &'static str {
        BADGES[seat.index() % BADGES.len()]
    }

    fn picture(scene: &Scene<'_, Self>) -> String {
        let is_secret = scene.game.rules().is_classic() && scene.game.to_move().is_some();
        track::picture(scene, if is_secret { track::Hands::Secret } else { track::Hands::Open })
    }

    fn legend(scene: &Scene<'_, Self>) -> String {
        track::legend(scene)
    }

    fn tell(scene: &Scene<'_, Self>, event: &Event) -> String {
        story::tell(scene, *event)
    }

    fn describe(scene: &Scene<'_, Self>, mv: Move) -> String {
        choices::describe(scene, mv)
    }

    fn refusal(scene: &Scene<'_, Self>, mv: Move, refusal: &Refusal) -> String {
        refusals::refusal(scene, mv, *refusal)
    }

    fn explain(scene: &Scene<'_, Self>, reason: &Self::Reason) -> String {
        reasons::reason(scene, reason)
    }

    fn controls(scene: &Scene<'_, Self>, wiring: Wiring, focus: &str) -> Vec<Row> {
        choices::controls(scene, wiring, focus)
    }

    fn intent(scene: &Scene<'_, Self>, argument: &str) -> Option<Intent<Self>> {
        if argument.starts_with('@') {
            Some(Intent::Open(choices::hand(scene, scene.game.to_move()?)))
        } else {
            argument.parse().ok().map(Intent::Play)
        }
    }

    fn secrets_screen(scene: &Scene<'_, Self>, seat: Seat, (): &(), wiring: Wiring) -> Screen {
        choices::options(scene, seat, wiring)
    }
}
