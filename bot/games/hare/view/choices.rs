//! The mover's menus and buttons.

use menagerie_rules::Game;
use menagerie_rules::hare::{Move, Race, Runner, Square, Tile, cost};

use super::effects::{Effect, describe, retreat};
use super::names::{letter, letter_or_only, square_emoji};
use crate::base::reply::{MenuEntry, Row, Screen, Style};
use crate::base::words::say;
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::tiles::PAYS_MARK;
use crate::ui::{Scene, rows, screen, text};

/// The set of the mover's controls that is shown. Its `Display` form is the argument of the control that opens it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Focus {
    #[default]
    Public,
    /// Menus with every move, even under rules where hands are secret.
    #[strum(to_string = "@menus")]
    Menus,
    /// The moves for which a runner's menu had no room.
    #[strum(to_string = "@{0}")]
    RestOf(Runner),
}

/// The most entries that Discord shows in a menu.
const MENU_LENGTH: usize = 25;

/// The number of forward moves in a runner's first menu. It leaves room for four entries: more moves, go back, take and
/// pay.
const FIRST_STEPS: usize = MENU_LENGTH - 4;

/// The most players with whom a board has room for the Take and Pay buttons. With more, those moves are in the menus.
const MOST_WITH_BUTTONS: usize = 3;

pub(super) fn controls(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, focus: Focus) -> Vec<Row> {
    let (race, language) = (scene.game, scene.language);
    let open_menus = |label| ids.button_for(Control::of(Focus::Menus), label);
    match focus {
        Focus::Public if race.rules().is_classic() => {
            rows([open_menus(say!(language, "hare-move-button")).emoji("🏃").style(Style::Primary)])
        }
        Focus::RestOf(runner) => {
            let entries = runs(scene, ids, runner);
            let parts = entries.get(FIRST_STEPS..).unwrap_or_default().chunks(MENU_LENGTH).enumerate();
            let menus = parts
                .map(|(part, entries)| ids.menu(format!("{runner}-{part}"), prompt(scene, runner), entries.to_vec()));
            menus.chain(rows([open_menus(say!(language, "hare-shorter-moves"))])).collect()
        }
        _ if race.players() > MOST_WITH_BUTTONS => all_in_menus(scene, ids),
        _ => {
            let stays =
                [(Move::Take, say!(language, "hare-take-button")), (Move::Pay, say!(language, "hare-pay-button"))];
            let legal = stays.into_iter().filter(|&(mv, _)| race.check(mv).is_ok());
            let buttons = rows(legal.map(|(mv, label)| ids.button_for(Control::of(mv), label).emoji("🥕")));
            [menus(scene, ids, &[]), buttons].concat()
        }
    }
}

/// Returns one menu for each runner, which together hold every legal move.
pub(super) fn all_in_menus(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>) -> Vec<Row> {
    menus(scene, ids, &[Move::Take, Move::Pay])
}

/// Returns a menu for each runner. Its entries follow the track: going back, the legal moves among `stays`, and then
/// the runs forward.
fn menus(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, stays: &[Move]) -> Vec<Row> {
    let race = scene.game;
    let menu = |runner: Runner| {
        let mut runs = runs(scene, ids, runner);
        if runs.len() > FIRST_STEPS + 1 {
            let label = say!(scene.language, "hare-more-moves", count = runs.len() - FIRST_STEPS);
            runs.truncate(FIRST_STEPS);
            runs.push(MenuEntry { emoji: Some("⏩"), ..ids.entry(Control::of(Focus::RestOf(runner)), label) });
        }
        let others = [Move::Back(runner)].into_iter().chain(stays.iter().copied());
        let own = others.filter(|&mv| race.check(mv).is_ok() && made_by(race, mv) == Some(runner));
        let entries: Vec<MenuEntry> = own.filter_map(|mv| entry(scene, ids, mv)).chain(runs).collect();
        (!entries.is_empty()).then(|| ids.menu(runner, prompt(scene, runner), entries))
    };
    Runner::BOTH.into_iter().filter_map(menu).collect()
}

/// Returns a menu entry for each legal run forward of `runner`.
fn runs(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, runner: Runner) -> Vec<MenuEntry> {
    let legal = scene.game.legal();
    let own = legal.iter().filter(|mv| matches!(mv, Move::Forward(by, _) if *by == runner));
    own.filter_map(|&mv| entry(scene, ids, mv)).collect()
}

/// Returns the runner that makes `mv`. For taking or paying, it is the runner on a carrot square.
fn made_by(race: &Race, mv: Move) -> Option<Runner> {
    let on_carrot = || race.player(race.to_move()?).runners().find(|(_, square)| square.tile() == Tile::Carrot);
    mv.runner().or_else(|| Some(on_carrot()?.0))
}

fn prompt(scene: &Scene<'_, Race>, runner: Runner) -> String {
    let race = scene.game;
    let from = race.to_move().and_then(|seat| race.player(seat).square(runner)).unwrap_or(Square::START);
    say!(scene.language, "hare-menu", runner = letter_or_only(race, runner), from = from.number())
}

/// Returns a menu entry that says where the move lands, what it costs or earns, and how many carrots are left.
fn entry(scene: &Scene<'_, Race>, ids: &ButtonIds<Control>, mv: Move) -> Option<MenuEntry> {
    let (race, language) = (scene.game, scene.language);
    let held = race.player(race.to_move()?).carrots();
    let leaves = |left: u32| say!(language, "hare-entry-left", left);
    let (label, detail, emoji) = match mv {
        Move::Forward(_, steps) => {
            let (to, cost) = (race.destination(mv)?, cost(steps));
            let effect = Effect::of(race, to);
            let label = say!(language, "hare-entry", to = to.number(), cost, left = held - cost);
            let label = if effect.is_welcome(race) { format!("{PAYS_MARK} {label}") } else { label };
            (label, say!(language, "hare-entry-detail", steps, effect = effect.words(scene)), square_emoji(to))
        }
        Move::Back(runner) => {
            let (to, gain) = retreat(race, runner)?;
            (say!(language, "hare-entry-back", to = to.number(), gain), leaves(held + gain), "🐢")
        }
        Move::Take => (say!(language, "hare-entry-take"), leaves(held + 10), "🥕"),
        Move::Pay => (say!(language, "hare-entry-pay"), leaves(held - 10), "🥕"),
    };
    Some(MenuEntry { detail: Some(detail), emoji: Some(emoji), ..ids.entry(Control::of(mv), label) })
}

/// Asks which of two runners a typed move is for.
pub fn which_runner(scene: &Scene<'_, Race>, moves: [Move; 2], ids: &ButtonIds<Control>) -> Screen {
    let described = moves.map(|mv| format!("- {}", describe(scene, mv)));
    let question = text::lines([say!(scene.language, "hare-which-runner")].into_iter().chain(described));
    let choice = |mv: Move| {
        let label = say!(scene.language, "hare-runner-button", runner = letter(mv.runner()?));
        Some(ids.button_for(Control::of(mv), label).style(Style::Primary))
    };
    screen(question, rows(moves.into_iter().filter_map(choice)))
}
