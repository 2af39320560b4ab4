//! The mover's choices: menus, buttons and the private list, each with its price and effect.

use menagerie_rules::hare::{Move, Race, Runner, Square, Tile, cost};
use menagerie_rules::{Game, Seat};

use super::names::has_two_runners;
use super::{home, track};
use crate::base::reply::{Button, MenuEntry, Row, Screen, Style};
use crate::base::words::{key, say};
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::tiles::limits;
use crate::ui::{Scene, note, rows, screen, text};

/// Which of the mover's controls are shown. It displays as the argument of the control that asks for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Focus {
    #[default]
    Public,
    /// Every menu, also where hands are secret.
    #[strum(to_string = "@menus")]
    Menus,
    /// The moves for which a runner's menu had no room.
    #[strum(to_string = "@{0}")]
    RestOf(Runner),
}

/// The most entries that Discord shows in a menu.
const MENU_LENGTH: usize = 25;

/// The forward moves in a runner's first menu. That leaves room to lead on to the rest, to go back, to take and to pay.
const FIRST_STEPS: usize = MENU_LENGTH - 4;

/// A board with more players has no room for buttons, so going back, taking and paying are then in the menus.
const MOST_WITH_BUTTONS: usize = 4;

pub(super) fn controls(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, focus: Focus) -> Vec<Row> {
    let (race, language) = (scene.game, scene.language);
    if focus == Focus::Public && race.rules().is_classic() {
        return rows([ids
            .button_for(Control::of(Focus::Menus), say!(language, "hare-move-button"))
            .emoji("🏃")
            .style(Style::Primary)]);
    }
    let legal = race.legal();
    let of_runner = |runner: Runner, forward: bool| -> Vec<MenuEntry> {
        let moves =
            legal.iter().filter(|&&mv| matches!(mv, Move::Forward(..)) == forward && made_by(race, mv) == Some(runner));
        moves.filter_map(|&mv| entry(scene, ids, mv)).collect()
    };
    if let Focus::RestOf(runner) = focus {
        let entries = of_runner(runner, true);
        let rest = entries.get(FIRST_STEPS..).unwrap_or_default().chunks(MENU_LENGTH).enumerate();
        return rest
            .map(|(part, entries)| menu(scene, ids, format!("{runner}-{part}"), runner, entries.to_vec()))
            .collect();
    }
    let has_buttons = focus != Focus::Public || race.players() <= MOST_WITH_BUTTONS;
    let runner_menu = |runner: Runner| {
        let mut entries = of_runner(runner, true);
        if entries.len() > FIRST_STEPS + 1 {
            let label = say!(language, "hare-more-moves", count = entries.len() - FIRST_STEPS);
            entries.truncate(FIRST_STEPS);
            entries.push(MenuEntry { emoji: Some("⏩"), ..ids.entry(Control::of(Focus::RestOf(runner)), label) });
        }
        if let Some((last, why)) = entries.last_mut().zip(home::barred(scene, runner)) {
            last.detail = Some(last.detail.take().map(|effect| effect + " · ").unwrap_or_default() + &why);
        }
        if !has_buttons {
            entries.extend(of_runner(runner, false));
        }
        (!entries.is_empty()).then(|| menu(scene, ids, runner.to_string(), runner, entries))
    };
    let mut controls: Vec<Row> = Runner::BOTH.into_iter().filter_map(runner_menu).collect();
    let (backs, stays): (Vec<Move>, Vec<Move>) =
        legal.iter().filter(|_| has_buttons).partition(|mv| mv.runner().is_some());
    controls.extend(
        [backs, stays].into_iter().flat_map(|moves| rows(moves.into_iter().filter_map(|mv| button(scene, ids, mv)))),
    );
    controls
}

/// The runner that moves, or that stays on a carrot square.
fn made_by(race: &Race, mv: Move) -> Option<Runner> {
    let on_carrot = || race.player(race.to_move()?).runners().find(|(_, square)| square.tile() == Tile::Carrot);
    mv.runner().or_else(|| Some(on_carrot()?.0))
}

fn menu(
    scene: &Scene<'_, Race>,
    ids: &ButtonIds<Control>,
    tag: String,
    runner: Runner,
    entries: Vec<MenuEntry>,
) -> Row {
    let race = scene.game;
    let from = race.to_move().and_then(|seat| race.player(seat).square(runner)).unwrap_or_default();
    let key = if has_two_runners(race) { key!("hare-menu-of-runner") } else { key!("hare-menu") };
    let prompt =
        say!(scene.language, key, runner = runner.to_string(), from = track::named(from), rank = race.rank(from));
    ids.menu(tag, prompt, entries)
}

fn entry(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, mv: Move) -> Option<MenuEntry> {
    let (Move::Forward(_, steps), Some(to)) = (mv, scene.game.destination(mv)) else {
        let Button { label, emoji, .. } = button(scene, ids, mv)?;
        return Some(MenuEntry { emoji, detail: Some(describe(scene, mv)), ..ids.entry(Control::of(mv), label) });
    };
    let label = say!(scene.language, "hare-entry", steps, to = to.number(), cost = cost(steps));
    Some(MenuEntry {
        detail: Some(effect(scene, to)),
        emoji: Some(track::emoji(to)),
        ..ids.entry(Control::of(mv), label)
    })
}

fn button(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, mv: Move) -> Option<Button> {
    let (label, emoji) = match mv {
        Move::Forward(..) => return None,
        Move::Back(runner) => {
            let key =
                if has_two_runners(scene.game) { key!("hare-back-button-of-runner") } else { key!("hare-back-button") };
            let (to, gain) = retreat(scene.game, runner)?;
            (say!(scene.language, key, runner = runner.to_string(), to = to.number(), gain), "🐢")
        }
        Move::Take => (say!(scene.language, "hare-take-button"), "🥕"),
        Move::Pay => (say!(scene.language, "hare-pay-button"), "🥕"),
    };
    Some(ids.button_for(Control::of(mv), label).emoji(emoji))
}

/// Where going back would take one of the mover's runners, and what it would earn.
fn retreat(race: &Race, runner: Runner) -> Option<(Square, u32)> {
    let from = race.player(race.to_move()?).square(runner)?;
    let to = from.tortoise_behind()?;
    Some((to, u32::from(from.number() - to.number()) * race.rules().tortoise_rate()))
}

/// What landing on `to` would do for the mover.
fn effect(scene: &Scene<'_, Race>, to: Square) -> String {
    let (preset, language, rank) = (scene.game.rules(), scene.language, scene.game.rank(to));
    let gain = 10 * rank;
    match to.tile() {
        Tile::Hare if preset.is_strategic() => say!(language, "hare-effect-miss"),
        Tile::Hare if preset.is_classic() => say!(language, "hare-effect-card"),
        Tile::Hare => say!(language, "hare-effect-die"),
        Tile::Carrot => say!(language, "hare-effect-carrot"),
        Tile::Lettuce => say!(language, "hare-effect-lettuce", gain),
        tile if tile.pays(rank) => say!(language, "hare-effect-pays", rank, gain),
        Tile::Number(needs) => say!(language, "hare-effect-number", needs, rank),
        Tile::Flag => say!(language, "hare-effect-flag", rank),
        Tile::Finish => say!(language, "hare-effect-finish"),
        Tile::Tortoise | Tile::Start => say!(language, "hare-effect-none"),
    }
}

pub(super) fn describe(scene: &Scene<'_, Race>, mv: Move) -> String {
    let (race, language) = (scene.game, scene.language);
    let action = match (mv, race.destination(mv)) {
        (Move::Forward(_, steps), Some(to)) => say!(
            language,
            "hare-do-forward",
            steps,
            to = track::named(to),
            cost = cost(steps),
            effect = effect(scene, to)
        ),
        (Move::Back(runner), Some(to)) => say!(
            language,
            "hare-do-back",
            to = track::named(to),
            gain = retreat(race, runner).map_or(0, |(_, gain)| gain)
        ),
        (Move::Take, _) => say!(language, "hare-do-take"),
        (Move::Pay, _) => say!(language, "hare-do-pay"),
        (_, None) => mv.to_string(),
    };
    match mv.runner().filter(|_| has_two_runners(race)) {
        Some(runner) => say!(language, "hare-do-with", runner = runner.to_string(), action),
        None => action,
    }
}

pub(super) fn options(scene: &Scene<'_, Race>, seat: Seat, ids: &ButtonIds<Control>) -> Screen {
    let (race, language, hand) = (scene.game, scene.language, home::hand(scene, seat));
    if let Some(mover) = race.to_move().filter(|&mover| mover != seat) {
        return note(text::lines([hand, say!(language, "hare-options-waiting", who = scene.who(mover))]));
    }
    let legal = race.legal();
    let line = |mv: Move, with_effect: bool| match (mv, race.destination(mv)) {
        (Move::Forward(_, steps), Some(to)) => {
            let short = format!("`{mv}` → {} −{}", track::named(to), cost(steps));
            if with_effect { format!("{short} {}", effect(scene, to)) } else { short }
        }
        _ => describe(scene, mv),
    };
    let listed = |count: usize, with_effect: bool| {
        let lines = legal[..count].iter().map(|&mv| line(mv, with_effect));
        let footer = if with_effect { String::new() } else { text::small(&say!(language, "hare-options-see-menus")) };
        text::lines([hand.clone(), say!(language, "hare-options-heading")].into_iter().chain(lines).chain([footer]))
    };
    let in_full = Some(listed(legal.len(), true)).filter(|text| limits::fits(text));
    screen(
        in_full.unwrap_or_else(|| text::fitted(legal.len(), |count| listed(count, false))),
        controls(scene, ids, Focus::Menus),
    )
}

/// Asks which of two runners a typed move is for.
pub fn which_runner(scene: &Scene<'_, Race>, moves: [Move; 2], ids: &ButtonIds<Control>) -> Screen {
    let question = [say!(scene.language, "hare-which-runner")]
        .into_iter()
        .chain(moves.map(|mv| format!("- {}", describe(scene, mv))));
    let choice = |mv: Move| {
        let (runner, to) = (mv.runner()?.to_string(), scene.game.destination(mv)?);
        Some(
            ids.button_for(Control::of(mv), say!(scene.language, "hare-runner-button", runner, to = to.number()))
                .emoji(track::emoji(to))
                .style(Style::Primary),
        )
    };
    screen(text::lines(question), rows(moves.into_iter().filter_map(choice)))
}

/// The label for a number of steps being typed, given the moves that it could mean.
pub fn suggestion(scene: &Scene<'_, Race>, moves: &[Move]) -> Option<String> {
    let race = scene.game;
    let (&first, &last) = (moves.first()?, moves.last()?);
    let (Move::Forward(_, steps), a, b) = (first, race.destination(first)?, race.destination(last)?) else {
        return None;
    };
    let described = match a == b {
        true => describe(scene, first),
        false => say!(scene.language, "hare-do-either", cost = cost(steps), a = track::named(a), b = track::named(b)),
    };
    Some(format!("{steps} · {described}"))
}
