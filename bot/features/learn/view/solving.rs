//! The screen on which a puzzle is solved, whether it is the daily one or for practice.

use menagerie_ai::Puzzle;

use super::{GameTutor, ViewState, exercise, recent_events};
use crate::base::reply::{Button, Screen};
use crate::base::words::{Language, key, say};
use crate::features::learn::model::{Attempt, Try};
use crate::ui::buttons::{ButtonIds, Control};
use crate::ui::measure::{SCREEN, Size};
use crate::ui::{Scene, pairs, rows, screen, text};

/// A puzzle, together with one member's progress through it.
pub struct Progress<G: GameTutor> {
    pub puzzle: Puzzle<G>,
    pub attempt: Attempt,
    /// The position after the attempt's moves.
    pub game: G,
    /// The events since the solver's last move, including that move's own.
    events: Vec<G::Event>,
}

impl<G: GameTutor> Progress<G> {
    /// Replays an attempt. If its moves do not fit the puzzle, which an upgrade can change, the puzzle starts afresh.
    pub fn new(puzzle: Puzzle<G>, attempt: Attempt) -> Self {
        let (mut game, mut events) = (puzzle.start.clone(), Vec::new());
        for mv in &attempt.line {
            if game.to_move() == puzzle.start.to_move() {
                events.clear();
            }
            match mv.parse().ok().and_then(|mv| game.play(mv, None).ok()) {
                Some(more) => events.extend(more),
                None => return Self::new(puzzle, Attempt::default()),
            }
        }
        Self { puzzle, attempt, game, events }
    }

    pub fn turns_left(&self) -> u8 {
        self.puzzle.turns.saturating_sub(self.attempt.moves_made() as u8)
    }

    pub fn is_finished(&self) -> bool {
        self.game.to_move().is_none()
    }
}

/// The parts of the screen in which the daily puzzle and practice differ.
pub(super) struct Frame {
    pub heading: String,
    /// The small print of an unfinished puzzle.
    pub footer: String,
    pub moves: ButtonIds<Control>,
    /// The buttons under an unfinished puzzle's controls.
    pub aids: Vec<Button>,
    /// The text of a finished puzzle, which is shown above `exits`.
    pub result: String,
    pub exits: Vec<Button>,
}

/// Draws the puzzle for the member called `name`.
pub(super) fn solving<G: GameTutor>(
    progress: &Progress<G>,
    frame: &Frame,
    name: &str,
    view_state: &ViewState<G::Focus>,
    language: Language,
) -> Screen {
    exercise(&progress.game, name, language).after(progress.events.iter().cloned()).sized(SCREEN, |scene| {
        let news = if view_state.remark.is_empty() { recent_events(scene) } else { String::new() };
        let top = text::lines([frame.heading.clone(), G::open_picture(scene), news]);
        if progress.is_finished() {
            return screen(text::lines([top, frame.result.clone()]), pairs(frame.exits.clone()));
        }
        let notes = match scene.size {
            Size::Bare if view_state.remark.is_empty() => text::small(&frame.footer),
            Size::Bare => String::new(),
            _ => text::lines([G::briefing(scene), text::small(&frame.footer)]),
        };
        let mut controls = G::open_controls(scene, &frame.moves, view_state.focus);
        controls.extend(rows(frame.aids.clone()));
        screen(text::lines([top, notes, view_state.remark.clone(), task(progress, language)]), controls)
    })
}

fn task<G: GameTutor>(progress: &Progress<G>, language: Language) -> String {
    let goal = say!(language, key!("{}-puzzle-goal", G::NAME), turns = progress.turns_left());
    match progress.attempt.tries.last() {
        Some(Try::Right) => say!(language, "puzzle-right", goal),
        Some(Try::Shown) => say!(language, "puzzle-shown", goal),
        Some(Try::Wrong) | None => say!(language, "puzzle-task", goal),
    }
}

/// Says why a legal move was taken back, with the rival's `defence` if one was needed.
pub fn miss<G: GameTutor>(scene: &Scene<'_, G>, mv: G::Move, defence: Option<G::Move>) -> String {
    let (language, mut game) = (scene.language, scene.game.clone());
    let mut first_event =
        |mv: G::Move| game.play(mv, None).ok()?.into_iter().next().map(|event| G::tell(scene, &event));
    let tried = first_event(mv).unwrap_or_default();
    match defence.and_then(first_event) {
        Some(defence) => say!(language, "puzzle-refuted", tried, defence),
        None => say!(language, "puzzle-wrong", tried),
    }
}
