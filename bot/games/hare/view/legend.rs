//! Explains the goal of the race, and what the board's symbols mean.

use menagerie_rules::hare::{Race, Runner, Tile};
use menagerie_rules::{Game, Seat};

use super::names::piece;
use crate::base::words::{key, say};
use crate::ui::measure::Size;
use crate::ui::tiles::{BoardTile, GroundMark, Mark};
use crate::ui::{Scene, text, tiles};

/// Gives the goal, its limit and the squares if there is room for them, and the way to the legend.
pub(super) fn introduction(scene: &Scene<'_, Race>) -> String {
    let language = scene.language;
    let if_room = |line: String| if scene.size == Size::Large { line } else { String::new() };
    text::lines([
        goal(scene),
        if_room(say!(language, "hare-legend-limit", set = rule_set(scene.game))),
        say!(language, "hare-legend-cost"),
        if_room(squares(scene)),
        say!(language, "hare-legend-more"),
    ])
}

pub(super) fn legend(scene: &Scene<'_, Race>) -> String {
    let (language, set) = (scene.language, rule_set(scene.game));
    text::lines([
        goal(scene),
        say!(language, key!("hare-rules-finish-{set}")),
        say!(language, "hare-legend-cost"),
        squares(scene),
        say!(language, "hare-legend-players", set),
        marks(scene),
    ])
}

/// Explains the marks on the track, which differ between the looks.
fn marks(scene: &Scene<'_, Race>) -> String {
    let (race, language) = (scene.game, scene.language);
    let ground = |mark| BoardTile::Ground { ground: Tile::Carrot.into(), mark }.to_string();
    let moved = piece(race, Seat(0), Runner::A, Mark::Moved).to_string();
    let (lit, left) = (ground(GroundMark::Reachable), ground(GroundMark::Left));
    let drawn = say!(language, "hare-legend-drawn", lit, moved, left);
    tiles::by_look(&drawn, &say!(language, "hare-legend-plain", runners = race.rules().runners(race.players())))
}

fn rule_set(race: &Race) -> &'static str {
    if race.rules().is_classic() { "classic" } else { "standard" }
}

fn goal(scene: &Scene<'_, Race>) -> String {
    let runners = scene.game.rules().runners(scene.game.players());
    say!(scene.language, "hare-legend-goal", runners, set = rule_set(scene.game))
}

fn squares(scene: &Scene<'_, Race>) -> String {
    let hare = match scene.game.rules() {
        preset if preset.is_strategic() => "miss",
        preset if preset.is_classic() => "card",
        _ => "die",
    };
    say!(scene.language, "hare-legend", hare)
}
