//! The screen of the daily puzzle, and a shareable result that does not spoil it.

use jiff::tz::TimeZone;

use super::buttons::back_to_help;
use super::solving::{Frame, Progress, solving};
use super::{GameTutor, ViewState};
use crate::base::reply::{Button, Screen, Style};
use crate::base::time::{WallTime, date_of};
use crate::base::words::{Language, say};
use crate::features::learn::actions::ANOTHER;
use crate::features::learn::model::Try;
use crate::ui::actions::{REVEAL, SHARE};
use crate::ui::{rows, screen, text, title};

/// One member's progress with one day's puzzle.
pub struct Daily<G: GameTutor> {
    pub day: i64,
    /// The number of days in a row that were solved before this one.
    pub streak: usize,
    pub progress: Progress<G>,
}

impl<G: GameTutor> Daily<G> {
    fn heading(&self, language: Language) -> String {
        say!(language, "puzzle-heading", game = title(G::KIND, language), date = date_of(self.day).to_string())
    }

    /// Returns a symbol for each of the solver's moves, followed by the result in words.
    fn score(&self, language: Language) -> String {
        let attempt = &self.progress.attempt;
        let marks = marks(&attempt.tries);
        if !attempt.solved {
            return say!(language, "puzzle-helped", marks);
        }
        let misses = attempt.tries.len() - attempt.moves_made();
        say!(language, "puzzle-solved", marks, misses, streak = self.streak + 1)
    }
}

/// Returns a symbol for each of the solver's moves, which says how the move was found.
pub fn marks(tries: &[Try]) -> String {
    let mark = |of_one_move: &[Try]| match of_one_move {
        [Try::Right] => "✅",
        [.., Try::Shown] => "💡",
        _ => "🔁",
    };
    tries.split_inclusive(|&tried| tried != Try::Wrong).map(mark).collect()
}

/// Returns the button that opens today's puzzle.
pub fn button<G: GameTutor>(label: String) -> Button {
    G::PUZZLE.alone().button(label).emoji("🧩")
}

/// Draws the daily puzzle for the member called `name`. `zone` is the server's time zone.
pub fn puzzle<G: GameTutor>(
    daily: &Daily<G>,
    name: &str,
    zone: &TimeZone,
    view_state: &ViewState<G::Focus>,
    language: Language,
) -> Screen {
    let Daily { day, progress, .. } = daily;
    let (attempt, number) = (&progress.attempt, progress.attempt.line.len());
    let rules = G::rules_summary(progress.game.rules(), language);
    let streak = if attempt.tries.contains(&Try::Shown) { 0 } else { daily.streak };
    let next = say!(language, "puzzle-next", when = text::relative_time(WallTime::start_of_day(day + 1, zone)));

    let reveal = REVEAL.on(*day, number).button_for(G::KIND, say!(language, "button-reveal")).emoji("💡");
    let share = SHARE.on(*day, 0).button_for(G::KIND, say!(language, "button-share")).style(Style::Primary);
    let another = ANOTHER.alone().button_for(G::KIND, say!(language, "button-another"));
    let back = back_to_help(G::KIND, language);
    let frame = Frame {
        heading: daily.heading(language),
        footer: say!(language, "puzzle-footer", rules, streak),
        moves: G::PUZZLE.on(*day, number),
        aids: vec![reveal, back.clone()],
        result: text::lines([daily.score(language), next]),
        exits: (!attempt.shared).then_some(share).into_iter().chain([another, back]).collect(),
    };
    solving(progress, &frame, name, view_state, language)
}

/// Draws a finished puzzle's result for the channel. It shows no position and no move.
pub fn shared<G: GameTutor>(daily: &Daily<G>, name: &str, language: Language) -> Screen {
    let result =
        say!(language, "puzzle-shared", who = text::member_name(name, language), score = daily.score(language));
    screen(text::lines([daily.heading(language), result]), rows([button::<G>(say!(language, "button-try-puzzle"))]))
}
