//! The screen of a practice puzzle.

use super::buttons::back_to_help;
use super::puzzle::marks;
use super::solving::{Frame, Progress, solving};
use super::{GameTutor, ViewState};
use crate::base::reply::{Screen, Style};
use crate::base::words::{Language, say};
use crate::features::learn::actions::{ANOTHER, PRACTICE, PRACTICE_REVEAL, PracticeId};
use crate::features::learn::model::{Practice, practice_turns};
use crate::ui::{text, title};

/// Draws the practice puzzle for the member called `name`.
pub fn practice<G: GameTutor>(
    practice: &Practice,
    progress: &Progress<G>,
    name: &str,
    view_state: &ViewState<G::Focus>,
    language: Language,
) -> Screen {
    let id = PracticeId { kind: G::KIND, seed: practice.seed };
    let number = progress.attempt.line.len();
    let rules = G::rules_summary(progress.game.rules(), language);

    let reveal = PRACTICE_REVEAL.on(id, number).button(say!(language, "button-show-me")).emoji("💡");
    let skip = ANOTHER.alone().button_for(G::KIND, say!(language, "button-skip"));
    let another = ANOTHER.alone().button_for(G::KIND, say!(language, "button-another")).style(Style::Primary);
    let back = back_to_help(G::KIND, language);
    let frame = Frame {
        heading: say!(language, "practice-heading", game = title(G::KIND, language)),
        footer: say!(language, "practice-footer", rules, solved = practice.solved),
        moves: PRACTICE.on(id, number),
        aids: vec![reveal, skip, back.clone()],
        result: result(practice.solved, progress, language),
        exits: vec![another, back],
    };
    solving(progress, &frame, name, view_state, language)
}

fn result<G: GameTutor>(solved: u32, progress: &Progress<G>, language: Language) -> String {
    let marks = marks(&progress.attempt.tries);
    if !progress.attempt.solved {
        return say!(language, "puzzle-helped", marks);
    }
    let turns = practice_turns(solved, G::LONGEST_PRACTICE);
    let gets_harder = turns > practice_turns(solved.saturating_sub(1), G::LONGEST_PRACTICE);
    let harder = gets_harder.then(|| say!(language, "practice-harder", turns));
    text::lines([say!(language, "practice-solved", marks, solved), harder.unwrap_or_default()])
}
