//! The daily puzzle, and a result that gives none of it away.

use jiff::tz::TimeZone;
use menagerie_ai::Puzzle;

use super::{Aside, GameTutor, exercise, told};
use crate::base::reply::{Button, Screen, Style};
use crate::base::time::{WallTime, date_of};
use crate::base::words::{Language, key, say};
use crate::features::learn::model::{Attempt, Try};
use crate::ui::actions::{REVEAL, SHARE};
use crate::ui::measure::{SCREEN, Size};
use crate::ui::{Scene, rows, screen, text, title};

/// A puzzle, as far as one member has taken it.
pub struct Progress<G: GameTutor> {
    pub day: i64,
    /// The solver's moves from the start to the win.
    pub turns: u8,
    pub game: G,
    /// What has happened from the solver's last move on.
    pub events: Vec<G::Event>,
    pub attempt: Attempt,
    /// The days in a row that were solved before this one.
    pub streak: usize,
}

impl<G: GameTutor> Progress<G> {
    /// `None` if the attempt's moves are not of this puzzle.
    pub fn new(puzzle: &Puzzle<G>, day: i64, attempt: Attempt, streak: usize) -> Option<Self> {
        let (mut game, mut events) = (puzzle.start.clone(), Vec::new());
        for mv in &attempt.line {
            if game.to_move() == puzzle.start.to_move() {
                events.clear();
            }
            events.extend(game.play(mv.parse().ok()?, None).ok()?);
        }
        Some(Self { day, turns: puzzle.turns, game, events, attempt, streak })
    }

    pub fn turns_left(&self) -> u8 {
        self.turns.saturating_sub(self.attempt.moves_made() as u8)
    }

    pub fn is_finished(&self) -> bool {
        self.game.to_move().is_none()
    }

    fn heading(&self, language: Language) -> String {
        say!(language, "puzzle-heading", game = title(G::KIND, language), date = date_of(self.day).to_string())
    }

    /// A symbol for each of the solver's moves, then the result in words.
    fn score(&self, language: Language) -> String {
        let tries = &self.attempt.tries;
        let marks = marks(tries);
        if !self.attempt.solved {
            return say!(language, "puzzle-helped", marks);
        }
        let misses = tries.len() - self.attempt.moves_made();
        say!(language, "puzzle-solved", marks, misses, streak = self.streak + 1)
    }
}

/// A symbol for each of the solver's moves, which says how it was found.
pub fn marks(tries: &[Try]) -> String {
    let mark = |of_one_move: &[Try]| match of_one_move {
        [Try::Right] => "✅",
        [.., Try::Shown] => "💡",
        _ => "🔁",
    };
    tries.split_inclusive(|&tried| tried != Try::Wrong).map(mark).collect()
}

/// Opens today's puzzle.
pub fn button<G: GameTutor>(label: String) -> Button {
    G::PUZZLE.alone().button(label).emoji("🧩")
}

/// The puzzle as the member called `name` sees it, on a server whose days are those of `zone`.
pub fn puzzle<G: GameTutor>(
    progress: &Progress<G>,
    name: &str,
    zone: &TimeZone,
    aside: &Aside<G::Focus>,
    language: Language,
) -> Screen {
    exercise(&progress.game, name, language).after(progress.events.iter().cloned()).sized(SCREEN, |scene| {
        let news = if aside.remark.is_empty() { told(scene) } else { String::new() };
        let top = text::lines([progress.heading(language), G::open_picture(scene), news]);
        if progress.is_finished() {
            finished(progress, top, zone, language)
        } else {
            unfinished(progress, scene, top, aside)
        }
    })
}

fn unfinished<G: GameTutor>(
    progress: &Progress<G>,
    scene: &Scene<'_, G>,
    top: String,
    aside: &Aside<G::Focus>,
) -> Screen {
    let (language, attempt) = (scene.language, &progress.attempt);
    let goal = say!(language, key!("{}-puzzle-goal", G::NAME), turns = progress.turns_left());
    let task = match attempt.tries.last() {
        Some(Try::Right) => say!(language, "puzzle-right", goal),
        Some(Try::Shown) => say!(language, "puzzle-shown", goal),
        Some(Try::Wrong) | None => say!(language, "puzzle-task", goal),
    };
    let rules = G::rules_summary(progress.game.rules(), language);
    let streak = if attempt.tries.contains(&Try::Shown) { 0 } else { progress.streak };
    let footer = text::small(&say!(language, "puzzle-footer", rules, streak));
    let notes = if scene.size == Size::Bare { String::new() } else { text::lines([G::briefing(scene), footer]) };
    let text = text::lines([top, notes, aside.remark.clone(), task]);

    let (day, number) = (progress.day, attempt.line.len());
    let mut controls = G::open_controls(scene, &G::PUZZLE.on(day, number), aside.focus);
    let reveal = REVEAL.on(day, number).button_for(G::KIND, say!(language, "button-reveal")).emoji("💡");
    controls.extend(rows([reveal]));
    screen(text, controls)
}

fn finished<G: GameTutor>(progress: &Progress<G>, top: String, zone: &TimeZone, language: Language) -> Screen {
    let next =
        say!(language, "puzzle-next", when = text::relative_time(WallTime::start_of_day(progress.day + 1, zone)));
    let share = SHARE.on(progress.day, 0).button_for(G::KIND, say!(language, "button-share")).style(Style::Primary);
    screen(text::lines([top, progress.score(language), next]), rows((!progress.attempt.shared).then_some(share)))
}

/// Why a legal move was taken back: the `defence` to it, or else that the rival needs none.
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

/// A finished puzzle's result for the channel: no position and no move.
pub fn shared<G: GameTutor>(progress: &Progress<G>, name: &str, language: Language) -> Screen {
    let result =
        say!(language, "puzzle-shared", who = text::member_name(name, language), score = progress.score(language));
    screen(text::lines([progress.heading(language), result]), rows([button::<G>(say!(language, "button-try-puzzle"))]))
}
